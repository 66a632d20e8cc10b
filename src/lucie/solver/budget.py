"""What a search may spend."""

import math
from dataclasses import dataclass

from lucie.rules.errors import InputError

MIN_MEGABYTES = 8


@dataclass(frozen=True)
class Budget:
    """Limits for one search. None is no limit. Without `seconds`, results repeat exactly."""

    seconds: float | None = None
    nodes: int | None = None
    megabytes: int = 512
    cpu: bool = False
    """Count the seconds that this thread runs for, so that a busy machine changes no verdict."""

    def __post_init__(self) -> None:
        if self.seconds is not None and not 0 < self.seconds < math.inf:
            raise InputError("bad-budget", "The time must be a number of seconds above 0.")
        if self.nodes is not None and self.nodes < 1:
            raise InputError("bad-budget", "The number of nodes must be 1 or more.")
        if self.megabytes < MIN_MEGABYTES:
            raise InputError("bad-budget", f"A search needs at least {MIN_MEGABYTES} megabytes.")
