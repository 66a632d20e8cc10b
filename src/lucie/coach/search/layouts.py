"""A ruleset as tables that kernels can read."""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache

import numpy as np

from lucie.coach.search.board import BLANK, LAYOUT, STOCK, WASTE, Layout
from lucie.coach.search.features import rule_features
from lucie.coach.view import UNSEEN
from lucie.rules.building import builds_on, fills_space, foundation_rank, is_run
from lucie.rules.cards import DECK, RANK, SUITS, Card, Cards, is_red
from lucie.rules.ruleset import Ruleset

FACE = {card: face for face, card in enumerate(DECK)} | {UNSEEN: BLANK}


@lru_cache(maxsize=64)
def layout_of(rules: Ruleset) -> Layout:
    sequences = [_sequence(rules, start) for start in foundation_starts(rules)]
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


def _set(cards: Iterable[Card]) -> int:
    return sum(1 << FACE[card] for card in cards)


@lru_cache(maxsize=64)
def foundation_starts(rules: Ruleset) -> Cards:
    """The card that starts each of the kernels' foundations."""
    counts = Counter(rules.foundations)
    return rules.placed or tuple(
        rank + suit for rank in counts for _ in range(counts[rank] // 4) for suit in SUITS
    )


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
