"""Secrets, join codes, names, and what is held for how long."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest
from sqlalchemy import select

from lucie import InputError
from lucie.store import daily, feedback, holdings, joining, names, players
from lucie.store.clock import DAY, day_of
from lucie.store.errors import ConflictError, NotFoundError, UnknownPlayerError
from lucie.store.tables import metadata
from tests.store.devices import NOW, Device, joined


def rows(database):
    with database.reading() as db:
        return [row for table in metadata.sorted_tables for row in db.execute(select(table))]


@pytest.fixture
def busy(database):
    """A player with a row in every table that can hold one."""
    device = Device(database)
    device.save("p", "ab")
    device.sync()
    device.write(names.rename, "Ada")
    device.write(daily.start, "trefoil", day_of(NOW), NOW)
    device.write(feedback.add, "id", "Hello", reply_to="ada@example.org", now=NOW)
    device.code = device.write(joining.invite, NOW)
    return device


def test_no_secret_or_code_is_stored(database, busy):
    stored = repr([tuple(row) for row in rows(database)])
    assert players.digest(busy.secret) in stored
    assert not any(text in stored for text in (busy.secret, busy.code, busy.code.replace("-", "")))


def test_the_download_holds_everything_and_only_ones_own(database, busy):
    held = json.loads(busy.read(holdings.export))
    assert (held["name"], held["plays"]) == ("Ada", [busy.plays["p"]])
    assert held["messages"][0]["reply_to"] == "ada@example.org"
    assert held["daily"][0]["day"] == str(day_of(NOW))
    assert len(held["secret_hashes"]) == len(held["join_codes"]) == 1
    other = json.loads(Device(database).read(holdings.export))
    assert other["plays"] == other["messages"] == other["daily"] == other["join_codes"] == []


def test_erasing_leaves_no_row_and_stops_every_device(database, busy):
    second = Device(database)
    second.join(busy)
    busy.write(players.erase)
    assert rows(database) == []
    with pytest.raises(UnknownPlayerError):
        second.sync()


def test_the_last_device_to_leave_takes_the_data_with_it(database):
    one, two = joined(database)
    one.write(players.leave)
    assert two.read(players.device_count) == 1
    two.write(players.leave)
    assert rows(database) == []


def test_a_join_brings_the_guests_name_messages_and_attempts(database, busy):
    host = Device(database)
    busy.join(host)
    held = json.loads(host.read(holdings.export))
    assert held["name"] == "Ada"
    assert [len(held[key]) for key in ("messages", "daily", "plays", "secret_hashes")] == [
        1,
        1,
        1,
        2,
    ]


def test_a_code_works_once_however_it_is_typed(database, busy):
    guest, typed = Device(database), f" {busy.code.lower().replace('-', ' ').replace('0', 'o')}\n"
    with pytest.raises(ConflictError, match="your own"):
        busy.write(joining.join, busy.code, NOW)
    with pytest.raises(NotFoundError):
        guest.write(joining.join, typed, NOW + joining.LIFETIME)
    guest.write(joining.join, typed, NOW)
    guest.write(joining.join, typed, NOW)
    with pytest.raises(NotFoundError):
        Device(database).write(joining.join, busy.code, NOW)
    assert busy.read(players.device_count) == 2


def test_of_four_that_race_for_a_code_one_gets_in(database, busy):
    with ThreadPoolExecutor(4) as threads:
        guests = [Device(database) for _ in range(4)]
        tries = [threads.submit(guest.write, joining.join, busy.code, NOW) for guest in guests]
    assert sum(isinstance(attempt.exception(), NotFoundError) for attempt in tries) == 3
    assert busy.read(players.device_count) == 2


def test_names_are_tidied_or_refused(busy):
    shown = {"  Zoe\u0308 \n B ": "Zoë B", "<b>'; --": "<b>'; --", "👩‍🚀": "👩‍🚀", " ": None}
    assert {typed: busy.write(names.rename, typed) for typed in shown} == shown
    for typed in ("x" * 25, "a\x1b[2J", "a\0", "\u202eevil", "\u200d"):
        with pytest.raises(InputError):
            busy.write(names.rename, typed)


def test_a_removed_name_stays_away_in_any_spelling(database, busy):
    with database.writing() as db:
        assert names.in_use(db) == {"Ada": 1}
        assert names.remove(db, "ADA") == 1
        assert names.in_use(db) == {}
    with pytest.raises(ConflictError):
        busy.write(names.rename, "\uff41 d a")


def test_each_thing_is_kept_for_its_stated_time(database, busy):
    def held_after(days):
        with database.writing() as db:
            holdings.expire(db, NOW + days * DAY)
        return json.loads(busy.read(holdings.export))

    with database.writing() as db:
        feedback.close(db, 1, NOW)
    assert held_after(0)["join_codes"]
    assert not held_after(1)["join_codes"]
    assert held_after(90)["messages"]
    assert not held_after(91)["messages"]
    assert held_after(730)["plays"]
    with pytest.raises(UnknownPlayerError):
        held_after(731)
    assert rows(database) == []
