"""The solver beside Solvitaire, on the same deals, in CPU time on one core each.

    python bench/solver.py --solvitaire PATH --out results.jsonl

Each result is appended to the file as it comes, and a run that is started again carries on.
"""

import argparse
import json
import statistics
import time
from concurrent.futures import ProcessPoolExecutor, as_completed
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

import solver_peer

from lucie import Game, solver

FIRST_DEAL = 1_000_001
"""The search's weights are tuned on other deals."""


class Trial(NamedTuple):
    slug: str
    seconds: float
    with_redeals: bool = False
    """Solvitaire has no redeals, so it sits these out."""

    @property
    def name(self) -> str:
        return self.slug + ", with redeals" * self.with_redeals


TRIALS = (
    Trial("la-belle-lucie", 5),
    Trial("trefoil", 5),
    Trial("la-belle-lucie", 1, with_redeals=True),
    Trial("trefoil", 1, with_redeals=True),
    Trial("alternative", 1, with_redeals=True),
    Trial("super-flower-garden", 1, with_redeals=True),
    Trial("super-flower-garden", 0.6),
    Trial("lucas-leaps", 5),
    Trial("waning-moon", 5),
    Trial("forty-thieves", 5),
)
QUICK_SECONDS = 0.2
Row = dict[str, Any]


def measure(trial: Trial, deal: int, player: str, solvitaire: Path) -> Row:
    position = Game(trial.slug, deal).position
    if not trial.with_redeals:
        position = replace(position, redeals=0)
    row = {"trial": trial.name, "deal": deal, "player": player}
    if player == "solvitaire":
        verdict, seconds = solver_peer.decide(solvitaire, position, trial.seconds)
        return row | {"verdict": verdict, "seconds": seconds}
    solver.warm_up(position.ruleset)
    start = time.thread_time()
    found = solver.solve(
        position, deal, solver.Budget(), lambda: time.thread_time() - start > trial.seconds
    )
    seconds = time.thread_time() - start
    verdict = found.verdict if seconds <= trial.seconds else "unknown"
    # Like Solvitaire's, the search is charged by the clock or the CPU, whichever says less.
    costs = {"seconds": seconds, "search": min(found.seconds, seconds)}
    return row | costs | {"verdict": verdict, "moves": len(found.moves)}


def report(rows: list[Row]) -> None:
    print(
        f"| Game | Limit | Solver | Deals | Won | Lost | Decided | In {QUICK_SECONDS} s "
        "| Search, ms | Whole, ms | Median line |\n|---|--:|---|" + "--:|" * 8
    )
    for trial in TRIALS:
        for player in ("lucie", "solvitaire"):
            if own := [r for r in rows if (r["trial"], r["player"]) == (trial.name, player)]:
                print(f"| {trial.name} | {trial.seconds} s | {player} | {_figures(own)} |")
    verdicts = {(row["trial"], row["deal"], row["verdict"]) for row in rows}
    clashes = [v[:2] for v in verdicts if v[2] == "lost" and (*v[:2], "winnable") in verdicts]
    print(f"\nDeals that one calls winnable and the other lost: {clashes or 'none'}")


def _figures(rows: list[Row]) -> str:
    decided = [row for row in rows if row["verdict"] != "unknown"]
    won = [row for row in decided if row["verdict"] == "winnable"]
    quick = sum(row["seconds"] <= QUICK_SECONDS for row in decided)
    cells = [len(rows), len(won), len(decided) - len(won)]
    cells += [f"{count / len(rows):.1%}" for count in (len(decided), quick)]
    search, whole = (
        f"{1000 * statistics.mean(row.get(key, row['seconds']) for row in rows):,.3f}"
        for key in ("search", "seconds")
    )
    lines = [row["moves"] for row in won if "moves" in row]
    cells += [search, whole, statistics.median_low(lines)] if lines else [search, "", ""]
    return " | ".join(map(str, cells))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--solvitaire", type=Path, help="its binary; left out, Lucie runs alone")
    parser.add_argument("--out", type=Path, required=True, help="the results, as JSON Lines")
    parser.add_argument("--deals", type=int, default=300, help="how many of each game")
    parser.add_argument("--jobs", type=int, default=1, help="how many deals at once")
    parser.add_argument("--only", choices=("lucie", "solvitaire"), help="run just this one now")
    parser.add_argument("--game", help="run just this game's deals now")
    options = parser.parse_args()
    options.out.touch()
    rows = [*map(json.loads, options.out.read_text().splitlines())]
    done = {(row["trial"], row["deal"], row["player"]) for row in rows}
    with ProcessPoolExecutor(options.jobs) as pool, options.out.open("a") as out:
        tasks = [
            pool.submit(measure, trial, deal, player, options.solvitaire)
            for trial in TRIALS
            if options.game in (None, trial.slug)
            for deal in range(FIRST_DEAL, FIRST_DEAL + options.deals)
            for player in ([options.only] if options.only else ["lucie", "solvitaire"])
            if (trial.name, deal, player) not in done
            and (player == "lucie" or (options.solvitaire and not trial.with_redeals))
        ]
        for task in as_completed(tasks):
            rows.append(task.result())
            print(json.dumps(rows[-1]), file=out, flush=True)
    report(rows)


if __name__ == "__main__":
    main()
