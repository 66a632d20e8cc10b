"""Turn the path to a won node into moves on the real table, and shorten them."""

import numpy as np

from lucie.solver.jit import kernel, routine
from lucie.solver.kernel.layout import COUNTERS, MAX_MOVES, Ints, Moves, Struct, Structs, Table
from lucie.solver.kernel.moves import NO_MOVE, PULL, legal_moves, move_of, parts_of, play
from lucie.solver.kernel.piles import copy_state, lay_out, same_state
from lucie.solver.kernel.pruning import forced_move, put_in_order


@routine
def _play(game: Struct, piles: Structs, state: Ints, move: int) -> None:
    """`play` is inlined, and one copy of it here compiles sooner than many."""
    play(game, piles, state, move)


@kernel
def winning_line(game: Struct, piles: Structs, table: Table, choices: Moves) -> Moves:
    """The moves from the position in `table`, given the choices that the search made."""
    states = np.empty((4, game.slots + COUNTERS), np.int32)
    start, state, scratch = states[0], states[1], states[2:]
    moves = np.empty(MAX_MOVES, np.int64)
    # A card is forced onto another at most once between two choices, and home at most once.
    line = np.empty((len(choices) + 1) * (2 * game.pack_size + 1), np.int64)
    lay_out(game, piles, table, start)
    length = _trace(game, piles, start, choices, line, scratch)
    while True:
        copy_state(start, state)
        shorter = _shorten(game, piles, state, line[:length], scratch, moves)
        if shorter == length:
            return line[:length]
        length = shorter


@routine
def _trace(
    game: Struct, piles: Structs, start: Ints, choices: Moves, line: Moves, scratch: Ints
) -> int:
    """Write the choices and the forced moves into `line`, and return how many there are.

    The search sorted its piles, so each move is played both on its state and on the real one.
    """
    state, real = scratch[0], scratch[1]
    copy_state(start, state)
    copy_state(start, real)
    length = chosen = 0
    while True:
        move = forced_move(game, piles, state)
        if move == NO_MOVE:
            if chosen == len(choices):
                return length
            put_in_order(game, state)
            move = choices[chosen]
            chosen += 1
        line[length] = move if move < 0 else _real_move(game, state, real, move)
        _play(game, piles, state, move)
        _play(game, piles, real, line[length])
        length += 1


@routine
def _real_move(game: Struct, state: Ints, real: Ints, move: int) -> int:
    source, target, depth = parts_of(move)
    real_source = _real_slot(game, state, real, source, game.slots)
    real_target = _real_slot(game, state, real, target, real_source)
    return move_of(real_source, real_target, depth) + (move & PULL)


@routine
def _real_slot(game: Struct, state: Ints, real: Ints, slot: int, taken: int) -> int:
    if game.draws_to_piles and slot < game.cells:
        return slot
    found = 0
    while real[found] != state[slot] or found == taken:
        found += 1
    return found


@routine
def _shorten(
    game: Struct, piles: Structs, state: Ints, line: Moves, scratch: Ints, moves: Moves
) -> int:
    """Where cards make two moves and one would do, or none, drop the rest. Returns the length."""
    kept = 0
    for place in range(len(line)):
        if 0 <= line[place] < PULL:
            _join(game, piles, state, line[place:], scratch, moves)
        if line[place] != NO_MOVE:
            _play(game, piles, state, line[place])
            line[kept] = line[place]
            kept += 1
    return kept


@routine
def _join(
    game: Struct, piles: Structs, state: Ints, line: Moves, scratch: Ints, moves: Moves
) -> None:
    """Try to join the first move with the next one that lifts its cards, at either one's time."""
    first, after, trial = line[0], scratch[0], scratch[1]
    source, halfway, depth = parts_of(first)
    copy_state(state, after)
    _play(game, piles, after, first)
    landed = after[halfway]
    for place in range(1, len(line)):
        second = line[place]
        if second == NO_MOVE:
            continue
        lifts = 0 <= second < PULL and parts_of(second)[0] == halfway and after[halfway] == landed
        _play(game, piles, after, second)
        if lifts:
            target = parts_of(second)[1]
            direct = NO_MOVE if target == source else move_of(source, target, depth)
            for now, later in ((NO_MOVE, direct), (direct, NO_MOVE)):
                line[0], line[place] = now, later
                copy_state(state, trial)
                if _plays(game, piles, trial, line[: place + 1], moves) and same_state(
                    trial, after
                ):
                    return
            line[0], line[place] = first, second
            return


@routine
def _plays(game: Struct, piles: Structs, state: Ints, line: Moves, moves: Moves) -> bool:
    """Play a line, and say whether it was legal."""
    for move in line:
        if move != NO_MOVE:
            if move not in moves[: legal_moves(game, piles, state, moves)]:
                return False
            _play(game, piles, state, move)
    return not game.out_of_room
