"""The coach's strength and speed, from games played out by following its hints.

    python -m bench.coach games.jsonl [GAME 1-300]

Plays the deals that the file lacks, on every core, and reports on all that it holds. The peer on
each deal is a casual player: the weakest seat of the grading panel. Times are CPU times, with
nothing remembered from earlier hints.
"""

import time

import numpy as np

from bench.coach_results import Result, command_line, gather
from lucie import Game, coach
from lucie.coach.players import player_for
from lucie.games.rates import Rate
from lucie.lab.panel import panel_game

MOVES_A_TIMING = 10
TIMED_DEALS = range(15, 301, 15)
REVIEWED_DEALS = range(60, 301, 60)


def measure(slug: str, deal: int) -> Result:
    game = Game(slug, deal)
    peer = panel_game(game.position.ruleset, deal, seat=0).home == 1
    result: Result = {"won": coach.play_out(game), "moves": len(game.moves), "peer": peer}
    assert len(set(game.positions)) == len(game.positions), f"{game} repeats a position"
    if deal in TIMED_DEALS:
        result["hints"] = hint_seconds(game)
    if deal in REVIEWED_DEALS:
        player_for.cache_clear()
        start = time.process_time()
        assert len([*coach.review(game)]) == len(game.moves)
        result["review"] = time.process_time() - start
    return result


def hint_seconds(game: Game) -> list[float]:
    seconds = []
    for position, move in [*zip(game.positions, game.moves, strict=False)][::MOVES_A_TIMING]:
        player_for.cache_clear()
        start = time.process_time()
        hint = coach.hint(coach.View.of(position))
        seconds.append(time.process_time() - start)
        assert hint.move == move, f"{game} did not follow its hints"
    return seconds


def report(games: dict[str, list[Result]]) -> None:
    print("| Game | Deals | Coach wins | Peer wins | Hint, p95 | Review, median |")
    print("|---|--:|--:|--:|--:|--:|")
    for slug, results in games.items():
        won, deals = sum(result["won"] for result in results), len(results)
        low, high = Rate(won, deals - won, 0).interval
        hints = [seconds for result in results for seconds in result.get("hints", ())]
        reviews = [result["review"] for result in results if "review" in result]
        print(
            f"| {slug} | {deals:,} | {won / deals:.1%} ({low:.1%} to {high:.1%}) "
            f"| {np.mean([result['peer'] for result in results]):.1%} "
            f"| {np.percentile(hints, 95) * 1000:.0f} ms | {np.median(reviews):.2f} s |"
        )


if __name__ == "__main__":
    report(gather(measure, command_line(__doc__).parse_args()))
