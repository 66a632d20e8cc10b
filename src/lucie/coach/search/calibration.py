"""From what a search saw to the chance of winning, by a logistic curve for each way it can end."""

import math
from collections.abc import Sequence
from typing import NamedTuple, Self

from lucie.coach.search.best_first import STUCK, WON, Outlook
from lucie.coach.view import View

ENDINGS = 4
TERMS = 7


class Situation(NamedTuple):
    ending: int
    score: float
    home: float
    """The share of the cards that the search's line brings home."""
    stock: float
    """The share of the cards that are in the stock."""
    redeals: int
    turning: bool
    """Whether any card of the tableau is still unseen."""

    @classmethod
    def of(cls, view: View, outlook: Outlook) -> Self:
        table, cards = view.table, len(view.table.ruleset.pack)
        stock = len(table.stock) / cards
        turning = view.hides_tableau
        return cls(outlook.ending, outlook.score, outlook.home / cards, stock, table.redeals, turning)

    @classmethod
    def stuck(cls, view: View) -> Self:
        """The end of a round, with the foundations as they stand."""
        table = view.table
        home = sum(map(len, table.foundations)) / len(table.ruleset.pack)
        return cls(STUCK, 0.0, home, 0.0, table.redeals, False)

    @property
    def certainty(self) -> float | None:
        """The odds, where they are not a matter of estimate."""
        if self.ending == WON:
            return 1.0
        return 0.0 if self.ending == STUCK and not (self.redeals or self.turning) else None

    @property
    def terms(self) -> tuple[float, ...]:
        # A redeal leaves nothing of the position that was scored.
        score = 0.0 if self.ending == STUCK and self.redeals else self.score
        redeals = min(self.redeals, 1), min(max(self.redeals - 1, 0), 2)
        return (1.0, score, self.home, self.stock, score * self.stock, *redeals)


class Chances(NamedTuple):
    curves: Sequence[Sequence[float]]
    """By ending, a coefficient for each term."""

    def of(self, situation: Situation) -> float:
        if situation.certainty is not None:
            return situation.certainty
        pairs = zip(self.curves[situation.ending], situation.terms, strict=True)
        return (1 + math.tanh(sum(weight * term for weight, term in pairs) / 2)) / 2
