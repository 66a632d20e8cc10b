"""What the site's benchmarks share: a scratch database, plays of a real size, and percentiles."""

import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from lucie import Game
from lucie.web.payloads import deal_payload
from tests.site.running import WIN
from tests.store.devices import play
from tests.store.postgres import Postgres

_DEAL = deal_payload(Game(WIN["game"], WIN["deal"]))


@contextmanager
def scratch_database(postgresql: bool) -> Iterator[str]:
    if postgresql:
        with Postgres() as server:
            yield server.new_database()
    else:
        with tempfile.TemporaryDirectory() as folder:
            yield f"sqlite:///{folder}/lucie.sqlite3"


def whole_play(play_id: str, moves: int = len(WIN["moves"]), revision: int = 1) -> dict[str, Any]:
    """A game of La Belle Lucie as the browser stores it, its deal included: about 2 KB."""
    record = WIN | {"moves": WIN["moves"][:moves]}
    return play(play_id, record=record, deal=_DEAL, redo=[], auto=[], revision=revision)


def percentile(seconds: Sequence[float], share: float) -> float:
    """In milliseconds."""
    return round(1000 * sorted(seconds)[min(int(share * len(seconds)), len(seconds) - 1)], 2)
