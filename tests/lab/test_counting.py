"""Ranges, intervals and tallies."""

import random

import pytest

from lucie import InputError
from lucie.games.rates import Rate
from lucie.lab.deal_set import DealSet, parse_deals
from lucie.lab.tally import Tally
from lucie.lab.trial import Outcome


@pytest.mark.parametrize("text", ["1-1000", "1 – 1,000", "#0001..1_000"])
def test_a_range_includes_both_ends(text):
    assert parse_deals(text) == range(1, 1001)


def test_a_single_deal_and_long_numbers():
    assert parse_deals("24") == range(24, 25)
    assert len(parse_deals(f"{10**20}-{10**20 + 2}")) == 3


@pytest.mark.parametrize("text", ["", "5-", "-5", "0-5", "9-5", "1-2-3", "a-b", f"1-{10**20}"])
def test_bad_ranges(text):
    with pytest.raises(InputError):
        parse_deals(text)


def test_a_deal_set_agrees_with_a_plain_set():
    chance, compact, plain = random.Random(1), DealSet(), set()
    for _ in range(400):
        deal, asked = chance.randrange(1, 60), range(chance.randrange(1, 30), chance.randrange(70))
        assert compact.add(deal) == (deal not in plain)
        plain.add(deal)
        assert [n for gap in compact.gaps(asked) for n in gap] == sorted(set(asked) - plain)
    assert compact._edges == [1, 60]


@pytest.mark.parametrize(
    ("rate", "interval"),
    [
        (Rate(50, 50, 0), (0.4038, 0.5962)),
        (Rate(0, 10, 0), (0, 0.2775)),
        (Rate(10, 0, 0), (0.7225, 1)),
        (Rate(50, 0, 50), (0.4038, 1)),
        (Rate(0, 50, 50), (0, 0.5962)),
        (Rate(0, 0, 0), (0, 1)),
    ],
)
def test_the_wilson_interval_counts_unknowns_against_each_end(rate, interval):
    assert rate.interval == pytest.approx(interval, abs=5e-5)


def test_difficulty_goes_by_the_coachs_rate():
    grades = [Rate(won, 100 - won, 0).difficulty for won in (60, 59, 24, 4)]
    assert grades == ["easy", "medium", "hard", "very hard"]


def test_a_tally_stays_small():
    tally = Tally(None)
    tally.add(Outcome(n, "lost" if n % 4 else "won", n / 1e5, 0) for n in range(100_000))
    assert tally.rate == Rate(25_000, 75_000, 0)
    assert tally.times.total() == 100_000
    assert len(tally.history) + len(tally.times) < 600
