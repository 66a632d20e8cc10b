"""The coach's kernels, held to the rules."""

import random
import subprocess
import sys

import numpy as np
import pytest

from lucie import Game, Record
from lucie.coach import View, odds, play_out
from lucie.coach.fans.values import round_values
from lucie.coach.search.best_first import Effort
from lucie.coach.search.encoding import decode, encode
from lucie.coach.search.layouts import layout_of
from lucie.coach.search.moves import MOST_MOVES, list_moves
from lucie.coach.search.network import BLANK_NETWORK
from lucie.engine.jit import kernel
from lucie.games import catalogue
from lucie.lab.panel import replay
from lucie.lab.training.self_play import QuickDeal
from lucie.rules import effects
from lucie.rules.cards import RANKS
from lucie.rules.legality import carried, legal_moves
from tests.engine.samples import house_rules
from tests.examples import ALL, endgame, wander

RULESETS = [catalogue.find(slug).ruleset for slug in ALL]
RULESETS += [house_rules(random.Random(seed)) for seed in range(60)]


@kernel
def listed_moves(layout, board, faces):
    moves = np.empty(MOST_MOVES, np.int64)
    return moves[: list_moves(layout, board, faces, moves)]


def gist(position, move):
    """A move, with all spaces alike, all cells alike and all foundations alike."""
    onto_card = move.target[0] == "t" and position.piles[move.target]
    return move.source, move.count, move.buried, move.target if onto_card else move.target[0]


def is_considered(position, move):
    if move.kind != "carry" or move.source[0] == "f" or move.source[0] == move.target[0] == "c":
        return False
    whole_pile = move.source[0] == "t" and carried(position, move) == position.piles[move.source]
    return not (whole_pile and move.target[0] == "t" and not position.piles[move.target])


def test_the_search_lists_the_legal_moves_but_for_take_backs_and_idle_ones():
    for deal, rules in enumerate(RULESETS, 1):
        game = wander(Game.from_record(Record("house", deal, ruleset=rules)), 40, deal)
        for position in game.positions[::8]:
            table = View.of(position).table
            listed = [
                decode(table, m) for m in listed_moves(layout_of(rules), *encode(table)).tolist()
            ]
            legal = [move for move in legal_moves(position) if is_considered(position, move)]
            assert {gist(position, m) for m in listed} == {gist(position, m) for m in legal}


def test_games_played_inside_the_kernel_replay_through_the_rules():
    for deal, rules in enumerate(RULESETS, 1):
        episode = QuickDeal(rules, deal).play(BLANK_NETWORK, Effort(10, 50, noise=0.1))
        game = Game.from_record(Record("house", deal, ruleset=rules))
        replay(game, episode.moves)
        assert sum(map(len, game.position.foundations)) / len(rules.pack) == episode.home


def best_by_trying_everything(start):
    values, met, waiting = round_values(start.redeals), {start}, [start]
    while waiting:
        position = waiting.pop()
        for move in legal_moves(position):
            if move.source[:1] == "t" and (after := effects.play(position, move)) not in met:
                met.add(after)
                waiting.append(after)
    return max(values[tuple(map(len, position.foundations))] for position in met)


@pytest.mark.parametrize("redeals", [0, 1, 2])
def test_a_fan_round_is_played_as_well_as_by_unpruned_search(redeals):
    generator = random.Random(redeals)
    for _ in range(40):
        cards = [r + suit for suit in "CSHD" for r in RANKS[generator.randint(8, 11) :]]
        generator.shuffle(cards)
        fans = [" ".join(cards[n : n + 3]) for n in range(0, len(cards), 3)]
        game = endgame("la-belle-lucie", *fans, redeals=redeals)
        best = best_by_trying_everything(game.position)
        assert odds(View.of(game.position)) == pytest.approx(best, abs=1e-6)
        play_out(game)
        last = [position for position in game.positions if position.redeals == redeals][-1]
        assert round_values(redeals)[tuple(map(len, last.foundations))] == best


def test_a_search_reads_nothing_from_memory_that_it_has_freed():
    # In a fresh process, this deal's search hands its nodes' pages back to the system.
    code = "from lucie import Game, coach; coach.play_out(Game('shamrocks', 27))"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
