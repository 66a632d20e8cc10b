"""Prove a last round lost by losing an easier game.

In the easier game a card that has once been uncovered stays open to any number of others, and one
space holds any number of cards. No move then harms another, so there is nothing to search. Every
real win is a win there too.
"""

from lucie.solver.jit import routine
from lucie.solver.kernel.layout import CARDS, PULLS, REDEALS, TABLEAU, Ints, Struct, Structs


@routine
def is_deadlocked(game: Struct, piles: Structs, state: Ints) -> bool:
    if not game.finds_deadlocks or state[REDEALS] or state[PULLS]:
        return False
    rest = game.hand
    uncovered = may_go_home = may_land = home = 0
    for slot in range(game.foundations, game.slots):
        pile = piles[state[slot]]
        may_go_home |= pile.accepts
        uncovered |= pile.cards
    for slot in range(game.cells):
        rest[slot] = state[slot]
    changed = True
    while changed:
        changed, stuck = False, False
        for slot in range(game.cells):
            while rest[slot] != TABLEAU:
                pile = piles[rest[slot]]
                changed |= not uncovered >> pile.top & 1
                uncovered |= 1 << pile.top
                if not (
                    (may_go_home | may_land) >> pile.top & 1 or game.hosts[pile.top] & uncovered
                ):
                    stuck = True
                    break
                rest[slot], changed = pile.below, True
            if rest[slot] == TABLEAU:
                may_land = game.fills_space
        if not stuck:
            return False
        for card in range(CARDS):
            if (uncovered & may_go_home & ~home) >> card & 1:
                home |= 1 << card
                may_go_home |= game.followers[card]
                changed = True
    return True
