"""Best-first search that shares its effort among the stages of a game.

Positions are comparable only when they have the same stock and redeals left: that is their
*stage*. The search sweeps through the stages, takes the best `width` positions of each, and starts
again. Its first sweep is thus a beam search; but it drops nothing, so running dry proves a loss.
"""

import numpy as np

from lucie.solver.jit import kernel, routine
from lucie.solver.kernel.deadlock import is_deadlocked
from lucie.solver.kernel.estimate import estimate
from lucie.solver.kernel.frontier import popped, pushed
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
)
from lucie.solver.kernel.moves import legal_moves, parts_of, play
from lucie.solver.kernel.piles import clear, copy_state, lay_out, loose_cards, same_state
from lucie.solver.kernel.pruning import is_pointless, put_in_order, settle

_MIXER = np.uint64(0x9E3779B97F4A7C15)


@kernel
def search(
    game: Struct,
    piles: Structs,
    progress: Struct,
    table: Ints,
    states: Ints,
    origins: Ints,
    index: Ints,
    entries: Structs,
    heaps: Ints,
    moves: Ints,
    until: int,
) -> int:
    """Carry on until `progress.nodes` reaches `until`. After a win, the last node is the won one."""
    while progress.nodes < until:
        node = progress.nodes
        if node + 1 == len(states):
            return FULL
        state = states[node]
        if node == 0:
            clear(game, piles)
            lay_out(game, piles, table, state)
        elif _find_stage(progress, heaps):
            entry = entries[heaps.flat[progress.stage]]
            origins[node, 0], origins[node, 1] = entry.parent, entry.move
            copy_state(states[entry.parent], state)
            play(game, piles, state, entry.move)
            heaps.flat[progress.stage] = popped(entries, progress, heaps.flat[progress.stage])
        else:
            return EXHAUSTED
        settle(game, piles, state)
        put_in_order(game, state)
        if game.out_of_room:
            return FULL
        if not _is_new(states, index, node):
            continue
        progress.nodes += 1
        progress.turns_left -= 1
        if not loose_cards(game, piles, state):
            return WON
        if is_deadlocked(game, piles, state):
            continue
        count = legal_moves(game, piles, state, moves)
        if progress.entries_used + count >= len(entries):
            return FULL
        child = states[node + 1]
        for move in moves[:count]:
            if is_pointless(game, piles, state, move):
                continue
            if progress.narrow and move >= 0 and parts_of(move)[0] >= game.foundations:
                continue
            copy_state(state, child)
            play(game, piles, child, move)
            settle(game, piles, child)
            stage = child[REDEALS], piles[child[game.stock]].height
            score = estimate(game, piles, child)
            heaps[stage] = pushed(entries, progress, heaps[stage], score, node, move)
    return PAUSED


@routine
def _find_stage(progress: Struct, heaps: Ints) -> bool:
    """Stay at this stage while it has turns and entries, or else go on to the next with entries."""
    for _ in range(heaps.size + 1):
        if progress.turns_left > 0 and heaps.flat[progress.stage] != NONE:
            return True
        progress.stage = (progress.stage or heaps.size) - 1
        progress.turns_left = progress.width
    return False


@routine
def _is_new(states: Ints, index: Ints, node: int) -> bool:
    """Enter a node in the hash table, unless an equal one is there. Whole states are compared."""
    code = np.uint64(0)
    for pile in states[node]:
        code = (code + np.uint64(pile)) * _MIXER
    place = np.int64((code >> np.uint64(32)) * np.uint64(len(index)) >> np.uint64(32))
    while index[place]:
        if same_state(states[index[place] - 1], states[node]):
            return False
        place = place + 1 if place + 1 < len(index) else 0
    index[place] = node + 1
    return True
