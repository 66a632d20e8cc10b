"""No play is lost or doubled, whatever the devices did apart."""

import random
from concurrent.futures import ThreadPoolExecutor

import pytest

from lucie.rules.errors import InputError
from lucie.store import plays
from lucie.store.errors import ConflictError
from tests.store.devices import Device, joined, play, settle


@pytest.fixture
def pair(database):
    """Two devices that both have the play `p`, two moves in."""
    one, two = joined(database)
    one.save("p", "ab")
    settle(one, two)
    return one, two


def test_histories_merge_both_ways_over_many_pages(database):
    one, two = Device(database), Device(database)
    for n in range(60):
        one.save(f"one{n}", "a")
        two.save(f"two{n}", "b")
    settle(one, two)
    assert len(one.plays) == len(two.plays) == 60
    two.join(one)
    settle(one, two)
    assert one.history == two.history
    assert one.lines == ["a"] * 60 + ["b"] * 60


def test_long_plays_come_in_shorter_pages(database):
    one, two = joined(database)
    for name in "abc":
        one.save(name, ["t10-t11"] * 10_000, redo=["t10-t11"] * 20_000)
    one.sync()
    assert len(two.send()[1].changed) == 2
    two.sync()
    assert two.history == one.history


def test_an_undo_reaches_the_other_device(pair):
    one, two = pair
    two.save("p", "a", undos=1)
    settle(two, one)
    assert one.lines == two.lines == ["a"]


@pytest.mark.parametrize("turn", [1, -1])
def test_the_further_of_two_versions_stands_with_the_help_of_both(pair, turn):
    one, two = pair
    one.save("p", "abc", hints=2)
    two.save("p", "abcd")
    settle(*pair[::turn])
    assert one.history == two.history
    assert (one.lines, one.plays["p"]["hints"], one.plays["p"]["outcome"]) == (["abcd"], 2, None)


@pytest.mark.parametrize("turn", [1, -1])
def test_finished_plays_keep_their_moves_and_outcomes(pair, turn):
    one, two = pair
    one.save("p", "abc", outcome="won")
    two.save("p", "ab", outcome="abandoned", hints=1, updated=9)
    settle(*pair[::turn])
    assert one.history == two.history
    ends = {play["outcome"]: "".join(play["record"]["moves"]) for play in one.plays.values()}
    assert ends == {"won": "abc", "abandoned": "ab"}


def test_a_stale_copy_rolls_nobody_back_though_it_names_the_newest_version(pair):
    one, two = pair
    one.save("p", "abcd")
    settle(one, two)
    two.save("p", "ab", updated=9)
    settle(two, one)
    assert one.lines == two.lines == ["abcd"]


def test_playing_on_past_an_undone_move_makes_no_copy_though_the_base_is_old(pair):
    one, two = pair
    one.save("p", "ab", redo=["c"], undos=1)
    settle(one, two)
    one.save("p", "ab", redo=["c"], undos=1, updated=5)
    two.save("p", "abx", undos=1)
    settle(one, two)
    assert one.lines == two.lines == ["abx"]


def test_a_play_with_too_many_ways_is_refused(pair):
    one, _ = pair
    with pytest.raises(InputError, match="at most 20 different ways"):
        for way in range(plays.MAX_WAYS):
            one.write(plays.exchange, None, [plays.Change(play("p", [f"{way}", *"yz"]))])
    assert way == plays.MAX_WAYS - 1


def test_two_ways_of_one_play_are_both_kept_once_though_answers_are_lost(pair):
    one, two = pair
    one.save("p", "abx")
    one.sync()
    two.save("p", "aby")
    two.send()
    two.send()
    two.save("p", "abz")
    settle(two, one)
    assert one.history == two.history
    assert one.lines == ["abx", "abz"]


def test_a_lost_answer_followed_by_an_undo_makes_no_copy(pair):
    one, two = pair
    one.save("p", "abx")
    one.send()
    one.save("p", "aby")
    settle(one, two)
    assert two.lines == ["aby"]


def test_an_overtaken_request_changes_nothing(pair):
    one, two = pair
    one.save("p", "abx")
    late = plays.Change(one.plays["p"], one.bases["p"])
    one.save("p", "aby")
    one.sync()
    one.write(plays.exchange, None, [late])
    settle(one, two)
    assert one.lines == two.lines == ["aby"]


@pytest.mark.parametrize("guests_clock", [0, 9])
def test_a_play_that_both_had_before_joining_is_not_doubled(database, guests_clock):
    host, guests = Device(database), joined(database)
    for device, last, updated in ((host, "x", 5), (guests[0], "y", guests_clock)):
        device.save("same", "ab")
        device.save("split", "c" + last, updated=updated)
    settle(host, *guests)
    guests[0].join(host)
    settle(host, *guests)
    assert host.lines == guests[0].lines == guests[1].lines == ["ab", "cx", "cy"]


def test_an_old_copy_sent_again_after_a_join_makes_no_second_play(pair, database):
    one, two = pair
    one.save("p", "ax", updated=1)
    one.sync()
    one.join(Device(database))
    settle(two, one)
    assert one.lines == two.lines == ["ax"]


def test_one_id_means_a_different_play_for_each_player(database):
    owner, stranger = Device(database), Device(database)
    owner.save("p", "abc")
    owner.sync()
    stranger.cursor, stranger.bases = owner.cursor._replace(sequence=0), owner.bases.copy()
    stranger.save("p", "x")
    settle(stranger, owner)
    assert (owner.lines, stranger.lines) == (["abc"], ["x"])


def test_a_full_history_refuses_growth_and_keeps_what_it_has(pair, monkeypatch):
    one, two = pair
    monkeypatch.setattr(plays, "MAX_STORED_BYTES", 300)
    one.save("q", "abc")
    with pytest.raises(ConflictError, match="at most"):
        one.sync()
    two.sync()
    assert two.lines == ["ab"]


@pytest.mark.parametrize("seed", range(3))
def test_random_play_on_three_devices_ends_the_same_with_every_move(database, seed):
    choose, devices = random.Random(seed), joined(database, 3)
    made = [f"m{n}" for n in range(60)]
    for move in made:
        device = choose.choice(devices)
        play_id = choose.choice([*sorted(device.plays), move])
        before = device.plays[play_id]["record"]["moves"] if play_id in device.plays else []
        device.save(play_id, [*before, move])
        choose.choice([device.sync, device.send, list, list])()
    settle(*devices)
    assert devices[0].history == devices[1].history == devices[2].history
    lines = [tuple(play["record"]["moves"]) for play in devices[0].plays.values()]
    assert {move for line in lines for move in line} == set(made)
    assert len(set(lines)) == len(lines)


def test_devices_that_write_at_once_miss_nothing(database):
    devices = joined(database, 4)

    def busy(device):
        for n in range(15):
            device.save(f"{device.secret}{n}", "a")
            device.sync()

    with ThreadPoolExecutor(4) as threads:
        list(threads.map(busy, devices))
    settle(*devices)
    assert [len(device.plays) for device in devices] == [60] * 4
