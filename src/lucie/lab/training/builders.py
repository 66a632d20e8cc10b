"""Rebuild the coach's tables and weights. Every step is seeded, so it repeats."""

import math
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TypeAlias

import numpy as np

from lucie.coach.storage import FAN_VALUES, curves_file, network_file, shuffles_file
from lucie.coach.styles import styles
from lucie.lab.batches import in_batches
from lucie.lab.training import curves, networks
from lucie.lab.training.fan_values import fan_values
from lucie.lab.training.shuffle_worths import shuffle_worths
from lucie.lab.workers import local_workers
from lucie.rules.ruleset import Ruleset

Recipe: TypeAlias = Callable[[Path, float, int], None]
"""Writes one file, given its path, the share of the full work to do, and the cores to use."""

NETWORK_ROUNDS = 180
CURVE_GAMES = 1200


def recipes() -> dict[str, Recipe]:
    """By file name. Odds are fitted to the networks that are installed, so they come last."""
    games = styles()
    return {
        FAN_VALUES: _fan_values,
        **{network_file(s.name): partial(_network, games[s]) for s in games if s.has_network},
        **{shuffles_file(s.name): partial(_shuffles, games[s][0]) for s in games if s.has_worths},
        **{curves_file(s.name): partial(_curves, games[s]) for s in games},
    }


def _fan_values(path: Path, effort: float, jobs: int) -> None:
    np.save(path, fan_values(effort, jobs).astype(np.float32))


def _shuffles(rules: Ruleset, path: Path, effort: float, jobs: int) -> None:
    np.save(path, shuffle_worths(rules, effort, jobs).astype(np.float32))


def _network(rulesets: list[Ruleset], path: Path, effort: float, jobs: int) -> None:
    """Each round learns from the last, so this takes one core whatever `jobs` is."""
    weights = networks.learn(rulesets, math.ceil(effort * NETWORK_ROUNDS))
    np.savez_compressed(path, weights=weights.astype(np.float16))


def _curves(rulesets: list[Ruleset], path: Path, effort: float, jobs: int) -> None:
    deals = range(1, 1 + math.ceil(effort * CURVE_GAMES))
    with local_workers(jobs) as workers:
        batches = in_batches(partial(curves.samples, rulesets), [deals], workers)
        found = sorted(sample for batch in batches for sample in batch)
    np.savetxt(path, curves.fit(found), "%.4f")
