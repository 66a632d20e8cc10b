"""A survey's file: whatever byte it is cut at, no deal is lost or counted twice."""

import json
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace

import pytest

from lucie import InputError
from lucie.games import catalogue
from lucie.games.rates import Rate
from lucie.lab.survey import open_survey
from lucie.lab.trial import RESULTS, Outcome, Trial
from lucie.lab.workers import Workers
from lucie.solver import Budget


@dataclass(frozen=True)
class ByNumber(Trial):
    """Decides a deal from its number, so that these tests are about the file alone."""

    def play(self, deals):
        return [Outcome(deal, RESULTS[deal % 3], 0.5, deal) for deal in deals]


TRIAL = ByNumber("fan", catalogue.find("fan").ruleset, Budget(nodes=100))


def run(survey):
    with ThreadPoolExecutor(2) as executor:
        list(survey.run(Workers(executor, lambda: 2, list)))


def finish(out, deals=range(1, 7), trial=TRIAL):
    with open_survey(trial, deals, out) as survey:
        run(survey)
    return survey.tally.rate


def stored(out):
    return sorted(int(json.loads(line)["deal"]) for line in out.read_bytes().splitlines()[1:])


@pytest.fixture
def out(tmp_path):
    finish(tmp_path / "out.jsonl")
    return tmp_path / "out.jsonl"


def test_a_file_cut_at_any_byte_resumes(out):
    whole = out.read_bytes()
    for size in range(len(whole) + 1):
        out.write_bytes(whole[:size])
        assert finish(out) == Rate(2, 2, 2)
        assert stored(out) == [1, 2, 3, 4, 5, 6]


def test_the_range_may_change(out):
    assert finish(out, range(10, 13)) == Rate(1, 1, 1)
    assert finish(out, range(2, 4)) == Rate(1, 0, 1)
    assert finish(out, range(1, 13)) == Rate(4, 4, 4)
    assert stored(out) == list(range(1, 13))


def test_a_repeated_line_counts_once_in_a_file_saved_on_windows(out):
    lines = out.read_bytes().splitlines()
    out.write_bytes(b"\xef\xbb\xbf" + b"\r\n".join([*lines, b"", lines[-1], b""]))
    with open_survey(TRIAL, range(1, 7), out) as survey:
        assert survey.finished
    assert survey.tally.rate == Rate(2, 2, 2)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (
            {"budget": Budget(nodes=200)},
            "--nodes 100, and this run has --player solver --nodes 200",
        ),
        ({"budget": Budget(1.5, 100)}, "with --player solver --nodes 100, and .* --time 1.5 "),
        ({"budget": None}, r"this run has --player coach\. Give the same"),
        ({"ruleset": catalogue.find("trefoil").ruleset}, "other rules, those of 'fan'"),
    ],
)
def test_other_settings_are_refused(out, change, cause):
    before = out.read_bytes()
    with pytest.raises(InputError, match=cause):
        finish(out, trial=replace(TRIAL, **change))
    assert out.read_bytes() == before


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda _: b"my notes", "not a survey's file"),
        (lambda _: b'{"format": 1, "game": "fan"}\n', "not a survey's file"),
        (lambda text: text.replace(b'"survey": 1', b'"survey": 2'), "survey format 2"),
        (lambda text: text.replace(b"\n", b"\n{\n", 1), "damaged at line 2"),
        (lambda text: text.replace(b'"won"', b'"drawn"'), "damaged at line"),
    ],
)
def test_a_file_that_is_not_ours_is_left_alone(out, spoil, cause):
    out.write_bytes(before := spoil(out.read_bytes()))
    with pytest.raises(InputError, match=cause):
        finish(out)
    assert out.read_bytes() == before


def test_a_file_that_cannot_be_written(tmp_path):
    with pytest.raises(InputError, match="Cannot write"):
        finish(tmp_path / "no-folder" / "out.jsonl")


def test_a_second_run_on_one_file_is_refused(out):
    with open_survey(TRIAL, range(1, 13), out) as first:
        with pytest.raises(InputError, match="Another run is writing"):
            finish(out, range(1, 13))
        run(first)
    assert stored(out) == list(range(1, 13))


@pytest.mark.parametrize("replacement", [None, b"my notes"])
def test_a_file_that_goes_during_a_run_stops_it_and_does_not_come_back(out, replacement):
    with open_survey(TRIAL, range(1, 13), out) as survey:
        out.unlink()
        if replacement:
            out.write_bytes(replacement)
        with pytest.raises(InputError, match="deleted while in use"):
            run(survey)
    assert (out.read_bytes() if out.exists() else None) == replacement


def test_a_file_from_before_a_rule_was_added_resumes(out):
    out.write_bytes(out.read_bytes().replace(b', "squared": false', b"", 1))
    assert finish(out, range(1, 10)) == Rate(3, 3, 3)
