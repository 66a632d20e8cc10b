"""How a deal number becomes cards. A number means the same cards for ever: change nothing here.

Openings match PySolFC's, so that a number can be shared between the two. Redeals are our own.
"""

import hashlib
import random
import re
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import replace

from lucie.rules.cards import RANKS, Card, Cards
from lucie.rules.errors import InputError, quote
from lucie.rules.position import Position
from lucie.rules.ruleset import Ruleset

MAX_DIGITS = 40
_FIRST_LARGE = 32000


def parse_deal_number(value: object) -> int:
    """Read a deal number as people type it: `24`, `#00024`, `1,000`."""
    if isinstance(value, str):
        digits = re.sub(r"[\s#_.,-]", "", value).lstrip("0")
        if re.fullmatch(rf"[0-9]{{1,{MAX_DIGITS}}}", digits):
            return int(digits)
    elif type(value) is int and 0 < value < 10**MAX_DIGITS:
        return value
    raise InputError(
        "bad-deal",
        f"{quote(value)} is not a deal number. "
        f"Use a whole number from 1 up, of at most {MAX_DIGITS} digits.",
    )


def opening(rules: Ruleset, number: int) -> Position:
    """The position that a deal starts from."""
    pack = _shuffled_pack(rules, number)
    for card in rules.placed:
        pack.remove(card)
    tableau: list[list[Card]] = [[] for _ in rules.pile_sizes]
    # Short piles sit out the first rounds, so that all end in the last.
    for rounds_left in range(max(rules.pile_sizes), 0, -1):
        for pile, size in zip(tableau, rules.pile_sizes, strict=True):
            if size >= rounds_left:
                pile.append(pack.pop())
    return Position(
        ruleset=rules,
        tableau=tuple(map(tuple, tableau)),
        foundations=tuple((start,) if rules.placed else () for start in rules.foundations),
        stock=tuple(reversed(pack)),
        waste=(),
        redeals=rules.redeals,
        face_down=tuple(min(rules.face_down, max(size - 1, 0)) for size in rules.pile_sizes),
        cells=((),) * rules.cells,
        pulls=rules.pulls,
    )


def redeal_order(number: int, redeal: int, cards: Iterable[Card]) -> list[tuple[Card, int]]:
    """The order in which a deal's `redeal`-th redeal lays out `cards`, as (card, copy) pairs."""

    def digest(entry: tuple[Card, int]) -> bytes:
        return hashlib.sha256(f"lucie:{number}:{redeal}:{entry[0]}:{entry[1]}".encode()).digest()

    counts = Counter(cards)
    return sorted(((card, n + 1) for card in counts for n in range(counts[card])), key=digest)


def redealt(position: Position, number: int) -> Position:
    """Gather the fans, shuffle them, and lay them out again from the first pile on."""
    rules = position.ruleset
    left = (card for pile in position.tableau for card in pile)
    order = redeal_order(number, rules.redeals - position.redeals + 1, left)
    cards: Cards = tuple(card for card, _ in order)
    size, piles = max(rules.pile_sizes), len(position.tableau)
    tableau = tuple(cards[n * size : (n + 1) * size] for n in range(piles))
    return replace(position, tableau=tableau, redeals=position.redeals - 1)


def _shuffled_pack(rules: Ruleset, number: int) -> list[Card]:
    """The pack, with its top card last."""
    pack = list(rules.pack)
    if number < _FIRST_LARGE and rules.decks == 1:
        pack = [rank + suit for rank in RANKS for suit in "CDHS"]
    pick = _small_generator(number) if number < _FIRST_LARGE else _large_generator(number)
    for place in range(len(pack) - 1, 0, -1):
        other = pick(place + 1)
        pack[place], pack[other] = pack[other], pack[place]
    return pack


def _small_generator(state: int) -> Callable[[int], int]:
    def pick(choices: int) -> int:
        nonlocal state
        state = (state * 214013 + 2531011) % 2**31
        return (state >> 16) % choices

    return pick


def _large_generator(seed: int) -> Callable[[int], int]:
    fraction = random.Random(seed).random
    return lambda choices: int(fraction() * choices)
