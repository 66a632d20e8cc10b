"""The database as routes use it."""

import asyncio
import logging
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Annotated, TypeVar

from fastapi import Depends, Request
from sqlalchemy import Connection

from lucie.store import clock, holdings
from lucie.store.database import Database
from lucie.store.errors import UnavailableError
from lucie.store.lanes import Lane

T = TypeVar("T")
ANSWER_SECONDS = 10
_THREADS = 4
_WRITES_A_COMMIT = 32
_TIDY_SECONDS = 3600
_COMPLAINT_SECONDS = 60
_log = logging.getLogger("lucie")


class Transactions:
    """Runs transactions on threads of its own, so that a stalled database holds up no page."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._readers = Lane(database.reading, _THREADS)
        # SQLite has one writer at a time, and those that wait sleep and poll. A queue is quicker.
        threads, together = (1, _WRITES_A_COMMIT) if database.file else (_THREADS, 1)
        self._writers = Lane(database.writing, threads, together)
        self._next_complaint = 0.0

    async def read(self, work: Callable[[Connection], T]) -> T:
        return await self._run(self._readers, work)

    async def write(self, work: Callable[[Connection], T]) -> T:
        """Returns only once the work is on disk."""
        return await self._run(self._writers, work)

    async def keep_tidy(self) -> None:
        """Delete what has been kept its time: at once, and then every hour."""
        while True:
            with suppress(UnavailableError):
                while await self.write(lambda db: holdings.expire(db, clock.now())):
                    pass
            await asyncio.sleep(_TIDY_SECONDS)

    def close(self) -> None:
        self._readers.close()
        self._writers.close()
        self._database.close()

    async def _run(self, lane: Lane, work: Callable[[Connection], T]) -> T:
        try:
            async with asyncio.timeout(ANSWER_SECONDS):
                return await asyncio.wrap_future(lane.submit(work))
        except TimeoutError:
            failure = UnavailableError("unavailable", f"{self._database} does not answer.")
        except UnavailableError as error:
            failure = error
        if time.monotonic() > self._next_complaint:
            self._next_complaint = time.monotonic() + _COMPLAINT_SECONDS
            _log.warning("%s (Play goes on, and browsers will send their writes again.)", failure)
        raise failure


async def _transactions(request: Request) -> Transactions:
    transactions: Transactions = request.app.state.transactions
    return transactions


Store = Annotated[Transactions, Depends(_transactions)]
