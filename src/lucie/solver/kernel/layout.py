"""How the kernel's data lies in memory.

A *card* is its place in `DECK`, and a set of cards is a bit mask. A *pile* is a number: equal
piles get the same one (see `piles`). A *state* is a row of them, one for each *slot*: the tableau,
the cells, the waste, the stock, the foundations, and last the redeals and the pulls that are left.

Every number is signed: Numba would make the difference of two unsigned ones unsigned too.
"""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from lucie.rules.cards import DECK, RANKS
from lucie.rules.ruleset import MAX_PILES, RANGES
from lucie.solver.weights import Weights

Struct: TypeAlias = Any
"""One NumPy record. Compiled code passes it by reference, and reads its fields as attributes."""
Structs: TypeAlias = Any
Ints: TypeAlias = NDArray[np.int32]

CARDS = len(DECK)
SUIT_SIZE = len(RANKS)
ALL_CARDS = (1 << CARDS) - 1
FACE_DOWN = 64
"""Added to a card while it lies face down."""
MAX_CARDS = CARDS * RANGES["decks"][-1]
MAX_TARGETS = MAX_PILES + RANGES["cells"][-1] + MAX_CARDS // SUIT_SIZE
MAX_MOVES = 2 * MAX_CARDS * MAX_TARGETS
"""In one position: every card leads a run, or is pulled, to every pile."""

# The empty piles, from which all others grow. A foundation's is FOUNDATION plus its first rank.
TABLEAU, CELL, WASTE, STOCK, FOUNDATION = range(5)
EMPTY_PILES = FOUNDATION + SUIT_SIZE
NONE = 0
"""Ends a list of piles or of frontier entries: number 0 is in neither."""

REDEALS, PULLS = -2, -1
"""The last two places of a state."""
NO_REFILL, FROM_WASTE, FROM_STOCK = range(3)

PILE = np.dtype(
    [
        ("cards", "i8"),
        ("accepts", "i8"),  # the cards that may land on it
        ("below", "i4"),  # the pile without its top card
        ("child", "i4"),  # the first of the known piles that are one card higher
        ("sibling", "i4"),  # the next of those
        ("cost", "i4"),  # its share of `estimate`
        ("top", "i1"),
        ("height", "i2"),
        ("movable", "i2"),  # how many cards may be lifted together
        ("root", "i1"),  # the empty pile that it grew from
        ("soonest", "i1"),  # the least `turn` of its cards
    ],
    align=True,
)

GAME = np.dtype(
    [
        # The first slot of each kind. The tableau's is 0.
        ("cells", "i8"),
        ("waste", "i8"),
        ("stock", "i8"),
        ("foundations", "i8"),
        ("slots", "i8"),
        # The rules. Tables are by card.
        ("guests", "i8", CARDS),  # what may be built on it
        ("hosts", "i8", CARDS),  # what it may be built on
        ("run_guests", "i8", CARDS),  # the guests that move with it as a run
        ("home_suits", "i8", CARDS),  # the suits that may follow it on a foundation
        ("home_ranks", "i8", (SUIT_SIZE, SUIT_SIZE + 1)),  # by first rank and height
        ("fills_space", "i8"),
        ("suit_quota", "i8", SUIT_SIZE),  # by first rank, how many foundations a suit may start
        ("fixed_home", "i8"),  # how many cards of a foundation can never leave it
        ("pile_cap", "i8"),
        ("runs_need_cells", "?"),
        ("draw", "i8"),
        ("draws_to_piles", "?"),
        ("refill", "i8"),
        ("redraw", "?"),
        ("has_stock", "?"),
        ("fan_size", "i8"),
        ("shuffles", "i1", (len(RANGES["redeals"]), MAX_CARDS, 2)),  # (card, copy) by redeals left
        ("pack_size", "i8"),
        # What follows from the rules.
        ("turn", "i1", CARDS),  # how many cards go before it on its foundation
        ("earlier", "i8", CARDS),  # those of them that are of its suit
        ("followers", "i8", CARDS),  # what may come straight after it there
        ("dependants", "i8", CARDS),  # see `pruning.safe_home`
        ("sends_home", "?"),
        ("builds_freely", "?"),
        ("skips_pointless", "?"),
        ("finds_deadlocks", "?"),
        # One search's own.
        ("weights", [(name, "i4") for name in Weights._fields]),
        ("piles_used", "i8"),
        ("out_of_room", "?"),
        ("hand", "i4", MAX_CARDS),  # scratch space
    ],
    align=True,
)

ENTRY = np.dtype([(name, "i4") for name in ("score", "parent", "move", "child", "sibling")])
"""A move waiting in the frontier, to be made from the node `parent`."""

PROGRESS = np.dtype(
    [
        (name, "i8")
        for name in (
            "nodes",
            "entries_used",
            "free_entry",
            "stage",
            "width",
            "turns_left",
            "narrow",
        )
    ]
)

PAUSED, WON, EXHAUSTED, FULL = range(4)
