"""The best way to play one round of a game like La Belle Lucie, by complete search.

A set of cards is an integer, with card `16 * suit + rank - 1` as a bit, so that a shift by one
gives every card's neighbour in its suit. A card moves at most once before it goes home, onto its
successor. So two sets are the whole state: the cards `gone` from where they lay, and those `home`.

A round is worth what `values` gives for the four foundations' heights at its end.
"""

import numpy as np
from numba.cpython.unsafe.numbers import trailing_zeros
from numpy.typing import NDArray

from lucie.engine.jit import kernel, routine

Integers = NDArray[np.int64]
Values = NDArray[np.float64]

SUIT_BITS = 16
CARD_BITS = 4 * SUIT_BITS
ACES = sum(1 << SUIT_BITS * suit for suit in range(4))
KINGS = ACES << 12
SUIT = (1 << 13) - 1
PACK = ACES * SUIT
SENT_HOME = CARD_BITS
"""Added to a card in a line where it goes home. A bare card goes onto its successor."""
MOST_MOVES = 2 * 52


@kernel
def best_round(under: Integers, home: int, values: Values) -> tuple[float, Integers]:
    """The round's worth, and a line that earns it with no needless move.

    `under[card]` is the set of the one card that it lies on, empty for a fan's bottom card.
    """
    lines = np.empty((2, MOST_MOVES + 1), np.int64)
    choices = np.empty((52, 5), np.int64)
    best, reached = _explore(under, home, PACK, values, -1.0, lines, choices)
    # A card held back is sometimes worth more in the next shuffle than at home.
    for clubs in range(_height(home, 0), _height(reached, 0) + 1):
        for spades in range(_height(home, 1), _height(reached, 1) + 1):
            for hearts in range(_height(home, 2), _height(reached, 2) + 1):
                for diamonds in range(_height(home, 3), _height(reached, 3) + 1):
                    if values[clubs, spades, hearts, diamonds] > best:
                        limit = lowest(0, clubs) | lowest(1, spades)
                        limit |= lowest(2, hearts) | lowest(3, diamonds)
                        best, _ = _explore(under, home, limit, values, best, lines, choices)
    return best, _needed(under, lines[1])


@routine
def lowest(suit: int, count: int) -> int:
    """The set of a suit's `count` lowest cards."""
    return ((1 << count) - 1) << SUIT_BITS * suit


@routine
def _height(home: int, suit: int) -> int:
    return int(trailing_zeros(~(home >> SUIT_BITS * suit)))


@routine
def _explore(
    under: Integers,
    home: int,
    limit: int,
    values: Values,
    best: float,
    lines: Integers,
    choices: Integers,
) -> tuple[float, int]:
    """Try every way to end the round with only cards of `limit` sent home.

    Returns the best value, and every card that some way sent home. A line that beats `best` is
    left in `lines[1]`, ended by -1.
    """
    bare, bottoms = PACK, 0
    for card in range(CARD_BITS):
        bare &= ~under[card]
        bottoms |= (under[card] == 0) << card
    gone, postponed, reached, length, pending = home, 0, home, 0, 0
    while True:
        free = bare & ~home & ~((gone & ~home) << 1)
        playable = free & limit & (home << 1 | ACES)
        # Moving a bottom card uncovers nothing.
        movable = free & free >> 1 & ~gone & ~bottoms
        # Covering a card costs only its own move, which these cards have made or cannot use.
        harmless = movable & (gone | bottoms | KINGS) >> 1
        # A card that goes home is needed by no other, so the real choices are the rest.
        cards = playable or harmless or movable & ~postponed
        if cards:
            card = trailing_zeros(cards)
            if playable:
                home |= 1 << card
            elif not harmless:
                # The other choice: leave this card until its successor has moved.
                choices[pending, 0], choices[pending, 1], choices[pending, 2] = bare, gone, home
                choices[pending, 3], choices[pending, 4] = postponed | 1 << card, length
                pending += 1
            gone |= 1 << card
            bare |= under[card]
            lines[0, length] = card + SENT_HOME if playable else card
            length += 1
            continue
        reached |= home
        value = values[_height(home, 0), _height(home, 1), _height(home, 2), _height(home, 3)]
        if value > best:
            best = value
            for place in range(length):
                lines[1, place] = lines[0, place]
            lines[1, length] = -1
        if home == limit or not pending:
            return best, reached
        pending -= 1
        bare, gone, home = choices[pending, 0], choices[pending, 1], choices[pending, 2]
        postponed, length = choices[pending, 3], choices[pending, 4]


@kernel
def _needed(under: Integers, line: Integers) -> Integers:
    """The moves of a line that send a card home, or uncover one that such a move needs."""
    moves = line[: np.argmax(line < 0)]
    keep = np.zeros(len(moves), np.bool_)
    wanted = 0
    for place in range(len(moves) - 1, -1, -1):
        card, goes_home = moves[place] % SENT_HOME, moves[place] >= SENT_HOME
        if goes_home or wanted & under[card]:
            keep[place] = True
            wanted = wanted & ~under[card] | (1 if goes_home else 3) << card
    return moves[keep]
