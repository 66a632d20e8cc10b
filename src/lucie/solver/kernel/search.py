"""Best-first search that shares its effort among the stages of a game.

Positions are comparable only when they have the same redeals and stock left, or once the stock is
gone, the same waste: that is their *stage*. The search sweeps through the stages, expands the best
nodes of each until it has found `width` new ones, and starts again. Its first sweep is thus a beam
search; but it drops nothing, so running dry proves a loss.
"""

from lucie.solver.jit import inlined, kernel
from lucie.solver.kernel.deadlock import is_deadlocked
from lucie.solver.kernel.estimate import estimate
from lucie.solver.kernel.frontier import merged, popped
from lucie.solver.kernel.layout import (
    EXHAUSTED,
    FULL,
    NONE,
    PAUSED,
    REDEALS,
    WON,
    Ints,
    Struct,
    Structs,
    Table,
    Tree,
)
from lucie.solver.kernel.memory import count_in, crowding, is_new
from lucie.solver.kernel.moves import NO_MOVE, REDEAL, legal_moves, play
from lucie.solver.kernel.piles import clear, copy_state, lay_out, loose_cards
from lucie.solver.kernel.pruning import is_pointless, put_in_order, settle, was_tried_sooner


@kernel
def search(game: Struct, piles: Structs, table: Table, tree: Tree, until: int) -> int:
    """Carry on from the position in `table` until so many nodes have been expanded in all.

    After a win, the last node stored is the won one.
    """
    progress, moves = tree.progress[0], tree.moves
    outcome = PAUSED
    while outcome == PAUSED and progress.expanded < until:
        if not progress.stored:
            # The first node comes from a false one, by no move, so that it is settled like any.
            clear(game, piles)
            lay_out(game, piles, table, tree.states[NONE])
            tree.nodes[NONE].round = NONE
            parent, count, moves[0] = NONE, 1, NO_MOVE
        else:
            parent = _next_node(tree)
            if parent == NONE:
                return EXHAUSTED
            count = _moves_to_try(game, piles, tree, parent)
        for move in moves[:count]:
            outcome = _add_node(game, piles, tree, parent, move)
            if outcome != PAUSED:
                break
    return outcome


@inlined
def _next_node(tree: Tree) -> int:
    """Take the best node of this stage, or if its turn is over, of the next that has any."""
    progress, heaps = tree.progress[0], tree.heaps
    for _ in range(len(heaps) + 1):
        best: int = heaps[progress.stage]
        if best != NONE and progress.stored < progress.turn_ends:
            heaps[progress.stage] = popped(tree.nodes, best)
            progress.expanded += 1
            return best
        progress.stage = (progress.stage or len(heaps)) - 1
        width = progress.width if progress.stage else progress.last_width
        progress.turn_ends = progress.stored + width
    return NONE


@inlined
def _moves_to_try(game: Struct, piles: Structs, tree: Tree, node: int) -> int:
    state, moves, count = tree.states[node], tree.moves, 0
    if is_deadlocked(game, piles, state):
        return 0
    count_in(game, piles, tree, node)
    previous = NO_MOVE if tree.nodes[node].forced else tree.nodes[node].move
    for move in moves[: legal_moves(game, piles, state, moves)]:
        if not (was_tried_sooner(game, previous, move) or is_pointless(game, piles, state, move)):
            moves[count] = move
            count += 1
    return count


@inlined
def _add_node(game: Struct, piles: Structs, tree: Tree, parent: int, move: int) -> int:
    """Store the position after a move, if it is new. `PAUSED` means that the search may go on."""
    progress = tree.progress[0]
    number = progress.stored + 1
    if number == len(tree.nodes):
        return FULL
    node, state = tree.nodes[number], tree.states[number]
    copy_state(tree.states[parent], state)
    if move != NO_MOVE:
        play(game, piles, state, move)
    forced = settle(game, piles, state)
    put_in_order(game, state)
    if game.out_of_room:
        return FULL
    if not is_new(tree, number):
        return PAUSED
    progress.stored = number
    node.parent, node.move, node.forced, node.child = parent, move, forced, NONE
    if not loose_cards(game, piles, state):
        return WON
    node.round = number if move == REDEAL else tree.nodes[parent].round
    node.score = estimate(game, piles, state) + crowding(game, piles, tree, number)
    stage = _stage(game, piles, state)
    tree.heaps[stage] = merged(tree.nodes, number, tree.heaps[stage])
    return PAUSED


@inlined
def _stage(game: Struct, piles: Structs, state: Ints) -> int:
    """Stages count down to 0. Each pass has one for every height of the stock and the waste."""
    stock = piles[state[game.stock]].height
    step = game.talon + stock if stock else piles[state[game.waste]].height
    return int(state[REDEALS] * (2 * game.talon + 1) + step)
