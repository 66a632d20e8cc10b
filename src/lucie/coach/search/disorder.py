"""A rough count of the work left in a position. It guides a search that can see the whole way."""

from lucie.coach.search.board import (
    BLANK,
    CELLS,
    HOME,
    PULLS,
    TOP,
    UNDER,
    WASTE,
    Bytes,
    Layout,
    holds,
    read_pile,
)
from lucie.coach.search.gaps import blocks_any, blocks_own, with_card
from lucie.coach.search.places import Notes
from lucie.solver.jit import routine

import os
AWAY, BREAK, OWN_BLOCK, ANY_BLOCK, UNTURNED, IN_WASTE, SPACE, CELL, PULL, LOST_PILE = eval(os.environ.get("DW", "1.,1.,2.,1.,4.,2.,4.,2.,10.,1."))


@routine
def disorder(layout: Layout, board: Bytes, faces: Bytes, notes: Notes) -> float:
    total = AWAY * (layout.cards - int(board[HOME])) - PULL * board[PULLS]
    for cell in range(CELLS, CELLS + layout.cells):
        total += CELL * (board[TOP + cell] > 0)
    for number in range(layout.piles + 1):
        pile = number if number < layout.piles else WASTE
        size = read_pile(board, faces, pile, notes.column)
        if pile == WASTE:
            total += IN_WASTE * size
        elif not size:
            total -= SPACE if layout.space_takes else -LOST_PILE
        buried, under = 0, BLANK
        for depth in range(size - 1, -1, -1):
            face = int(notes.column[depth])
            gap = int(notes.gaps[face])
            if face == BLANK:
                total += UNTURNED * (depth > 0)
            else:
                total += BREAK * (depth < size - 1 and not holds(layout.takes[under], face))
                total += OWN_BLOCK * blocks_own(layout, buried, face, gap)
                total += ANY_BLOCK * blocks_any(buried, gap)
            buried, under = with_card(layout, buried, face, gap), face
    return float(total)
