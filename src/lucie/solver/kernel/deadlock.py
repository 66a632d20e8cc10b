"""Prove a last round lost by losing an easier game.

In the easier game a card that has once been uncovered stays open to any number of others, and one
space holds any number of cards. No move then harms another, so there is nothing to search. Every
real win is a win there too.
"""

import numpy as np

from lucie.solver.jit import kernel, routine
from lucie.solver.kernel.bits import lowest
from lucie.solver.kernel.layout import (
    COUNTERS,
    EMPTY_PILES,
    MAX_CARDS,
    PILE,
    PULLS,
    REDEALS,
    TABLEAU,
    Ints,
    Struct,
    Structs,
    Table,
)
from lucie.solver.kernel.piles import clear, lay_out


@routine
def is_deadlocked(game: Struct, piles: Structs, state: Ints) -> bool:
    if not game.finds_deadlocks or state[REDEALS] or state[PULLS]:
        return False
    uncovered = may_go_home = takes_space = gone_home = 0
    for slot in range(game.foundations, game.slots):
        # A foundation might be taken back and built again, with other cards.
        foundation = piles[state[slot]]
        may_go_home |= foundation.cards | piles[foundation.root].accepts
        uncovered |= foundation.cards
    rest = game.hand
    for slot in range(game.cells):
        rest[slot] = state[slot]
    while True:
        before, stuck = (uncovered, may_go_home, takes_space), False
        for slot in range(game.cells):
            while rest[slot] != TABLEAU:
                card = piles[rest[slot]].top
                uncovered |= 1 << card
                if not ((may_go_home | takes_space) >> card & 1 or game.hosts[card] & uncovered):
                    stuck = True
                    break
                rest[slot] = piles[rest[slot]].below
            if rest[slot] == TABLEAU:
                takes_space = game.fills_space
        while uncovered & may_go_home & ~gone_home:
            card = lowest(uncovered & may_go_home & ~gone_home)
            gone_home |= 1 << card
            may_go_home |= game.followers[card]
        if not stuck or before == (uncovered, may_go_home, takes_space):
            return stuck


@kernel
def starts_deadlocked(game: Struct, table: Table) -> bool:
    """Most lost deals are lost like this, and need not wait for a search to be set up."""
    piles, state = (
        np.empty(EMPTY_PILES + MAX_CARDS, PILE),
        np.empty(game.slots + COUNTERS, np.int32),
    )
    clear(game, piles)
    lay_out(game, piles, table, state)
    return is_deadlocked(game, piles, state)
