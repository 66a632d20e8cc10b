"""Every pile that a search meets, stored once, as a card on top of a smaller pile.

So a pile is a number, and equal numbers mean equal cards. A whole position is then a short, exact
key; a move changes two numbers; and what a pile accepts and costs is worked out only once.
"""

from lucie.solver.jit import routine
from lucie.solver.kernel.estimate import added_cost
from lucie.solver.kernel.layout import (
    ALL_CARDS,
    CELL,
    EMPTY_PILES,
    FACE_DOWN,
    FOUNDATION,
    NONE,
    SUIT_SIZE,
    TABLEAU,
    Ints,
    Struct,
    Structs,
)


@routine
def clear(game: Struct, piles: Structs) -> None:
    """Leave only the empty piles in the store."""
    game.piles_used, game.out_of_room = EMPTY_PILES, False
    for root in range(EMPTY_PILES):
        empty = piles[root]
        empty.cards = empty.accepts = empty.cost = empty.top = empty.height = empty.movable = 0
        empty.below, empty.child, empty.root, empty.soonest = root, NONE, root, SUIT_SIZE
        if root >= FOUNDATION:
            empty.accepts = game.home_ranks[root - FOUNDATION, 0]
    piles[TABLEAU].accepts, piles[CELL].accepts = game.fills_space, ALL_CARDS


@routine
def lay_out(game: Struct, piles: Structs, table: Ints, state: Ints) -> None:
    """Read into `state` a position that `encoding.flattened` wrote."""
    place = len(state)
    for slot in range(len(state)):
        state[slot] = table[slot]
        if slot < game.slots:
            height = table[place]
            for card in table[place + 1 : place + 1 + height]:
                state[slot] = stacked(game, piles, state[slot], card)
            place += 1 + height


@routine
def stacked(game: Struct, piles: Structs, pile: int, card: int) -> int:
    """`pile` with `card` on top. If the store is full, `game.out_of_room` voids the result."""
    known: int = piles[pile].child
    while known != NONE:
        if piles[known].top == card:
            return known
        known = piles[known].sibling
    if game.piles_used == len(piles):
        game.out_of_room = True
        return pile
    number: int = game.piles_used
    game.piles_used += 1
    new, under = piles[number], piles[pile]
    new.below, new.child, new.sibling, under.child = pile, NONE, under.child, number
    new.top = card
    _describe(game, new, under, card % FACE_DOWN)
    return number


@routine
def _describe(game: Struct, new: Struct, under: Struct, card: int) -> None:
    new.root, new.height = under.root, under.height + 1
    new.cards = under.cards | 1 << card
    new.soonest = min(under.soonest, game.turn[card])
    new.cost = under.cost + added_cost(game, under, card)
    new.accepts, new.movable = 0, 1
    if new.root == TABLEAU:
        new.accepts = game.guests[card]
        if under.height and under.top < FACE_DOWN and game.run_guests[under.top] >> card & 1:
            new.movable = under.movable + 1
    elif new.root >= FOUNDATION:
        new.accepts = game.home_ranks[new.root - FOUNDATION, new.height] & game.home_suits[card]
        new.movable = new.height > game.fixed_home


@routine
def loose_cards(game: Struct, piles: Structs, state: Ints) -> int:
    """The cards of which some copy is not home. The game is won when there are none."""
    cards = 0
    for slot in range(game.foundations):
        cards |= piles[state[slot]].cards
    return cards


@routine
def copy_state(source: Ints, target: Ints) -> None:
    for slot in range(len(source)):
        target[slot] = source[slot]


@routine
def same_state(one: Ints, other: Ints) -> bool:
    for slot in range(len(one)):  # noqa: SIM110 (Numba has no generator expressions)
        if one[slot] != other[slot]:
            return False
    return True
