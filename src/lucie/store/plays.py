"""The copy of a player's plays through which their devices keep in step.

A device sends the plays that it changed, each with the version that it last had from the server,
and gets back what changed since its cursor. Any request may be repeated without harm.
"""

import json
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from sqlalchemy import Connection, Row, bindparam, select

from lucie.store import merging
from lucie.store.errors import ConflictError
from lucie.store.merging import Play
from lucie.store.players import Player
from lucie.store.tables import players, plays

PAGE_PLAYS = 50
PAGE_BYTES = 500_000
MAX_STORED_BYTES = 100_000_000
"""For one player: some 30,000 games."""

_OWN = plays.c.player == bindparam("owner")
_ONE = select(plays).where(_OWN, plays.c.id == bindparam("play"))
_INSERT = plays.insert()
_REPLACE = plays.update().where(_OWN, plays.c.id == bindparam("play"))
_AFTER = (
    select(plays)
    .where(_OWN, plays.c.sequence > bindparam("after"))
    .order_by(plays.c.sequence)
    .limit(PAGE_PLAYS)
)
_COUNTERS = players.update().where(players.c.id == bindparam("owner"))


class Change(NamedTuple):
    play: Play
    base: str | None = None
    """The version that the device changed, or None for a play that it has never exchanged."""


class Stored(NamedTuple):
    play: Play
    version: str


class Cursor(NamedTuple):
    epoch: int
    sequence: int


@dataclass
class Exchange:
    cursor: Cursor
    restarted: bool
    """The cursor was for other data, from before a join or a restore: send every play again."""
    more: bool = False
    saved: dict[str, str] = field(default_factory=dict)
    """The version of each play that is now stored just as it was sent."""
    forked: dict[str, str] = field(default_factory=dict)
    """The new id of each play that had gone another way on another device."""
    changed: list[tuple[str, str]] = field(default_factory=list)
    """The version and the JSON of each play that the device lacks."""


def exchange(
    connection: Connection, player: Player, cursor: Cursor | None, changes: Sequence[Change]
) -> Exchange:
    """Store a locked player's changes, and gather the next page of those from elsewhere."""
    valid = cursor and cursor.epoch == player.epoch and cursor.sequence <= player.sequence
    start = cursor if cursor and valid else Cursor(player.epoch, 0)
    result = Exchange(start, restarted=cursor is not None and not valid)
    bytes_before, sequence_before = player.stored_bytes, player.sequence
    for change in changes:
        stored, version = receive(connection, player, change, player.device)
        if stored["id"] != change.play["id"]:
            result.forked[change.play["id"]] = stored["id"]
        elif stored is change.play or version == merging.version(change.play):
            result.saved[stored["id"]] = version
    if player.stored_bytes > max(bytes_before, MAX_STORED_BYTES):
        raise ConflictError(
            "history-full", f"The server keeps at most {MAX_STORED_BYTES // 10**6} MB a player."
        )
    if changes:
        save_counters(connection, player)
    if start.sequence == sequence_before and len(result.saved) == len(changes):
        result.cursor = Cursor(player.epoch, player.sequence)  # All that is new came from here.
    else:
        _add_page(connection, player, result)
    return result


def receive(connection: Connection, player: Player, change: Change, device: str | None) -> Stored:
    """Store one play so that no move is lost and no game doubled, and return what now holds it.

    `device` is the sender, if there is one. Follow with `save_counters`.
    """
    play = change.play
    row = connection.execute(_ONE, {"owner": player.id, "play": play["id"]}).first()
    if row is None or row.version == change.base:
        return _write(connection, player, play, device, row)
    if row.version == merging.version(play):
        return Stored(play, row.version)
    kept: Play = json.loads(row.body)
    if device and row.writer == device:
        # Nobody else has touched it, so an answer was lost or a request was overtaken.
        newer = play["revision"] > kept["revision"]
        return _write(connection, player, play if newer else kept, device, row)
    # Either way the kept play is written again, so that the device is sent it.
    if both := merging.merged(kept, play):
        return _write(connection, player, both, device if both == play else None, row)
    again = _write(connection, player, kept, row.writer, row)
    resent = device is not None and merging.version(play) == change.base
    if resent and play["updated"] < kept["updated"]:
        return again  # Not a change, but an old copy sent again after a join or a restore.
    return receive(connection, player, Change(merging.fork(play, change.base)), device)


def save_counters(connection: Connection, player: Player) -> None:
    counters = {"sequence": player.sequence, "stored_bytes": player.stored_bytes}
    connection.execute(_COUNTERS, {"owner": player.id} | counters)


def _add_page(connection: Connection, player: Player, result: Exchange) -> None:
    """Add the next few plays, in the order of their last change, and move the cursor past them."""
    size = 0
    with connection.execute(_AFTER, {"owner": player.id, "after": result.cursor.sequence}) as rows:
        for count, row in enumerate(rows, 1):
            result.cursor = Cursor(player.epoch, row.sequence)
            if result.saved.get(row.id) != row.version:
                result.changed.append((row.version, row.body))
                size += len(row.body)
            if count == PAGE_PLAYS or size > PAGE_BYTES:
                result.more = True
                return


def _write(
    connection: Connection, player: Player, play: Play, writer: str | None, old: Row[Any] | None
) -> Stored:
    body = json.dumps(play, separators=(",", ":"))
    player.sequence += 1
    player.stored_bytes += len(body) - (len(old.body) if old else 0)
    version = merging.version(play)
    values = {"sequence": player.sequence, "version": version, "writer": writer}
    if old:
        connection.execute(_REPLACE, values | {"body": body, "owner": player.id, "play": old.id})
    else:
        connection.execute(_INSERT, values | {"body": body, "player": player.id, "id": play["id"]})
    return Stored(play, version)
