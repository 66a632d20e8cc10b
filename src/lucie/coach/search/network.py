"""A small network that says how good a position is to draw from.

It adds up one row of weights for each feature. The first sum counts as it is. Of the others, only
those above zero count: half of them for the position, and half against it.
"""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from lucie.coach.search.features import FEATURES, Features
from lucie.coach.storage import DATA, network_file
from lucie.engine.jit import routine

Weights = NDArray[np.float32]

WIDTH = 32
BLANK_NETWORK = np.zeros((FEATURES, WIDTH), np.float32)
"""Says nothing of any position."""
_HIDDEN_SHARE = 0.25


@cache
def load_network(style: str) -> Weights:
    with np.load(DATA / network_file(style)) as stored:
        return np.array(stored["weights"], np.float32)


@routine
def forward(weights: Weights, features: Features, count: int, sums: Weights) -> float:
    """The network's verdict. `sums` is left holding its hidden layer."""
    for unit in range(len(sums)):
        sums[unit] = 0
    for number in range(count):
        row = np.uint16(features[number])
        for unit in range(len(sums)):
            sums[unit] += weights[row, unit]
    verdict = 0.0
    for unit in range(len(sums)):
        verdict += sums[unit] * slope(unit, sums[unit])
    return verdict


@routine
def slope(unit: int, total: float) -> float:
    """How much the verdict changes with one of the sums."""
    if unit == 0:
        return 1.0
    return _HIDDEN_SHARE * (total > 0) * (1 - 2 * (unit & 1))
