"""The moves that the coach considers. It never takes a card back from a foundation."""

from lucie.coach.search.board import (
    BLANK,
    CELLS,
    FOUNDATIONS,
    HEIGHT,
    PULLS,
    REDEALS,
    SIZE,
    TOP,
    UNDER,
    WASTE,
    Bytes,
    Integers,
    Layout,
    holds,
    pack_move,
)
from lucie.engine.jit import routine

NO_MOVE = -1
MOST_MOVES = 8192
"""Ample: each of 40 piles takes at most 32 cards, and each of 208 has 3 other ways to go."""


@routine
def safe_move(layout: Layout, board: Bytes, faces: Bytes) -> int:
    """A move home of a card that can be of no more use on the table, or `NO_MOVE`."""
    wanted, spared = 0, -1
    for foundation in range(layout.foundations):
        wanted |= layout.wants[foundation, board[HEIGHT + foundation]]
        spared &= layout.spares[foundation, board[HEIGHT + foundation]]
    for number in range(_source_count(layout) if wanted & spared else 0):
        source = _source(layout, number)
        face = faces[board[TOP + source]]
        if holds(wanted & spared, face):
            for foundation in range(layout.foundations):
                if holds(layout.wants[foundation, board[HEIGHT + foundation]], face):
                    return pack_move(source, FOUNDATIONS + foundation, 1, 0)
    return NO_MOVE


@routine
def list_moves(layout: Layout, board: Bytes, faces: Bytes, moves: Integers) -> int:
    """Fill `moves`, and return how many there are. Of several spaces or cells, one is tried."""
    space, cell, free_cells, placeable = -1, -1, 0, 0
    for pile in range(layout.piles - 1, -1, -1):
        placeable |= layout.takes[faces[board[TOP + pile]]]
        if not board[TOP + pile]:
            space = pile
    for pile in range(CELLS + layout.cells - 1, CELLS - 1, -1):
        if not board[TOP + pile]:
            cell, free_cells = pile, free_cells + 1
    for foundation in range(layout.foundations):
        placeable |= layout.wants[foundation, board[HEIGHT + foundation]]
    longest = free_cells + 1 if layout.runs_need_cells else layout.cards
    may_pull = board[PULLS] > 0 and board[REDEALS] == 0
    found = 0
    for number in range(_source_count(layout)):
        source = _source(layout, number)
        card, depth, in_run = board[TOP + source], 0, True
        while faces[card] != BLANK and (in_run or (may_pull and source < CELLS)):
            face, below = faces[card], board[UNDER + card]
            # A card that ends a run can go with the run, or be pulled from under it.
            for pulled in range(0 if in_run else 1, 2 if may_pull and depth else 1):
                count, skip = (1, depth) if pulled else (depth + 1, 0)
                if holds(placeable, face):
                    found = _add_places(
                        layout, board, faces, source, face, count, skip, moves, found
                    )
                shifts_pile = source < CELLS and count == board[SIZE + source]
                if space >= 0 and holds(layout.space_takes, face) and not shifts_pile:
                    moves[found] = pack_move(source, space, count, skip)
                    found += 1
                if cell >= 0 and count == 1 and not CELLS <= source < WASTE:
                    moves[found] = pack_move(source, cell, 1, skip)
                    found += 1
            depth += 1
            linked = source < CELLS and holds(layout.carries[faces[below]], face)
            card, in_run = below, in_run and linked and depth < longest
    return found


@routine
def _add_places(
    layout: Layout,
    board: Bytes,
    faces: Bytes,
    source: int,
    face: int,
    count: int,
    skip: int,
    moves: Integers,
    found: int,
) -> int:
    """Add the moves of some cards, led by `face`, onto other cards."""
    for foundation in range(layout.foundations if count == 1 else 0):
        if holds(layout.wants[foundation, board[HEIGHT + foundation]], face):
            moves[found] = pack_move(source, FOUNDATIONS + foundation, 1, skip)
            found += 1
            break
    for pile in range(layout.piles):
        fits = pile != source and holds(layout.takes[faces[board[TOP + pile]]], face)
        if fits and board[SIZE + pile] + count <= layout.pile_cap:
            moves[found] = pack_move(source, pile, count, skip)
            found += 1
    return found


@routine
def _source_count(layout: Layout) -> int:
    return int(layout.piles + layout.cells + layout.waste_plays)


@routine
def _source(layout: Layout, number: int) -> int:
    if number < layout.piles:
        return number
    return CELLS + number - layout.piles if number < layout.piles + layout.cells else WASTE
