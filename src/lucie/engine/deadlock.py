"""Prove a last round lost by losing an easier game.

In the easier game a card that has once been uncovered stays open to any number of others, and one
space holds any number of cards. No move then harms another, so there is nothing to search. Every
real win is a win there too.
"""

from lucie.engine.bits import holds, lowest
from lucie.engine.board import PULLS, REDEALS, TABLEAU, CompiledGame, Ints, Piles
from lucie.engine.jit import inlined, routine


@routine
def is_deadlocked(game: CompiledGame, piles: Piles, state: Ints) -> bool:
    if not game.finds_deadlocks or state[REDEALS] or state[PULLS]:
        return False
    uncovered = may_go_home = takes_space = gone_home = 0
    rest = game.hand
    for slot in range(game.slots):
        rest[slot] = state[slot]
    while True:
        before, stuck = (uncovered, may_go_home, takes_space), False
        for slot in range(game.first_home, game.slots):
            # A card at home is no use to others until it has been taken back.
            pile = piles[rest[slot]]
            may_go_home |= pile.accepts
            while pile.movable and _leaves(game, pile.top, may_go_home | takes_space, uncovered):
                uncovered |= 1 << pile.top
                rest[slot], pile = pile.below, piles[pile.below]
                may_go_home |= pile.accepts
        for slot in range(game.columns):
            while rest[slot] != TABLEAU:
                pile = piles[rest[slot]]
                uncovered |= 1 << pile.top
                if not _leaves(game, pile.top, may_go_home | takes_space, uncovered):
                    stuck = True
                    break
                rest[slot] = pile.below
            if rest[slot] == TABLEAU:
                takes_space = game.fills_space
        while uncovered & may_go_home & ~gone_home:
            card = lowest(uncovered & may_go_home & ~gone_home)
            gone_home |= 1 << card
            may_go_home |= game.followers[card]
        if not stuck or before == (uncovered, may_go_home, takes_space):
            return stuck


@inlined
def _leaves(game: CompiledGame, card: int, needs_no_host: int, uncovered: int) -> bool:
    return holds(needs_no_host, card) or game.hosts[card] & uncovered != 0
