"""What becomes of one play that two devices changed apart. Pure: plays are JSON values."""

import hashlib
import json
from typing import Any, TypeAlias

Play: TypeAlias = dict[str, Any]

_HELP = ("undos", "hints", "solves")


def version(play: Play) -> str:
    """A name for a play's content. `revision` is left out: each device counts its own."""
    return _short_digest({key: value for key, value in play.items() if key != "revision"})


def merged(kept: Play, offered: Play) -> Play | None:
    """The one play that holds both, or None where they went different ways and both must stay.

    One holds the other if it has all of its moves, in order. A won play never changes; in any
    other, help taken on either side counts.
    """
    behind, ahead = sorted((offered, kept), key=_progress)
    moves = behind["record"]["moves"]
    if ahead["record"] | {"moves": ahead["record"]["moves"][: len(moves)]} != behind["record"]:
        return None
    if ahead["outcome"] == "won":
        return ahead
    return ahead | {count: max(ahead[count], behind[count]) for count in _HELP}


def fork(play: Play, base: str | None) -> Play:
    """The play under an id of its own, the same for every request that parts from `base`."""
    return play | {"id": _short_digest([play["id"], base])}


def _progress(play: Play) -> tuple[bool, int, bool, float]:
    outcome = play["outcome"]
    return outcome == "won", len(play["record"]["moves"]), outcome is not None, play["updated"]


def _short_digest(value: object) -> str:
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()[:24]
