"""All that is held about a player, and for how long."""

import json
from dataclasses import asdict
from typing import Any

from sqlalchemy import Connection, select

from lucie.store import feedback
from lucie.store.clock import DAY, day_of, written
from lucie.store.players import Player
from lucie.store.tables import attempts, devices, invitations, messages, players, plays

FORMAT = 1
IDLE_PLAYER_DAYS = 730
CLOSED_MESSAGE_DAYS = 90
_PLAYERS_AT_ONCE = 50


def export(connection: Connection, player: Player) -> str:
    """One JSON document. The plays, which may be many, go into it as they are stored."""
    row = connection.execute(select(players).where(players.c.id == player.id)).one()
    hashes = select(devices.c.secret_hash).where(devices.c.player == player.id)
    codes = select(invitations).where(invitations.c.player == player.id)
    tries = select(attempts).where(attempts.c.player == player.id).order_by(attempts.c.day)
    about: dict[str, Any] = {
        "format": FORMAT,
        "name": row.name,
        "created": row.created,
        "last_seen": row.seen,
        "secret_hashes": connection.scalars(hashes).all(),
        "join_codes": [
            {"hash": code.code_hash, "expires": written(code.expires), "used": code.used}
            for code in connection.execute(codes)
        ],
        "daily": [
            {key: value for key, value in attempt._asdict().items() if key != "player"}
            | {"started": written(attempt.started)}
            for attempt in connection.execute(tries)
        ],
        "messages": [asdict(message) for message in feedback.sent_by(connection, player)],
    }
    bodies = select(plays.c.body).where(plays.c.player == player.id).order_by(plays.c.sequence)
    head = json.dumps(about, default=str).removesuffix("}")
    return f'{head}, "plays": [{",".join(connection.scalars(bodies))}]}}'


def expire(connection: Connection, now: int) -> bool:
    """Delete what has been kept its time, a little at once. Say whether more may be due."""
    connection.execute(invitations.delete().where(invitations.c.expires <= now))
    connection.execute(messages.delete().where(messages.c.closed < now - CLOSED_MESSAGE_DAYS * DAY))
    idle = players.c.seen < day_of(now - IDLE_PLAYER_DAYS * DAY)
    batch = select(players.c.id).where(idle).limit(_PLAYERS_AT_ONCE)
    erased = connection.execute(players.delete().where(idle, players.c.id.in_(batch)))
    return erased.rowcount == _PLAYERS_AT_ONCE
