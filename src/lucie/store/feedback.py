"""Messages from players to the site's owner."""

import json
from dataclasses import dataclass
from typing import Any

from sqlalchemy import ColumnElement, Connection, select

from lucie.store.clock import written
from lucie.store.engines import upsert
from lucie.store.errors import NotFoundError
from lucie.store.players import Player
from lucie.store.tables import messages


@dataclass(frozen=True)
class Message:
    number: int
    received: str
    closed: str | None
    message: str
    reply_to: str | None
    page: str | None
    record: dict[str, Any] | None


def add(
    connection: Connection,
    sender: Player | None,
    message_id: str,
    message: str,
    *,
    reply_to: str | None = None,
    page: str | None = None,
    record: dict[str, Any] | None = None,
    now: int,
) -> None:
    """Keep a message, once however often it is sent."""
    row = {
        "id": message_id,
        "player": sender and sender.id,
        "received": now,
        "message": message,
        "reply_to": reply_to,
        "page": page,
        "record": record and json.dumps(record),
    }
    connection.execute(upsert(connection, messages).on_conflict_do_nothing(), row)


def listed(connection: Connection, closed_too: bool) -> list[Message]:
    return _where(connection) if closed_too else _where(connection, messages.c.closed.is_(None))


def sent_by(connection: Connection, player: Player) -> list[Message]:
    return _where(connection, messages.c.player == player.id)


def find(connection: Connection, number: int) -> Message:
    if 0 < number < 2**31 and (found := _where(connection, messages.c.number == number)):
        return found[0]
    raise NotFoundError("unknown-message", f"There is no message {number}.")


def close(connection: Connection, number: int, now: int) -> None:
    if not find(connection, number).closed:
        connection.execute(messages.update().where(messages.c.number == number), {"closed": now})


def _where(connection: Connection, *conditions: ColumnElement[bool]) -> list[Message]:
    rows = connection.execute(select(messages).where(*conditions).order_by(messages.c.number))
    return [
        Message(
            number=row.number,
            received=written(row.received),
            closed=row.closed and written(row.closed),
            message=row.message,
            reply_to=row.reply_to,
            page=row.page,
            record=row.record and json.loads(row.record),
        )
        for row in rows
    ]
