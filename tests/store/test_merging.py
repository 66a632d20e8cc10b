"""The rule for two copies of a play. tests/browser/test_merging.py holds the page to it too."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lucie.store.merging import as_heir, merged, placed
from tests.copies import CASES, HEIRS, PLACES, after, copy


@pytest.mark.parametrize("case", CASES)
def test_two_copies_meet(case):
    one, other, standing = map(copy, CASES[case])
    assert merged(one, other) == merged(other, one) == standing


@pytest.mark.parametrize("case", HEIRS)
def test_a_copy_from_the_first_release_meets_the_one_it_was_made_from(case):
    earlier, later, standing = map(copy, HEIRS[case])
    assert merged(earlier, as_heir(earlier, later)) == standing


@pytest.mark.parametrize("case", PLACES)
def test_a_copy_finds_its_way(case):
    kept, offered, stored = PLACES[case]
    assert placed([*map(copy, kept)], copy(offered)) == copy(stored)


STEPS = st.text("abUURH", max_size=12)


@given(STEPS, STEPS)
def test_a_later_state_stands_whatever_the_player_did(first, then):
    earlier = after(copy("a"), first)
    later = after(earlier, then)
    assert merged(earlier, later) == merged(later, earlier) == later


@given(STEPS, STEPS, STEPS)
def test_what_two_copies_made_is_not_changed_by_meeting_either_again(first, here, there):
    start = after(copy("a"), first)
    one, other = after(start, here), after(start, there)
    if both := merged(one, other):
        assert merged(both, one) == merged(both, other) == both
        assert both["hints"] == max(one["hints"], other["hints"])
