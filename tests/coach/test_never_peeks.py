import random
from dataclasses import replace

import pytest

from lucie import Game, Record
from lucie.coach import View, hint, odds_after_redeal, review
from lucie.coach.players import player_for
from lucie.coach.search.network import load_network
from lucie.lab.panel import SEATS
from lucie.lab.training import self_play
from lucie.lab.training.self_play import STOCK_MOVE, QuickDeal
from tests.examples import CORE, wander

HIDING = [*CORE, "emperor", "blockade", "corona", "little-forty"]


def with_hidden_cards_shuffled(position, seed):
    depths = [*zip(position.tableau, position.face_down, strict=True)]
    hidden = [*position.stock, *(card for pile, depth in depths for card in pile[:depth])]
    random.Random(seed).shuffle(hidden)
    tableau = tuple(
        (*(hidden.pop() for _ in range(depth)), *pile[depth:]) for pile, depth in depths
    )
    return replace(position, tableau=tableau, stock=tuple(hidden))


def all_that_is_said(game):
    player_for.cache_clear()
    view = View.of(game.position)
    return view, hint(view), odds_after_redeal(view)


@pytest.mark.parametrize("slug", HIDING)
@pytest.mark.parametrize("steps", [0, 3, 25])
def test_another_deal_behind_the_same_visible_cards_changes_nothing(slug, steps):
    game = wander(Game(slug, 11), steps)
    other = with_hidden_cards_shuffled(game.position, steps)
    assert other != game.position or not other.stock
    twin = Game.from_record(Record(slug, 999, position=other.to_dict()))
    assert all_that_is_said(twin) == all_that_is_said(game)


@pytest.mark.parametrize("slug", ["la-belle-lucie", "alternative", "forty-thieves"])
def test_a_review_judges_a_choice_without_knowing_how_it_turned_out(slug):
    start = Game(slug, 4).position
    entries = []
    for deal in range(1, 9):
        position = with_hidden_cards_shuffled(start, deal).to_dict()
        game = Game.from_record(Record(slug, deal, position=position))
        game.play("draw" if start.stock else "redeal")
        entries += review(game)
    choices = {(e.odds_before, round(e.odds - e.luck, 9), e.grade, e.better) for e in entries}
    assert len(choices) == 1
    assert len({entry.luck for entry in entries}) > 1


def test_the_grading_panel_plays_alike_until_it_draws(monkeypatch):
    start = Game("waning-moon", 2).position
    openings = set()
    for seed in range(5):
        other = with_hidden_cards_shuffled(start, seed)
        monkeypatch.setattr(self_play, "opening", lambda rules, number, other=other: other)
        moves = (
            QuickDeal(start.ruleset, 2).play(load_network("waning-moon"), SEATS[-1]).moves.tolist()
        )
        openings.add(tuple(moves[: moves.index(STOCK_MOVE)]))
    assert len(openings) == 1
    assert openings != {()}
