"""What a shuffle is worth, by the foundations' heights, in the fan games that the search plays."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from lucie.coach.fans.values import by_heights
from lucie.coach.storage import DATA
from lucie.engine.board import REDEALS, SUIT_SIZE, CompiledGame, Ints, Piles
from lucie.engine.jit import routine
from lucie.engine.piles import cards_home

ShuffleTable = NDArray[np.float64]
"""Log-odds of a win. A row for each count of redeals left, from 1; a column for four heights."""

NO_TABLE: ShuffleTable = np.zeros((0, 1))
_CARD_HOME = 0.1
"""What a card home counts for, where there is no table."""


@cache
def load_table(name: str) -> ShuffleTable:
    return table_of(np.load(DATA / name))


def table_of(rows: NDArray[np.float64]) -> ShuffleTable:
    """From chances as they are stored: see `fans.values`."""
    chances = np.clip([by_heights(row).ravel() for row in rows], 0.001, 0.999)
    return np.asarray(np.log(chances / (1 - chances)))


@routine
def shuffle_worth(game: CompiledGame, piles: Piles, state: Ints, table: ShuffleTable) -> float:
    """Of a redeal made at once. A table is the same for any order of the foundations."""
    if state[REDEALS] > len(table):
        return _CARD_HOME * (cards_home(game, piles, state) - game.pack_size)
    column = 0
    for slot in range(game.first_home, game.slots):
        column = column * (SUIT_SIZE + 1) + piles[state[slot]].height
    return float(table[state[REDEALS] - 1, column])
