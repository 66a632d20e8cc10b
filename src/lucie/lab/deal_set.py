"""Ranges and sets of deal numbers."""

import re
from bisect import bisect_right

from lucie.rules.deals import parse_deal_number
from lucie.rules.errors import InputError, quote

MAX_DEALS = 10**12


def parse_deals(text: str) -> range:
    """Read `1-1000`, both ends included, or a single number."""
    ends = re.split(r"[-–—]|\.\.", text)
    if len(ends) > 2 or not all(end.strip() for end in ends):
        raise InputError("bad-deal", f"{quote(text)} is not a range of deals, like 1-1000.")
    first, last = parse_deal_number(ends[0]), parse_deal_number(ends[-1])
    if first > last:
        raise InputError("bad-deal", f"The deals {quote(text)} run backwards.")
    if last - first >= MAX_DEALS:
        raise InputError("too-large", f"A survey may have at most {MAX_DEALS:,} deals.")
    return range(first, last + 1)


class DealSet:
    """Deal numbers, kept as unbroken runs, so that a million take no more room than one."""

    def __init__(self) -> None:
        self._edges: list[int] = []
        """Each run's first number, then the first number after it."""

    def add(self, deal: int) -> bool:
        """Include a deal, and say whether it is new."""
        edges = self._edges
        place = bisect_right(edges, deal)
        if place % 2:
            return False
        follows_a_run = place > 0 and edges[place - 1] == deal
        precedes_a_run = place < len(edges) and edges[place] == deal + 1
        if follows_a_run and precedes_a_run:
            del edges[place - 1 : place + 1]
        elif follows_a_run:
            edges[place - 1] = deal + 1
        elif precedes_a_run:
            edges[place] = deal
        else:
            edges[place:place] = deal, deal + 1
        return True

    def gaps(self, deals: range) -> list[range]:
        """The stretches of `deals` that are not in the set."""
        starts, stops = [deals.start, *self._edges[1::2]], [*self._edges[::2], deals.stop]
        gaps = (
            range(max(start, deals.start), min(stop, deals.stop))
            for start, stop in zip(starts, stops, strict=True)
        )
        return [gap for gap in gaps if gap]
