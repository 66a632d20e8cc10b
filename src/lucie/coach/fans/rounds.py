"""The best way to play one round of a game like La Belle Lucie, by complete search.

A set of cards is an integer, with card `16 * suit + rank - 1` as a bit, so that a shift by one
gives every card's neighbour in its suit. A card moves at most once before it goes home, onto its
successor. So two sets are the whole state: the cards `gone` from where they lay, and those `home`.

A card that is taken back can uncover nothing, so it can wait for the end of the round. There, a
suit whose next card is *spare* (free to go home, but left) can be taken back onto that card as far
as one likes. So a round is worth what `values` gives for the suits that have a spare card at its
end, and the four foundations' heights.
"""

import numpy as np
from numpy.typing import NDArray

from lucie.engine.bits import lowest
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
SPARE = 2 * 52 + 1
"""Where a line keeps its spare cards, past its last possible move."""
LINES_SHAPE = 2, SPARE + 1


@kernel
def best_round(under: Integers, home: int, values: Values, lines: Integers) -> tuple[float, int]:
    """The round's worth, and the cards that are spare at the end of a line that earns it.

    `under[card]` is the set of the one card that it lies on, empty for a fan's bottom card. The
    line is left in `lines[1]`, ended by -1. It is empty unless moving gains something.
    """
    choices, bare = np.empty((52, 5), np.int64), PACK
    for card in range(CARD_BITS):
        bare &= ~under[card]
    lines[1, 0], lines[1, SPARE] = -1, bare & ~home & (home << 1 | ACES)
    best = _value(values, lines[1, SPARE], home)
    best, reached = _explore(under, bare, home, PACK, values, best, 1.0, lines, choices)
    # A card held back is sometimes worth more in the next shuffle than at home.
    for clubs in range(_height(home, 0), _height(reached, 0) + 1):
        for spades in range(_height(home, 1), _height(reached, 1) + 1):
            for hearts in range(_height(home, 2), _height(reached, 2) + 1):
                for diamonds in range(_height(home, 3), _height(reached, 3) + 1):
                    limit = first_cards(0, clubs) | first_cards(1, spades)
                    limit |= first_cards(2, hearts) | first_cards(3, diamonds)
                    hope = _value(values, reached & ~limit, limit)
                    if hope > best:
                        best, _ = _explore(
                            under, bare, home, limit, values, best, hope, lines, choices
                        )
    return best, lines[1, SPARE]


@routine
def first_cards(suit: int, count: int) -> int:
    """The set of a suit's `count` lowest cards."""
    return ((1 << count) - 1) << SUIT_BITS * suit


@routine
def _height(home: int, suit: int) -> int:
    return lowest(~(home >> SUIT_BITS * suit))


@routine
def _value(values: Values, spare: int, home: int) -> float:
    suits = 0
    for suit in range(4):
        suits |= (spare >> SUIT_BITS * suit & SUIT != 0) << suit
    heights = _height(home, 0), _height(home, 1), _height(home, 2), _height(home, 3)
    return float(values[suits][heights])


@routine
def _explore(
    under: Integers,
    bare: int,
    home: int,
    limit: int,
    values: Values,
    best: float,
    hope: float,
    lines: Integers,
    choices: Integers,
) -> tuple[float, int]:
    """Try every way to end the round with only cards of `limit` sent home, or until `hope` is met.

    Returns the best value, and every card that some way sent home. A line that beats `best` is
    left in `lines[1]`.
    """
    bottoms = 0
    for card in range(CARD_BITS):
        bottoms |= (under[card] == 0) << card
    gone, postponed, reached, length, pending = home, 0, home, 0, 0
    while True:
        free = bare & ~home & ~((gone & ~home) << 1)
        ready = free & (home << 1 | ACES)
        playable = ready & limit
        # Moving a bottom card uncovers nothing.
        movable = free & free >> 1 & ~gone & ~bottoms
        # Covering a card costs only its own move, which these cards have made or cannot use.
        harmless = movable & (gone | bottoms | KINGS) >> 1
        # A card that goes home is needed by no other, so the real choices are the rest.
        cards = playable or harmless or movable & ~postponed
        if cards:
            card = lowest(cards)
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
        value = _value(values, ready, home)
        if value > best:
            best = value
            for place in range(length):
                lines[1, place] = lines[0, place]
            lines[1, length], lines[1, SPARE] = -1, ready
        if best >= hope or not pending:
            return best, reached
        pending -= 1
        bare, gone, home = choices[pending, 0], choices[pending, 1], choices[pending, 2]
        postponed, length = choices[pending, 3], choices[pending, 4]
