"""Find the last position of a game that could still be won."""

from collections.abc import Callable
from dataclasses import replace

from lucie.games.game import Game
from lucie.solver import engine
from lucie.solver.budget import Budget
from lucie.solver.meter import Meter
from lucie.solver.solution import LastWinnable, Solution

FIRST_NODES = 10_000
GROWTH = 4


def last_winnable(game: Game, budget: Budget, cancelled: Callable[[], bool]) -> LastWinnable:
    """Whatever leads to a win is winnable, and whatever follows a loss is lost: so bisect.

    A position may stay undecided, and must not use up the budget. So each bisection allows a
    position only so many nodes, and the next goes over what is left in doubt with more.
    """
    engine.warm_up()
    meter, positions = Meter(budget, cancelled), game.positions
    won, lost, win = -1, len(positions), None
    hopeless: dict[int, Solution] = {}

    def ask(count: int, nodes: int) -> Solution:
        if count in hopeless:
            return hopeless[count]
        left = nodes if budget.nodes is None else min(nodes, budget.nodes - meter.nodes)
        share = replace(budget, seconds=None, nodes=left)
        answer = engine.solve(
            positions[count], game.deal, share, lambda: bool(meter.reason_to_stop())
        )
        meter.nodes += answer.nodes
        if answer.cause in ("memory", "no-deal"):
            hopeless[count] = answer
        return answer

    nodes = FIRST_NODES
    while not meter.reason_to_stop() and set(range(won + 1, lost)) - hopeless.keys():
        # First for the latest win, then for the earliest loss: they differ in what doubt counts as.
        for doubt_is_loss in (True, False):
            low, high = won, lost
            while high - low > 1 and not meter.reason_to_stop():
                middle = high - 1 if high == len(positions) else (low + high) // 2
                answer = ask(middle, nodes)
                if answer.verdict == "winnable":
                    won, win = middle, answer
                elif answer.verdict == "lost":
                    lost = middle
                if answer.verdict == "lost" or (answer.cause and doubt_is_loss):
                    high = middle
                else:
                    low = middle
        if nodes > budget.megabytes * 2**20:
            break
        nodes *= GROWTH
    return LastWinnable(
        move_count=won if win else None,
        solution=win,
        later_lost=lost == won + 1,
        opening="winnable" if win else "lost" if lost == 0 else "unknown",
    )
