"""Daily deals, and players' attempts at them."""

from datetime import date
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, select

from lucie.store.clock import DAY, day_of
from lucie.store.engines import upsert
from lucie.store.errors import ConflictError
from lucie.store.players import Player
from lucie.store.tables import attempts, daily_deals

TIME_ALLOWED = DAY
"""From the start to the win, so that a game begun before midnight can be finished after it."""


class Deal(NamedTuple):
    number: str
    grade: str


class Result(NamedTuple):
    assisted: bool
    milliseconds: int
    moves: int


def pinned(connection: Connection, game: str, day: date) -> Deal | None:
    query = select(daily_deals).where(daily_deals.c.game == game, daily_deals.c.day == day)
    row = connection.execute(query).first()
    return Deal(row.deal, row.grade) if row else None


def pin(connection: Connection, game: str, day: date, choice: Deal) -> Deal:
    """Make `choice` the day's deal for ever, unless the day has one. Return the one that it has."""
    row = {"game": game, "day": day, "deal": choice.number, "grade": choice.grade}
    connection.execute(upsert(connection, daily_deals).on_conflict_do_nothing(), row)
    return pinned(connection, game, day) or choice


def start(connection: Connection, player: Player, game: str, day: date, now: int) -> int:
    """Start a locked player's clock, unless it is running already, and say when it started."""
    mine = select(attempts.c.started).where(_attempt(player, game, day))
    started: int | None = connection.scalar(mine)
    if started is not None:
        return started
    if day != day_of(now):
        raise ConflictError("not-today", "Only today’s deal is ranked. Days change at 00:00 UTC.")
    row = {"player": player.id, "game": game, "day": day, "started": now}
    connection.execute(attempts.insert(), row)
    return now


def finish(
    connection: Connection,
    player: Player,
    game: str,
    day: date,
    *,
    moves: int,
    assisted: bool,
    now: int,
) -> Result:
    """Rank a win that the caller has replayed. A player's first win of a deal is what counts."""
    row = connection.execute(select(attempts).where(_attempt(player, game, day))).first()
    if row is None:
        raise ConflictError("not-started", "The server did not time this game, so cannot rank it.")
    if row.moves is not None:
        return Result(row.assisted, row.milliseconds, row.moves)
    if now - row.started > TIME_ALLOWED:
        raise ConflictError("too-late", "A win is ranked only within 24 hours of its start.")
    won = Result(assisted, max(now - row.started, 0), moves)
    connection.execute(attempts.update().where(_attempt(player, game, day)), won._asdict())
    return won


def result(connection: Connection, player: Player, game: str, day: date) -> Result | None:
    columns = select(*attempts.c[Result._fields]).where(attempts.c.moves.is_not(None))
    row = connection.execute(columns.where(_attempt(player, game, day))).first()
    return Result(*row) if row else None


def _attempt(player: Player, game: str, day: date) -> ColumnElement[bool]:
    return (attempts.c.player == player.id) & (attempts.c.game == game) & (attempts.c.day == day)
