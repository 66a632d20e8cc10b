"""How often each game is won, as measured. `lucie rates` makes the shipped figures."""

import json
import math
from dataclasses import dataclass
from functools import cache
from importlib.metadata import version
from pathlib import Path

RELEASE = version("lucie")
FIGURES = Path(__file__).with_name("rates.json")
DIFFICULTIES = {"easy": 0.6, "medium": 0.25, "hard": 0.05, "very hard": 0.0}
"""The least share of deals that the coach wins in a game of each difficulty."""
RESULT_OF_VERDICT = {"winnable": "won", "lost": "lost", "unknown": "unknown"}
"""Where a rate counts each of the solver's verdicts."""
_Z = 1.959964  # 95% of a normal distribution lies within this many deviations of its mean.


@dataclass(frozen=True)
class Rate:
    """How a set of deals turned out."""

    won: int
    lost: int
    unknown: int
    seconds: float | None = None
    """The time that the solver was allowed for each deal. The coach has no limit."""
    release: str = RELEASE
    """The release of Lucie whose solver or coach it was."""

    @property
    def deals(self) -> int:
        return self.won + self.lost + self.unknown

    @property
    def interval(self) -> tuple[float, float]:
        """The 95% Wilson interval, with the unknown deals counted against each end."""
        return _at_least(self.won, self.deals), 1 - _at_least(self.lost, self.deals)

    @property
    def difficulty(self) -> str:
        """How hard the game is for the player who had these results."""
        return next(name for name, least in DIFFICULTIES.items() if self.won >= least * self.deals)


Figures = dict[str, dict[str, Rate]]
"""By game, then by "winnable" or "coach"."""


def rates(slug: str) -> dict[str, Rate]:
    """A game's "winnable" and "coach" rates, or nothing if it has not been measured."""
    return dict(_shipped().get(slug, {}))


def read_figures(path: Path) -> Figures:
    games = json.loads(path.read_bytes())["games"]
    return {slug: {kind: Rate(**r) for kind, r in both.items()} for slug, both in games.items()}


def _at_least(count: int, deals: int) -> float:
    if not count:
        return 0.0
    margin = _Z * math.sqrt(count * (deals - count) / deals + _Z**2 / 4)
    return (count + _Z**2 / 2 - margin) / (deals + _Z**2)


@cache
def _shipped() -> Figures:
    return read_figures(FIGURES)
