"""What the solver answers."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from lucie.rules.moves import Move

Verdict: TypeAlias = Literal["winnable", "lost", "unknown"]
Cause: TypeAlias = Literal["time", "nodes", "memory", "cancelled", "no-deal"]

CAUSES: dict[Cause, str] = {
    "time": "The search ran out of time.",
    "nodes": "The search reached its limit of nodes.",
    "memory": "The search ran out of memory.",
    "cancelled": "The search was cancelled.",
    "no-deal": "This round cannot be won, and without a deal number the redeal is not known.",
}


@dataclass(frozen=True)
class Solution:
    """`winnable` has a line that was replayed to a win; `lost`, a complete search behind it."""

    verdict: Verdict
    moves: tuple[Move, ...] = ()
    cause: Cause | None = None
    """Why the verdict is `unknown`."""
    nodes: int = 0
    seconds: float = 0
    """Of search alone: not compiling, nor shortening and replaying the line."""
    needs_hidden: bool = False
    """Whether the line depends on cards that the player cannot see."""


@dataclass(frozen=True)
class LastWinnable:
    """Where a game could last be won, as far as the budget could tell."""

    move_count: int | None
    """How many of the game's moves lead to the latest proven win. None if no win was found."""
    solution: Solution | None
    """The win from there."""
    later_lost: bool
    """Whether every later position is proven lost, so that this one is truly the last."""
    opening: Verdict
    """`lost` means that the game never could be won."""
