"""Positions to boards, and the kernels' moves to the rules' own."""

import numpy as np

from lucie.coach.search import board as at
from lucie.coach.search.board import BLANK, CELLS, FOUNDATIONS, STOCK, WASTE, Bytes
from lucie.coach.search.layouts import FACE, foundation_starts
from lucie.rules.cards import Card
from lucie.rules.legality import fault
from lucie.rules.moves import Move
from lucie.rules.position import Position

_WORD = 8


def encode(table: Position) -> tuple[Bytes, Bytes]:
    """A board, and the faces of its cards. Card 0, which is no card, is blank."""
    rules = table.ruleset
    board = bytearray((at.UNDER + len(rules.pack)) // _WORD * _WORD + _WORD)
    faces = bytearray([BLANK])
    piles = (*enumerate(table.tableau), *enumerate(table.cells, CELLS))
    for number, pile in (*piles, (WASTE, table.waste), (STOCK, table.stock[::-1])):
        if pile:
            first, last = len(faces), len(faces) + len(pile) - 1
            board[at.UNDER + first + 1 : at.UNDER + last + 1] = range(first, last)
            board[at.TOP + number], board[at.SIZE + number] = last, len(pile)
            faces.extend(map(FACE.__getitem__, pile))
    faces.extend(FACE[card] for pile in table.foundations for card in pile)
    board[at.REDEALS], board[at.PULLS] = table.redeals, table.pulls
    board[at.HOME] = sum(map(len, table.foundations))
    heights = _heights(table)
    board[at.HEIGHT : at.HEIGHT + len(heights)] = heights
    return np.frombuffer(board, np.uint8), np.frombuffer(faces, np.uint8)


def decode(table: Position, packed: int) -> Move:
    source, target, count, skip = packed.to_bytes(4, "little")
    name = _name(source)
    buried = len(table.piles[name]) - skip if skip else 0
    if target < FOUNDATIONS:
        return Move(name, _name(target), count, buried)
    # Kernels do not keep foundations in their places, only by how they start.
    rank = foundation_starts(table.ruleset)[target - FOUNDATIONS][0]
    homes = (
        Move(name, f"f{number}", buried=buried)
        for number, (pile, start) in enumerate(
            zip(table.foundations, table.ruleset.foundations, strict=True), 1
        )
        if (pile[0] if pile else start)[0] == rank
    )
    return next(move for move in homes if not fault(table, move))


def _name(pile: int) -> str:
    return "w" if pile == WASTE else f"c{pile - CELLS + 1}" if pile >= CELLS else f"t{pile + 1}"


def _heights(table: Position) -> list[int]:
    starts: list[Card | None] = [*foundation_starts(table.ruleset)]
    heights = [0] * len(starts)
    for pile in filter(None, table.foundations):
        number = starts.index(pile[0])
        starts[number], heights[number] = None, len(pile)
    return heights
