"""A rough count of the work left in a position. It is quick enough to guide a long search."""

from lucie.coach.search.board import (
    BLANK,
    CELLS,
    HOME,
    PULLS,
    TOP,
    WASTE,
    Bytes,
    Layout,
    holds,
    read_pile,
)
from lucie.coach.search.gaps import NEVER, blocks_own, with_card
from lucie.coach.search.places import Notes
from lucie.engine.jit import routine

# What each flaw adds, in log-odds. A network, where there is one, learns to correct these.
CARD = 0.03
"""For each that is not home."""
OUT_OF_RUN = 0.03
OWN_BLOCK = 0.06
"""A card over one that its own foundation wants sooner."""
OWN_BLOCK_IN_RUN = 0.03
ANY_BLOCK = 0.02
"""A card over one that is nearer to home."""
OVERHANG = 0.003
"""For each step by which it is nearer."""
DIG = 0.01
"""For each card over one that could go home."""
LOW_TOP = 0.002
"""For each step by which a top card is nearer to home than the furthest can be."""
FACE_DOWN = 0.12
PILE_IN_USE = 0.1
NO_SPACE = 0.03
PILE_LOST = 0.03
"""Emptied, where it stays empty."""
CELL_IN_USE = 0.06
PULL_UNUSED = 0.3
"""This one is taken away."""
IN_WASTE = 0.06
WASTE_BLOCK = 0.04
WASTE_DIG = 0.005


@routine
def disorder(layout: Layout, board: Bytes, faces: Bytes, notes: Notes) -> float:
    total = CARD * (layout.cards - int(board[HOME])) - PULL_UNUSED * board[PULLS]
    for cell in range(CELLS, CELLS + layout.cells):
        total += CELL_IN_USE * (board[TOP + cell] > 0)
    spaces = 0
    for pile in range(layout.piles):
        spaces += board[TOP + pile] == 0
        total += _pile(layout, read_pile(board, faces, pile, notes.column), notes)
    if layout.space_takes:
        total += PILE_IN_USE * (layout.piles - spaces) + NO_SPACE * (spaces == 0)
    else:
        total += PILE_LOST * spaces
    buried = 0
    for depth in range(read_pile(board, faces, WASTE, notes.column) - 1, -1, -1):
        face = int(notes.column[depth])
        gap = int(notes.gaps[face])
        total += IN_WASTE + WASTE_BLOCK * blocks_own(layout, buried, face, gap)
        total += WASTE_DIG * depth * (gap == 0)
        buried = with_card(layout, buried, face, gap)
    return float(total)


@routine
def _pile(layout: Layout, size: int, notes: Notes) -> float:
    total, buried, under, nearest = 0.0, 0, BLANK, NEVER
    for depth in range(size - 1, -1, -1):
        face = int(notes.column[depth])
        gap = int(notes.gaps[face])
        if face == BLANK:
            total += FACE_DOWN * (depth > 0)
            continue
        in_run = depth == size - 1 or holds(layout.takes[under], face)
        block = OWN_BLOCK_IN_RUN if in_run else OWN_BLOCK
        total += OUT_OF_RUN * (not in_run) + block * blocks_own(layout, buried, face, gap)
        total += (ANY_BLOCK + OVERHANG * (gap - nearest)) * (gap > nearest)
        total += DIG * depth * (gap == 0) + LOW_TOP * (NEVER - gap) * (depth == 0)
        buried, under, nearest = with_card(layout, buried, face, gap), face, min(nearest, gap)
    return total
