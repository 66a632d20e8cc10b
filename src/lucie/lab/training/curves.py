"""Fit the odds to games that the coach has played out.

Odds are asked of a player's positions, which are often worse than the coach's own. So in most of
these games, the coach takes over from a weaker player.
"""

import random
from collections.abc import Sequence

import numpy as np

from lucie.coach.search.best_first import ENDINGS, STUCK, UNFINISHED
from lucie.coach.search.calibration import Reals, Situation, logistic
from lucie.coach.search.player import SearchPlayer
from lucie.coach.view import View
from lucie.games.game import Game
from lucie.lab.panel import SEATS, panel_game, replay
from lucie.rules.record import Record
from lucie.rules.ruleset import Ruleset

MOVES_A_SAMPLE = 5
CAUTION = 1.0
"""How firmly a curve keeps to the search's own score where games are few."""
_NEWTON_STEPS = 50
_LONGEST_STEP = 1.0

Sample = tuple[Situation, bool]


def handed_over(rules: Ruleset, deal: int) -> Game:
    """A game as one of the weaker half of the panel left it, at some move up to its last."""
    game, chance = Game.from_record(Record("", deal, ruleset=rules)), random.Random(deal)
    moves = panel_game(rules, deal, chance.randrange(len(SEATS) // 2)).moves
    replay(game, moves[: int(len(moves) * chance.random() ** 2)])
    return game


def situations(game: Game) -> list[Situation]:
    """Follow hints on `game` to its end, and note the situation at every few moves."""
    player, met = SearchPlayer(game.position.ruleset), []
    while not game.won and (move := player.move(view := View.of(game.position))):
        if (len(game.moves) + (game.deal or 0)) % MOVES_A_SAMPLE == 0:
            met.append(player.situation(view))
        game.play(move)
    return met


def samples(rulesets: Sequence[Ruleset], deals: range) -> list[Sample]:
    """Situations that the coach met, each with whether it went on to win."""
    found: list[Sample] = []
    for deal in deals:
        game = handed_over(rulesets[deal % len(rulesets)], deal)
        found += [(situation, game.won) for situation in situations(game)]
    return found


def fit(found: Sequence[Sample]) -> Reals:
    """Logistic regression by Newton's method, for each ending apart."""
    width = len(found[0][0].terms)
    found = [sample for sample in found if sample[0].certainty is None]
    # The odds after a redeal come from the curve for a stuck search, which some games seldom meet.
    # A search that ran out with no win in sight is nearly the same thing.
    found += [
        (s._replace(ending=STUCK), won) for s, won in found if s.ending == UNFINISHED and s.redeals
    ]
    plain = np.eye(width)[0]
    curves = np.tile(plain, (ENDINGS, 1))
    for ending, curve in enumerate(curves):
        chosen = [sample for sample in found if sample[0].ending == ending]
        terms = np.array([situation.terms for situation, _ in chosen]).reshape(-1, width)
        wins = np.array([won for _, won in chosen])
        for _ in range(_NEWTON_STEPS):
            chances = logistic(terms @ curve)
            slope = terms.T @ (wins - chances) + CAUTION * (plain - curve)
            bend = (terms.T * chances * (1 - chances)) @ terms + CAUTION * np.eye(width)
            step = np.linalg.solve(bend, slope)
            curve += step / max(1, np.abs(step).max() / _LONGEST_STEP)
    return curves
