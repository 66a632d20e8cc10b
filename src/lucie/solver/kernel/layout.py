"""How the kernel's data lies in memory.

A *card* is its place in `DECK`, and a set of cards is a bit mask. A *pile* is a number: equal
piles get the same one (see `piles`). A *state* is a row of them, one for each *slot*: the tableau,
the cells, the waste, the stock, the foundations, and last the redeals and the pulls that are left.

Every field is signed: Numba would make the difference of two unsigned ones unsigned too.
"""

from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from lucie.rules.cards import DECK, RANKS
from lucie.rules.ruleset import MAX_PILES, RANGES
from lucie.solver.weights import Weights

Struct: TypeAlias = Any
"""One NumPy record. Compiled code passes it by reference, and reads its fields as attributes."""
Structs: TypeAlias = Any
Ints: TypeAlias = NDArray[np.int32]
Table: TypeAlias = NDArray[np.uint8]
"""A position, as `encoding.flattened` writes it."""
Moves: TypeAlias = NDArray[np.int64]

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
"""Ends a list of piles or of nodes: number 0 is in neither."""

COUNTERS = 2
REDEALS, PULLS = range(-COUNTERS, 0)
"""The last two places of a state."""
NO_REFILL, FROM_WASTE, FROM_STOCK = range(3)

PILE = np.dtype(
    [
        ("cards", "i8"),
        ("accepts", "i8"),  # the cards that may land on it
        ("below", "i4"),  # the pile without its top card
        ("child", "i4"),  # the first of the known piles that are one card higher
        ("sibling", "i4"),  # the next of those
        ("height", "i2"),
        ("movable", "i2"),  # how many cards may be lifted together
        ("top", "i1"),
        ("root", "i1"),  # the empty pile that it grew from
        # The rest serves only to order the search.
        ("first_turn", "i2"),  # the least `turn` of its cards
        ("first_due", "i2"),
        ("cost", "i4"),
        ("core", "i4"),  # the pile without the cards that are built on top of it
        ("near_top", "i8"),
        ("leaders", "i8"),  # the lowest card of each of its sequences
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
        ("orders_moves", "?"),
        ("draws_are_plain", "?"),  # to the waste, and only when the player chooses
        # One search's own.
        ("weights", [(name, "i4") for name in Weights._fields]),
        ("talon", "i8"),  # how many cards the stock and the waste start with
        ("due", "i2", CARDS),  # after how many draws the cards that go before it have all come
        ("piles_used", "i8"),
        ("out_of_room", "?"),
        ("hand", "i4", MAX_CARDS),  # scratch space
    ],
    align=True,
)

NODE = np.dtype(
    [
        ("parent", "i4"),
        ("move", "i4"),
        ("score", "i4"),
        ("child", "i4"),  # in the frontier
        ("sibling", "i4"),
        ("round", "i4"),  # the node that the last redeal made, if there was one
        ("forced", "?"),  # whether forced moves followed `move`
    ],
    align=True,
)

PROGRESS = np.dtype(
    [
        ("stored", "i8"),  # the number of the last node
        ("expanded", "i8"),
        ("stage", "i8"),
        ("turn_ends", "i8"),  # the stage keeps its turn until so many nodes are stored
        ("width", "i8"),
        ("last_width", "i8"),  # that of stage 0
    ]
)


class Tree(NamedTuple):
    """All that a search remembers, but for its piles."""

    progress: Structs
    """One `PROGRESS`."""
    states: Ints
    nodes: Structs
    known: Ints
    """A hash table of node numbers."""
    heaps: Ints
    crowds: Ints
    moves: Moves
    """Scratch space."""


PAUSED, WON, EXHAUSTED, FULL = range(4)
