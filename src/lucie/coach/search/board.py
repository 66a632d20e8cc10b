"""A position as a few hundred bytes, and what moves do to it.

Cards are numbered from 1, and a separate array gives each its *face*: its index in `DECK`, or
`BLANK` while it is unseen. A pile is a linked list from its top card down, so that any move changes
a handful of bytes. A set of faces is an integer with a bit for each.
"""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from lucie.engine.jit import routine
from lucie.rules.ruleset import MAX_PILES, RANGES

Bytes = NDArray[np.uint8]
Integers = NDArray[np.int64]

BLANK = 52
FACES = BLANK + 1
TRAITS = 9

# Piles by number. The tableau's come first.
CELLS = MAX_PILES
WASTE = CELLS + RANGES["cells"][-1]
STOCK = WASTE + 1
FOUNDATIONS = STOCK + 1
MOST_FOUNDATIONS = 4 * RANGES["decks"][-1]

# Where things are in a board. From the cells' tops on, it ignores the order of the tableau's piles.
SIZE = 0
TOP = 56
IDENTITY = TOP + CELLS
REDEALS = TOP + FOUNDATIONS
PULLS = REDEALS + 1
HOME = PULLS + 1
HEIGHT = 112
UNDER = HEIGHT + MOST_FOUNDATIONS
GONE = 255
"""What a card on a foundation lies on. The bottom card of a pile lies on 0."""


Layout: TypeAlias = Any
"""A ruleset as kernels read it: one `LAYOUT` record, which they pass by reference."""
LAYOUT = np.dtype(
    [
        ("piles", "i8"),
        ("cells", "i8"),
        ("foundations", "i8"),
        ("cards", "i8"),
        ("pile_cap", "i8"),
        ("space_takes", "i8"),
        ("refill_from", "i8"),  # WASTE, STOCK or 0
        ("draw", "i8"),  # how many cards go to the waste; 0 where a draw deals onto the piles
        ("runs_need_cells", "?"),
        ("redraws", "?"),
        ("has_stock", "?"),
        ("waste_plays", "?"),  # false to ask what can be done if the waste's top card is given up
        # By face:
        ("takes", "i8", FACES),  # the faces that build on it
        ("carries", "i8", FACES),  # those that then move with it as a run
        ("bases", "i8", FACES),  # the faces that it builds on
        ("strands", "i8", FACES),  # from 0 to 3, the same for all the cards of a foundation
        # By foundation and height:
        ("wants", "i8", (MOST_FOUNDATIONS, 14)),  # the faces that go on next
        ("spares", "i8", (MOST_FOUNDATIONS, 14)),  # those that it has no reason to keep back
        ("traits", "i8", TRAITS),  # the features that the rules give to a network
    ],
    align=True,
)


@routine
def pack_move(source: int, target: int, count: int, skip: int) -> int:
    """A move of `count` cards that lie under `skip` others. Only a pull skips any."""
    return source | target << 8 | count << 16 | skip << 24


@routine
def make_move(layout: Layout, board: Bytes, move: int) -> None:
    source, target, count, skip = move & 255, move >> 8 & 255, move >> 16 & 255, move >> 24
    had_waste = board[TOP + WASTE] > 0
    board[PULLS] -= skip > 0
    transfer(board, source, target, count, skip)
    refill(layout, board)
    if layout.redraws and had_waste and not board[TOP + WASTE]:
        draw(layout, board)


@routine
def transfer(board: Bytes, source: int, target: int, count: int, skip: int) -> None:
    link = TOP + source
    for _ in range(skip):
        link = UNDER + board[link]
    highest = lowest = board[link]
    for _ in range(count - 1):
        lowest = board[UNDER + lowest]
    board[link] = board[UNDER + lowest]
    board[SIZE + source] -= count
    if target >= FOUNDATIONS:
        board[UNDER + lowest] = GONE
        board[HEIGHT + target - FOUNDATIONS] += 1
        board[HOME] += 1
    else:
        board[UNDER + lowest] = board[TOP + target]
        board[TOP + target] = highest
        board[SIZE + target] += count


@routine
def draw(layout: Layout, board: Bytes) -> None:
    for number in range(min(layout.draw or layout.piles, int(board[SIZE + STOCK]))):
        transfer(board, STOCK, WASTE if layout.draw else number, 1, 0)


@routine
def refill(layout: Layout, board: Bytes) -> None:
    for pile in range(layout.piles if layout.refill_from else 0):
        if not board[TOP + pile]:
            if layout.refill_from == WASTE and not board[TOP + WASTE]:
                draw(layout, board)
            if board[TOP + layout.refill_from]:
                transfer(board, layout.refill_from, pile, 1, 0)


@routine
def can_draw(layout: Layout, board: Bytes) -> bool:
    """Whether the stock has cards, or will have once the waste is turned over."""
    turns = layout.has_stock and board[REDEALS] > 0 and board[TOP + WASTE] > 0
    return bool(turns or board[TOP + STOCK] > 0)


@routine
def holds(faces: int, face: int) -> bool:
    return faces >> face & 1 == 1


@routine
def read_pile(board: Bytes, faces: Bytes, pile: int, column: Bytes) -> int:
    """Put a pile's faces in `column`, top card first, and return how many there are."""
    size, card = 0, board[TOP + pile]
    while card:
        column[size] = faces[card]
        size, card = size + 1, board[UNDER + card]
    return size
