"""Table the worth of a redeal, by backward induction over sampled shuffles."""

from concurrent.futures import ThreadPoolExecutor
from functools import partial

import numpy as np

from lucie.coach.fans.rounds import (
    CARD_BITS,
    LINES_SHAPE,
    SUIT_BITS,
    Integers,
    Values,
    best_round,
    first_cards,
)
from lucie.coach.fans.values import HEIGHTS, by_heights, with_take_backs
from lucie.coach.styles import FAN_SIZE, TABLED_REDEALS
from lucie.engine.jit import kernel

SHUFFLES = 12_000
"""For empty foundations. Higher ones get fewer, as each is met more rarely."""
HALVING_CARDS = 4


def fan_values(effort: float, jobs: int) -> Values:
    """A row for each count of redeals left, from 1, with an entry for each of `HEIGHTS`."""
    shuffles = np.ceil(effort * SHUFFLES / (1 + HEIGHTS.sum(axis=1) / HALVING_CARDS)).astype(int)
    rows = [np.zeros(len(HEIGHTS))]
    with ThreadPoolExecutor(jobs) as pool:
        for redeals in range(TABLED_REDEALS):
            generators = np.random.default_rng(redeals).spawn(len(HEIGHTS))
            mean = partial(mean_worth, with_take_backs(by_heights(rows[-1]), fixed=0))
            rows.append(np.array([*pool.map(mean, HEIGHTS, shuffles, generators)]))
    return np.array(rows[1:])


@kernel
def mean_worth(
    values: Values, heights: Integers, shuffles: int, generator: np.random.Generator
) -> float:
    """The mean worth of a fresh round, dealt from the cards that `heights` leaves."""
    home, cards = 0, []
    for suit, height in enumerate(heights):
        home |= first_cards(suit, height)
        for rank in range(height, 13):
            cards.append(SUIT_BITS * suit + rank)
    under, total = np.zeros(CARD_BITS, np.int64), 0.0
    lines = np.empty(LINES_SHAPE, np.int64)
    for _ in range(shuffles):
        for place in range(len(cards)):
            other = place + int(generator.random() * (len(cards) - place))
            cards[place], cards[other] = cards[other], cards[place]
            under[cards[place]] = 1 << cards[place - 1] if place % FAN_SIZE else 0
        total += best_round(under, home, values, lines)[0]
    return total / shuffles
