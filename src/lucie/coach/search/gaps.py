"""How far each card is from going home."""

from numba.cpython.unsafe.numbers import trailing_zeros

from lucie.coach.search.board import FACES, HEIGHT, Bytes, Layout
from lucie.coach.search.places import Notes
from lucie.engine.jit import routine

NEVER = 13


@routine
def measure_gaps(layout: Layout, board: Bytes, notes: Notes) -> None:
    """Note how many cards must go home before each face can: `NEVER` if blank or all home."""
    for face in range(FACES):
        notes.gaps[face] = NEVER
    for foundation in range(layout.foundations):
        height = int(board[HEIGHT + foundation])
        for gap in range(13 - height):
            wanted = layout.wants[foundation, height + gap]
            while wanted:
                face = trailing_zeros(wanted)
                notes.gaps[face] = min(int(notes.gaps[face]), gap)
                wanted &= wanted - 1


@routine
def with_card(layout: Layout, buried: int, face: int, gap: int) -> int:
    """Add a card to `buried`, a set of gaps for each strand."""
    return int(buried | 1 << 16 * layout.strands[face] + gap)


@routine
def blocks_own(layout: Layout, buried: int, face: int, gap: int) -> bool:
    """Whether a card lies over one that its own foundation wants sooner."""
    return bool(buried >> 16 * layout.strands[face] & (1 << gap) - 1)
