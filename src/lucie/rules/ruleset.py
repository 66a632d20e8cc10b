"""A game's rules, as one validated value. docs/rulesets.md describes each field."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, fields
from functools import cached_property
from typing import Any, Literal, NoReturn, Self, get_args

from lucie.rules.cards import DECK, RANK, RANKS, SUITS, Cards
from lucie.rules.errors import InputError, quote

MAX_PILES = 40
RANGES = {
    "decks": range(1, 5),
    "face_down": range(13),
    "pile_cap": range(53),
    "cells": range(9),
    "draw": range(1, 6),
    "redeals": range(10),
    "pulls": range(4),
}


FAULTS = {
    "range": "must be from {least} to {most}",
    "flag": "must be true or false",
    "choice": "must be one of: {choices}",
    "pile-groups": "must list [piles, cards in each] pairs, like [[17, 3], [1, 1]]",
    "pile-count": "must make from 1 to {most} piles",
    "too-few-cards": "need {dealt} cards, but only {available} are there",
    "starts": 'must list ranks, like "A", or cards, like "AC"',
    "start-count": "must have four entries a deck, so {count}",
    "start-suits": "must place a card on each: one of every suit, a deck",
    "start-fours": "must list placed cards, or starting ranks in fours",
    "mixed-starts": "can alternate only where all foundations start at one rank",
    "hidden-tops": "must leave the piles' top cards face up",
    "hidden-shuffled": "must be 0 where a redeal shuffles the piles",
    "cap-below-deal": "is less than the {deepest} cards dealt to a pile",
    "cap-dealt-onto": "cannot hold where the stock is dealt onto the piles",
    "needs-stock": "needs a stock, but every card is dealt to the piles",
    "needs-waste": 'needs a waste, but "draw_to" deals the stock onto the piles',
}
"""What can be wrong with a field. A refusal names it, so that a form can use its own words."""


def _refuse(field: str, fault: str, **values: object) -> NoReturn:
    message = f'The ruleset\'s "{field}" {FAULTS[fault].format(**values)}.'
    raise InputError("bad-ruleset", message, field=field, fault=fault, values=values)


@dataclass(frozen=True)
class Ruleset:
    """Everything that tells one game from another. Cards not dealt to the piles are the stock."""

    piles: tuple[tuple[int, int], ...]
    """(how many piles, cards in each): La Belle Lucie is ((17, 3), (1, 1))."""
    decks: int = 1
    foundations: tuple[str, ...] = ()
    """How each starts: a rank if it starts empty, a card if the deal places one.

    One that starts with a King builds down; any other builds up, through King to Ace if need be.
    Left out, there are four a deck that wait for an Ace.
    """
    foundation_by: Literal["suit", "alternate"] = "suit"
    take_back: bool = True
    face_down: int = 0
    build: Literal["down", "up", "either"] = "down"
    build_by: Literal["suit", "any", "alternate", "other"] = "suit"
    wrap: bool = False
    runs: Literal["none", "any", "suit", "cells"] = "none"
    spaces: Literal["none", "any", "king", "ace-or-king"] = "none"
    refill: Literal["none", "waste", "stock"] = "none"
    pile_cap: int = 0
    cells: int = 0
    draw: int = 1
    draw_to: Literal["waste", "piles"] = "waste"
    redraw: bool = False
    """An emptied waste draws again by itself."""
    redeals: int = 0
    """Without a stock, a redeal shuffles the piles. With one, it turns the waste over."""
    pulls: int = 0
    """How many buried cards may be played, once no redeal is left."""
    squared: bool = False
    """Piles show only their top card."""

    def __post_init__(self) -> None:
        self._check_values()
        if not self.foundations:
            object.__setattr__(self, "foundations", ("A",) * 4 * self.decks)
        self._check_foundations()
        self._check_piles()
        self._check_stock()

    @classmethod
    def from_dict(cls, data: object) -> Self:
        """Build a ruleset from TOML or JSON values, or say which field is wrong."""
        if not isinstance(data, Mapping):
            raise InputError("bad-ruleset", "A ruleset is a table of fields and their values.")
        names = [field.name for field in fields(cls)]
        for name in data:
            if name not in names:
                raise InputError(
                    "bad-ruleset",
                    f"A ruleset has no field {quote(name)}. Its fields are {', '.join(names)}.",
                )
        values: dict[str, Any] = {
            name: v.strip().lower() if isinstance(v, str) else v for name, v in data.items()
        }
        match values.get("piles"):
            case [*groups] if groups and all(_is_pile_group(group) for group in groups):
                values["piles"] = tuple(tuple(group) for group in groups)
            case _:
                _refuse("piles", "pile-groups")
        match values.get("foundations", []):
            case [*starts] if all(isinstance(start, str) for start in starts):
                values["foundations"] = tuple(s.upper().replace("10", "T") for s in starts)
            case _:
                _refuse("foundations", "starts")
        return cls(**values)

    def to_dict(self) -> dict[str, Any]:
        data = {field.name: getattr(self, field.name) for field in fields(self)}
        return data | {"piles": [*map(list, self.piles)], "foundations": [*self.foundations]}

    @cached_property
    def pile_sizes(self) -> tuple[int, ...]:
        return tuple(size for count, size in self.piles for _ in range(count))

    @cached_property
    def pile_names(self) -> tuple[str, ...]:
        """What moves call the piles: the tableau, the foundations, the cells, then any waste."""
        counts = {"t": len(self.pile_sizes), "f": len(self.foundations), "c": self.cells}
        names = [f"{kind}{n + 1}" for kind, count in counts.items() for n in range(count)]
        return (*names, "w") if self.has_waste else tuple(names)

    @cached_property
    def pack(self) -> Cards:
        return DECK * self.decks

    @cached_property
    def placed(self) -> Cards:
        """The cards that the deal puts on the foundations: one for each, or none."""
        return tuple(start for start in self.foundations if start in RANK)

    @cached_property
    def stock_size(self) -> int:
        return len(self.pack) - len(self.placed) - sum(self.pile_sizes)

    @property
    def has_waste(self) -> bool:
        return self.stock_size > 0 and self.draw_to == "waste"

    def _check_values(self) -> None:
        for field in fields(self):
            value = getattr(self, field.name)
            if field.type is int:
                allowed = RANGES[field.name]
                if type(value) is not int or value not in allowed:
                    _refuse(field.name, "range", least=allowed[0], most=allowed[-1])
            elif field.type is bool:
                if type(value) is not bool:
                    _refuse(field.name, "flag")
            elif isinstance(field.default, str) and value not in get_args(field.type):
                _refuse(field.name, "choice", choices=", ".join(get_args(field.type)))

    def _check_foundations(self) -> None:
        starts = self.foundations
        if len(starts) != 4 * self.decks:
            _refuse("foundations", "start-count", count=4 * self.decks)
        if self.placed:
            if Counter(card[1] for card in self.placed) != Counter(SUITS * self.decks):
                _refuse("foundations", "start-suits")
        elif not set(starts) <= set(RANKS) or any(n % 4 for n in Counter(starts).values()):
            _refuse("foundations", "start-fours")
        if self.foundation_by == "alternate" and len({start[0] for start in starts}) > 1:
            _refuse("foundation_by", "mixed-starts")

    def _check_piles(self) -> None:
        if not 1 <= sum(count for count, _ in self.piles) <= MAX_PILES:
            _refuse("piles", "pile-count", most=MAX_PILES)
        deepest, dealt = max(self.pile_sizes), sum(self.pile_sizes)
        if self.stock_size < 0:
            _refuse("piles", "too-few-cards", dealt=dealt, available=dealt + self.stock_size)
        if self.face_down and self.face_down >= deepest:
            _refuse("face_down", "hidden-tops")
        if 0 < self.pile_cap < deepest:
            _refuse("pile_cap", "cap-below-deal", deepest=deepest)
        if self.pile_cap and self.draw_to == "piles":
            _refuse("pile_cap", "cap-dealt-onto")

    def _check_stock(self) -> None:
        if not self.stock_size:
            for field in fields(self):
                changed = getattr(self, field.name) != field.default
                if changed and field.name in ("draw", "draw_to", "refill", "redraw"):
                    _refuse(field.name, "needs-stock")
            if self.redeals and self.face_down:
                _refuse("face_down", "hidden-shuffled")
        elif not self.has_waste:
            needs_waste = {
                "refill": self.refill == "waste",
                "redraw": self.redraw,
                "redeals": self.redeals > 0,
                "draw": self.draw > 1,
            }
            for name in filter(needs_waste.get, needs_waste):
                _refuse(name, "needs-waste")


def _is_pile_group(group: object) -> bool:
    match group:
        case [int(count), int(size)]:
            return type(count) is type(size) is int and count > 0 and size >= 0
    return False
