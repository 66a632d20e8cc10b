"""From what a search saw to the chance of winning, by a logistic curve for each way it can end."""

from functools import cache
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from lucie.coach.search.best_first import STUCK, WON, Outlook
from lucie.coach.storage import DATA, curves_file
from lucie.coach.view import View

Reals = NDArray[np.float64]

_ESTIMATES = (0.001, 0.99)
"""Their range: only what the search has seen for itself is certain."""


class Situation(NamedTuple):
    ending: int
    score: float
    home: float
    """The share of the cards that the search's line brings home."""
    stock: float
    """The share of the cards that are in the stock."""
    redeals: int
    hides_tableau: bool
    knows_shuffle: bool = False
    """Whether the score is the tabled worth of the redeal to come."""

    @classmethod
    def of(cls, view: View, outlook: Outlook, knows_shuffle: bool = False) -> Self:
        table, cards = view.table, len(view.table.ruleset.pack)
        home, stock = outlook.home / cards, len(table.stock) / cards
        return cls(
            outlook.ending,
            outlook.score,
            home,
            stock,
            table.redeals,
            view.hides_tableau,
            knows_shuffle,
        )

    @classmethod
    def round_over(cls, view: View, worth: float | None) -> Self:
        """With the foundations as they stand, and the worth of a redeal if that is tabled."""
        table = view.table
        home = sum(map(len, table.foundations)) / len(table.ruleset.pack)
        return cls(STUCK, worth or 0.0, home, 0.0, table.redeals, False, worth is not None)

    @property
    def certainty(self) -> float | None:
        """The odds, where they need no estimate."""
        if self.ending == WON:
            return 1.0
        return 0.0 if self.ending == STUCK and not (self.redeals or self.hides_tableau) else None

    @property
    def terms(self) -> tuple[float, ...]:
        # A redeal leaves nothing of the position that was scored.
        void = self.ending == STUCK and self.redeals and not self.knows_shuffle
        score = 0.0 if void else self.score
        redeals = min(self.redeals, 1), min(max(self.redeals - 1, 0), 2)
        return (score, 1.0, min(score, 0), self.home, self.stock, score * self.stock, *redeals)


@cache
def load_curves(style: str) -> Reals:
    """A row for each ending, with a coefficient for each of `Situation.terms`."""
    return np.loadtxt(DATA / curves_file(style))


def chance(situation: Situation, curves: Reals) -> float:
    if situation.certainty is not None:
        return situation.certainty
    estimate = logistic(curves[situation.ending] @ situation.terms)
    return round(float(np.clip(estimate, *_ESTIMATES)), 4)


def logistic(log_odds: Reals) -> Reals:
    return np.asarray((1 + np.tanh(log_odds / 2)) / 2)
