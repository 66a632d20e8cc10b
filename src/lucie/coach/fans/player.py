"""Play each round for the end that the table values most."""

from collections.abc import Iterator
from itertools import pairwise

import numpy as np

from lucie.coach.fans.rounds import CARD_BITS, SENT_HOME, SUIT_BITS, Integers, best_round
from lucie.coach.fans.values import round_values
from lucie.coach.view import View
from lucie.engine.jit import is_cached
from lucie.rules.cards import DECK, RANK, SUITS
from lucie.rules.moves import REDEAL, Move
from lucie.rules.position import Position

_BITS = {card: SUIT_BITS * SUITS.index(card[1]) + RANK[card] - 1 for card in DECK}
_PLACES = 6
"""Odds are rounded to hide the table's tie-break."""


class FanPlayer:
    """None of its moves can be reversed by another, so it cannot loop."""

    def move(self, view: View) -> Move | None:
        return next(_moves(view.table, _best(view.table)[1]), None)

    def plan(self, view: View) -> tuple[Move, ...]:
        return tuple(_moves(view.table, _best(view.table)[1]))

    def odds(self, view: View) -> float:
        return round(_best(view.table)[0], _PLACES)

    def odds_on_stock(self, view: View) -> float:
        heights = tuple(map(len, view.table.foundations))
        return round(float(round_values(view.table.redeals)[heights]), _PLACES)

    def is_compiled(self) -> bool:
        return is_cached(best_round)


def _best(table: Position) -> tuple[float, Integers]:
    under = np.zeros(CARD_BITS, np.int64)
    for pile in table.tableau:
        for lower, card in pairwise(pile):
            under[_BITS[card]] = 1 << _BITS[lower]
    home = sum(1 << _BITS[card] for pile in table.foundations for card in pile)
    return best_round(under, home, round_values(table.redeals))


def _moves(table: Position, line: Integers) -> Iterator[Move]:
    """A line in the rules' notation, then the redeal if the game goes on."""
    places = {_BITS[card]: name for name, pile in table.piles.items() for card in pile}
    vacant = (name for name, pile in table.piles.items() if name[0] == "f" and not pile)
    left = sum(map(len, table.tableau))
    for step in line.tolist():
        goes_home, card = divmod(step, SENT_HOME)
        source = places[card]
        if goes_home:
            places[card] = places[card - 1] if card % SUIT_BITS else next(vacant)
            left -= 1
        else:
            places[card] = places[card + 1]
        yield Move(source, places[card])
    if left and table.redeals:
        yield REDEAL
