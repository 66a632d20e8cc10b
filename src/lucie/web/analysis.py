"""What the page asks of the solver and the coach. Each function is a job for the pool."""

import time
from typing import Any

from lucie import coach, solver
from lucie.games.game import Game
from lucie.rules.record import Record
from lucie.web.pool import Cancelled

REVIEW_SECONDS = 1.0
"""A review comes in parts of about this long: that shows progress, and shares the pool."""


def solve(record: Record, seconds: float, cancelled: Cancelled) -> dict[str, Any]:
    game = Game.from_record(record)
    solution = solver.solve(game.position, game.deal, solver.Budget(seconds=seconds), cancelled)
    return {
        "verdict": solution.verdict,
        "moves": [str(move) for move in solution.moves],
        "cause": solution.cause and solver.CAUSES[solution.cause],
        "needs_hidden": solution.needs_hidden,
    }


def last_winnable(record: Record, seconds: float, cancelled: Cancelled) -> dict[str, Any]:
    last = solver.last_winnable(Game.from_record(record), solver.Budget(seconds=seconds), cancelled)
    return {"move_count": last.move_count, "later_lost": last.later_lost, "opening": last.opening}


def hint(record: Record, plan: int | None, _: Cancelled) -> dict[str, Any]:
    view, token = _view(record, plan)
    advice = coach.hint(view)
    move = advice.move and str(advice.move)
    return {"move": move, "reason": advice.reason, "odds": advice.odds} | token


def odds(record: Record, plan: int | None, _: Cancelled) -> dict[str, Any]:
    view, token = _view(record, plan)
    return {"odds": coach.odds(view), "after_redeal": coach.odds_after_redeal(view)} | token


def _view(record: Record, plan: int | None) -> tuple[coach.View, dict[str, int]]:
    """A caller that says after how many moves the plan was made is told that of any new one."""
    game = Game.from_record(record)
    if plan is None:
        return coach.View.of(game), {}
    view = coach.replanned(coach.view_planned_at(game, plan))
    return view, {"plan": len(game.moves) - len(view.since)}


def review(record: Record, start: int, cancelled: Cancelled) -> dict[str, Any]:
    game, deadline = Game.from_record(record), time.monotonic() + REVIEW_SECONDS
    moves: list[dict[str, Any]] = []

    def must_stop() -> bool:
        return cancelled() or (bool(moves) and time.monotonic() > deadline)

    for reviewed in coach.review(game, start, must_stop):
        moves.append(reviewed.to_dict())
    return {"moves": moves}
