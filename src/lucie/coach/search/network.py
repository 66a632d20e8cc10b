"""A small network that says how good a position is to stop in, and see a new card.

It adds up one row of weights for each feature. The first sum counts as it is. Of the others, only
those above zero count: half of them for the position, and half against it.
"""

from collections.abc import Callable
from functools import cache
from typing import Any

import numpy as np
from llvmlite import ir
from numba import types
from numba.extending import intrinsic
from numpy.typing import NDArray

from lucie.coach.search.features import FEATURES
from lucie.coach.search.records import WIDTH
from lucie.coach.storage import DATA
from lucie.engine.jit import inlined, routine

Floats = NDArray[np.float32]
Network = Floats
Features = NDArray[np.uint16]

BLANK_NETWORK = np.zeros((FEATURES, WIDTH), np.float32)
"""Says nothing of any position."""
_HIDDEN_SHARE = 0.25


@cache
def load_network(name: str) -> Network:
    with np.load(DATA / name) as stored:
        return np.array(stored["weights"], np.float32)


def _add_scaled(_context: Any, total: Any, row: Any, _scale: Any) -> Any:
    def write(context: Any, builder: Any, _: Any, values: Any) -> None:
        vector = ir.VectorType(ir.FloatType(), WIDTH)
        target, source = (
            builder.bitcast(
                context.make_array(kind)(context, builder, value).data, vector.as_pointer()
            )
            for kind, value in zip((total, row), values, strict=False)
        )
        first = builder.insert_element(vector(None), values[2], ir.IntType(32)(0))
        scales = builder.shuffle_vector(first, first, ir.VectorType(ir.IntType(32), WIDTH)(None))
        scaled = builder.fmul(builder.load(source, align=4, typ=vector), scales)
        builder.store(
            builder.fadd(builder.load(target, align=4, typ=vector), scaled), target, align=4
        )

    return types.void(total, row, types.float32), write


add_scaled: Callable[[Floats, Floats, float], None] = intrinsic(_add_scaled)
"""`total += scale * row` for `WIDTH` numbers, in vector instructions, which a loop does not get."""


@routine
def forward(network: Network, features: Features, count: int, sums: Floats) -> float:
    """The network's verdict. `sums` is left holding its hidden layer."""
    for unit in range(len(sums)):
        sums[unit] = 0
    for number in range(count):
        add_scaled(sums, network[features[number]], 1.0)
    verdict = 0.0
    for unit in range(len(sums)):
        verdict += sums[unit] * slope(unit, sums[unit])
    return verdict


@inlined
def slope(unit: int, total: float) -> float:
    """How much the verdict changes with one of the sums."""
    if unit == 0:
        return 1.0
    return _HIDDEN_SHARE * (total > 0) * (1 - 2 * (unit & 1))
