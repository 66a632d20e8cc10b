"""Sets of cards as bit masks, and relations between cards as a mask for each."""

from collections.abc import Callable, Iterable
from functools import reduce
from operator import or_

from lucie.rules.cards import DECK, Card

NUMBER = {card: number for number, card in enumerate(DECK)}


def mask(cards: Iterable[Card]) -> int:
    return sum(1 << NUMBER[card] for card in cards)


def members(cards: int) -> list[int]:
    return [number for number in range(len(DECK)) if cards >> number & 1]


def relation(related: Callable[[Card, Card], bool]) -> list[int]:
    return [mask(other for other in DECK if related(card, other)) for card in DECK]


def composed(first: list[int], second: list[int]) -> list[int]:
    """What each card reaches by a step of `first` and then a step of `second`."""
    return [
        reduce(or_, (row for n, row in enumerate(second) if step >> n & 1), 0) for step in first
    ]


def closure(rows: list[int], among: int = -1) -> list[int]:
    """What each card reaches in one step or more, by Warshall's algorithm."""
    rows, cards = rows.copy(), members(among)
    for middle in cards:
        for card in cards:
            if rows[card] >> middle & 1:
                rows[card] |= rows[middle]
    return rows


def inverse(rows: list[int]) -> list[int]:
    """What reaches each card in one step."""
    return relation(lambda card, other: bool(rows[NUMBER[other]] >> NUMBER[card] & 1))
