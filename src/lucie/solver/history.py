"""Find the last position of a game that could still be won.

Whatever leads to a winnable position is winnable, and whatever follows a lost one is lost, so the
moves can be bisected. But one hard position must not use up the budget: each pass allows a position
only so many nodes, and the next pass goes over what is left in doubt with more.
"""

from collections.abc import Callable
from dataclasses import replace

from lucie.games.game import Game
from lucie.solver import verdicts
from lucie.solver.budget import Budget
from lucie.solver.meter import Meter
from lucie.solver.solution import LastWinnable, Solution

FIRST_NODES = 10_000
GROWTH = 5


def last_winnable(game: Game, budget: Budget, cancelled: Callable[[], bool]) -> LastWinnable:
    verdicts.warm_up(game.position.ruleset)
    search, nodes = _Bisection(game, Meter(budget, cancelled)), FIRST_NODES
    while search.narrow(nodes):
        nodes *= GROWTH
    won, lost = search.won, search.lost
    return LastWinnable(
        move_count=won if won >= 0 else None,
        solution=search.answers.get(won),
        later_lost=lost == won + 1,
        opening="winnable" if won >= 0 else "lost" if lost == 0 else "unknown",
    )


class _Bisection:
    def __init__(self, game: Game, meter: Meter) -> None:
        self._positions, self._deal, self._meter = game.positions, game.deal, meter
        self.answers: dict[int, Solution] = {}
        self.won, self.lost = -1, len(self._positions)
        """The latest move count that is proven winnable, and the earliest proven lost."""

    def narrow(self, nodes: int) -> bool:
        """Make one pass, and say whether another with more nodes could tell more."""
        self.answers = {n: answer for n, answer in self.answers.items() if answer.cause != "nodes"}
        self._bisect(nodes, doubt_is_loss=True)
        self._bisect(nodes, doubt_is_loss=False)
        in_doubt = (answer for n, answer in self.answers.items() if self.won < n < self.lost)
        return not self._meter.reason_to_stop() and any(a.cause == "nodes" for a in in_doubt)

    def _bisect(self, nodes: int, doubt_is_loss: bool) -> None:
        low, high = self.won, self.lost
        while high - low > 1 and not self._meter.reason_to_stop():
            # The last position goes first: if it is winnable, no other matters.
            middle = high - 1 if high == len(self._positions) else (low + high) // 2
            verdict = self._ask(middle, nodes).verdict
            if verdict == "winnable":
                low = self.won = middle
            elif verdict == "lost":
                high = self.lost = middle
            else:
                low, high = (low, middle) if doubt_is_loss else (middle, high)

    def _ask(self, count: int, nodes: int) -> Solution:
        if count not in self.answers:
            meter = self._meter
            share = replace(meter.budget, seconds=None, nodes=meter.allowance(nodes))
            self.answers[count] = verdicts.solve(
                self._positions[count], self._deal, share, lambda: bool(meter.reason_to_stop())
            )
            meter.nodes += self.answers[count].nodes
        return self.answers[count]
