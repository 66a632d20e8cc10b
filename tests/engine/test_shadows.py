"""A shadow is lost only if its game is, and small ones settle deals that no search could."""

from collections import Counter
from random import Random

import pytest

from lucie import Game
from lucie.solver import Budget, solve
from tests.engine.fuzz import shadows_of_a_win

GAMES = ["house-in-the-wood", "house-on-the-hill", "scotch-patience", "shamrocks", "fan"]


@pytest.mark.parametrize("slug", GAMES)
def test_no_shadow_is_lost_along_a_winning_line(slug):
    random, counts = Random(slug), Counter()
    for game in (Game(slug, deal) for deal in range(1, 9)):
        for move in solve(game.position, None, Budget(nodes=5000)).moves:
            if len(game.moves) % 15 == 0:
                counts.update(shadows_of_a_win(game.position, random))
            game.play(move)
    assert counts["shadows won"] >= 20


def test_a_knot_of_five_cards_loses_a_deal_of_two_decks():
    # One King of Spades lies on a Queen, and the other on a Ten that the second Queen must follow.
    found = solve(Game("house-in-the-wood", 2_000_014).position, None, Budget(nodes=5000))
    assert found.verdict == "lost"
