"""Look for a *knot*: a few cards whose shadow is lost (see `engine.shadows`).

Most shadows are won at once. So take more and more of the cards that go home last, with those
that they lie on, until one is not. Then drop every card that the trouble does not depend on, which
leaves a game small enough to search to its end.
"""

from collections.abc import Generator, Iterator
from functools import cached_property

from lucie.engine.card_sets import members
from lucie.engine.shadows import Shadows
from lucie.rules.position import Position
from lucie.solver.attempt import Attempt
from lucie.solver.kernel.records import EXHAUSTED, FULL, WON
from lucie.solver.meter import Meter
from lucie.solver.schedule import FAN_WIDTH, Settings
from lucie.solver.weights import load

FIRST_SIZE, GROWTH = 1000, 4
MOST_CARDS = 26
"""A shadow with more is hardly easier than the game."""
THOROUGH = 16
"""How many times larger the search of a finished knot is."""


class KnotSearch:
    def __init__(self, position: Position, meter: Meter, largest: int) -> None:
        self._position, self._meter, self._largest = position, meter, largest
        self._won: list[int] = []
        self._outcomes = self._search()

    @cached_property
    def _shadows(self) -> Shadows:
        return Shadows(self._position)

    def proves_loss(self, nodes: int) -> bool:
        """Carry on for about so many nodes."""
        until = self._meter.nodes + nodes
        for outcome in self._outcomes:
            if outcome == EXHAUSTED:
                return True
            if self._meter.nodes >= until or self._meter.reason_to_stop():
                break
        return False

    def _search(self) -> Iterator[int]:
        """The outcome of each shadow, as it is tried."""
        rank, size = _ranking(self._shadows), FIRST_SIZE
        for least in sorted(set(rank.values()), reverse=True):
            cards = sum(1 << card for card in rank if rank[card] >= least)
            if cards.bit_count() > MOST_CARDS:
                return
            while (yield from self._resists(cards, size)):
                knot = cards
                for card in sorted(members(cards), key=rank.__getitem__):
                    if (yield from self._resists(knot & ~(1 << card), size)):
                        knot &= ~(1 << card)
                if size * THOROUGH > self._largest:
                    return
                yield from self._resists(knot, size * THOROUGH)
                size *= GROWTH

    def _resists(self, cards: int, size: int) -> Generator[int, None, bool]:
        """Whether a shadow is still open after a search of this size."""
        if not cards or any(not cards & ~won for won in self._won):
            return False
        attempt = Attempt(*self._shadows.cast(cards), Settings(size, FAN_WIDTH, load("fans")))
        outcome = attempt.run(self._meter)
        del attempt  # so as not to hold its memory while paused
        if outcome == WON:
            self._won.append(cards)
        yield outcome
        return outcome == FULL


def _ranking(shadows: Shadows) -> dict[int, int]:
    """Cards rank by how late they go home, or if higher, just below the latest that covers them."""
    turn: dict[int, int] = {}
    for sequence in shadows.sequences:
        turn |= {card: max(n, turn.get(card, 0)) for n, card in enumerate(sequence)}
    rank: dict[int, int] = {}
    for pile in shadows.tableau:
        for height, card in enumerate(pile):
            cover = max((turn[above] for above in pile[height + 1 :]), default=0)
            rank[card] = max(rank.get(card, 0), 2 * turn[card] + 1, 2 * cover)
    return rank
