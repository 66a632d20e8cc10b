"""A position as the network sees it: a list of small facts, each a row of its weights.

No fact names a suit or a pile. Cards are known by their gap from home and by how hard they are to
reach, so what is learnt of one card holds for all, and for other rules.
"""

from math import prod
from typing import NamedTuple

import numpy as np
from numba.cpython.unsafe.numbers import trailing_zeros
from numpy.typing import NDArray

from lucie.coach.search.board import (
    BLANK,
    CELLS,
    HOME,
    REDEALS,
    SIZE,
    STOCK,
    TOP,
    WASTE,
    Bytes,
    Integers,
    Layout,
    holds,
    read_pile,
)
from lucie.coach.search.gaps import NEVER, blocks_own, with_card
from lucie.coach.search.places import (
    DEEP,
    IN_TOP_RUN,
    NOWHERE,
    ON_TOP,
    PLACES,
    WASTE_DEEP,
    WASTE_TOP,
    Notes,
    locate,
    waste_place,
)
from lucie.engine.jit import routine
from lucie.rules.ruleset import Ruleset

Features = NDArray[np.int16]

MOST_FEATURES = 800
"""Enough for 208 cards with three each, 40 piles with two, 52 faces and the whole table."""

_GAPS = NEVER + 1
_BAND = (0, 1, 2, 3, 3, 4, 4, 5, 5, 5, 6, 6, 6, 6)
"""Coarser steps for a gap."""
_BANDS = _BAND[-1] + 1
_BOTTOM, _IN_RUN, _OUT_OF_RUN = range(3)
_FOR_A_SPACE = 2
"""Why a bottom card might move. For any other it is 1 if it blocks its own foundation, or 0."""


class _Family(NamedTuple):
    """Features that differ only in the values of up to four facts. Larger values are capped."""

    first: int
    sizes: tuple[int, ...]

    @property
    def end(self) -> int:
        return self.first + prod(self.sizes)


def _after(last: _Family, *sizes: int) -> _Family:
    return _Family(last.end, (*sizes, 1, 1, 1)[:4])


_TABLE_CARD = _Family(0, (_GAPS, DEEP + 1, 3, 2))
_TWINS = _after(_TABLE_CARD, _BANDS, PLACES, PLACES)
_WAY_OUT = _after(_TWINS, WASTE_DEEP + 1, PLACES, PLACES, 3)
_WASTE_CARD = _after(_WAY_OUT, 12, _GAPS, 2)
_WASTE_PAIR = _after(_WASTE_CARD, 3, 3)
_PILE_TOP = _after(_WASTE_PAIR, _BANDS, 4, 3)
_PILE_SHAPE = _after(_PILE_TOP, 6, 10)
_SPACES = _after(_PILE_SHAPE, 7, 12)
_STOCK_SIZE = _after(_SPACES, 49)
_WASTE_SIZE = _after(_STOCK_SIZE, 49)
_HOME_COUNT = _after(_WASTE_SIZE, 27)
_PASSES = _after(_HOME_COUNT, 4)
_RULE = _after(_PASSES, 16, 12)
FEATURES = _RULE.end


def rule_features(rules: Ruleset) -> Integers:
    """What a network that plays many games must know of this one."""
    values = (
        rules.decks,
        min(max(len(rules.pile_sizes) - 4, 0), 11),
        ("suit", "alternate", "other", "any").index(rules.build_by),
        (rules.build == "either") + 2 * rules.wrap,
        ("none", "cells", "suit", "any").index(rules.runs),
        ("none", "king", "ace-or-king", "any").index(rules.spaces),
        ("none", "waste", "stock").index(rules.refill),
        rules.draw if rules.has_waste else 0,
        rules.foundation_by == "suit",
    )
    return np.array(
        [_RULE.first + _RULE.sizes[1] * field + value for field, value in enumerate(values)]
    )


@routine
def list_features(layout: Layout, board: Bytes, faces: Bytes, notes: Notes, out: Features) -> int:
    """Fill `out`, and return how many features there are."""
    locate(layout, board, faces, notes)
    count = _whole_table(layout, board, out)
    for pile in range(layout.piles):
        count = _pile(layout, read_pile(board, faces, pile, notes.column), notes, out, count)
    count = _waste(layout, read_pile(board, faces, WASTE, notes.column), notes, out, count)
    for face in range(BLANK):
        if notes.gaps[face] != NEVER:
            band = _BAND[notes.gaps[face]]
            out[count] = _row(_TWINS, band, notes.easiest[face], notes.second[face])
            count += 1
    return count


@routine
def _whole_table(layout: Layout, board: Bytes, out: Features) -> int:
    spaces = 0
    for pile in range(layout.piles):
        spaces += board[TOP + pile] == 0
    for cell in range(CELLS, CELLS + layout.cells):
        spaces += board[TOP + cell] == 0
    stock, waste = int(board[SIZE + STOCK]), int(board[SIZE + WASTE])
    out[0] = _row(_SPACES, spaces, stock // 6)
    out[1] = _row(_STOCK_SIZE, (stock + 1) // 2)
    out[2] = _row(_WASTE_SIZE, waste)
    out[3] = _row(_HOME_COUNT, 26 * int(board[HOME]) // layout.cards)
    out[4] = _row(_PASSES, board[REDEALS])
    for number, trait in enumerate(layout.traits):
        out[5 + number] = trait
    return 5 + len(layout.traits)


@routine
def _pile(layout: Layout, size: int, notes: Notes, out: Features, count: int) -> int:
    breaks = 0
    for depth in range(size - 1):
        breaks += not holds(layout.takes[notes.column[depth + 1]], notes.column[depth])
    out[count] = _row(_PILE_SHAPE, breaks, size)
    count += 1
    buried, under, above = 0, BLANK, breaks
    for depth in range(size - 1, -1, -1):
        face = int(notes.column[depth])
        gap = int(notes.gaps[face])
        lie = _IN_RUN if holds(layout.takes[under], face) else _OUT_OF_RUN
        lie = _BOTTOM if depth == size - 1 else lie
        above -= lie == _OUT_OF_RUN
        place = min(IN_TOP_RUN + above, DEEP) if depth else ON_TOP
        blocks = blocks_own(layout, buried, face, gap)
        out[count] = _row(_TABLE_CARD, gap, place, lie, blocks)
        count += 1
        if lie != _IN_RUN and face != BLANK:
            need = _FOR_A_SPACE if lie == _BOTTOM else blocks
            out[count] = _way_out(layout, face, place, need, notes)
            count += 1
        buried, under = with_card(layout, buried, face, gap), face
    if size:
        riders, coming = layout.takes[under], 0
        while riders:
            coming += notes.unseen[trailing_zeros(riders)]
            riders &= riders - 1
        out[count] = _row(_PILE_TOP, _BAND[notes.gaps[under]], coming, breaks)
        count += 1
    return count


@routine
def _waste(layout: Layout, size: int, notes: Notes, out: Features, count: int) -> int:
    buried, under = 0, BLANK
    for depth in range(size - 1, -1, -1):
        face = int(notes.column[depth])
        gap = int(notes.gaps[face])
        blocks = blocks_own(layout, buried, face, gap)
        out[count] = _row(_WASTE_CARD, min(depth, 3 + depth // 4), gap, blocks)
        out[count + 1] = _way_out(layout, face, waste_place(depth), blocks, notes)
        count += 2
        takes_next = holds(layout.takes[face], under)
        if takes_next or holds(layout.takes[under], face):
            out[count] = _row(_WASTE_PAIR, takes_next, waste_place(depth) - WASTE_TOP)
            count += 1
        buried, under = with_card(layout, buried, face, gap), face
    return count


@routine
def _way_out(layout: Layout, face: int, place: int, need: int, notes: Notes) -> int:
    """Where a card that may have to move is, and where the two easiest cards to take it are."""
    bases, first, second = layout.bases[face], NOWHERE, NOWHERE
    while bases:
        base = trailing_zeros(bases)
        second = min(second, int(notes.second[base]), max(first, int(notes.easiest[base])))
        first = min(first, int(notes.easiest[base]))
        bases &= bases - 1
    return _row(_WAY_OUT, place, first, second, need)


@routine
def _row(family: _Family, a: int, b: int = 0, c: int = 0, d: int = 0) -> int:
    sizes = family.sizes
    row = min(a, sizes[0] - 1) * sizes[1] + min(b, sizes[1] - 1)
    row = row * sizes[2] + min(c, sizes[2] - 1)
    return family.first + row * sizes[3] + d
