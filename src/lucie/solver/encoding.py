"""Rulesets and positions as the kernel wants them, and its moves as the rules want them."""

from collections.abc import Callable, Iterable
from functools import lru_cache

import numpy as np

from lucie.rules.building import builds_on, fills_space, foundation_rank, is_run, suits_agree
from lucie.rules.cards import DECK, RANK, RANKS, SUITS, Card
from lucie.rules.deals import redeal_order
from lucie.rules.moves import DRAW, REDEAL, Move
from lucie.rules.position import Position
from lucie.rules.ruleset import Ruleset
from lucie.solver.kernel import layout, moves
from lucie.solver.kernel.layout import SUIT_SIZE, Ints, Structs

_NUMBER = {card: number for number, card in enumerate(DECK)}
_REFILLS = {"none": layout.NO_REFILL, "waste": layout.FROM_WASTE, "stock": layout.FROM_STOCK}


def encode_game(position: Position, deal: int | None) -> Structs:
    """An array of one `GAME` record, for the caller to keep."""
    rules = position.ruleset
    game = np.frombuffer(bytearray(encoded_rules(rules)), layout.GAME)
    if deal is not None and not rules.stock_size:
        for left in range(1, position.redeals + 1):
            order = redeal_order(deal, rules.redeals - left + 1, rules.pack)
            game["shuffles"][0, left, : len(order)] = [(_NUMBER[card], n) for card, n in order]
    return game


def flattened(position: Position) -> Ints:
    """A state whose piles are all empty, then for each slot its height and its cards."""
    rules = position.ruleset
    piles = (*position.tableau, *position.cells, position.waste, position.stock[::-1])
    starts = (
        pile[0] if pile else start
        for pile, start in zip(position.foundations, rules.foundations, strict=True)
    )
    table = [layout.TABLEAU] * len(position.tableau) + [layout.CELL] * rules.cells
    table += layout.WASTE, layout.STOCK
    table += (layout.FOUNDATION + RANKS.index(start[0]) for start in starts)
    table += position.redeals, position.pulls
    hidden = dict(enumerate(position.face_down))
    for slot, pile in enumerate((*piles, *position.foundations)):
        table.append(len(pile))
        table += map(_NUMBER.__getitem__, pile)
        for place in range(hidden.get(slot, 0)):
            table[place - len(pile)] += layout.FACE_DOWN
    return np.array(table, np.int32)


def decode_move(position: Position, move: int) -> Move:
    if move < 0:
        return DRAW if move == moves.DRAW else REDEAL
    source, target, depth, pull = move.to_bytes(4, "little")
    names = _slot_names(position.ruleset)
    if pull:
        return Move(names[source], names[target], buried=len(position.tableau[source]) - depth + 1)
    return Move(names[source], names[target], depth)


@lru_cache
def _slot_names(rules: Ruleset) -> list[str]:
    def numbered(kind: str, count: int) -> list[str]:
        return [f"{kind}{number + 1}" for number in range(count)]

    tableau, cells = numbered("t", len(rules.pile_sizes)), numbered("c", rules.cells)
    return [*tableau, *cells, "w", "stock", *numbered("f", len(rules.foundations))]


@lru_cache
def encoded_rules(rules: Ruleset) -> bytes:
    game = np.zeros((), layout.GAME)
    for name, value in (_slots(rules) | _rules(rules) | _orders(rules) | _prunings(rules)).items():
        game[name] = value
    return game.tobytes()


def _slots(rules: Ruleset) -> dict[str, object]:
    names = _slot_names(rules)
    return {
        "cells": len(rules.pile_sizes),
        "waste": names.index("w"),
        "stock": names.index("stock"),
        "foundations": names.index("f1"),
        "slots": len(names),
    }


def _rules(rules: Ruleset) -> dict[str, object]:
    def rank_at(start: int, height: int) -> int:
        rank = foundation_rank(start, height) if height < SUIT_SIZE else None
        return _mask(card for card in DECK if RANK[card] == rank)

    return {
        "guests": _table(lambda card, other: builds_on(rules, other, card)),
        "hosts": _table(lambda card, other: builds_on(rules, card, other)),
        "run_guests": _table(lambda *pair: rules.runs != "none" and is_run(rules, pair)),
        "home_suits": _table(lambda card, other: suits_agree(rules.foundation_by, other, card)),
        "home_ranks": [
            [rank_at(start + 1, height) for height in range(SUIT_SIZE + 1)]
            for start in range(SUIT_SIZE)
        ],
        "fills_space": _mask(card for card in DECK if fills_space(rules, card)),
        "suit_quota": [rules.foundations.count(rank) // len(SUITS) for rank in RANKS],
        "fixed_home": bool(rules.placed) if rules.take_back else SUIT_SIZE,
        "pile_cap": rules.pile_cap or len(rules.pack),
        "runs_need_cells": rules.runs == "cells",
        "draw": rules.draw,
        "draws_to_piles": rules.draw_to == "piles",
        "refill": _REFILLS[rules.refill],
        "redraw": rules.redraw,
        "has_stock": rules.stock_size > 0,
        "fan_size": max(rules.pile_sizes),
        "pack_size": len(rules.pack),
    }


def _orders(rules: Ruleset) -> dict[str, object]:
    """What must go home before what."""
    turns = {card: _turns(rules, card) for card in DECK}

    def follows(card: Card, other: Card) -> bool:
        in_turn = any(turns[other].get(start) == turn + 1 for start, turn in turns[card].items())
        return in_turn and suits_agree(rules.foundation_by, other, card)

    def is_earlier(card: Card, other: Card) -> bool:
        return card[1] == other[1] and all(turns[other][s] < n for s, n in turns[card].items())

    needs = _table(lambda card, other: follows(other, card) or builds_on(rules, other, card))
    return {
        "turn": [min(turns[card].values()) for card in DECK],
        "earlier": _table(is_earlier),
        "followers": _table(follows),
        "dependants": 0 if _guests_follow_home(rules) else _closure(needs),
    }


def _turns(rules: Ruleset, card: Card) -> dict[int, int]:
    """For each rank at which a foundation that takes `card` starts, how many cards go before it."""
    starts = {
        RANKS.index(start[0]) + 1
        for start in rules.foundations
        if start[1:] in ("", card[1]) or rules.foundation_by != "suit"
    }
    return {
        start: height
        for start in starts
        for height in range(SUIT_SIZE)
        if foundation_rank(start, height) == RANK[card]
    }


def _guests_follow_home(rules: Ruleset) -> bool:
    """Whether whatever could be built on a card that is home is itself home, or next to go."""
    from_the_ends = all(start[0] in "AK" for start in rules.foundations)
    return _in_single_suits(rules) and from_the_ends


def _in_single_suits(rules: Ruleset) -> bool:
    in_suit = rules.build_by == rules.foundation_by == "suit"
    return rules.decks == 1 and in_suit and not rules.wrap and rules.runs == "none"


def _prunings(rules: Ruleset) -> dict[str, object]:
    fans_only = not rules.stock_size and not rules.cells and rules.runs == "none"
    return {
        "sends_home": True,
        "skips_pointless": True,
        "builds_freely": (
            fans_only
            and _in_single_suits(rules)
            and rules.build == "down"
            and all(start[0] == "A" for start in rules.foundations)
            and rules.spaces in ("none", "king")
            and not (rules.pile_cap or rules.face_down)
        ),
        "finds_deadlocks": fans_only and not rules.face_down,
    }


def _mask(cards: Iterable[Card]) -> int:
    return sum(1 << _NUMBER[card] for card in cards)


def _table(related: Callable[[Card, Card], bool]) -> list[int]:
    return [_mask(other for other in DECK if related(card, other)) for card in DECK]


def _closure(table: list[int]) -> list[int]:
    """The transitive closure of a relation, by Warshall's algorithm."""
    for middle in range(len(table)):
        table = [row | table[middle] if row >> middle & 1 else row for row in table]
    return table
