import pytest

from lucie import Game, Move
from lucie.coach import View, odds, play_out, review
from tests.examples import ALL, CORE, endgame, wander


def test_a_thrown_away_win_is_a_blunder_with_the_better_move():
    # Once the Jack covers the Queen, the Queen cannot move off the Nine.
    game = endgame("la-belle-lucie", "9H QH", "TH JH", "KH")
    game.play("t2-t1")
    (entry,) = review(game)
    assert (entry.grade, entry.odds_before, entry.odds, entry.luck) == ("blunder", 1, 0, 0)
    assert entry.better == Move.parse("t1-t3")
    assert entry.reason == "Frees the Nine of Hearts to go home in 2 moves."


def test_another_way_to_win_is_no_mistake():
    game = endgame("la-belle-lucie", "KC", "KH")
    game.play("t2-f")
    assert [(entry.grade, entry.better) for entry in review(game)] == [("good", None)]


def test_an_early_redeal_is_a_mistake_however_well_it_turns_out():
    game = endgame("la-belle-lucie", "KH QH", redeals=1)
    game.play("redeal")
    (entry,) = review(game)
    assert entry.grade == "blunder"
    assert entry.odds - entry.luck == pytest.approx(0.5, abs=0.04)


def test_drawing_past_cards_that_could_be_played_is_the_players_doing():
    game = Game("waning-moon", 1)
    while game.position.stock:
        game.play("draw")
    entries = [*review(game)]
    assert entries[-1].odds < entries[0].odds_before - 0.3
    assert any(entry.better and entry.move.kind == "draw" for entry in entries)


@pytest.mark.parametrize("slug", CORE)
def test_the_coach_is_never_blamed_for_its_luck(slug):
    game = Game(slug, 2)
    won = play_out(game)
    entries = [*review(game)]
    assert [entry.move for entry in entries] == [*game.moves]
    assert {entry.grade for entry in entries} == {"best"}
    assert entries[-1].odds == won
    assert all(entry.luck == 0 for entry in entries if entry.move.kind == "carry")


def test_every_game_can_be_reviewed():
    for slug in ALL:
        game = wander(Game(slug, 9), 6)
        entries = [*review(game)]
        assert [e.odds for e in entries] == [odds(View.of(p)) for p in game.positions[1:]]
        assert all(e.better != e.move and bool(e.better) == bool(e.reason) for e in entries)
