"""Whether the odds are true: of positions given 30%, are 30% won?

    python -m bench.coach_odds games.jsonl [GAME 1-1500] [--plot odds.svg]

The coach plays each deal to its end: from deal 1,000,001 on, after a weaker player has begun it.
The shipped curves are fitted to such games, so each game's odds here come from curves fitted
without it.
"""

import time
from pathlib import Path

import numpy as np

from bench.coach_results import Result, command_line, gather
from lucie import coach
from lucie.coach.advice import follow_hints
from lucie.coach.search.calibration import Situation, chance
from lucie.coach.styles import is_tabled
from lucie.lab.training import curves

FOLDS = 10
TENTHS = 10
FEWEST_GAMES = 30
"""A tenth of the odds that fewer games met says nothing, and is left out."""


def measure(slug: str, deal: int) -> Result:
    game = curves.starting_point(slug, deal)
    start = time.process_time()
    if is_tabled(game.position.ruleset):
        result = {"odds": [coach.odds(view) for view in follow_hints(game) if not view.since]}
    else:
        result = {"situations": curves.played_out(game).situations}
    seconds = time.process_time() - start
    return result | {"won": game.won, "moves": len(game.moves), "seconds": seconds}


def cross_validate(results: list[Result]) -> None:
    games = [
        curves.Played([Situation(*values) for values in result["situations"]], result["won"])
        for result in results
    ]
    for fold in range(FOLDS):
        fitted = curves.fit([game for n, game in enumerate(games) if n % FOLDS != fold])
        for n in range(fold, len(games), FOLDS):
            results[n]["odds"] = [chance(seen, fitted) for seen in games[n].situations]


def tenths(results: list[Result]) -> np.ndarray:
    """For each tenth that enough games met: the mean odds, the share won, and its standard error.

    A game's positions are won or lost together, so it counts once in a tenth: on first entering.
    Odds of exactly 0 or 1 are certain, and would only flatter the ends.
    """
    met: list[list[tuple[float, bool]]] = [[] for _ in range(TENTHS)]
    for result in results:
        firsts = {int(odds * TENTHS): odds for odds in reversed(result["odds"]) if 0 < odds < 1}
        for tenth, odds in firsts.items():
            met[tenth].append((odds, result["won"]))
    kept = [np.array(pairs).T for pairs in met if len(pairs) >= FEWEST_GAMES]
    rows = [(o.mean(), w.mean(), np.sqrt((o * (1 - o)).sum()) / len(o)) for o, w in kept]
    return 100 * np.array(rows).T


def report(games: dict[str, list[Result]]) -> None:
    print("| Game | Games | Tenths within 5 points | Largest gap |\n|---|--:|--:|--:|")
    for slug, results in games.items():
        given, won, error = tenths(results)
        gaps = won - given
        worst = np.argmax(abs(gaps))
        print(
            f"| {slug} | {len(results):,} | {(abs(gaps) <= 5).sum()} of {len(gaps)} "
            f"| {gaps[worst]:+.1f} ± {2 * error[worst]:.1f} |"
        )


def plot(games: dict[str, list[Result]], path: Path) -> None:
    from matplotlib.figure import Figure

    figure = Figure((11, 5.8), layout="constrained")
    for number, (slug, results) in enumerate(games.items(), 1):
        given, won, error = tenths(results)
        axes = figure.add_subplot(2, (len(games) + 1) // 2, number, xlim=(0, 100), ylim=(0, 100))
        axes.fill_between([0, 100], [-5, 95], [5, 105], color="0.88")
        axes.errorbar(given, won, 2 * error, fmt="o", markersize=4, color="darkgreen")
        axes.set_title(f"{slug}, {len(results):,} games", fontsize=10)
    figure.supxlabel("Odds given (%). The band is 5 points either way; bars are 95% intervals.")
    figure.supylabel("Positions that were then won (%)")
    figure.savefig(path)


def main() -> None:
    parser = command_line(__doc__)
    parser.add_argument("--plot", type=Path)
    options = parser.parse_args()
    games = gather(measure, options)
    for results in games.values():
        if "situations" in results[0]:
            cross_validate(results)
    games["all"] = [result for results in games.values() for result in results]
    report(games)
    if options.plot:
        plot(games, options.plot)


if __name__ == "__main__":
    main()
