"""What the page asks of the solver and the coach. Each function is a job for the pool."""

import time
from dataclasses import replace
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


def hint(record: Record, _: Cancelled) -> dict[str, Any]:
    advice = coach.hint(coach.View.of(Game.from_record(record).position))
    return {"move": advice.move and str(advice.move), "reason": advice.reason, "odds": advice.odds}


def odds(record: Record, _: Cancelled) -> dict[str, Any]:
    view = coach.View.of(Game.from_record(record).position)
    return {"odds": coach.odds(view), "after_redeal": coach.odds_after_redeal(view)}


def review(record: Record, start: int, cancelled: Cancelled) -> dict[str, Any]:
    reached = Game.from_record(replace(record, moves=record.moves[:start])).position
    rest = Game.from_record(replace(record, position=reached.to_dict(), moves=record.moves[start:]))
    deadline, moves = time.monotonic() + REVIEW_SECONDS, []
    for reviewed in coach.review(rest):
        moves.append(reviewed.to_dict())
        if cancelled() or time.monotonic() > deadline:
            break
    return {"moves": moves}
