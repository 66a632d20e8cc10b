"""Rulesets and positions as the kernel wants them, and its moves as the rules want them."""

from functools import lru_cache
from itertools import accumulate

import numpy as np

from lucie.rules.building import builds_on, fills_space, foundation_rank, is_run, suits_agree
from lucie.rules.cards import DECK, RANK, RANKS, SUITS
from lucie.rules.deals import redeal_order
from lucie.rules.moves import DRAW, REDEAL, Move
from lucie.rules.position import Position
from lucie.rules.ruleset import Ruleset
from lucie.solver.card_sets import NUMBER, mask, relation
from lucie.solver.deductions import deductions
from lucie.solver.kernel import layout, moves
from lucie.solver.kernel.layout import SUIT_SIZE, Ints, Structs, Table

_REFILLS = {"none": layout.NO_REFILL, "waste": layout.FROM_WASTE, "stock": layout.FROM_STOCK}


def encode_game(position: Position, deal: int | None) -> Structs:
    """An array of one `GAME` record, for the caller to keep."""
    rules = position.ruleset
    game = np.frombuffer(bytearray(encoded_rules(rules)), layout.GAME)
    if rules.stock_size:
        game["talon"], game["due"] = len(position.stock) + len(position.waste), _due(position)
    elif deal is not None:
        for left in range(1, position.redeals + 1):
            order = redeal_order(deal, rules.redeals - left + 1, rules.pack)
            game["shuffles"][0, left, : len(order)] = [(NUMBER[card], n) for card, n in order]
    return game


def _due(position: Position) -> Ints:
    """For each card, the draws until the lower cards of its suit are out: the mean over copies."""
    arrivals = [[0] * position.ruleset.decks for _ in DECK]
    for draws, card in enumerate(position.stock, 1):
        arrivals[NUMBER[card]] = [*arrivals[NUMBER[card]][1:], draws]
    by_suit = np.reshape(arrivals, (len(SUITS), SUIT_SIZE, -1))
    lower = np.pad(by_suit[:, :-1], ((0, 0), (1, 0), (0, 0)))
    return np.array(np.maximum.accumulate(lower, axis=1).mean(axis=2).ravel(), np.int32)


def flattened(position: Position) -> Table:
    """A state whose piles are all empty, then each slot's height, then all their cards."""
    rules, foundations = position.ruleset, position.foundations
    piles = (*position.tableau, *position.cells, position.waste, position.stock[::-1], *foundations)
    cards = [NUMBER[card] for pile in piles for card in pile]
    if rules.face_down:
        for hidden, start in zip(
            position.face_down, accumulate(map(len, piles), initial=0), strict=False
        ):
            for place in range(start, start + hidden):
                cards[place] += layout.FACE_DOWN
    roots = [layout.TABLEAU] * len(position.tableau) + [layout.CELL] * rules.cells
    roots += layout.WASTE, layout.STOCK
    for pile, first in zip(foundations, rules.foundations, strict=True):
        roots.append(layout.FOUNDATION + RANKS.index((pile[0] if pile else first)[0]))
    table = bytes([*roots, position.redeals, position.pulls, *map(len, piles), *cards])
    return np.frombuffer(table, np.uint8)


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
    for name, value in (_slots(rules) | _rules(rules) | deductions(rules)).items():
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
        return mask(card for card in DECK if RANK[card] == rank)

    return {
        "guests": relation(lambda card, other: builds_on(rules, other, card)),
        "hosts": relation(lambda card, other: builds_on(rules, card, other)),
        "run_guests": relation(lambda *pair: rules.runs != "none" and is_run(rules, pair)),
        "home_suits": relation(lambda card, other: suits_agree(rules.foundation_by, other, card)),
        "home_ranks": [
            [rank_at(start + 1, height) for height in range(SUIT_SIZE + 1)]
            for start in range(SUIT_SIZE)
        ],
        "fills_space": mask(card for card in DECK if fills_space(rules, card)),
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
