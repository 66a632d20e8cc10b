"""The solver and the coach. Each route takes a record, and works from its end."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, closing
from functools import partial
from typing import Annotated, Any

from fastapi import APIRouter, FastAPI, Query, Request

from lucie.rules.record import MAX_MOVES, Record
from lucie.web import analysis
from lucie.web.pool import Pool
from lucie.web.routes.deals import RecordBody

MAX_SECONDS = 5.0
Seconds = Annotated[float, Query(gt=0, le=MAX_SECONDS, description="The longest to search.")]
PlanTurn = Annotated[
    int | None, Query(ge=0, le=MAX_MOVES, description='The last answer\'s "plan", or 0 at first.')
]


@asynccontextmanager
async def _lifespan(app: FastAPI) -> AsyncIterator[None]:
    with closing(Pool()) as app.state.pool:
        yield


router = APIRouter(prefix="/api/v1", tags=["solver and coach"], lifespan=_lifespan)


@router.post("/solve")
async def solve(
    request: Request, record: RecordBody, seconds: Seconds = MAX_SECONDS
) -> dict[str, Any]:
    """Can this be won, with every card known?"""
    return await _ask(request, analysis.solve, record, seconds)


@router.post("/last-winnable")
async def last_winnable(
    request: Request, record: RecordBody, seconds: Seconds = MAX_SECONDS
) -> dict[str, Any]:
    """After how many moves could the game last be won, and could it ever?"""
    return await _ask(request, analysis.last_winnable, record, seconds)


@router.post("/hint")
async def hint(request: Request, record: RecordBody, plan: PlanTurn = None) -> dict[str, Any]:
    """The coach's move, from what the player can see."""
    return await _ask(request, analysis.hint, record, plan, quick=True)


@router.post("/odds")
async def odds(request: Request, record: RecordBody, plan: PlanTurn = None) -> dict[str, Any]:
    """The coach's chances from here, and after a redeal now."""
    return await _ask(request, analysis.odds, record, plan, quick=True)


@router.post("/review")
async def review(
    request: Request, record: RecordBody, start: Annotated[int, Query(ge=0, le=MAX_MOVES)] = 0
) -> dict[str, Any]:
    """Grade the moves that follow the first `start`, for a second or so. Ask again for the rest."""
    return await _ask(request, analysis.review, record, start)


async def _ask(
    request: Request,
    job: Callable[..., dict[str, Any]],
    record: object,
    *settings: float | None,
    quick: bool = False,
) -> dict[str, Any]:
    pool: Pool = request.app.state.pool
    return await pool.run(request, partial(job, Record.from_dict(record), *settings), quick)
