"""A daily deal's two rankings: wins without help, and wins with it.

Every query reads a bounded stretch of an index, so its cost does not grow with the site.
"""

from dataclasses import dataclass
from datetime import date
from functools import cache
from typing import Any, Literal, TypeAlias

from sqlalchemy import Connection, Select, bindparam, func, literal_column, select, tuple_

from lucie.store.daily import Result
from lucie.store.players import Player
from lucie.store.tables import attempts, players

SHOWN = 20
LAST_PLACE = 1000
"""Places are counted this far."""

Order: TypeAlias = Literal["time", "moves"]
_KEYS = {"time": ("milliseconds", "moves"), "moves": ("moves", "milliseconds")}
_BOARD = [attempts.c[name] == bindparam(name) for name in ("game", "day", "assisted")]


@dataclass(frozen=True)
class Entry:
    place: int | None
    """Equal results share a place. None is beyond `LAST_PLACE`."""
    name: str | None
    milliseconds: int
    moves: int
    you: bool


def ranking(
    connection: Connection,
    game: str,
    day: date,
    *,
    assisted: bool,
    order: Order = "time",
    viewer: tuple[Player, Result] | None = None,
) -> list[Entry]:
    """The best few wins, and then the viewer's own if it belongs here and is not among them."""
    board = {"game": game, "day": day, "assisted": assisted}
    places: dict[tuple[int, int], int] = {}
    entries = [
        Entry(
            places.setdefault((milliseconds, moves), number),
            name,
            milliseconds,
            moves,
            you=viewer is not None and viewer[0].id == owner,
        )
        for number, (owner, name, milliseconds, moves) in enumerate(
            connection.execute(_best(order), board), 1
        )
    ]
    if viewer and viewer[1].assisted == assisted and not any(entry.you for entry in entries):
        player, own = viewer
        ahead = connection.execute(_ahead(order), board | own._asdict()).scalar_one()
        place = ahead + 1 if ahead < LAST_PLACE else None
        entries.append(Entry(place, player.name, own.milliseconds, own.moves, you=True))
    return entries


@cache
def _best(order: Order) -> Select[Any, Any, Any, Any]:
    name = select(players.c.name).where(players.c.id == attempts.c.player).scalar_subquery()
    wins = select(attempts.c.player, name, attempts.c.milliseconds, attempts.c.moves)
    return wins.where(*_BOARD).order_by(*attempts.c[_KEYS[order]]).limit(SHOWN)


@cache
def _ahead(order: Order) -> Select[int]:
    keys = attempts.c[_KEYS[order]]
    better = tuple_(*keys) < tuple_(*(bindparam(key.name, type_=key.type) for key in keys))
    wins: Select[int] = select(literal_column("1")).where(*_BOARD, better).order_by(*keys)
    return select(func.count()).select_from(wins.limit(LAST_PLACE).subquery())
