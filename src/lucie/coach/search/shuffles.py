"""What a shuffle is worth, by the foundations' heights, in the fan games that the search plays."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from lucie.coach.fans.values import spread
from lucie.coach.search.board import FOUNDATIONS, HEIGHT, Bytes, Integers
from lucie.coach.storage import DATA, shuffles_file
from lucie.engine.jit import routine
from lucie.rules.position import Position

Worths = NDArray[np.float64]
"""Log-odds of a win. A row for each count of redeals left, from 1; a column for four heights."""

NO_WORTHS: Worths = np.zeros((0, 1))
_LEVELS = 14


@cache
def load_worths(style: str) -> Worths:
    return worths_of(np.load(DATA / shuffles_file(style)))


def worths_of(rows: NDArray[np.float64]) -> Worths:
    """From chances as they are stored: see `fans.values`."""
    chances = np.clip([spread(row).ravel() for row in rows], 0.001, 0.999)
    return np.asarray(np.log(chances / (1 - chances)))


def worth_now(worths: Worths, table: Position) -> float:
    """Of a redeal made at once. The table is the same for any order of the foundations."""
    column = sum(len(pile) * _LEVELS**n for n, pile in enumerate(table.foundations))
    return float(worths[table.redeals - 1, column])


@routine
def best_stop(worths: Worths, board: Bytes, safe: Integers) -> tuple[float, int]:
    """The worth of a redeal, and how many of the `safe` moves just made are better left unmade."""
    column = 0
    for foundation in range(4):
        column += int(board[HEIGHT + foundation]) * _LEVELS**foundation
    best, held = worths[column], 0
    for count in range(1, len(safe) + 1):
        column -= _LEVELS ** ((safe[-count] >> 8 & 255) - FOUNDATIONS)
        if worths[column] > best:
            best, held = worths[column], count
    return best, held
