"""Teach a network by self-play, with temporal differences and a memory of recent games."""

import math
from collections import deque
from collections.abc import Sequence
from typing import NamedTuple, Self

import numpy as np

from lucie.coach.search.features import FEATURES
from lucie.coach.search.network import Features, Floats, Network, add_scaled, forward, slope
from lucie.coach.search.records import WIDTH, Integers
from lucie.coach.search.searcher import QUICK, Searcher
from lucie.engine.jit import kernel
from lucie.lab.training.self_play import FIRST_DEAL, Episode, play_deal
from lucie.rules.ruleset import Ruleset

GAMES_A_ROUND = 50
RECALLED_A_ROUND = 300
MEMORY = 6000
TRACE = 0.7
"""The lambda of TD(lambda): how far a position is judged by the end, not by the next position."""
CONSOLATION = 0.8
"""What a loss can earn by cards home. It gives a lead while wins are rare, and in lost games."""
RATE = 0.05
FORGETTING = 0.98
"""Of a row's past errors, each round. They slow its learning, which must not stop altogether."""
AVERAGING = 0.1
"""The newest weights' share in the running mean."""
_FIRST_ERRORS = 20
FIRST_SPREAD = 0.01
TOO_EASY = 0.8
"""Wins teach little, so while more games than this are won, they start with a growing handicap."""


class Lesson(NamedTuple):
    """The stops of one game, or of many."""

    features: Features
    """Those of every stop, end to end."""
    counts: Integers
    """How many features each stop has."""
    disorders: Floats

    @classmethod
    def of(cls, episode: Episode) -> Self:
        features, disorders = zip(*episode.stops, strict=True)
        counts = np.array([*map(len, features)])
        return cls(np.concatenate(features), counts, np.array(disorders, np.float32))


class Learner:
    """Plays, then learns, round after round. A running mean of the weights does the playing."""

    def __init__(self, rulesets: Sequence[Ruleset], start: Network | None = None) -> None:
        self._rulesets, self._generator = rulesets, np.random.default_rng(0)
        if start is None:
            start = self._generator.normal(0, FIRST_SPREAD, (FEATURES, WIDTH)).astype(np.float32)
        self.network, self._weights = start.copy(), start.copy()
        self._errors = np.zeros(FEATURES, np.float32)
        self._memory: deque[tuple[Lesson, float]] = deque(maxlen=MEMORY)
        self._rounds = self._handicap = 0

    def learn_a_round(self) -> list[Episode]:
        """Returns the games that it played."""
        episodes, memory = self._play(), self._memory
        easy = np.mean([episode.home == 1 for episode in episodes]) > TOO_EASY
        self._handicap = max(self._handicap + (1 if easy else -1), 0)
        games = [(Lesson.of(episode), _reward(episode)) for episode in episodes if episode.stops]
        memory.extend(games)
        games += [memory[n] for n in self._generator.integers(len(memory), size=RECALLED_A_ROUND)]

        targets = np.concatenate([_targets(self.network, *game) for game in games])
        whole = Lesson(*map(np.concatenate, zip(*(lesson for lesson, _ in games), strict=True)))
        order = self._generator.permutation(len(targets))
        _descend(self._weights, self._errors, whole, targets, order)
        self._errors *= FORGETTING
        self._rounds += 1
        self.network += max(AVERAGING, 1 / self._rounds) * (self._weights - self.network)
        return episodes

    def _play(self) -> list[Episode]:
        players = [(rules, Searcher(rules, QUICK, self.network)) for rules in self._rulesets]
        first, episodes = FIRST_DEAL + self._rounds * GAMES_A_ROUND, []
        for deal in range(first, first + GAMES_A_ROUND):
            rules, searcher = players[deal % len(players)]
            episodes.append(play_deal(rules, deal, searcher, deal % (self._handicap + 1)))
        return episodes


def _reward(episode: Episode) -> float:
    return 1.0 if episode.home == 1 else CONSOLATION * episode.home


@kernel
def _targets(network: Network, lesson: Lesson, reward: float) -> Floats:
    """What each stop of a game turned out to be worth."""
    features, counts, disorders = lesson
    targets, sums = np.empty(len(counts), np.float32), np.empty(WIDTH, np.float32)
    target, end = reward, len(features)
    for turn in range(len(counts) - 1, -1, -1):
        targets[turn] = target
        end -= counts[turn]
        worth = forward(network, features[end:], counts[turn], sums) - disorders[turn]
        target = TRACE * target + (1 - TRACE) / (1 + math.exp(-worth))
    return targets


@kernel
def _descend(
    weights: Network, errors: Floats, lesson: Lesson, targets: Floats, order: Integers
) -> None:
    """One pass of gradient descent on the cross-entropy. Rare features take larger steps."""
    features, counts, disorders = lesson
    starts = np.cumsum(counts) - counts
    sums = np.empty(WIDTH, np.float32)
    steps = (RATE / np.sqrt(_FIRST_ERRORS + errors)).astype(np.float32)
    for turn in order:
        rows = features[starts[turn] : starts[turn] + counts[turn]]
        worth = forward(weights, rows, len(rows), sums) - disorders[turn]
        error = targets[turn] - 1 / (1 + math.exp(-worth))
        for unit in range(WIDTH):
            sums[unit] = error * slope(unit, sums[unit])
        for row in rows:
            errors[row] += error**2
            add_scaled(weights[row], sums, steps[row])
