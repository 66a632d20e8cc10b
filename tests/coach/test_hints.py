import random

import pytest

from lucie import Game, Record
from lucie.coach import View, hint, odds, odds_after_redeal, play_out
from lucie.coach.players import player_for
from lucie.coach.search import player as search_player
from lucie.coach.search.best_first import Effort
from lucie.rules.moves import DRAW, REDEAL
from tests.engine.samples import house_rules
from tests.examples import ALL, CORE, endgame, wander

PLAIN_ENDS = ("The game is won.", "No move is left.", "The coach finds no move that helps")


def advice(game):
    return hint(View.of(game.position))


def follow_to_the_end(game):
    met, player = {game.position}, player_for(game.position.ruleset)
    while not game.won and (move := player.move(View.of(game.position))):
        game.play(move)
        assert game.position not in met, game
        met.add(game.position)
    last = advice(game)
    assert last.move is None
    assert last.reason.startswith(PLAIN_ENDS)
    assert not {DRAW, REDEAL} & set(game.legal_moves)


@pytest.fixture
def short_sighted(monkeypatch):
    """A search cut this short is quick, and changes its mind far more often than the real one."""
    for name in ("CORE_EFFORT", "FAN_EFFORT", "GENERAL_EFFORT"):
        monkeypatch.setattr(search_player, name, Effort(drawing=20, final=40))
    player_for.cache_clear()
    yield
    player_for.cache_clear()


@pytest.mark.parametrize("slug", CORE)
def test_hints_alone_end_200_deals_with_no_position_repeated(slug, short_sighted):
    for deal in range(1, 201):
        follow_to_the_end(Game(slug, deal))


@pytest.mark.parametrize("slug", ALL)
def test_hints_take_over_from_a_careless_player_in_every_game(slug, short_sighted):
    follow_to_the_end(wander(Game(slug, 5), 30))


def test_hints_work_under_any_house_rules(short_sighted):
    generator = random.Random(1)
    for deal in range(1, 41):
        game = Game.from_record(Record("house", deal, ruleset=house_rules(generator)))
        first = advice(wander(game, deal % 12))
        assert first.move is None or first.move in game.legal_moves
        assert 0 <= first.odds <= 1
        follow_to_the_end(game)


def test_without_its_guard_the_search_would_go_round(short_sighted, monkeypatch):
    monkeypatch.setattr(search_player.SearchPlayer, "_circles", lambda *_: False)
    with pytest.raises(AssertionError, match="<Game"):
        for deal in range(1, 201):
            follow_to_the_end(Game("super-flower-garden", deal))


@pytest.mark.parametrize("slug", CORE)
def test_one_hint_at_a_time_is_the_player_that_is_measured(slug):
    measured = Game(slug, 7)
    play_out(measured)
    for position, move in [*zip(measured.positions, measured.moves, strict=False)][::8]:
        player_for.cache_clear()
        assert hint(View.of(position)).move == move


def test_the_hint_names_the_draw_when_nothing_else_is_left():
    games = (Game("forty-thieves", deal) for deal in range(1, 100))
    given = advice(next(game for game in games if game.legal_moves == [DRAW]))
    assert (given.move, given.reason) == (DRAW, "Draw: no card can be played.")


def test_the_hint_names_the_redeal_when_nothing_else_is_left():
    game = endgame("la-belle-lucie", "QH KH", redeals=1)
    assert advice(game).move == REDEAL
    assert advice(game).reason == "Redeal: no card can be played."
    # Half of all shuffles put the Queen on top.
    assert advice(game).odds == pytest.approx(0.5, abs=0.04)
    assert odds_after_redeal(View.of(game.position)) == advice(game).odds


@pytest.mark.parametrize("slug", ["la-belle-lucie", "super-flower-garden"])
def test_a_card_is_kept_for_the_shuffle_where_that_is_worth_more(slug):
    # Three cards make one fan, which must fall in order. A fourth has a chance of lying alone.
    game = endgame(slug, "JH KH QH", "KS", redeals=1)
    kept = advice(game)
    assert kept.reason == "Redeal: the King of Spades is worth more in the shuffle than at home."
    game.play("t2-f")
    assert advice(game).odds < kept.odds


def test_a_dead_game_gets_a_plain_message_and_no_odds():
    view = View.of(endgame("la-belle-lucie", "QH KH").position)
    assert (hint(view).move, odds(view), odds_after_redeal(view)) == (None, 0, None)


def test_a_win_that_needs_a_card_taken_back_is_not_called_a_dead_end():
    game = endgame("super-flower-garden", "KH QH TH 8H 9H", "KS QS JS JH")
    assert advice(game).reason.endswith("never tries taking a card back.")
    for move in ("f2-t2", "t1-t2"):
        game.play(move)
    assert play_out(game)


@pytest.mark.parametrize(
    ("slug", "piles"),
    [
        ("waning-moon", ["9H KH QH JH TH"]),
        ("lucas-leaps", ["9H JH TH", "9C KC QC", "KH QH", "JC TC"]),
    ],
)
def test_wins_that_need_spaces_are_found(slug, piles):
    assert play_out(endgame(slug, *piles))


@pytest.mark.parametrize("slug", ["la-belle-lucie", "super-flower-garden", "alternative"])
def test_redealing_at_once_never_beats_the_coachs_own_plan(slug):
    for deal in range(1, 11):
        view = View.of(Game(slug, deal).position)
        assert 0 < odds_after_redeal(view) <= odds(view)
