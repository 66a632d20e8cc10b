"""Where a game could last be won."""

from dataclasses import replace
from itertools import count
from random import Random

import pytest

from lucie import Game, Record
from lucie.solver import Budget, last_winnable, solve
from tests.engine.samples import HARD

PLENTY = Budget(nodes=1_000_000)


def verdict(position):
    return solve(position, None, PLENTY).verdict


def fan_games(opening):
    return (game for deal in count(1) if verdict((game := Game("fan", deal)).position) == opening)


def wander(game, seed):
    random = Random(seed)
    while game.legal_moves and len(game.moves) < 40:
        game.play(random.choice(game.legal_moves))
    return game


def test_the_move_that_lost_the_game_is_found():
    games = (wander(game, game.deal) for game in fan_games("winnable"))
    spoiled = (game for game in games if verdict(game.position) == "lost")
    for _ in range(4):
        game = next(spoiled)
        last = [*map(verdict, game.positions)].index("lost") - 1
        found = last_winnable(game, PLENTY)
        assert (found.move_count, found.later_lost, found.opening) == (last, True, "winnable")
        moves = game.moves[:last] + found.solution.moves
        assert Game.from_record(replace(game.record(), moves=moves)).won


def test_a_game_that_never_could_be_won():
    found = last_winnable(wander(next(fan_games("lost")), 1), PLENTY)
    assert (found.move_count, found.solution, found.opening) == (None, None, "lost")


def test_a_game_that_can_still_be_won():
    game = Game("lucas-leaps", 1)
    game.play("draw")
    found = last_winnable(game, PLENTY)
    assert (found.move_count, found.opening) == (1, "winnable")


@pytest.mark.parametrize(
    "budget", [Budget(nodes=25_000), Budget(seconds=0.02), Budget(megabytes=8)], ids=repr
)
def test_what_the_budget_cannot_settle_stays_unknown(budget):
    game = Game.from_record(Record("eighty-thieves", position=HARD.to_dict()))
    game.play("draw")
    found = last_winnable(game, budget)
    assert (found.move_count, found.later_lost, found.opening) == (None, False, "unknown")
