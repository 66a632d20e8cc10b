"""Look through the moves that need no new card, most promising first, for the best place to stop."""

import heapq
from typing import NamedTuple

import numpy as np

from lucie.coach.search.board import (
    HOME,
    IDENTITY,
    Bytes,
    Integers,
    Layout,
    can_draw,
    make_move,
)
from lucie.coach.search.disorder import disorder
from lucie.coach.search.features import MOST_FEATURES, list_features
from lucie.coach.search.gaps import measure_gaps
from lucie.coach.search.moves import MOST_MOVES, NO_MOVE, list_moves, safe_move
from lucie.coach.search.network import WIDTH, Weights, forward
from lucie.coach.search.places import NOTES, count_unseen
from lucie.solver.jit import kernel, routine

MOVE_COST = 0.01
"""In log-odds: of two equal ends, the nearer is better."""
_STIRRER = 0x1E3779B97F4A7C15

# How a search can end.
DRAWING, WON, STUCK, UNFINISHED, ENDINGS = range(5)


class Effort(NamedTuple):
    drawing: int
    """How many positions to judge while a draw is still to come."""
    final: int
    """How many once it is not. These cost less, as the network is not asked."""
    noise: float = 0.0
    """How far, in log-odds, a weaker player may misjudge a position."""
    seed: int = 0


class Outlook(NamedTuple):
    ending: int
    score: float
    """Of the position where the line stops, in something like log-odds."""
    home: int
    """How many cards are home there."""
    line: Integers


@kernel
def search(layout: Layout, start: Bytes, faces: Bytes, weights: Weights, effort: Effort) -> Outlook:
    drawing = can_draw(layout, start)
    limit = effort.drawing if drawing else effort.final
    boards = np.empty((limit + 1, len(start)), np.uint8)
    words = boards.view(np.int64)
    parents, moves, depths = np.empty((3, limit + 1), np.int64)
    scores = np.empty(limit + 1)
    notes, options = np.empty(1, NOTES), np.empty(MOST_MOVES, np.int64)
    all_seen = count_unseen(layout, faces, notes[0]) == 0
    features, sums = np.empty(MOST_FEATURES, np.int16), np.empty(WIDTH, np.float32)
    line = np.empty(limit + layout.cards, np.int64)
    # The start is the one child of a node of its own, reached by no move.
    _copy(start.view(np.int64), words[0])
    queue, seen = [(0.0, 0)], {0}
    count, best, furthest, depths[0], gaps_at = 1, 1, 1, 0, -1
    while queue and count <= limit and (count == 1 or boards[furthest, HOME] < layout.cards):
        parent = heapq.heappop(queue)[1]
        options[0] = NO_MOVE
        for option in range(list_moves(layout, boards[parent], faces, options) if parent else 1):
            board = boards[count]
            _copy(words[parent], words[count])
            _advance(layout, board, faces, options[option], line)
            key = _fingerprint(words[count])
            if key in seen:
                continue
            seen.add(key)
            parents[count], moves[count], depths[count] = (
                parent,
                options[option],
                depths[parent] + 1,
            )
            if gaps_at != (stage := parent if board[HOME] == boards[parent, HOME] else count):
                measure_gaps(layout, board, notes[0])
                gaps_at = stage
            score = -disorder(layout, board, faces, notes[0])
            if drawing:
                listed = list_features(layout, board, faces, notes[0], features)
                score += forward(weights, features, listed, sums)
            score += effort.noise * (_stir(key + effort.seed) & 0xFFFF) / 0xFFFF
            scores[count] = score - MOVE_COST * (depths[count] - 1)
            heapq.heappush(queue, (-scores[count], count))
            if scores[count] > scores[best]:
                best = count
            if (board[HOME], -depths[count]) > (boards[furthest, HOME], -depths[furthest]):
                furthest = count
            count += 1
            if count > limit:
                break
    ending = DRAWING if drawing else UNFINISHED if count > limit else STUCK
    if boards[furthest, HOME] == layout.cards:
        ending = WON
    if ending == WON or (not drawing and (best == 1 or (ending == STUCK and all_seen))):
        best = furthest
    path, node, length = np.empty(depths[best], np.int64), best, 0
    while node:
        path[depths[node] - 1], node = moves[node], parents[node]
    for move in path:
        length += _advance(layout, boards[0], faces, move, line[length:])
    return Outlook(ending, scores[best], int(boards[best, HOME]), line[:length].copy())


@kernel
def first_safe_move(layout: Layout, board: Bytes, faces: Bytes) -> int:
    """If there is one, every search's line starts with it."""
    return safe_move(layout, board, faces)


@routine
def _advance(layout: Layout, board: Bytes, faces: Bytes, move: int, made: Integers) -> int:
    """Make a move, if there is one, then every safe move. List them in `made`, and count them."""
    count = 0
    if move == NO_MOVE:
        move = safe_move(layout, board, faces)
    while move != NO_MOVE:
        make_move(layout, board, move)
        made[count] = move
        count += 1
        move = safe_move(layout, board, faces)
    return count


@routine
def _copy(source: Integers, target: Integers) -> None:
    """Numba's own slice assignment is several times slower, to compile and to run."""
    for index in range(len(source)):
        target[index] = source[index]


@routine
def _fingerprint(words: Integers) -> int:
    """A clash would only hide one position from one search: the coach claims no proofs."""
    key = 0
    for index in range(IDENTITY // 8, len(words)):
        key = _stir(key + words[index])
    return key


@routine
def _stir(bits: int) -> int:
    bits *= _STIRRER
    return bits ^ bits >> 29
