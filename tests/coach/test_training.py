import numpy as np
import pytest

from lucie import Game
from lucie.coach import View, odds, play_out
from lucie.coach.fans.values import spread
from lucie.coach.search.best_first import DRAWING
from lucie.coach.search.calibration import Situation, chance
from lucie.coach.search.network import BLANK_NETWORK
from lucie.coach.search.shuffles import NO_WORTHS
from lucie.coach.storage import DATA, FAN_VALUES, shuffles_file
from lucie.lab.training import curves, networks, shuffle_worths
from lucie.lab.training.builders import recipes
from lucie.lab.training.fan_values import fan_values
from lucie.lab.training.self_play import QuickDeal


def test_every_shipped_file_has_a_recipe():
    assert set(recipes()) == {path.name for path in DATA.iterdir()}


def test_a_few_shuffles_give_roughly_the_shipped_fan_table():
    rough, shipped = fan_values(0.004, jobs=1), np.load(DATA / FAN_VALUES)
    assert rough[0].mean() == pytest.approx(shipped[0].mean(), abs=0.01)
    assert np.corrcoef(rough.ravel(), shipped.ravel())[0, 1] > 0.7


@pytest.mark.parametrize("slug", ["super-flower-garden", "alternative"])
def test_fresh_shuffles_give_roughly_the_shipped_worths(slug):
    rules, generator = Game(slug, 1).position.ruleset, np.random.default_rng(1)
    shipped = spread(np.load(DATA / shuffles_file(slug))[0])
    for heights in [(13, 13, 13, 11), (12, 12, 13, 13), (13, 10, 12, 13), (11, 11, 12, 11)]:
        fresh = shuffle_worths._mean_chance(rules, NO_WORTHS, heights, 1000, generator)
        assert fresh == pytest.approx(shipped[heights], abs=0.08)


def test_self_play_repeats_exactly_and_learns_to_foresee_its_results(monkeypatch):
    monkeypatch.setattr(networks, "GAMES_A_ROUND", 30)
    monkeypatch.setattr(networks, "RECALLED_A_ROUND", 100)
    rules = Game("waning-moon", 1).position.ruleset
    first, second = (networks.learn([rules], 2) for _ in range(2))
    assert np.array_equal(first, second)
    won = next(
        episode
        for deal in range(1, 20)
        if (episode := QuickDeal(rules, deal).play(first, networks.EFFORT)).home == 1
    )
    before, after = (
        networks._targets(weights, 1.0, won.features, won.counts, won.priors).mean()
        for weights in (BLANK_NETWORK, first)
    )
    assert after > before + 0.02


def test_fitted_odds_recover_the_true_ones():
    generator = np.random.default_rng(0)
    situations = [
        Situation(DRAWING, score, 0.2, 0.3, 0, False) for score in generator.normal(size=5000)
    ]
    truth = 1 / (1 + np.exp([1 - 2 * situation.score for situation in situations]))
    fitted = curves.fit([*zip(situations, generator.random(len(truth)) < truth, strict=True)])
    assert [chance(situation, fitted) for situation in situations] == pytest.approx(truth, abs=0.05)


def test_opening_odds_add_up_to_the_games_won():
    games = [Game("la-belle-lucie", deal) for deal in range(1, 251)]
    given = np.array([odds(View.of(game.position)) for game in games])
    won = sum(map(play_out, games))
    assert won == pytest.approx(given.sum(), abs=3 * np.sqrt(given @ (1 - given)))
    assert won > 0.17 * len(games)
