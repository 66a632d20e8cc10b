"""Prove a last round lost by losing an easier game.

In the easier game a card that has once been uncovered stays open to any number of others, and one
space holds any number of cards. No move then harms another, so there is nothing to search. Every
real win is a win there too.
"""

from lucie.engine.bits import holds, lowest
from lucie.engine.board import PULLS, REDEALS, TABLEAU, CompiledGame, Ints, Piles
from lucie.engine.jit import routine


@routine
def is_deadlocked(game: CompiledGame, piles: Piles, state: Ints) -> bool:
    if not game.finds_deadlocks or state[REDEALS] or state[PULLS]:
        return False
    uncovered = may_go_home = takes_space = gone_home = 0
    for slot in range(game.first_home, game.slots):
        # A foundation might be taken back and built again, with other cards.
        foundation = piles[state[slot]]
        may_go_home |= foundation.cards | piles[foundation.root].accepts
        uncovered |= foundation.cards
    rest = game.hand
    for slot in range(game.columns):
        rest[slot] = state[slot]
    while True:
        before, stuck = (uncovered, may_go_home, takes_space), False
        for slot in range(game.columns):
            while rest[slot] != TABLEAU:
                card = piles[rest[slot]].top
                uncovered |= 1 << card
                if not (holds(may_go_home | takes_space, card) or game.hosts[card] & uncovered):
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
