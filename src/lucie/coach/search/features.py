"""A position as the network sees it: a list of small facts, each a row of its weights.

No fact names a suit or a pile. Cards are known by their gap from home and by how hard they are to
reach, so what is learnt of one card holds for all, and for other rules.
"""

from math import prod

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
from lucie.rules.ruleset import Ruleset
from lucie.solver.jit import routine

Features = NDArray[np.int16]

MOST_FEATURES = 720

GAPS = NEVER + 1
BANDS = 7
_BAND = (0, 1, 2, 3, 3, 4, 4, 5, 5, 5, 6, 6, 6, 6)
"""Coarser steps for a gap."""
_DEPTHS = 12

_SHAPES = (
    (GAPS, 5, 3, 2),
    (BANDS, PLACES, PLACES),
    (WASTE_DEEP + 1, PLACES, PLACES, 3),
    (_DEPTHS, GAPS, 2),
    (3, 3),
    (BANDS, 4, 3),
    (6, 10),
    (7, 12),
    (49,),
    (49,),
    (27,),
    (4,),
    (16, 12),
)
(
    _TABLE_CARD,
    _TWINS,
    _WAY_OUT,
    _WASTE_CARD,
    _WASTE_PAIR,
    _PILE_TOP,
    _PILE_SHAPE,
    _SPACES,
    _STOCK_SIZE,
    _WASTE_SIZE,
    _HOME_COUNT,
    _PASSES,
    _RULE,
    FEATURES,
) = np.cumsum([0, *map(prod, _SHAPES)]).tolist()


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
    return np.array([_RULE + 12 * field + value for field, value in enumerate(values)])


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
            out[count] = (
                _TWINS
                + (_BAND[notes.gaps[face]] * PLACES + notes.easiest[face]) * PLACES
                + notes.second[face]
            )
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
    out[0] = _SPACES + min(spaces, 6) * 12 + min(stock // 6, 11)
    out[1] = _STOCK_SIZE + min((stock + 1) // 2, 48)
    out[2] = _WASTE_SIZE + min(waste, 48)
    out[3] = _HOME_COUNT + 26 * int(board[HOME]) // layout.cards
    out[4] = _PASSES + min(int(board[REDEALS]), 3)
    for number, trait in enumerate(layout.traits):
        out[5 + number] = trait
    return 5 + len(layout.traits)


@routine
def _pile(layout: Layout, size: int, notes: Notes, out: Features, count: int) -> int:
    breaks = 0
    for depth in range(size - 1):
        breaks += not holds(layout.takes[notes.column[depth + 1]], notes.column[depth])
    out[count] = _PILE_SHAPE + min(breaks, 5) * 10 + min(size, 9)
    count += 1
    buried, under, above = 0, BLANK, breaks
    for depth in range(size - 1, -1, -1):
        face = int(notes.column[depth])
        gap = int(notes.gaps[face])
        lie = 0 if depth == size - 1 else 1 if holds(layout.takes[under], face) else 2
        above -= lie == 2
        place = min(IN_TOP_RUN + above, DEEP) if depth else ON_TOP
        blocks = blocks_own(layout, buried, face, gap)
        out[count] = _TABLE_CARD + ((gap * 5 + place) * 3 + lie) * 2 + blocks
        count += 1
        if lie != 1 and face != BLANK:
            out[count] = _way_out(layout, face, place, blocks if lie else 2, notes)
            count += 1
        buried, under = with_card(layout, buried, face, gap), face
    if size:
        riders, coming = layout.takes[under], 0
        while riders:
            coming += notes.unseen[trailing_zeros(riders)]
            riders &= riders - 1
        out[count] = (
            _PILE_TOP + (_BAND[notes.gaps[under]] * 4 + min(coming, 3)) * 3 + min(breaks, 2)
        )
        count += 1
    return count


@routine
def _waste(layout: Layout, size: int, notes: Notes, out: Features, count: int) -> int:
    buried, under = 0, BLANK
    for depth in range(size - 1, -1, -1):
        face = int(notes.column[depth])
        gap = int(notes.gaps[face])
        blocks = blocks_own(layout, buried, face, gap)
        band = min(depth if depth < 4 else 3 + depth // 4, _DEPTHS - 1)
        out[count] = _WASTE_CARD + (band * GAPS + gap) * 2 + blocks
        out[count + 1] = _way_out(layout, face, waste_place(depth), blocks, notes)
        count += 2
        if holds(layout.takes[face], under) or holds(layout.takes[under], face):
            out[count] = (
                _WASTE_PAIR + 3 * holds(layout.takes[face], under) + waste_place(depth) - WASTE_TOP
            )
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
    return _WAY_OUT + ((place * PLACES + first) * PLACES + second) * 3 + need
