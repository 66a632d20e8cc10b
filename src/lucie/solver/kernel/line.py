"""Turn the path to a won node into moves on the real table, and shorten them."""

import numpy as np

from lucie.solver.jit import kernel, routine
from lucie.solver.kernel.layout import MAX_MOVES, Ints, Struct, Structs
from lucie.solver.kernel.moves import NO_MOVE, PULL, legal_moves, move_of, parts_of, play
from lucie.solver.kernel.piles import copy_state, lay_out, same_state
from lucie.solver.kernel.pruning import forced_move, put_in_order


@kernel
def winning_line(game: Struct, piles: Structs, table: Ints, path: Ints) -> Ints:
    """The moves from the position in `table`, given the choices that the search made."""
    states = np.empty((4, game.slots + 2), np.int32)
    start, moves = states[0], np.empty(MAX_MOVES, np.int32)
    # Between two choices, a card is forced at most once onto another and once home.
    line = np.empty((len(path) + 1) * (2 * game.pack_size + 1), np.int32)
    lay_out(game, piles, table, start)
    length = _trace(game, piles, start, states[1], states[2], path, line)
    while True:
        copy_state(start, states[1])
        shorter = _shorten(game, piles, states[1], line[:length], states[2:], moves)
        if shorter == length:
            return line[:length].copy()
        length = shorter


@routine
def _trace(
    game: Struct, piles: Structs, start: Ints, state: Ints, real: Ints, path: Ints, line: Ints
) -> int:
    """Write the moves of `path` into `line`, with the forced ones, and return how many there are.

    The search sorted its piles, so each move is played both on its state and on the real one.
    """
    copy_state(start, state)
    copy_state(start, real)
    length = 0
    for step in range(len(path) + 1):
        while forced_move(game, piles, state) != NO_MOVE:
            line[length] = _play_on_both(game, piles, state, real, forced_move(game, piles, state))
            length += 1
        put_in_order(game, state)
        if step < len(path):
            line[length] = _play_on_both(game, piles, state, real, np.int64(path[step]))
            length += 1
    return length


@routine
def _play_on_both(game: Struct, piles: Structs, state: Ints, real: Ints, move: int) -> int:
    real_move = move
    if move >= 0:
        source, target, depth = parts_of(move)
        real_source = _slot_of(game, real, state[source], source, -1)
        real_target = _slot_of(game, real, state[target], target, real_source)
        real_move = move_of(real_source, real_target, depth) + (move & PULL)
    play(game, piles, state, move)
    play(game, piles, real, real_move)
    return real_move


@routine
def _slot_of(game: Struct, real: Ints, pile: int, sorted_slot: int, taken: int) -> int:
    if game.draws_to_piles and sorted_slot < game.cells:
        return sorted_slot
    slot = 0
    while real[slot] != pile or slot == taken:
        slot += 1
    return slot


@routine
def _shorten(
    game: Struct, piles: Structs, state: Ints, line: Ints, scratch: Ints, moves: Ints
) -> int:
    """Where cards make two moves and one would do, or none, drop the rest. Returns the length."""
    kept = 0
    for place in range(len(line)):
        _merge(game, piles, state, line[place:], scratch, moves)
        if line[place] != NO_MOVE:
            play(game, piles, state, np.int64(line[place]))
            line[kept] = line[place]
            kept += 1
    return kept


@routine
def _merge(
    game: Struct, piles: Structs, state: Ints, line: Ints, scratch: Ints, moves: Ints
) -> None:
    """Try to join the first move with the next one that lifts cards from where it put them."""
    first = np.int64(line[0])
    if not 0 <= first < PULL:
        return
    source, stop, depth = parts_of(first)
    after, trial = scratch[0], scratch[1]
    copy_state(state, after)
    play(game, piles, after, first)
    landed, place = after[stop], 0
    for place in range(1, len(line)):
        second = np.int64(line[place])
        lifts_them = 0 <= second < PULL and parts_of(second)[0] == stop and after[stop] == landed
        if second != NO_MOVE:
            play(game, piles, after, second)
        if lifts_them:
            break
    else:
        return
    target = parts_of(second)[1]
    direct = NO_MOVE if target == source else move_of(source, target, depth)
    for early in (False, True):
        line[0], line[place] = (direct, NO_MOVE) if early else (NO_MOVE, direct)
        copy_state(state, trial)
        if _replays(game, piles, trial, line[: place + 1], moves) and same_state(trial, after):
            return
    line[0], line[place] = first, second


@routine
def _replays(game: Struct, piles: Structs, state: Ints, line: Ints, moves: Ints) -> bool:
    for move in line:
        if move != NO_MOVE:
            if move not in moves[: legal_moves(game, piles, state, moves)]:
                return False
            play(game, piles, state, np.int64(move))
    return not game.out_of_room
