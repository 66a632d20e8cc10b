import re

import pytest

from lucie import Game
from lucie.coach import View, hint, play_out
from lucie.coach.advice import plan as plan_for
from lucie.coach.view import views
from lucie.rules.cards import card_name
from lucie.rules.legality import carried
from tests.examples import CORE, endgame


@pytest.mark.parametrize(
    ("slug", "piles", "reason"),
    [
        ("trefoil", ["KH"], "Sends the King of Hearts home."),
        (
            "trefoil",
            ["KH QH"],
            "Sends the Queen of Hearts home, and frees the King of Hearts to follow.",
        ),
        ("trefoil", ["JH QH", "KH"], "Frees the Jack of Hearts to go home in 2 moves."),
        ("trefoil", ["TH JH QH", "KH"], "Frees the Ten of Hearts to go home in 3 moves."),
        ("waning-moon", ["QH KH"], "Frees the Queen of Hearts to go home in 2 moves."),
    ],
)
def test_reasons_in_small_endings(slug, piles, reason):
    given = hint(View.of(endgame(slug, *piles).position))
    assert (given.reason, given.odds) == (reason, 1)


@pytest.mark.parametrize("slug", [*CORE, "free-fan", "josephine"])
def test_what_a_reason_promises_comes_to_pass(slug):
    played = Game(slug, 3)
    play_out(played)
    promises = 0
    for view in [*views(played)][:-1:3]:
        reason, plan = hint(view).reason, plan_for(view).moves
        assert len(reason) < 90
        assert "??" not in reason
        if promise := re.fullmatch(
            r"(Frees the (.*) to go home|Empties a pile) in (\d+) moves\.", reason
        ):
            *first, last = plan[: int(promise[3])]
            for move in first:
                view = view.after(move)
            cards = carried(view.table, last)
            if promise[2]:
                assert (card_name(cards[0]), last.target[0]) == (promise[2], "f")
            else:
                assert cards == view.table.piles[last.source]
            promises += 1
    assert promises
