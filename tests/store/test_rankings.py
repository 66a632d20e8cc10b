"""The clock and the order of a daily deal's wins."""

from datetime import timedelta

import pytest

from lucie.store import daily, players, rankings
from lucie.store.clock import DAY, day_of
from lucie.store.errors import ConflictError
from tests.store.devices import NOW, Device

DEAL = "trefoil", day_of(NOW)


def winner(database, milliseconds, moves, assisted=False, start=NOW):
    device = Device(database)
    device.write(daily.start, *DEAL, start)
    device.write(daily.finish, *DEAL, moves=moves, assisted=assisted, now=start + milliseconds)
    return device


def table(device, assisted=False, order="time"):
    with device.database.reading() as db:
        player = players.find(db, device.secret)
        viewer = player, daily.result(db, player, *DEAL)
        entries = rankings.ranking(db, *DEAL, assisted=assisted, order=order, viewer=viewer)
    return [(entry.place, entry.milliseconds, entry.moves, entry.you) for entry in entries]


def test_a_day_keeps_its_first_deal(database):
    first = daily.Deal("9" * 40, "easy")
    with database.writing() as db:
        assert daily.pin(db, *DEAL, first) == daily.pin(db, *DEAL, daily.Deal("2", "hard")) == first


def test_the_first_start_and_the_first_win_count(database):
    device = Device(database)
    assert [device.write(daily.start, *DEAL, NOW + later) for later in (0, 500)] == [NOW, NOW]
    for later, moves in ((900, 70), (950, 60)):
        result = device.write(daily.finish, *DEAL, moves=moves, assisted=False, now=NOW + later)
        assert result == (False, 900, 70)


def test_only_a_timely_win_of_todays_deal_is_ranked(database):
    device = Device(database)
    with pytest.raises(ConflictError, match="did not time"):
        device.write(daily.finish, *DEAL, moves=60, assisted=False, now=NOW)
    with pytest.raises(ConflictError, match="Only today"):
        device.write(daily.start, "trefoil", day_of(NOW) - timedelta(1), NOW)
    with pytest.raises(ConflictError, match="24 hours"):
        winner(database, DAY + 1, 60)
    assert table(winner(database, DAY, 60)) == [(1, DAY, 60, True)]


def test_orders_ties_and_assisted_wins(database):
    for result in ((300, 60), (100, 80), (100, 80), (50, 50, True)):
        winner(database, *result)
    me = winner(database, 100, 90)
    assert [row[0::3] for row in table(me)] == [(1, False), (1, False), (3, True), (4, False)]
    assert [row[2] for row in table(me, order="moves")] == [60, 80, 80, 90]
    assert table(me, assisted=True) == [(1, 50, 50, False)]


def test_ones_own_place_follows_the_best(database, monkeypatch):
    *_, last_counted, beyond = [winner(database, 100 + n, 60) for n in range(23)]
    monkeypatch.setattr(rankings, "LAST_PLACE", 22)
    assert table(last_counted)[19:] == [(20, 119, 60, False), (22, 121, 60, True)]
    assert table(beyond)[20:] == [(None, 122, 60, True)]


def test_joined_players_keep_one_result_the_first(database):
    first, second = winner(database, 900, 70), winner(database, 10, 60, start=NOW + 1000)
    looker = Device(database)
    looker.write(daily.start, *DEAL, NOW - 1)
    first.join(second)
    second.join(looker)
    assert table(looker) == [(1, 900, 70, True)]
