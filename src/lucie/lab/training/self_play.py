"""Whole games played inside one kernel, for training and grading, where thousands are needed.

This player sees no more than the coach does. It is quicker and weaker because it plays out each
line that it finds, where the coach thinks again after every move.
"""

from typing import NamedTuple

import numpy as np

from lucie.coach.search.best_first import Effort, search
from lucie.coach.search.board import (
    BLANK,
    FACES,
    HOME,
    REDEALS,
    SIZE,
    STOCK,
    TOP,
    UNDER,
    WASTE,
    Bytes,
    Integers,
    Layout,
    can_draw,
    draw,
    make_move,
    refill,
    transfer,
)
from lucie.coach.search.disorder import disorder
from lucie.coach.search.encoding import encode
from lucie.coach.search.features import MOST_FEATURES, Features, list_features
from lucie.coach.search.gaps import measure_gaps
from lucie.coach.search.layouts import FACE, layout_of
from lucie.coach.search.network import Weights
from lucie.coach.search.places import NOTES, count_unseen
from lucie.coach.search.shuffles import NO_WORTHS, Worths
from lucie.coach.view import View
from lucie.engine.jit import kernel, routine
from lucie.rules import effects
from lucie.rules.deals import opening, redeal_order
from lucie.rules.moves import DRAW
from lucie.rules.ruleset import Ruleset

FIRST_DEAL = 10**12
"""Far from any deal on which the coach is measured."""
STOCK_MOVE = -1


class Episode(NamedTuple):
    """A game, as the positions from which it drew."""

    home: float
    """The share of the cards that got home: 1 for a win."""
    moves: Integers
    """Packed, with `STOCK_MOVE` for a draw or a redeal."""
    features: Features
    """Those of every position, end to end."""
    counts: Integers
    """How many features each position has."""
    priors: Weights


class QuickDeal:
    """A deal, ready to be played many times. A `handicap` is that many draws made unplayed."""

    def __init__(self, rules: Ruleset, number: int, handicap: int = 0) -> None:
        start = opening(rules, number)
        for _ in range(handicap):
            start = effects.play(start, DRAW) if start.stock else start
        self._layout = layout_of(rules)
        self._board, self._truth = encode(start)
        self._faces = encode(View.of(start).table)[1]
        self._fan_size = max(rules.pile_sizes)
        shuffles = range(0 if rules.stock_size else rules.redeals, 0, -1)
        orders = [
            (FACE[card], copy)
            for n in shuffles
            for card, copy in redeal_order(number, n, rules.pack)
        ]
        self._orders = np.array(orders, np.int64).reshape(-1, len(rules.pack), 2)

    def play(self, weights: Weights, effort: Effort) -> Episode:
        board, faces = self._board.copy(), self._faces.copy()
        return _play(
            self._layout,
            board,
            faces,
            self._truth,
            self._orders,
            self._fan_size,
            weights,
            NO_WORTHS,
            effort,
        )


@kernel
def _play(
    layout: Layout,
    board: Bytes,
    faces: Bytes,
    truth: Bytes,
    orders: Integers,
    fan_size: int,
    weights: Weights,
    worths: Worths,
    effort: Effort,
) -> Episode:
    """`orders[n]` is the order of (face, copy) in the redeal that leaves n more."""
    most_turns = (layout.cards + 1) * (board[REDEALS] + 1)
    features, notes = np.empty(most_turns * MOST_FEATURES, np.int16), np.empty(1, NOTES)
    counts, priors = np.empty(most_turns, np.int64), np.empty(most_turns, np.float32)
    moves, turns, used = np.empty(0, np.int64), 0, 0
    while board[HOME] < layout.cards:
        _turn_up(layout, board, faces, truth)
        line = search(layout, board, faces, weights, worths, effort).line
        made, turned = _follow(layout, board, faces, truth, line)
        moves = np.concatenate((moves, line[:made]))
        if turned or (made and not can_draw(layout, board)):
            continue
        if can_draw(layout, board):
            count_unseen(layout, faces, notes[0])
            measure_gaps(layout, board, notes[0])
            priors[turns] = -disorder(layout, board, faces, notes[0])
            counts[turns] = list_features(layout, board, faces, notes[0], features[used:])
            turns, used = turns + 1, used + counts[turns]
            _use_stock(layout, board, faces)
        elif board[REDEALS] and not layout.has_stock:
            board[REDEALS] -= 1
            shuffle(layout, board, faces, orders[board[REDEALS]], fan_size)
        else:
            break
        moves = np.append(moves, STOCK_MOVE)
    share = board[HOME] / layout.cards
    return Episode(share, moves, features[:used].copy(), counts[:turns], priors[:turns])


@routine
def _follow(
    layout: Layout, board: Bytes, faces: Bytes, truth: Bytes, line: Integers
) -> tuple[int, bool]:
    """Play a line until a new card comes into view. How many moves was that, and did one?"""
    for made, move in enumerate(line):
        make_move(layout, board, move)
        if _turn_up(layout, board, faces, truth):
            return made + 1, True
    return len(line), False


@routine
def _turn_up(layout: Layout, board: Bytes, faces: Bytes, truth: Bytes) -> bool:
    turned = False
    for number in range(layout.piles + 1):
        card = board[TOP + (number if number < layout.piles else WASTE)]
        while card and faces[card] == BLANK:
            faces[card], turned = truth[card], True
            card = 0 if number < layout.piles else board[UNDER + card]
    return turned


@routine
def _use_stock(layout: Layout, board: Bytes, faces: Bytes) -> None:
    if board[TOP + STOCK]:
        draw(layout, board)
    else:
        board[REDEALS] -= 1
        for _ in range(board[SIZE + WASTE]):
            faces[board[TOP + WASTE]] = BLANK
            transfer(board, WASTE, STOCK, 1, 0)
    refill(layout, board)


@kernel
def shuffle(layout: Layout, board: Bytes, faces: Bytes, order: Integers, fan_size: int) -> None:
    """As `rules.deals.redealt`. `left[face]` holds a count, then the cards with that face."""
    left = np.zeros((FACES, 1 + layout.cards // 52), np.int64)
    for pile in range(layout.piles):
        card = board[TOP + pile]
        while card:
            copies = left[faces[card]]
            copies[0] += 1
            copies[copies[0]], card = card, board[UNDER + card]
        board[TOP + pile] = board[SIZE + pile] = 0
    dealt = 0
    for place in range(layout.cards):
        card, pile = left[order[place, 0], order[place, 1]], dealt // fan_size
        if card:
            board[UNDER + card], board[TOP + pile] = board[TOP + pile], card
            board[SIZE + pile] += 1
            dealt += 1
