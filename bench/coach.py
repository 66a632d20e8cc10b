"""The coach's strength, calibration and speed, from games played out by following its hints.

    python bench/coach.py play forty-thieves 1-1000 games.jsonl    # resumes, on every core
    python bench/coach.py report games.jsonl --plot docs/coach-odds.svg

The peer on each deal is a casual player: the weakest seat of the grading panel. Times are CPU
times, with nothing remembered from earlier hints. The shipped odds are fitted to these same deals,
so calibration is cross-validated.
"""

import argparse
import json
import time
from collections import defaultdict
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

from lucie import Game, coach
from lucie.coach.players import is_tabled, player_for
from lucie.coach.search.calibration import Situation, chance
from lucie.coach.training import curves
from lucie.coach.training.panel import panel_games
from lucie.games.rates import Rate
from lucie.survey.batches import spread
from lucie.survey.deal_set import DealSet, parse_deals
from lucie.survey.workers import all_cores, local_workers

MOVES_A_SAMPLE = 10
PEER_DEALS = 300
DEALS_A_TIMING = 15
DEALS_A_REVIEW = 60
FOLDS = 10
TENTHS = 10
FEWEST_GAMES = 20
"""A tenth of the odds that fewer games met says nothing, and is left out."""

Result = dict[str, Any]


def measure(slug: str, deals: range) -> list[Result]:
    coach.warm_up(Game(slug, 1).position.ruleset)
    return [measure_deal(Game(slug, deal), deal) for deal in deals]


def measure_deal(game: Game, deal: int) -> Result:
    rules, start = game.position.ruleset, time.process_time()
    result: Result = {"game": game.slug, "deal": deal}
    if is_tabled(rules):
        coach.play_out(game)
        sampled = game.positions[deal % MOVES_A_SAMPLE : -1 : MOVES_A_SAMPLE]
        result["odds"] = [coach.odds(coach.View.of(position)) for position in sampled]
    else:
        result["situations"] = curves.situations(game)
    result |= {"won": game.won, "moves": len(game.moves), "seconds": time.process_time() - start}
    assert len(set(game.positions)) == len(game.positions), f"{game} repeats a position"
    if deal <= PEER_DEALS:
        result["peer"] = next(panel_games(rules, deal, seed=0)).home == 1
    if deal <= PEER_DEALS and deal % DEALS_A_TIMING == 0:
        result["hints"] = hint_seconds(game)
    if deal <= PEER_DEALS and deal % DEALS_A_REVIEW == 0:
        player_for.cache_clear()
        start = time.process_time()
        assert len([*coach.review(game)]) == len(game.moves)
        result["review"] = time.process_time() - start
    return result


def hint_seconds(game: Game) -> list[float]:
    seconds = []
    for position, move in [*zip(game.positions, game.moves, strict=False)][::MOVES_A_SAMPLE]:
        player_for.cache_clear()
        start = time.process_time()
        hint = coach.hint(coach.View.of(position))
        seconds.append(time.process_time() - start)
        assert hint.move == move, f"{game} did not follow its hints"
    return seconds


def cross_validate(results: list[Result]) -> None:
    """Give each game its odds from curves that were fitted without it."""
    met = [[Situation(*values) for values in result["situations"]] for result in results]
    for fold in range(FOLDS):
        others = [n for n in range(len(results)) if n % FOLDS != fold]
        fitted = curves.fit(
            [(situation, results[n]["won"]) for n in others for situation in met[n]]
        )
        for n in range(fold, len(results), FOLDS):
            results[n]["odds"] = [chance(situation, fitted) for situation in met[n]]


def read(path: Path) -> dict[str, list[Result]]:
    games = defaultdict(list)
    for line in path.read_text().splitlines() if path.exists() else ():
        result = json.loads(line)
        games[result["game"]].append(result)
    return games


def play(slug: str, deals: range, path: Path) -> None:
    done = DealSet()
    for result in read(path)[slug]:
        done.add(result["deal"])
    with local_workers(all_cores()) as workers, path.open("a") as file:
        for batch in spread(partial(measure, slug), done.gaps(deals), workers):
            file.write("".join(json.dumps(result) + "\n" for result in batch))
            file.flush()


def tenths(results: list[Result]) -> np.ndarray:
    """For each tenth of the odds that enough games met: mean odds, share won, and its error.

    The positions of one game are won or lost together, so the error is worked out by games.
    """
    counts, given = np.zeros((2, len(results), TENTHS))
    for number, result in enumerate(results):
        for odds in result["odds"]:
            tenth = min(int(odds * TENTHS), TENTHS - 1)
            counts[number, tenth] += 1
            given[number, tenth] += odds
    met = (counts > 0).sum(axis=0) >= FEWEST_GAMES
    counts, given = counts[:, met], given[:, met]
    wins, total = counts * [[result["won"]] for result in results], counts.sum(axis=0)
    error = np.sqrt(((wins - given) ** 2).sum(axis=0)) / total
    return np.array([given.sum(axis=0) / total, wins.sum(axis=0) / total, error])


def report(games: dict[str, list[Result]]) -> None:
    print("| Game | Deals | Coach wins | Peer wins | Hint, p95 | Review, median | Worst tenth |")
    print("|---|--:|--:|--:|--:|--:|--:|")
    for slug, results in games.items():
        won, deals = sum(result["won"] for result in results), len(results)
        low, high = Rate(won, deals - won, 0).interval
        hints = [seconds for result in results for seconds in result.get("hints", ())]
        reviews = [result["review"] for result in results if "review" in result]
        given, share, error = tenths(results)
        worst = np.argmax(abs(share - given))
        print(
            f"| {slug} | {deals:,} | {won / deals:.1%} ({low:.1%} to {high:.1%}) "
            f"| {np.mean([result['peer'] for result in results if 'peer' in result]):.1%} "
            f"| {np.percentile(hints, 95) * 1000:.1f} ms | {np.median(reviews):.2f} s "
            f"| {100 * (share - given)[worst]:+.1f} ± {200 * error[worst]:.1f} |"
        )


def plot(games: dict[str, list[Result]], path: Path) -> None:
    from matplotlib.figure import Figure

    figure = Figure((11, 5.8), layout="constrained")
    for number, (slug, results) in enumerate(games.items(), 1):
        given, share, error = 100 * tenths(results)
        axes = figure.add_subplot(2, (len(games) + 1) // 2, number, xlim=(0, 100), ylim=(0, 100))
        axes.fill_between([0, 100], [-5, 95], [5, 105], color="0.88")
        axes.errorbar(given, share, 2 * error, fmt="o", markersize=4, color="darkgreen")
        axes.set_title(f"{slug}, {len(results):,} deals", fontsize=10)
    figure.supxlabel("Odds given (%). The band is 5 points either way; bars are 95% intervals.")
    figure.supylabel("Positions that were then won (%)")
    figure.savefig(path)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    commands = parser.add_subparsers(dest="command", required=True)
    playing, reporting = commands.add_parser("play"), commands.add_parser("report")
    playing.add_argument("game")
    playing.add_argument("deals", type=parse_deals)
    for command in (playing, reporting):
        command.add_argument("results", type=Path)
    reporting.add_argument("--plot", type=Path)
    arguments = parser.parse_args()
    if arguments.command == "play":
        play(arguments.game, arguments.deals, arguments.results)
        return
    games = read(arguments.results)
    for results in games.values():
        if "situations" in results[0]:
            cross_validate(results)
    searched = [
        result for results in games.values() for result in results if "situations" in result
    ]
    if searched:
        games["searched games, pooled"] = searched
    report(games)
    if arguments.plot:
        plot(games, arguments.plot)


if __name__ == "__main__":
    main()
