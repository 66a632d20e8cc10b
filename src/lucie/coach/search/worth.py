"""What a position is worth as the place to stop and see new cards, in something like log-odds."""

import math
from typing import NamedTuple

from lucie.coach.search.codes import slots_code
from lucie.coach.search.features import list_features
from lucie.coach.search.gaps import measure_gaps
from lucie.coach.search.network import Network, forward
from lucie.coach.search.records import Notes, Tree
from lucie.coach.search.shuffles import ShuffleTable, shuffle_worth
from lucie.engine.board import REDEALS, UNSEEN, CompiledGame, Ints, Piles
from lucie.engine.jit import routine
from lucie.engine.moves import DRAW, NO_MOVE, REDEAL

WON = math.inf
DEAD_END = -1000.0
"""A position that leads to no new card is worth less than this."""
WASTE_LURE = 0.08
STOCK_LURE = 0.17


class Judge(NamedTuple):
    network: Network
    table: ShuffleTable
    notes: Notes


@routine
def worth(game: CompiledGame, piles: Piles, tree: Tree, judge: Judge, number: int) -> float:
    node, state, notes = tree.nodes[number], tree.states[number], judge.notes
    move = gamble(game, piles, state)
    if move == REDEAL:
        return shuffle_worth(game, piles, state, judge.table)
    if move == NO_MOVE and not node.shows_card:
        return 2 * DEAD_END - node.disorder - lure(game, piles, state)
    home_code = slots_code(tree.codes, state, game.first_home, game.slots)
    measure_gaps(game, piles, state, notes, home_code)
    list_features(game, piles, state, notes)
    notes.disorder = node.disorder
    return forward(judge.network, notes.features, notes.feature_count, notes.sums) - node.disorder


@routine
def gamble(game: CompiledGame, piles: Piles, state: Ints) -> int:
    """The draw or the shuffle that would bring new cards, or `NO_MOVE`."""
    if piles[state[game.stock]].top == UNSEEN:
        return DRAW
    return REDEAL if state[REDEALS] and not game.has_stock else NO_MOVE


@routine
def lure(game: CompiledGame, piles: Piles, state: Ints) -> float:
    """A cost beyond the disorder, which draws a search on through the waste and a known stock."""
    waste, stock = piles[state[game.waste]].height, piles[state[game.stock]].height
    return float(WASTE_LURE * waste + STOCK_LURE * stock)
