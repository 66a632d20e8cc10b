"""Tune one of the solver's sets of weights, starting from the present one, and print the result.

    python bench/solver_weights.py stock --seconds 600 --jobs 2

The method is simultaneous perturbation: nudge every weight at random, search one deal with the
nudge and with its opposite, and move a little towards whichever did better. Weights of 0 stay 0.
"""

import argparse
import time
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from functools import partial
from typing import NamedTuple

import numpy as np

from lucie import Game, Position
from lucie.engine.encoding import encode_game
from lucie.solver import Budget, solve
from lucie.solver.attempt import Attempt
from lucie.solver.kernel.records import FULL
from lucie.solver.meter import Meter
from lucie.solver.schedule import settings_for, weights_for
from lucie.solver.weights import Weights


class Course(NamedTuple):
    slugs: tuple[str, ...]
    size: int
    one_round: bool = False


COURSES = {
    "stock": Course(("forty-thieves", "forty-thieves", "waning-moon"), 6000),
    "fans": Course(("super-flower-garden", "house-in-the-wood", "scotch-patience"), 5000, True),
    "shuffled-fans": Course(("alternative", "alternative", "la-belle-lucie"), 10_000),
}
DEALS = 10**9, 10**10
"""Far from the benchmark's."""
BATCH = 20
LEAST_NUDGE, NUDGE_SHARE = 20, 0.15
RATE = 0.03


def position_of(course: Course, slug: str, deal: int) -> Position:
    position = Game(slug, deal).position
    return replace(position, redeals=0) if course.one_round else position


def merit(position: Position, deal: int, size: int, weights: np.ndarray) -> float:
    """1 for a verdict, less a little for each node that it took."""
    meter, rounded = Meter(Budget(), lambda: False), Weights(*map(round, weights))
    game = encode_game(position.ruleset, deal)
    outcome = Attempt(game, position, settings_for(position, size, rounded)).run(meter)
    return 0 if outcome == FULL else 1 - meter.nodes / size


def step(course: Course, weights: np.ndarray, seed: int) -> np.ndarray:
    random, total = np.random.default_rng(seed), np.zeros_like(weights)
    for deal in random.integers(*DEALS, BATCH).tolist():
        position = position_of(course, str(random.choice(course.slugs)), deal)
        if solve(position, deal, Budget(nodes=2)).verdict == "unknown":
            nudge = (LEAST_NUDGE + NUDGE_SHARE * abs(weights)) * (weights != 0)
            nudge *= random.choice((-1, 1), len(weights))
            more, less = (merit(position, deal, course.size, weights + n) for n in (nudge, -nudge))
            total += RATE * (more - less) * nudge
    return total


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("course", choices=COURSES)
    parser.add_argument("--seconds", type=float, default=600)
    parser.add_argument("--jobs", type=int, default=1)
    options = parser.parse_args()
    course, seed = COURSES[options.course], 0
    weights = np.array(weights_for(position_of(course, course.slugs[0], 1)), float)
    end = time.monotonic() + options.seconds
    with ProcessPoolExecutor(options.jobs) as pool:
        while time.monotonic() < end:
            seeds = range(seed, seed + options.jobs)
            weights = weights + sum(pool.map(partial(step, course, weights), seeds))
            seed = seeds.stop
    tuned = {name: round(w) for name, w in zip(Weights._fields, weights, strict=True) if round(w)}
    print(f"After {seed * BATCH:,} deals:", ", ".join(f"{k}={v}" for k, v in tuned.items()))


if __name__ == "__main__":
    main()
