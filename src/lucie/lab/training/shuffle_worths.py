"""Table the worth of a redeal in a fan game that the search plays, over sampled shuffles.

A sample costs a whole search, so there are too few for each entry to stand alone. Each is drawn
towards a fit to the count of cards left and to the heights, taken one by one.
"""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import partial

import numpy as np

from lucie.coach.fans.values import HEIGHTS
from lucie.coach.search.best_first import WON, search
from lucie.coach.search.board import Integers
from lucie.coach.search.calibration import Reals, logistic
from lucie.coach.search.encoding import encode
from lucie.coach.search.layouts import foundation_starts, layout_of
from lucie.coach.search.network import BLANK_NETWORK
from lucie.coach.search.player import FAN_EFFORT
from lucie.coach.search.shuffles import NO_WORTHS, Worths, worths_of
from lucie.lab.training.self_play import shuffle
from lucie.rules.building import foundation_rank
from lucie.rules.cards import RANK, RANKS
from lucie.rules.deals import opening
from lucie.rules.position import Position
from lucie.rules.ruleset import Ruleset

SHUFFLES = 30_000
"""For an entry, divided by the square of the cards left: short rounds are cheap, and uneven."""
PRIOR_SHUFFLES = 200
"""How many samples the fit counts for."""
_LEFT = 52 - HEIGHTS.sum(axis=1)


def shuffle_worths(rules: Ruleset, effort: float, jobs: int) -> Reals:
    """A row for each count of redeals left, from 1, with a chance for each of `HEIGHTS`."""
    counts = np.ceil(effort * (10 + SHUFFLES / (_LEFT + 4) ** 2)).astype(int)
    rows: list[Reals] = []
    with ThreadPoolExecutor(jobs) as pool:
        for redeals in range(rules.redeals):
            generators = np.random.default_rng(redeals).spawn(len(HEIGHTS))
            mean = partial(_mean_chance, rules, worths_of(np.array(rows)) if rows else NO_WORTHS)
            rows.append(_smooth(np.array([*pool.map(mean, HEIGHTS, counts, generators)]), counts))
    return np.array(rows)


def _mean_chance(
    rules: Ruleset, worths: Worths, heights: Integers, count: int, generator: np.random.Generator
) -> float:
    layout, total = layout_of(rules), 0.0
    board, faces = encode(_position(rules, heights, redeals=len(worths)))
    order = np.ones((52, 2), np.int64)
    for _ in range(count):
        order[:, 0] = generator.permutation(52)
        shuffle(layout, board, faces, order, max(rules.pile_sizes))
        outlook = search(layout, board, faces, BLANK_NETWORK, worths, FAN_EFFORT)
        if outlook.ending == WON:
            total += 1
        elif len(worths):
            total += float(logistic(np.array(outlook.score)))
    return total / count


def _position(rules: Ruleset, heights: Integers, redeals: int) -> Position:
    """With the cards that are not home in one heap. A card that the deal places is always home."""
    foundations = tuple(
        tuple(
            RANKS[foundation_rank(RANK[start], step) - 1] + start[1]
            for step in range(max(height, bool(rules.placed)))
        )
        for start, height in zip(foundation_starts(rules), heights, strict=True)
    )
    heap = tuple(card for card in rules.pack if all(card not in pile for pile in foundations))
    return replace(opening(rules, 1), tableau=(heap,), foundations=foundations, redeals=redeals)


def _smooth(means: Reals, counts: Integers) -> Reals:
    terms = np.hstack([np.eye(53)[_LEFT], np.eye(14)[HEIGHTS].sum(axis=1)])
    trust = np.sqrt(np.minimum(counts, PRIOR_SHUFFLES))
    fit = terms @ np.linalg.lstsq(terms * trust[:, None], means * trust)[0]
    return np.asarray((counts * means + PRIOR_SHUFFLES * fit) / (counts + PRIOR_SHUFFLES))
