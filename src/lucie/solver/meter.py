"""Keep a search within its budget."""

import time
from collections.abc import Callable

from lucie.solver.budget import Budget
from lucie.solver.solution import Cause


class Meter:
    def __init__(self, budget: Budget, cancelled: Callable[[], bool]) -> None:
        self.budget = budget
        self.nodes = 0
        self._cancelled = cancelled
        self._clock = time.thread_time if budget.cpu else time.perf_counter
        self._started = self._clock()

    @property
    def seconds(self) -> float:
        return self._clock() - self._started

    def allowance(self, nodes: int) -> int:
        """So many nodes, or as many as the budget has left."""
        return nodes if self.budget.nodes is None else min(nodes, self.budget.nodes - self.nodes)

    def reason_to_stop(self) -> Cause | None:
        if self._cancelled():
            return "cancelled"
        if self.nodes == self.budget.nodes:
            return "nodes"
        return "time" if self._is_late() else None

    def is_interrupted(self) -> bool:
        """Whether work that takes no nodes must stop too."""
        return self._cancelled() or self._is_late()

    def _is_late(self) -> bool:
        return self.budget.seconds is not None and self.seconds >= self.budget.seconds
