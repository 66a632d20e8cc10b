"""How hard each card is to reach."""

from typing import Any, TypeAlias

import numpy as np

from lucie.coach.search.board import (
    BLANK,
    CELLS,
    FACES,
    TOP,
    WASTE,
    Bytes,
    Layout,
    holds,
    read_pile,
)
from lucie.engine.jit import routine

# From the easiest. Between `IN_TOP_RUN` and `DEEP`, each step is one more run on top.
ON_TOP, IN_TOP_RUN, DEEP = 0, 1, 4
WASTE_TOP, WASTE_NEAR, WASTE_DEEP, NOT_SEEN, NOWHERE = range(5, 10)
PLACES = NOWHERE + 1


Notes: TypeAlias = Any
"""What is worked out about a board before it is judged: one `NOTES` record."""
NOTES = np.dtype(
    [
        # By face:
        ("gaps", "u1", FACES),
        ("unseen", "u1", FACES),  # how many copies are in the stock or face down
        ("easiest", "u1", FACES),  # the place of the copy that is easiest to reach
        ("second", "u1", FACES),
        ("column", "u1", 256),  # room for one pile
    ]
)


@routine
def count_unseen(layout: Layout, faces: Bytes, notes: Notes) -> int:
    """Fill in `notes.unseen`, and return its total."""
    for face in range(FACES):
        notes.unseen[face] = layout.cards // 52
    total = layout.cards
    for face in faces:
        notes.unseen[face] -= face != BLANK
        total -= face != BLANK
    return int(total)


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
