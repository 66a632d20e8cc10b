"""A bounded pool for searches. They run in low-priority processes, so pages never wait for them."""

import asyncio
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Iterable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import suppress
from multiprocessing.connection import Connection
from types import ModuleType
from typing import Any, TypeAlias, TypeVar

from fastapi import Request

from lucie import coach, solver
from lucie.games import catalogue
from lucie.rules.errors import LucieError
from lucie.web.errors import RefusedError

Result = TypeVar("Result")
Cancelled: TypeAlias = Callable[[], bool]

WORKERS = max(2, min((os.cpu_count() or 1) - 1, 4))
PLACES_PER_WORKER = 3
"""One job that runs, and two that wait."""
_RETRY_SECONDS = 2
_CONTEXT = multiprocessing.get_context("spawn")

_cancelled: Any = None
"""In a worker: the pool's flags, one for each place."""


class Pool:
    """Used from the event loop alone, so it needs no lock."""

    def __init__(self, workers: int = WORKERS, prepare: Callable[[], None] | None = None) -> None:
        self._workers, self._prepare = workers, prepare or compile_kernels
        self._free = list(range(workers * PLACES_PER_WORKER))
        self._flags = _CONTEXT.RawArray("b", len(self._free))
        self._lifeline, self._tether = _CONTEXT.Pipe(duplex=False)
        self._start()

    async def run(self, request: Request, job: Callable[[Cancelled], Result]) -> Result:
        """Run `job(cancelled)` in a worker, or refuse at once if the pool is full.

        The job must pickle: a module's function, or a `functools.partial` of one. `cancelled()`
        turns true when the caller hangs up. The request's body must have been read.
        """
        if not self._free:
            raise RefusedError(503, "busy", "The solver is busy just now.", _RETRY_SECONDS)
        place, executor = self._free.pop(), self._executor
        self._flags[place] = False
        watch = asyncio.create_task(self._cancel_on_hang_up(request, place))
        try:
            await asyncio.shield(self._ready)
            return await asyncio.wrap_future(executor.submit(_work, job, place))
        except BrokenProcessPool:
            if executor is self._executor:
                self._start()
            raise RefusedError(503, "busy", "The solver is restarting.", _RETRY_SECONDS) from None
        finally:
            watch.cancel()
            self._free.append(place)

    def close(self) -> None:
        self._ready.cancel()
        self._tether.close()
        self._executor.shutdown(cancel_futures=True)

    def _start(self) -> None:
        arguments = self._flags, self._lifeline, self._prepare
        self._executor = ProcessPoolExecutor(self._workers, _CONTEXT, _begin, arguments)
        self._ready = asyncio.create_task(self._warm_up())

    async def _warm_up(self) -> None:
        """One worker compiles the kernels. Others start when first needed, and find them cached."""
        with suppress(BrokenProcessPool):
            await asyncio.wrap_future(self._executor.submit(int))

    async def _cancel_on_hang_up(self, request: Request, place: int) -> None:
        while (await request.receive())["type"] != "http.disconnect":
            pass
        self._flags[place] = True


def _begin(flags: Any, lifeline: Connection, prepare: Callable[[], None]) -> None:
    global _cancelled
    _cancelled = flags
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(15)
    threading.Thread(target=_end_with_server, args=[lifeline], daemon=True).start()
    prepare()
    if hasattr(os, "SCHED_IDLE"):
        # Unlike a merely nice process, this gives way at once to a server thread that wakes.
        os.sched_setscheduler(0, os.SCHED_IDLE, os.sched_param(0))


def _end_with_server(lifeline: Connection) -> None:
    """The line goes dead when the server closes it, or is killed."""
    with suppress(EOFError, OSError):
        lifeline.recv()
    os._exit(0)


def compile_kernels(parts: Iterable[ModuleType] = (coach, solver)) -> None:
    for part in parts:
        for entry in catalogue.entries():
            if entry.core:
                part.warm_up(entry.ruleset)


def _work(job: Callable[[Cancelled], Result], place: int) -> Result:
    if _cancelled[place]:
        raise LucieError("cancelled", "The caller had gone.")
    return job(lambda: bool(_cancelled[place]))
