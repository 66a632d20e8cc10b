"""One run of the search kernel, in memory of a fixed size."""

import numpy as np

from lucie.solver.kernel.layout import (
    COUNTERS,
    MAX_MOVES,
    NODE,
    NONE,
    PAUSED,
    PILE,
    PROGRESS,
    REDEALS,
    Structs,
    Table,
    Tree,
)
from lucie.solver.kernel.line import winning_line
from lucie.solver.kernel.search import search
from lucie.solver.meter import Meter
from lucie.solver.plans import Plan

SLICE = 2048
"""How many nodes the kernel expands between looks at the clock: a few milliseconds' worth."""
NODES_A_PILE = NODES_A_CROWD = 8
PLACES_A_NODE = 2
"""In the hash table, which is thus never more than half full."""
SPARE_PILES = 4096
SPARE_BYTES = 2**20
"""For the spare piles, and all else that does not grow with the plan's size."""
LAST_WIDTH = 1000
"""The last stage needs at least this long a turn, to play out the end of a game."""
MAX_SIZE = 2**30
"""Nodes go by 32-bit numbers."""
_INT = np.dtype(np.int32)


def largest_size(game: Structs, megabytes: int) -> int:
    """How many positions an attempt can store in so much memory."""
    ints = int(game["slots"][0]) + COUNTERS + PLACES_A_NODE + 1 / NODES_A_CROWD
    node_bytes = ints * _INT.itemsize + NODE.itemsize + PILE.itemsize / NODES_A_PILE
    return min((megabytes * 2**20 - SPARE_BYTES) // round(node_bytes + 0.5), MAX_SIZE)


class Attempt:
    def __init__(self, game: Structs, table: Table, plan: Plan) -> None:
        game["weights"] = plan.weights
        self._game, self._table = game[0], table
        state_size = self._game["slots"] + COUNTERS
        passes = int(table[state_size + REDEALS]) + 1
        self._piles = np.empty(plan.size // NODES_A_PILE + SPARE_PILES, PILE)
        self._tree = Tree(
            progress=np.zeros(1, PROGRESS),
            states=np.empty((plan.size, state_size), _INT),
            nodes=np.empty(plan.size, NODE),
            known=np.zeros(plan.size * PLACES_A_NODE, _INT),
            heaps=np.zeros(passes * (2 * self._game["talon"] + 1), _INT),
            crowds=np.zeros(plan.size // NODES_A_CROWD + 1, _INT),
            moves=np.empty(MAX_MOVES, np.int64),
        )
        self._progress = self._tree.progress[0]
        self._progress["width"] = plan.width
        self._progress["last_width"] = max(plan.width, LAST_WIDTH * (self._game["talon"] > 0))

    def run(self, meter: Meter) -> int:
        """The kernel's outcome: `PAUSED` if the meter stopped it."""
        outcome = PAUSED
        while outcome == PAUSED and not meter.reason_to_stop():
            before = int(self._progress["expanded"])
            until = before + meter.allowance(SLICE)
            outcome = search(self._game, self._piles, self._table, self._tree, until)
            meter.nodes += int(self._progress["expanded"]) - before
        return outcome

    def line(self) -> list[int]:
        """The kernel's moves, after a win."""
        path, node = [], int(self._progress["stored"])
        while node != NONE:
            node, move, *_ = self._tree.nodes[node].item()
            path.append(move)
        choices = np.array(path[::-1][1:], np.int64)
        return [*map(int, winning_line(self._game, self._piles, self._table, choices))]
