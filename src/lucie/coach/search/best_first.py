"""Search the moves that need no new card, most promising first, for the best place to stop."""

import heapq
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from lucie.coach.search.board import (
    HOME,
    IDENTITY,
    REDEALS,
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
from lucie.coach.search.shuffles import Worths, best_stop
from lucie.engine.jit import kernel, routine

MOVE_COST = 0.01
"""In log-odds: of two equal ends, the nearer is better."""
_STOP_COST = 1e-6
"""The same before a shuffle, where the worths are exact enough to be trusted further."""
_ROOT = 1
_NODE = np.dtype(
    [("parent", "i8"), ("move", "i8"), ("depth", "i8"), ("home", "i8"), ("score", "f8")]
)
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
def search(
    layout: Layout, start: Bytes, faces: Bytes, weights: Weights, worths: Worths, effort: Effort
) -> Outlook:
    """A line to a win, or else to the best position that `effort` is enough to find."""
    shuffling = 0 < start[REDEALS] <= len(worths)
    drawing = can_draw(layout, start)
    limit = effort.drawing if drawing else effort.final
    boards, nodes = np.empty((limit + 1, len(start)), np.uint8), np.zeros(limit + 1, _NODE)
    words, notes = boards.view(np.int64), np.empty(1, NOTES)
    options, line = np.empty(MOST_MOVES, np.int64), np.empty(limit + layout.cards, np.int64)
    features, sums = np.empty(MOST_FEATURES, np.int16), np.empty(WIDTH, np.float32)
    all_seen = count_unseen(layout, faces, notes[0]) == 0

    # Node 0 is the start. Its one child, the root, is the start with its safe moves made.
    _copy(start.view(np.int64), words[0])
    queue, seen, options[0] = [(0.0, 0)], {0}, NO_MOVE
    count, best, furthest, gaps_of = _ROOT, _ROOT, _ROOT, -1
    stop, stop_worth, held = _ROOT, -np.inf, 0
    while queue and count <= limit and nodes[furthest].home < layout.cards:
        parent = heapq.heappop(queue)[1]
        listed = list_moves(layout, boards[parent], faces, options) if parent else 1
        for move in options[:listed]:
            board, node = boards[count], nodes[count]
            _copy(words[parent], words[count])
            made = _advance(layout, board, faces, move, line)
            key = _fingerprint(words[count])
            if key in seen:
                continue
            seen.add(key)
            node.parent, node.move, node.home = parent, move, board[HOME]
            node.depth = nodes[parent].depth + 1 if parent else 0

            # Children that send nothing home have their parent's gaps.
            owner = parent if node.home == nodes[parent].home else count
            if owner != gaps_of:
                measure_gaps(layout, board, notes[0])
                gaps_of = owner
            node.score = -disorder(layout, board, faces, notes[0]) - MOVE_COST * node.depth
            if drawing:
                found = list_features(layout, board, faces, notes[0], features)
                node.score += forward(weights, features, found, sums)
            node.score += effort.noise * (_stir(key + effort.seed) & 0xFFFF) / 0xFFFF

            heapq.heappush(queue, (-node.score, count))
            if node.score > nodes[best].score:
                best = count
            if (node.home, -node.depth) > (nodes[furthest].home, -nodes[furthest].depth):
                furthest = count
            if shuffling:
                safe = line[1 if parent else 0 : made]
                worth, unmade = best_stop(worths[start[REDEALS] - 1], board, safe)
                if worth - _STOP_COST * node.depth > stop_worth:
                    stop, stop_worth, held = count, worth - _STOP_COST * node.depth, unmade
            count += 1
            if count > limit:
                break

    ending = DRAWING if drawing else UNFINISHED if count > limit else STUCK
    if nodes[furthest].home == layout.cards:
        ending, best, held = WON, furthest, 0
    elif shuffling:
        best, nodes[stop].score = stop, stop_worth
    elif not drawing and (best == _ROOT or (ending == STUCK and all_seen)):
        # Tidying up leads nowhere, so cards home are all that is left to gain.
        best = furthest
    # A record does not keep its array alive, so these are read before the last use of `nodes`.
    score, home = nodes[best].score, nodes[best].home - held
    length = _retrace(layout, boards[0], faces, nodes, best, line) - held
    return Outlook(ending, score, home, line[:length].copy())


@kernel
def first_safe_move(layout: Layout, board: Bytes, faces: Bytes) -> int:
    """If there is one, every search's line starts with it, unless a shuffle's worth is known."""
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
def _retrace(
    layout: Layout, board: Bytes, faces: Bytes, nodes: NDArray[np.void], end: int, line: Integers
) -> int:
    """Play `board` from the start to a node, listing every move in `line`, and count them."""
    length = 0
    for depth in range(nodes[end].depth + 1):
        node = end
        while nodes[node].depth > depth:
            node = nodes[node].parent
        length += _advance(layout, board, faces, nodes[node].move, line[length:])
    return length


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
