"""What the search likes and dislikes in a position. `bench/solver_weights.py` tunes the figures.

A card's *turn* is how many cards go before it on its foundation. It is *due* when the stock will
have yielded all of those. Weights for each step of turn are in quarters; of due, in 32nds.
"""

from typing import NamedTuple


class Weights(NamedTuple):
    """Costs: the search looks first at the position with the lowest sum."""

    # For each card, by where it lies.
    home: int = 0
    home_turn: int = 0
    cell: int = 0
    waste: int = 0
    waste_turn: int = 0
    waste_due: int = 0
    waste_over_twin: int = 0
    waste_on_guest: int = 0  # it comes off first, and can then take the card beneath
    waste_near_guest: int = 0
    base: int = 0  # at the bottom of a pile
    base_due: int = 0
    built_backwards: int = 0  # built on a card that goes home before it
    built_blocking: int = 0  # built over any card of its suit that does
    built_over_gap: int = 0
    built_turn: int = 0  # by how much later its turn is than any beneath it
    built_due: int = 0
    gap: int = 0  # on a card that it could not be built on
    gap_first: int = 0
    gap_blocking: int = 0
    gap_turn: int = 0
    gap_due: int = 0
    # For the whole table.
    no_space: int = 0
    no_second_space: int = 0
    knotted_pile: int = 0  # two or more of its sequences have nowhere to go
    wanted_on_top: int = 0  # for each card that a foundation is ready for
    wanted_near_top: int = 0
    wanted_in_waste: int = 0
    guest_in_piles: int = 0  # for each card that a pile is ready for
    guest_near_top: int = 0
    playable_in_waste: int = 0  # near its top
    only_in_waste: int = 0  # for each card with no copy in the piles or the stock
    # For each position like it that has been expanded: see `kernel.memory`.
    crowd: int = 0
    crowd_before_shuffle: int = 0
    same_round: int = 0


FANS = Weights(
    home=-390,
    home_turn=83,
    cell=100,
    built_backwards=85,
    built_blocking=158,
    built_over_gap=57,
    built_turn=32,
    gap=30,
    gap_first=-50,
    gap_blocking=89,
    gap_turn=11,
    wanted_on_top=-42,
    wanted_near_top=-19,
    guest_in_piles=14,
    guest_near_top=-68,
    crowd=38,
)
STOCK = Weights(
    home=-525,
    home_turn=71,
    cell=200,
    waste=705,
    waste_turn=-195,
    waste_due=70,
    waste_over_twin=100,
    waste_on_guest=-103,
    waste_near_guest=-73,
    base=230,
    base_due=67,
    built_backwards=85,
    built_blocking=162,
    built_turn=67,
    built_due=120,
    gap=167,
    gap_first=113,
    gap_turn=18,
    gap_due=54,
    no_space=98,
    no_second_space=78,
    knotted_pile=104,
    wanted_on_top=-89,
    wanted_in_waste=143,
    guest_in_piles=-47,
    guest_near_top=-65,
    playable_in_waste=-29,
    only_in_waste=80,
)
SHUFFLED_FANS = Weights(
    home=-394,
    home_turn=64,
    cell=107,
    base=-29,
    built_blocking=73,
    gap=122,
    gap_first=-59,
    gap_blocking=108,
    gap_turn=15,
    wanted_on_top=-45,
    wanted_near_top=-13,
    guest_in_piles=12,
    guest_near_top=-59,
    crowd=48,
    crowd_before_shuffle=25,
    same_round=35,
)
