"""Table the worth of a redeal in a fan game that the search plays, over sampled shuffles.

A sample costs a whole search, so there are too few for each entry to stand alone. Each is drawn
towards a fit to the count of cards left and to the heights, taken one by one.
"""

import operator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import partial

import numpy as np

from lucie.coach.fans.values import HEIGHTS
from lucie.coach.search.calibration import Reals, logistic
from lucie.coach.search.network import BLANK_NETWORK
from lucie.coach.search.records import Integers
from lucie.coach.search.searcher import Effort, Searcher
from lucie.coach.search.shuffles import NO_TABLE, ShuffleTable, table_of
from lucie.engine.encoding import flattened
from lucie.rules.building import foundation_rank
from lucie.rules.cards import RANK, RANKS, SUITS
from lucie.rules.deals import opening, redealt
from lucie.rules.position import Position
from lucie.rules.ruleset import Ruleset

EFFORT = Effort(drawing=0, final=5000)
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
            mean = partial(_mean_chance, rules, table_of(np.array(rows)) if rows else NO_TABLE)
            rows.append(_smooth(np.array([*pool.map(mean, HEIGHTS, counts, generators)]), counts))
    return np.array(rows)


def _mean_chance(
    rules: Ruleset,
    table: ShuffleTable,
    heights: Integers,
    count: int,
    generator: np.random.Generator,
) -> float:
    position = _position(rules, heights, redeals=len(table))
    searcher, flat = Searcher(rules, EFFORT, BLANK_NETWORK, table), flattened(position)
    in_fans = flat[-len(rules.pack) :][: sum(map(len, position.tableau))]
    worths = []
    for _ in range(count):
        generator.shuffle(in_fans)
        worths.append(searcher.search(flat).worth)
    return float(logistic(np.array(worths)).mean())


def _position(rules: Ruleset, heights: Integers, redeals: int) -> Position:
    """Just after a shuffle. A card that the deal places is always home."""
    starts = rules.placed or tuple(map(operator.add, rules.foundations, SUITS))
    foundations = tuple(
        tuple(
            RANKS[foundation_rank(RANK[start], step) - 1] + start[1]
            for step in range(max(height, bool(rules.placed)))
        )
        for start, height in zip(starts, heights, strict=True)
    )
    heap = tuple(card for card in rules.pack if all(card not in pile for pile in foundations))
    fans = (heap,) + ((),) * (len(rules.pile_sizes) - 1)
    gathered = replace(opening(rules, 1), tableau=fans, foundations=foundations)
    return replace(redealt(gathered, 1), redeals=redeals)


def _smooth(means: Reals, counts: Integers) -> Reals:
    terms = np.hstack([np.eye(53)[_LEFT], np.eye(14)[HEIGHTS].sum(axis=1)])
    trust = np.sqrt(np.minimum(counts, PRIOR_SHUFFLES))
    fit = terms @ np.linalg.lstsq(terms * trust[:, None], means * trust)[0]
    return np.asarray((counts * means + PRIOR_SHUFFLES * fit) / (counts + PRIOR_SHUFFLES))
