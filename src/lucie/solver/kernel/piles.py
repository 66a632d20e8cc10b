"""Every pile that a search meets, stored once, as a card on top of a smaller pile.

So a pile is a number, and equal numbers mean equal cards. A whole position is then a short, exact
key; a move changes two numbers; and what a pile accepts and costs is worked out only once.
"""

import numpy as np

from lucie.solver.jit import inlined, routine
from lucie.solver.kernel.estimate import added_cost
from lucie.solver.kernel.layout import (
    ALL_CARDS,
    CELL,
    EMPTY_PILES,
    FACE_DOWN,
    FOUNDATION,
    MAX_CARDS,
    NONE,
    SUIT_SIZE,
    TABLEAU,
    Ints,
    Struct,
    Structs,
    Table,
)

NEAR = 3
"""How many cards count as near the top of a pile."""


@routine
def clear(game: Struct, piles: Structs) -> None:
    """Leave only the empty piles in the store."""
    game.piles_used, game.out_of_room = EMPTY_PILES, False
    for root in range(EMPTY_PILES):
        empty = piles[root]
        empty.root = empty.below = empty.core = root
        empty.cards = empty.accepts = empty.near_top = empty.leaders = 0
        empty.cost = empty.top = empty.height = empty.movable = 0
        empty.child, empty.first_turn, empty.first_due = NONE, SUIT_SIZE, MAX_CARDS
        if root >= FOUNDATION:
            empty.accepts = game.home_ranks[root - FOUNDATION, 0]
    piles[TABLEAU].accepts, piles[CELL].accepts = game.fills_space, ALL_CARDS


@routine
def lay_out(game: Struct, piles: Structs, table: Table, state: Ints) -> None:
    """Read a position into `state`."""
    place = len(state) + game.slots
    for slot in range(len(state)):
        state[slot] = table[slot]
    for slot in range(game.slots):
        for _ in range(table[len(state) + slot]):
            state[slot] = stacked(game, piles, state[slot], table[place])
            place += 1


@inlined
def stacked(game: Struct, piles: Structs, pile: int, card: int) -> int:
    """`pile` with `card` on top. If the store is full, `game.out_of_room` voids the result."""
    known: int = piles[pile].child
    while known != NONE:
        if piles[known].top == card:
            return known
        known = piles[known].sibling
    return _store(game, piles, np.int64(pile), np.int64(card))


@routine
def _store(game: Struct, piles: Structs, pile: np.int64, top: np.int64) -> int:
    if game.piles_used == len(piles):
        game.out_of_room = True
        return int(pile)
    number: int = game.piles_used
    game.piles_used += 1
    new, under, card = piles[number], piles[pile], int(top % FACE_DOWN)
    new.below, new.child, new.sibling, under.child = pile, NONE, under.child, number
    new.top, new.root, new.height = top, under.root, under.height + 1
    new.cards = under.cards | 1 << card

    is_built = new.root == TABLEAU and under.accepts >> card & 1
    new.accepts, new.movable = 0, 1
    if new.root == TABLEAU and top < FACE_DOWN:
        new.accepts = game.guests[card]
        if is_built and under.height and game.run_guests[under.top] >> card & 1:
            new.movable = under.movable + 1
    elif new.root >= FOUNDATION:
        new.accepts = game.home_ranks[new.root - FOUNDATION, new.height] & game.home_suits[card]
        new.movable = new.height > game.fixed_home

    new.cost = under.cost + added_cost(game, under, card)
    new.core = under.core if is_built else number
    new.leaders = under.leaders if is_built and under.height else under.leaders | 1 << card
    new.first_turn = min(under.first_turn, game.turn[card])
    new.first_due = min(under.first_due, game.due[card])
    new.near_top = new.cards if new.height <= NEAR else _top_cards(piles, number)
    return number


@routine
def _top_cards(piles: Structs, pile: int) -> int:
    cards = 0
    for _ in range(NEAR):
        cards |= 1 << piles[pile].top % FACE_DOWN
        pile = piles[pile].below
    return cards


@inlined
def loose_cards(game: Struct, piles: Structs, state: Ints) -> int:
    """The cards of which some copy is not home. The game is won when there are none."""
    cards = 0
    for slot in range(game.foundations):
        cards |= piles[state[slot]].cards
    return cards


@inlined
def copy_state(source: Ints, target: Ints) -> None:
    for slot in range(len(source)):
        target[slot] = source[slot]


@inlined
def same_state(one: Ints, other: Ints) -> bool:
    for slot in range(len(one)):  # noqa: SIM110 (Numba has no generator expressions)
        if one[slot] != other[slot]:
            return False
    return True
