"""Threads that run transactions, and commit together those that had to queue."""

from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import AbstractContextManager, suppress
from typing import Any, TypeAlias, TypeVar

from sqlalchemy import Connection

from lucie.rules.errors import LucieError

T = TypeVar("T")
_Job: TypeAlias = tuple[Callable[[Connection], Any], Future[Any]]


class Lane:
    """A commit waits for the disk, so a lane that shares commits speeds up as its queue grows.

    A refusal undoes only its own work. Any other failure fails all that shared the transaction.
    """

    def __init__(
        self,
        transaction: Callable[[], AbstractContextManager[Connection]],
        threads: int,
        together: int = 1,
    ) -> None:
        self._transaction = transaction
        self._threads = ThreadPoolExecutor(threads, "store")
        self._together = together
        self._waiting: deque[_Job] = deque()

    def submit(self, work: Callable[[Connection], T]) -> Future[T]:
        """The future is settled only after the commit. Cancelled in time, the work is not done."""
        future: Future[T] = Future()
        self._waiting.append((work, future))
        self._threads.submit(self._run_next)
        return future

    def close(self) -> None:
        self._threads.shutdown(cancel_futures=True)

    def _run_next(self) -> None:
        jobs: list[_Job] = []
        with suppress(IndexError):
            while len(jobs) < self._together:
                work, future = self._waiting.popleft()
                if future.set_running_or_notify_cancel():
                    jobs.append((work, future))
        if not jobs:
            return
        try:
            with self._transaction() as connection:
                alone = len(jobs) == 1
                outcomes = [w(connection) if alone else _attempt(w, connection) for w, _ in jobs]
        except Exception as error:
            outcomes = [error] * len(jobs)
        for (_, future), outcome in zip(jobs, outcomes, strict=True):
            if isinstance(outcome, Exception):
                future.set_exception(outcome)
            else:
                future.set_result(outcome)


def _attempt(work: Callable[[Connection], T], connection: Connection) -> T | LucieError:
    # As plain SQL: SQLAlchemy would name each savepoint anew, and compile each afresh.
    connection.exec_driver_sql("SAVEPOINT work")
    try:
        return work(connection)
    except LucieError as refusal:
        connection.exec_driver_sql("ROLLBACK TO work")
        return refusal
