"""One run of the search kernel, in memory of a fixed size."""

from typing import NamedTuple

import numpy as np

from lucie.solver.kernel.layout import (
    ENTRY,
    MAX_MOVES,
    PAUSED,
    PILE,
    PROGRESS,
    REDEALS,
    Ints,
    Structs,
)
from lucie.solver.kernel.line import winning_line
from lucie.solver.kernel.search import search
from lucie.solver.meter import Meter
from lucie.solver.weights import Weights

ENTRIES_A_NODE = 8
SPARE = 8192
"""Piles and entries beyond each node's share, for the first position and its moves."""


class Plan(NamedTuple):
    nodes: int
    width: int
    weights: Weights


class Attempt:
    def __init__(self, game: Structs, table: Ints, plan: Plan) -> None:
        game["weights"] = plan.weights
        self._game, self._table = game[0], table
        slots = self._game["slots"] + 2
        self._progress = np.zeros(1, PROGRESS)[0]
        self._progress["width"] = plan.width
        self._piles = np.empty(plan.nodes + SPARE, PILE)
        self._origins = np.empty((plan.nodes + 1, 2), np.int32)
        self._arrays = (
            np.empty((plan.nodes + 1, slots), np.int32),
            self._origins,
            np.zeros(2 * plan.nodes, np.int32),
            np.empty(ENTRIES_A_NODE * plan.nodes + SPARE, ENTRY),
            np.zeros((table[slots + REDEALS] + 1, self._game["pack_size"] + 1), np.int32),
            np.empty(MAX_MOVES, np.int32),
        )

    def run(self, meter: Meter) -> int:
        """The kernel's outcome: `PAUSED` if the meter stopped it."""
        outcome, progress = PAUSED, self._progress
        while outcome == PAUSED and not meter.reason_to_stop():
            before = int(progress["nodes"])
            until = before + meter.next_slice()
            outcome = search(self._game, self._piles, progress, self._table, *self._arrays, until)
            meter.nodes += int(progress["nodes"]) - before
        return outcome

    def line(self) -> list[int]:
        """The kernel's moves, after a win."""
        path, node = [], self._progress["nodes"] - 1
        while node:
            node, move = self._origins[node].tolist()
            path.append(move)
        moves = winning_line(self._game, self._piles, self._table, np.array(path[::-1], np.int32))
        return [*map(int, moves)]


def most_nodes(game: Structs, megabytes: int) -> int:
    """How many nodes an attempt can have in so much memory."""
    a_node = 4 * (int(game["slots"][0]) + 6) + PILE.itemsize + ENTRIES_A_NODE * ENTRY.itemsize
    return (megabytes - 1) * 2**20 // a_node
