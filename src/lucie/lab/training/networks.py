"""Teach a network by self-play, with temporal differences and a memory of recent games."""

import math
from collections import deque
from collections.abc import Sequence

import numpy as np

from lucie.coach.search.best_first import Effort
from lucie.coach.search.board import Integers
from lucie.coach.search.features import FEATURES, Features
from lucie.coach.search.network import WIDTH, Weights, forward, slope
from lucie.engine.jit import kernel
from lucie.lab.training.self_play import FIRST_DEAL, Episode, QuickDeal
from lucie.rules.ruleset import Ruleset

EFFORT = Effort(drawing=150, final=1500)
GAMES_A_ROUND = 100
RECALLED_A_ROUND = 300
MEMORY = 6000
TRACE = 0.7
"""The lambda of TD(lambda): how far a position is judged by the end, not by the next position."""
CONSOLATION = 0.6
"""What a loss can earn by cards home. It gives a lead while wins are rare, and in lost games."""
RATE = 0.05
FORGETTING = 0.98
"""Of a row's past errors, each round. They slow its learning, which must not stop altogether."""
AVERAGING = 0.1
"""The newest weights' share in the running mean."""
FIRST_SPREAD = 0.01
TOO_EASY = 0.8
"""Wins teach little, so while more games than this are won, they start with a growing handicap."""


def learn(rulesets: Sequence[Ruleset], rounds: int) -> Weights:
    """Play, then learn, round after round. A running mean of the weights plays, and is returned."""
    generator = np.random.default_rng(0)
    weights = generator.normal(0, FIRST_SPREAD, (FEATURES, WIDTH)).astype(np.float32)
    mean, errors = weights.copy(), np.zeros(FEATURES, np.float32)
    memory: deque[Episode] = deque(maxlen=MEMORY)
    handicap = 0
    for done in range(rounds):
        first = FIRST_DEAL + done * GAMES_A_ROUND
        deals = range(first, first + GAMES_A_ROUND)
        fresh = [
            QuickDeal(rulesets[n % len(rulesets)], n, n % (handicap + 1)).play(mean, EFFORT)
            for n in deals
        ]
        easy = np.mean([episode.home == 1 for episode in fresh]) > TOO_EASY
        handicap = max(handicap + (1 if easy else -1), 0)
        memory.extend(fresh)
        lesson = fresh + [memory[n] for n in generator.integers(len(memory), size=RECALLED_A_ROUND)]
        targets = np.concatenate(
            [_targets(weights, _worth(e), e.features, e.counts, e.priors) for e in lesson]
        )
        features = np.concatenate([episode.features for episode in lesson])
        counts = np.concatenate([episode.counts for episode in lesson])
        priors = np.concatenate([episode.priors for episode in lesson])
        order = generator.permutation(len(targets))
        _descend(weights, errors, features, counts, priors, targets, order)
        errors *= FORGETTING
        mean += max(AVERAGING, 1 / (1 + done)) * (weights - mean)
    return mean


def _worth(episode: Episode) -> float:
    return 1.0 if episode.home == 1 else CONSOLATION * episode.home


@kernel
def _targets(
    weights: Weights,
    worth: float,
    features: Features,
    counts: Integers,
    priors: Weights,
) -> Weights:
    """What each position of a game turned out to be worth."""
    targets, sums = np.empty(len(counts), np.float32), np.empty(WIDTH, np.float32)
    target, end = worth, len(features)
    for turn in range(len(counts) - 1, -1, -1):
        targets[turn] = target
        end -= counts[turn]
        score = priors[turn] + forward(weights, features[end:], counts[turn], sums)
        target = TRACE * target + (1 - TRACE) / (1 + math.exp(-score))
    return targets


@kernel
def _descend(
    weights: Weights,
    errors: Weights,
    features: Features,
    counts: Integers,
    priors: Weights,
    targets: Weights,
    order: Integers,
) -> None:
    """One pass of gradient descent on the cross-entropy. Rare features take larger steps."""
    starts = np.cumsum(counts) - counts
    sums = np.empty(WIDTH, np.float32)
    for turn in order:
        rows = features[starts[turn] : starts[turn] + counts[turn]]
        score = priors[turn] + forward(weights, rows, len(rows), sums)
        error = targets[turn] - 1 / (1 + math.exp(-score))
        for unit in range(WIDTH):
            sums[unit] = error * slope(unit, sums[unit])
        for row in rows:
            errors[row] += error**2
            step = np.float32(RATE / math.sqrt(1 + errors[row]))
            for unit in range(len(sums)):
                weights[np.uint16(row), unit] += step * sums[unit]
