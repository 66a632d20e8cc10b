"""How far a position looks from a win. This orders the search, and never rules anything out."""

from lucie.solver.jit import routine
from lucie.solver.kernel.layout import (
    CELL,
    FACE_DOWN,
    FOUNDATION,
    SUIT_SIZE,
    TABLEAU,
    WASTE,
    Ints,
    Struct,
    Structs,
)


@routine
def estimate(game: Struct, piles: Structs, state: Ints) -> int:
    weights = game.weights
    cost = spaces = wanted = 0
    for slot in range(game.slots):
        pile = piles[state[slot]]
        cost += pile.cost
        spaces += state[slot] == TABLEAU
        if slot >= game.foundations:
            wanted |= pile.accepts
    cost += weights.no_space * (spaces < 1) + weights.one_space * (spaces < 2)
    for slot in range(game.stock):
        pile, depth = piles[state[slot]], 0
        while pile.cards & wanted:
            if wanted >> pile.top % FACE_DOWN & 1:
                cost += (weights.dig if slot < game.cells else weights.waste_dig) * min(depth, 6)
            pile, depth = piles[pile.below], depth + 1
    return cost


@routine
def added_cost(game: Struct, under: Struct, card: int) -> int:
    """What it costs to have `card` lie on the pile `under`."""
    weights, turn = game.weights, game.turn[card]
    urgency = SUIT_SIZE - 1 - turn
    blocked = _count(game.earlier[card] & under.cards)
    overhang = max(turn - under.soonest, 0) if under.height else 0
    in_sequence = under.height and under.top < FACE_DOWN and game.guests[under.top] >> card & 1
    cost = 0
    if under.root >= FOUNDATION:
        cost = -weights.home - weights.home_low * urgency
    elif under.root == CELL:
        cost = weights.cell
    elif under.root == WASTE:
        cost = weights.waste + weights.waste_low * urgency + weights.waste_block * blocked
        cost += weights.waste_overhang * max(turn - game.turn[under.top], 0) * (under.height > 0)
        cost -= weights.waste_sequence * (game.hosts[under.top] >> card & 1) * (under.height > 0)
    elif under.root == TABLEAU and not under.height:
        cost = weights.pile + weights.pile_low * urgency
    elif under.root == TABLEAU and in_sequence:
        cost = weights.sequence_block * (blocked > 0)
        if under.cost > weights.pile + weights.pile_low * (SUIT_SIZE - 1):
            cost += weights.sequence_cover
    elif under.root == TABLEAU:
        cost = weights.gap + weights.block * blocked + weights.overhang * overhang
        cost += weights.gap_low * urgency
    return cost


@routine
def _count(cards: int) -> int:
    count = 0
    while cards:
        cards &= cards - 1
        count += 1
    return count
