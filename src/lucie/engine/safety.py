"""What is safe under a ruleset. The solver, the coach and the browser all take it from here.

The arguments stand beside the code that they justify, in `pruning`, `deadlock` and `shadows`.
"""

from collections.abc import Container
from dataclasses import fields
from enum import IntEnum
from functools import lru_cache
from typing import Any, NamedTuple

from lucie.engine import order
from lucie.engine.card_sets import closure, composed, inverse, relation
from lucie.rules.building import builds_on
from lucie.rules.cards import DECK
from lucie.rules.ruleset import Ruleset


class Prunings(NamedTuple):
    sorts_piles: bool
    sends_home: bool
    builds_freely: bool
    skips_pointless: bool
    draws_last: bool
    shuffles_once: bool
    finds_deadlocks: bool
    casts_shadows: bool


_Y, _N = True, False
_BOTH = (False, True)
_SOME = range(1, 53)

# Whether each pruning's argument holds with each value of each field. A pruning is on only if all
# of a ruleset's fields say so, and a value that is not listed here switches every one off.
# fmt: off
ARGUED: list[tuple[str, Container[object], Prunings]] = [
    #                                                      sort    build   draw    deadlock
    #                                                          home    skip    shuffle shadow
    ("piles",         ["no stock"],               Prunings(_Y, _Y, _Y, _Y, _N, _Y, _Y, _Y)),
    ("piles",         ["stock"],                  Prunings(_Y, _Y, _N, _Y, _Y, _N, _N, _N)),
    ("decks",         [1],                        Prunings(_Y, _Y, _Y, _Y, _Y, _Y, _Y, _Y)),
    ("decks",         [2],                        Prunings(_Y, _Y, _N, _Y, _Y, _Y, _Y, _Y)),
    ("decks",         [3, 4],                     Prunings(_Y, _Y, _N, _Y, _Y, _Y, _Y, _N)),
    ("foundations",   ["aces"],                   Prunings(_Y, _Y, _Y, _Y, _Y, _Y, _Y, _Y)),
    ("foundations",   ["other ranks"],            Prunings(_Y, _Y, _N, _Y, _Y, _Y, _Y, _Y)),
    ("foundation_by", ["suit"],                   Prunings(_Y, _Y, _Y, _Y, _Y, _Y, _Y, _Y)),
    ("foundation_by", ["alternate"],              Prunings(_Y, _Y, _N, _Y, _Y, _Y, _Y, _Y)),
    ("take_back",     _BOTH,                      Prunings(_Y, _Y, _Y, _Y, _Y, _Y, _Y, _Y)),
    ("face_down",     [0],                        Prunings(_Y, _Y, _Y, _Y, _Y, _Y, _Y, _Y)),
    ("face_down",     _SOME,                      Prunings(_Y, _Y, _N, _Y, _Y, _N, _N, _N)),
    ("build",         ["down"],                   Prunings(_Y, _Y, _Y, _Y, _Y, _Y, _Y, _Y)),
    ("build",         ["up", "either"],           Prunings(_Y, _Y, _N, _Y, _Y, _Y, _Y, _Y)),
    ("build_by",      ["suit"],                   Prunings(_Y, _Y, _Y, _Y, _Y, _Y, _Y, _Y)),
    ("build_by",      ["any", "alternate"],       Prunings(_Y, _Y, _N, _Y, _Y, _Y, _Y, _Y)),
    ("build_by",      ["other"],                  Prunings(_Y, _Y, _N, _Y, _Y, _Y, _Y, _Y)),
    ("wrap",          [False],                    Prunings(_Y, _Y, _Y, _Y, _Y, _Y, _Y, _Y)),
    ("wrap",          [True],                     Prunings(_Y, _Y, _N, _Y, _Y, _Y, _Y, _Y)),
    ("runs",          ["none"],                   Prunings(_Y, _Y, _Y, _Y, _Y, _Y, _Y, _Y)),
    ("runs",          ["any", "suit", "cells"],   Prunings(_Y, _Y, _N, _Y, _Y, _Y, _N, _N)),
    ("spaces",        ["none", "king"],           Prunings(_Y, _Y, _Y, _Y, _Y, _Y, _Y, _Y)),
    ("spaces",        ["any", "ace-or-king"],     Prunings(_Y, _Y, _N, _Y, _Y, _Y, _Y, _Y)),
    ("refill",        ["none"],                   Prunings(_Y, _Y, _Y, _Y, _Y, _Y, _Y, _Y)),
    ("refill",        ["waste", "stock"],         Prunings(_Y, _Y, _N, _Y, _N, _N, _N, _N)),
    ("pile_cap",      [0],                        Prunings(_Y, _Y, _Y, _Y, _Y, _Y, _Y, _Y)),
    ("pile_cap",      _SOME,                      Prunings(_Y, _Y, _N, _Y, _Y, _Y, _Y, _Y)),
    ("cells",         [0],                        Prunings(_Y, _Y, _Y, _Y, _Y, _Y, _Y, _Y)),
    ("cells",         _SOME,                      Prunings(_Y, _Y, _N, _Y, _Y, _Y, _N, _N)),
    ("draw",          _SOME,                      Prunings(_Y, _Y, _Y, _Y, _Y, _Y, _Y, _Y)),
    ("draw_to",       ["waste"],                  Prunings(_Y, _Y, _Y, _Y, _Y, _Y, _Y, _Y)),
    ("draw_to",       ["piles"],                  Prunings(_N, _Y, _N, _Y, _N, _N, _N, _N)),
    ("redraw",        [False],                    Prunings(_Y, _Y, _Y, _Y, _Y, _Y, _Y, _Y)),
    ("redraw",        [True],                     Prunings(_Y, _Y, _N, _Y, _N, _N, _N, _N)),
    ("redeals",       [0, *_SOME],                Prunings(_Y, _Y, _Y, _Y, _Y, _Y, _Y, _Y)),
    ("pulls",         [0, *_SOME],                Prunings(_Y, _Y, _Y, _Y, _Y, _Y, _Y, _Y)),
    ("squared",       _BOTH,                      Prunings(_Y, _Y, _Y, _Y, _Y, _Y, _Y, _Y)),
]
# fmt: on
_NO_PRUNINGS = Prunings(*[False] * len(Prunings._fields))


class Place(IntEnum):
    """Where a card lies that could go home."""

    OTHER = 0
    ALONE = 1
    """The only card of a tableau pile."""
    WASTE = 2


class Moment(NamedTuple):
    """What there still is in a position."""

    redeal: bool
    pull: bool
    talon: bool
    """A card in the stock or the waste."""
    space: bool


def prunings(rules: Ruleset) -> Prunings:
    """Those that the ruleset allows. The kernels check what can change during a game."""
    allowed = [allowed_by(name, value) or _NO_PRUNINGS for name, value in classes(rules).items()]
    return Prunings(*map(all, zip(*allowed, strict=True)))


def allowed_by(field: str, value: object) -> Prunings | None:
    return next((row for name, values, row in ARGUED if name == field and value in values), None)


def classes(rules: Ruleset) -> dict[str, Any]:
    """A ruleset's values, as `ARGUED` lists them."""
    return {field.name: getattr(rules, field.name) for field in fields(rules)} | {
        "piles": "stock" if rules.stock_size else "no stock",
        "foundations": "aces" if _first_ranks(rules) == {"A"} else "other ranks",
    }


@lru_cache
def dependants(rules: Ruleset) -> list[int]:
    """For each card, those whose every copy must be home before `pruning.safe_home` sends it.

    With one deck, a card that could be built on it need not be home, if it is sure to be ready to
    go: whenever a winning line would build it, it goes home instead. Built in suit, it always is.
    """
    guests = relation(lambda card, other: builds_on(rules, other, card))
    needs = [a | b for a, b in zip(guests, inverse(order.followers(rules)), strict=True)]
    if rules.decks > 1 or rules.foundation_by != "suit" or rules.draw_to == "piles":
        return closure(needs)
    in_suit = rules.build_by == "suit" and not rules.wrap and rules.runs == "none"
    if in_suit and _first_ranks(rules) <= {"A", "K"}:
        return [0] * len(DECK)
    return composed(needs, closure(needs))


def may_hurry(rules: Ruleset, place: Place, moment: Moment) -> bool:
    """Whether a card that no other needs can leave play early, and alter nothing else."""
    if moment.redeal and not rules.stock_size:
        return False  # the shuffle would differ
    refills = rules.refill != "none" and moment.talon
    if place == Place.WASTE:
        # The next pass would be dealt in other groups. Or there might be no waste left to turn
        # over, and a pull waits until the redeals are spent.
        alters_redeal = moment.redeal and (rules.draw > 1 or moment.pull)
        return not (alters_redeal or rules.redraw or refills)
    # A pile would be refilled sooner if this card is its last, or could come to be: by a pull from
    # under it, or by a move to a space, which a stock that has run out may leave until a redeal.
    space_to_come = moment.space or (moment.redeal and rules.refill == "stock")
    return not (refills and (place == Place.ALONE or moment.pull or space_to_come))


def hurry_table(rules: Ruleset, this_round: bool = False) -> list[int]:
    """For each `Place`, a bit for each `Moment` at which `may_hurry`. A moment's bit is numbered by
    its parts, the first being the lowest. With `this_round`, a shuffle to come is left out of it.
    """
    moments = [
        Moment(*(bool(number >> part & 1) for part in range(len(Moment._fields))))
        for number in range(2 ** len(Moment._fields))
    ]
    if this_round and not rules.stock_size:
        moments = [moment._replace(redeal=False) for moment in moments]
    if not prunings(rules).sends_home:
        moments = []
    return [
        sum(may_hurry(rules, place, moment) << bit for bit, moment in enumerate(moments))
        for place in Place
    ]


def _first_ranks(rules: Ruleset) -> set[str]:
    return {start[0] for start in rules.foundations}
