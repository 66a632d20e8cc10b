"""How far a position looks from a win. This orders the search, and never rules anything out."""

from lucie.solver.jit import inlined, routine
from lucie.solver.kernel.bits import count
from lucie.solver.kernel.layout import CELL, FOUNDATION, TABLEAU, WASTE, Ints, Struct, Structs

TURN_UNIT, DUE_UNIT = 4, 32


@inlined
def estimate(game: Struct, piles: Structs, state: Ints) -> int:
    """The piles' own costs, and the costs of how they fit together."""
    cost = spaces = wanted = guests = cards = near_top = on_top = 0
    for slot in range(game.slots):
        pile = piles[state[slot]]
        cost += pile.cost
        if slot >= game.foundations:
            wanted |= pile.accepts
        elif state[slot] == TABLEAU:
            spaces += 1
        elif slot < game.cells:
            guests |= pile.accepts
            cards |= pile.cards
            near_top |= pile.near_top
            on_top |= 1 << pile.top
    weights, waste, playable = game.weights, piles[state[game.waste]], wanted | guests
    for slot in range(game.cells):
        cost += weights.knotted_pile * (count(piles[state[slot]].leaders & ~playable) > 1)
    cost += weights.no_space * (spaces < 1) + weights.no_second_space * (spaces < 2)
    cost += weights.wanted_on_top * count(wanted & on_top)
    cost += weights.wanted_near_top * count(wanted & near_top)
    cost += weights.wanted_in_waste * count(wanted & waste.cards)
    cost += weights.guest_in_piles * count(guests & cards)
    cost += weights.guest_near_top * count(guests & near_top)
    cost += weights.playable_in_waste * count(playable & waste.near_top)
    elsewhere = cards | piles[state[game.stock]].cards
    cost += weights.only_in_waste * count(waste.cards & ~elsewhere)
    return int(cost)


@routine
def added_cost(game: Struct, under: Struct, card: int) -> int:
    """What it costs to have `card` lie on the pile `under`."""
    weights, turn, due = game.weights, game.turn[card], game.due[card]
    cost = 0
    if under.root >= FOUNDATION:
        cost = weights.home + weights.home_turn * turn // TURN_UNIT
    elif under.root == CELL:
        cost = weights.cell
    elif under.root == WASTE:
        cost = weights.waste + weights.waste_turn * turn // TURN_UNIT
        cost += weights.waste_due * due // DUE_UNIT
        cost += weights.waste_over_twin * (under.cards >> card & 1)
        cost += weights.waste_on_guest * (under.height and game.guests[card] >> under.top & 1)
        cost += weights.waste_near_guest * (game.guests[card] & under.near_top != 0)
    elif under.root == TABLEAU and under.height:
        cost = _covering_cost(game, under, card)
    elif under.root == TABLEAU:
        cost = weights.base + weights.base_due * due // DUE_UNIT
    return cost


@routine
def _covering_cost(game: Struct, under: Struct, card: int) -> int:
    weights, blocked = game.weights, count(game.earlier[card] & under.cards)
    later_turn = max(game.turn[card] - under.first_turn, 0)
    later_due = max(game.due[card] - under.first_due, 0)
    has_gap = count(under.leaders) > 1
    if under.accepts >> card & 1:
        cost = weights.built_blocking * (blocked > 0) + weights.built_over_gap * has_gap
        cost += weights.built_backwards * (game.turn[under.top] < game.turn[card])
        cost += weights.built_turn * later_turn // TURN_UNIT
        cost += weights.built_due * later_due // DUE_UNIT
    else:
        cost = weights.gap + weights.gap_first * (not has_gap) + weights.gap_blocking * blocked
        cost += weights.gap_turn * later_turn // TURN_UNIT + weights.gap_due * later_due // DUE_UNIT
    return int(cost)
