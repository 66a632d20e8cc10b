import hashlib

import pytest

from lucie import Game, InputError
from tests.examples import endgame


@pytest.mark.parametrize(
    ("slug", "number", "first", "last", "stock"),
    [
        ("la-belle-lucie", 24, "4C 3C 3S", "AS", ""),
        ("trefoil", 31999, "JD 7S TS", "5D TD 3S", ""),
        ("alternative", 32000, "7S 4H 4S", "2S JD AS", ""),
        ("lucas-leaps", 24, "KC 5H AH 5D", "AD KH JD 7C", "AH QC 9S"),
        ("forty-thieves", 10**19 + 7, "AH 3H 7D 7S", "8S 9C 9H 3D", "AD AD 6H"),
    ],
)
def test_a_number_means_the_same_cards_for_ever(slug, number, first, last, stock):
    position = Game(slug, number).position
    piles = position.tableau[0], position.tableau[-1], position.stock[:3]
    assert [" ".join(pile) for pile in piles] == [first, last, stock]


@pytest.mark.parametrize("typed", ["24", "#00024", "-24", " 2 4 ", "0,024", 24])
def test_a_number_may_be_typed_with_marks(typed):
    assert Game("trefoil", typed).deal == 24


@pytest.mark.parametrize("typed", ["", "0", "abc", "2e4", "٢٤", "9" * 41, 0, -3, 2.5, True, 10**40])
def test_a_bad_number_is_refused(typed):
    with pytest.raises(InputError, match="not a deal number"):
        Game("trefoil", typed)


def test_each_redeal_sorts_the_cards_by_their_digests():
    game = Game("la-belle-lucie", "024")
    game.play("t18-f")
    for k in (1, 2):
        left = [card for pile in game.position.tableau for card in pile]
        left.sort(key=lambda card: hashlib.sha256(f"lucie:24:{k}:{card}:1".encode()).hexdigest())
        game.play("redeal")
        assert game.position.tableau == tuple(tuple(left[n : n + 3]) for n in range(0, 54, 3))
        assert game.position.foundations[0] == ("AS",)


def test_a_redeal_depends_only_on_which_cards_are_left():
    games = [
        endgame("la-belle-lucie", "KH QH JH", "KS", redeals=1),
        endgame("la-belle-lucie", "JH", "KS KH", "QH", redeals=1),
    ]
    for game in games:
        game.play("redeal")
    assert games[0].position == games[1].position
    assert [len(pile) for pile in games[0].position.tableau] == [3, 1] + [0] * 16
