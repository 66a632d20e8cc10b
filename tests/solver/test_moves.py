"""The kernel's moves are held to those of `lucie.rules`."""

from random import Random

import numba
import numpy as np
import pytest

from lucie.games import catalogue
from lucie.rules import effects, legality
from lucie.rules.deals import opening
from lucie.solver.encoding import decode_move, encode_game, flattened
from lucie.solver.kernel.layout import COUNTERS, MAX_MOVES, PILE
from lucie.solver.kernel.moves import legal_moves, play
from lucie.solver.kernel.piles import clear, lay_out
from tests.solver.samples import endgame, house_rules, rules_of

DEAL = 24


@numba.njit
def expand(game, piles, table, state, moves, children):
    """Read a position into `state`, and write its moves and where they lead."""
    if not game.piles_used:
        clear(game, piles)
    lay_out(game, piles, table, state)
    count = legal_moves(game, piles, state, moves)
    for number in range(count):
        for slot in range(len(state)):
            children[number, slot] = state[slot]
        play(game, piles, children[number], moves[number])
    return count


class Kernel:
    def __init__(self, start):
        self.game, self.piles = encode_game(start, DEAL)[0], np.empty(500_000, PILE)

    def expand(self, position):
        state, moves = (
            np.empty(self.game["slots"] + COUNTERS, np.int32),
            np.empty(MAX_MOVES, np.int64),
        )
        children = np.empty((MAX_MOVES, len(state)), np.int32)
        count = expand(self.game, self.piles, flattened(position), state, moves, children)
        names = [decode_move(position, int(move)) for move in moves[:count]]
        return state.tolist(), dict(zip(names, children[:count].tolist(), strict=True))


def walk(random, position, steps):
    """Wander, and compare every position's moves and the effect of the one that is made."""
    kernel = Kernel(position)
    _, successors = kernel.expand(position)
    for _ in range(steps):
        moves = legality.legal_moves(position)
        if position.won or not (moves or successors):
            return
        assert successors.keys() == set(moves), position
        kind = random.choice(sorted({kind_of(move) for move in moves}))
        move = random.choice([move for move in moves if kind_of(move) == kind])
        position, expected = effects.play(position, move, DEAL), successors[move]
        state, successors = kernel.expand(position)
        assert state == expected, (move, position)


def kind_of(move):
    """Rare kinds of move are picked as often as common ones."""
    return move.kind, move.source[:1], move.target[:1], move.count > 1, move.buried > 0


@pytest.mark.parametrize("slug", sorted(catalogue.slugs()))
def test_every_game_plays_as_the_rules_say(slug):
    random = Random(slug)
    walk(random, opening(rules_of(slug), DEAL), 80)
    walk(random, endgame(random, rules_of(slug), 16), 40)


def test_house_rules_play_as_the_rules_say():
    for seed in range(150):
        random = Random(seed)
        rules = house_rules(random)
        walk(random, opening(rules, seed + 1), 20)
        walk(random, endgame(random, rules, 12), 20)


@pytest.mark.parametrize("slug", ["la-belle-lucie", "alternative", "lucas-leaps", "free-fan"])
def test_every_line_of_two_moves_agrees(slug):
    start = opening(rules_of(slug), DEAL)
    kernel = Kernel(start)

    def perft(position, depth):
        state, successors = kernel.expand(position)
        if depth:
            moves = legality.legal_moves(position)
            after = {move: perft(effects.play(position, move, DEAL), depth - 1) for move in moves}
            assert successors == after
        return state

    perft(start, 2)
