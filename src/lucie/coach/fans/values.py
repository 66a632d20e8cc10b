"""What the end of a round is worth.

A redeal forgets everything but the foundations' heights, so the chance of winning after one can be
tabled. Suits are alike, and a stored table has one entry for each sorted set of four heights.
"""

from functools import cache
from itertools import combinations_with_replacement, permutations

import numpy as np

from lucie.coach.fans.rounds import Values
from lucie.coach.storage import DATA, FAN_VALUES

HEIGHTS = np.array([*combinations_with_replacement(range(14), 4)])
TIE_BREAK = 1e-9
"""The worth of a card home where nothing else is at stake, as in a last round that is lost."""


@cache
def round_values(redeals: int, fixed: int) -> Values:
    """The chance of winning once a round ends with `redeals` redeals left."""
    chances = np.load(DATA / FAN_VALUES)[redeals - 1] if redeals else np.zeros(len(HEIGHTS))
    return with_take_backs(by_heights(chances), fixed)


def with_take_backs(values: Values, fixed: int) -> Values:
    """For each set of suits, as bits, the best values once those suits have been taken back.

    The lowest `fixed` cards of a foundation cannot leave it.
    """
    tables = values[np.newaxis]
    for suit in range(4):
        lowered = tables.copy()
        loose = np.moveaxis(lowered, suit + 1, 0)[fixed:]
        loose[:] = np.maximum.accumulate(loose)
        tables = np.concatenate([tables, lowered])
    return tables


def by_heights(chances: Values) -> Values:
    """Turn a stored table into one that takes the four heights in any order."""
    values = np.empty((14,) * 4)
    for order in permutations(HEIGHTS.T):
        values[order] = chances * (1 - 53 * TIE_BREAK) + TIE_BREAK * HEIGHTS.sum(axis=1)
    values[13, 13, 13, 13] = 1
    return values
