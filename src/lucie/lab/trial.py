"""What a survey does to each deal."""

from dataclasses import dataclass, replace
from functools import cache
from time import thread_time
from typing import Any, NamedTuple

from lucie import coach, solver
from lucie.games.game import Game
from lucie.games.rates import RELEASE, RESULT_OF_VERDICT
from lucie.rules.deals import opening
from lucie.rules.record import Record
from lucie.rules.ruleset import Ruleset
from lucie.solver import Budget

RESULTS = ("won", "lost", "unknown")


class Outcome(NamedTuple):
    """How one deal turned out."""

    deal: int
    result: str
    seconds: float
    steps: int
    """Nodes that the solver searched, or moves that the coach made."""


@dataclass(frozen=True)
class Trial:
    """Everything that decides a deal's outcome. It travels to the workers whole."""

    game: str
    ruleset: Ruleset
    budget: Budget | None
    """What the solver may spend on a deal. Without one, the coach plays."""

    @property
    def player(self) -> str:
        return "solver" if self.budget else "coach"

    @property
    def seconds(self) -> float | None:
        return self.budget.seconds if self.budget else None

    def settings(self) -> dict[str, Any]:
        """As a survey's file states them."""
        return {
            "game": self.game,
            "lucie": RELEASE,
            "ruleset": self.ruleset.to_dict(),
            "player": self.player,
            "time": self.seconds,
            "nodes": self.budget.nodes if self.budget else None,
        }

    def is_compiled(self) -> bool:
        return (solver.is_compiled if self.budget else coach.is_compiled)(self.ruleset)

    def play(self, deals: range) -> list[Outcome]:
        warm_up(self)
        if self.budget:
            return [self._solve(deal, self.budget) for deal in deals]
        return [self._follow_coach(deal) for deal in deals]

    def _solve(self, deal: int, budget: Budget) -> Outcome:
        """In CPU time, so that a busy machine leaves no more deals unknown than an idle one."""
        found = solver.solve(opening(self.ruleset, deal), deal, replace(budget, cpu=True))
        return Outcome(deal, RESULT_OF_VERDICT[found.verdict], found.seconds, found.nodes)

    def _follow_coach(self, deal: int) -> Outcome:
        game = Game.from_record(Record(self.game, deal, ruleset=self.ruleset))
        start = thread_time()
        result = "won" if coach.play_out(game) else "lost"
        return Outcome(deal, result, thread_time() - start, len(game.moves))


@cache
def warm_up(trial: Trial) -> None:
    """Compile or load the kernels, once a process, so that no deal is charged for it."""
    (solver.warm_up if trial.budget else coach.warm_up)(trial.ruleset)
