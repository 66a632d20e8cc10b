"""Between the rules' values and the kernels' arrays."""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache

import numpy as np

from lucie.coach.search import board as at
from lucie.coach.search.board import BLANK, CELLS, FOUNDATIONS, LAYOUT, STOCK, WASTE, Bytes, Layout
from lucie.coach.search.features import rule_features
from lucie.coach.view import UNSEEN
from lucie.rules.building import builds_on, fills_space, foundation_rank, is_run
from lucie.rules.cards import DECK, RANK, SUITS, Card, Cards, is_red
from lucie.rules.legality import fault
from lucie.rules.moves import Move
from lucie.rules.position import Position
from lucie.rules.ruleset import Ruleset

FACE = {card: face for face, card in enumerate(DECK)} | {UNSEEN: BLANK}
_WORD = 8


@lru_cache(maxsize=64)
def layout_of(rules: Ruleset) -> Layout:
    sequences = [_sequence(rules, start) for start in _starts(rules)]
    takes = {under: [card for card in DECK if builds_on(rules, card, under)] for under in DECK}
    runs = {
        under: [
            card for card in takes[under] if rules.runs != "none" and is_run(rules, (under, card))
        ]
        for under in DECK
    }
    bases = {card: [under for under in DECK if card in takes[under]] for card in DECK}
    strands = {
        card: number
        for number, sequence in reversed([*enumerate(sequences)])
        for cards in sequence
        for card in cards
    }
    fields = {
        "foundations": len(sequences),
        "piles": len(rules.pile_sizes),
        "cells": rules.cells,
        "cards": len(rules.pack),
        "pile_cap": rules.pile_cap or len(rules.pack),
        "space_takes": _set(card for card in DECK if fills_space(rules, card)),
        "runs_need_cells": rules.runs == "cells",
        "refill_from": {"none": 0, "waste": WASTE, "stock": STOCK}[rules.refill],
        "draw": rules.draw if rules.has_waste else 0,
        "redraws": rules.redraw,
        "has_stock": rules.stock_size > 0,
        "waste_plays": True,
        "takes": np.array([*map(_set, takes.values()), 0]),
        "carries": np.array([*map(_set, runs.values()), 0]),
        "bases": np.array([*map(_set, bases.values()), 0]),
        "strands": np.unique([*map(strands.__getitem__, DECK), 0], return_inverse=True)[1],
        "traits": rule_features(rules),
    }
    layout = np.zeros(1, LAYOUT)[0]
    for name, value in fields.items():
        layout[name] = value
    for number, sequence in enumerate(sequences):
        layout["wants"][number] = [*map(_set, sequence), 0]
        layout["spares"][number] = [_spared(sequence, height, takes) for height in range(14)]
    return layout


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
    rank = _starts(table.ruleset)[target - FOUNDATIONS][0]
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


def _set(cards: Iterable[Card]) -> int:
    return sum(1 << FACE[card] for card in cards)


@lru_cache(maxsize=64)
def _starts(rules: Ruleset) -> Cards:
    """The card that starts each of the kernels' foundations."""
    counts = Counter(rules.foundations)
    return rules.placed or tuple(
        rank + suit for rank in counts for _ in range(counts[rank] // 4) for suit in SUITS
    )


def _heights(table: Position) -> list[int]:
    starts: list[Card | None] = [*_starts(table.ruleset)]
    heights = [0] * len(starts)
    for pile in filter(None, table.foundations):
        number = starts.index(pile[0])
        starts[number], heights[number] = None, len(pile)
    return heights


def _sequence(rules: Ruleset, start: Card) -> list[list[Card]]:
    """For each height of a foundation, the cards that go on next."""

    def belongs(card: Card, height: int) -> bool:
        if rules.foundation_by == "suit":
            return card[1] == start[1]
        return (is_red(card) != is_red(start)) == height % 2

    return [
        [
            card
            for card in DECK[foundation_rank(RANK[start], height) - 1 :: 13]
            if belongs(card, height)
        ]
        for height in range(13)
    ]


def _spared(sequence: list[list[Card]], height: int, takes: dict[Card, list[Card]]) -> int:
    """The cards that one foundation lets go home without a thought.

    It objects to a card if it will want that card's twin later, since which twin goes first then
    matters. It also objects if a card that builds on this one cannot yet go home instead.
    """
    steps = {card: step for step, cards in enumerate(sequence) for card in cards}
    return _set(
        card
        for card in DECK
        if steps.get(card, 0) <= height
        and all(
            steps.get(rider, 0) <= max(height, steps.get(card, -1) + 1) for rider in takes[card]
        )
    )
