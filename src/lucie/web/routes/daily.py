"""The daily deal, its clock and its rankings."""

from datetime import date
from typing import Annotated, Any, NamedTuple

from fastapi import APIRouter, Depends, Path
from fastapi.concurrency import run_in_threadpool
from pydantic import BaseModel, NonNegativeInt
from sqlalchemy import Connection

from lucie.games import catalogue
from lucie.games.game import Game
from lucie.rules.errors import InputError
from lucie.rules.record import Record
from lucie.store import clock, daily, players, rankings
from lucie.web.authentication import OptionalSecret, Secret
from lucie.web.daily_deals import deal_of, parse_day
from lucie.web.payloads import deal_payload
from lucie.web.transactions import Store

router = APIRouter(prefix="/api/v1/daily/{game}/{day}", tags=["daily"])


class Daily(NamedTuple):
    game: str
    day: date


async def _daily(
    game: Annotated[str, Path(examples=["la-belle-lucie"])],
    day: Annotated[str, Path(description="`today`, or YYYY-MM-DD in UTC.", examples=["today"])],
) -> Daily:
    return Daily(catalogue.find(game).slug, parse_day(day))


Which = Annotated[Daily, Depends(_daily)]


class DailyDeal(BaseModel):
    game: str
    day: date
    grade: str
    deal: dict[str, Any]


class Started(BaseModel):
    elapsed: int
    """Milliseconds since this player first started the deal."""


class Win(BaseModel):
    record: dict[str, Any]
    undos: NonNegativeInt = 0
    hints: NonNegativeInt = 0
    solves: NonNegativeInt = 0


class Ranked(BaseModel):
    assisted: bool
    milliseconds: int
    moves: int


class Rankings(BaseModel):
    unassisted: list[rankings.Entry]
    assisted: list[rankings.Entry]


@router.get("")
async def get_daily(which: Which, store: Store) -> DailyDeal:
    """A day's deal: graded, winnable, and the same for everyone."""
    number, grade = await deal_of(store, *which)
    deal = deal_payload(Game(which.game, number)) | {"grade": grade}
    return DailyDeal(game=which.game, day=which.day, grade=grade, deal=deal)


@router.post("/start")
async def start_daily(which: Which, store: Store, secret: Secret) -> Started:
    """Start the player's clock on today's deal. Starting again does not reset it."""
    now = clock.now()
    await deal_of(store, *which)
    started = await store.write(
        lambda db: daily.start(db, players.lock(db, secret, now), *which, now)
    )
    return Started(elapsed=now - started)


@router.post("/win")
async def win_daily(which: Which, win: Win, store: Store, secret: Secret) -> Ranked:
    """Replay a record, and rank it if it wins. The clock stops when the request arrives."""
    now = clock.now()
    deal = await deal_of(store, *which)
    moves = await run_in_threadpool(_winning_moves, which.game, int(deal.number), win.record)
    assisted = any((win.undos, win.hints, win.solves))
    result = await store.write(
        lambda db: daily.finish(
            db, players.lock(db, secret, now), *which, moves=moves, assisted=assisted, now=now
        )
    )
    return Ranked(**result._asdict())


@router.get("/ranking")
async def get_ranking(
    which: Which, store: Store, secret: OptionalSecret, by: rankings.Order = "time"
) -> Rankings:
    """The best wins without help and with it. With a secret, that player's own is there too."""

    def both(db: Connection) -> Rankings:
        player = players.find(db, secret) if secret else None
        own = daily.result(db, player, *which) if player else None
        viewer = (player, own) if player and own else None
        unassisted, assisted = (
            rankings.ranking(db, *which, assisted=helped, order=by, viewer=viewer)
            for helped in (False, True)
        )
        return Rankings(unassisted=unassisted, assisted=assisted)

    return await store.read(both)


def _winning_moves(game: str, deal: int, data: dict[str, Any]) -> int:
    """Only the moves are taken from the record: the cards and the rules are the day's own."""
    record = Record.from_dict(data)
    if (catalogue.find(record.game).slug, record.deal) != (game, deal):
        raise InputError("wrong-deal", f"That day's deal is {game} number {deal}.")
    if not Game.from_record(Record(game, deal, record.moves)).won:
        raise InputError("not-won", "The record does not end in a win.")
    return len(record.moves)
