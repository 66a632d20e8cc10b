"""How hard each card is to reach."""

from typing import NamedTuple

import numpy as np

from lucie.coach.search.board import BLANK, CELLS, FACES, TOP, WASTE, Bytes, Layout, holds, read_pile
from lucie.solver.jit import kernel, routine

# From the easiest. Between `IN_TOP_RUN` and `DEEP`, each step is one more run on top.
ON_TOP, IN_TOP_RUN, DEEP = 0, 1, 4
WASTE_TOP, WASTE_NEAR, WASTE_DEEP, NOT_SEEN, NOWHERE = range(5, 10)
PLACES = NOWHERE + 1


class Notes(NamedTuple):
    """What is worked out about a board before it is judged. All but `column` go by face."""

    gaps: Bytes
    unseen: Bytes
    """How many copies are in the stock or face down."""
    easiest: Bytes
    """The place of the copy that is easiest to reach."""
    second: Bytes
    column: Bytes
    """Room for one pile."""


@kernel
def new_notes(layout: Layout, faces: Bytes) -> Notes:
    rows = np.full((4, FACES), layout.cards // 52, np.uint8)
    for face in faces[faces != BLANK]:
        rows[1, face] -= 1
    return Notes(rows[0], rows[1], rows[2], rows[3], np.empty(layout.cards, np.uint8))


@routine
def locate(layout: Layout, board: Bytes, faces: Bytes, notes: Notes) -> None:
    for face in range(FACES):
        notes.easiest[face] = NOT_SEEN if notes.unseen[face] else NOWHERE
        notes.second[face] = NOT_SEEN if notes.unseen[face] > 1 else NOWHERE
    for pile in range(layout.piles):
        place, above = ON_TOP, BLANK
        for depth in range(read_pile(board, faces, pile, notes.column)):
            face = notes.column[depth]
            if depth:
                place = max(place, IN_TOP_RUN) + (not holds(layout.takes[face], above))
            _note(notes, face, min(place, DEEP))
            above = face
    for cell in range(CELLS, CELLS + layout.cells):
        _note(notes, faces[board[TOP + cell]], ON_TOP)
    for depth in range(read_pile(board, faces, WASTE, notes.column)):
        _note(notes, notes.column[depth], waste_place(depth))


@routine
def waste_place(depth: int) -> int:
    return WASTE_TOP + (depth > 1) + (depth > 5)


@routine
def _note(notes: Notes, face: int, place: int) -> None:
    notes.second[face] = min(notes.second[face], max(notes.easiest[face], place))
    notes.easiest[face] = min(notes.easiest[face], place)
