"""Where deals are played: this machine's cores, or a Dask cluster."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, CancelledError, Executor, ProcessPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass

import loky

from lucie.rules.errors import InputError, quote

_CONNECT_SECONDS = 5
_MOST_ON_WINDOWS = 61
_ADVICE = "With --out, the same command goes on from where it stopped."


@dataclass(frozen=True)
class Workers:
    executor: Executor
    count: Callable[[], int]
    """How many batches can run at once, just now."""
    machines: Callable[[], list[Executor]]
    """A way to reach one worker on each machine, since each compiles its own kernels."""


def all_cores() -> int:
    """The cores that this process may use, which a container's quota may make fewer than all."""
    return int(loky.cpu_count())


@contextmanager
def local_workers(jobs: int) -> Iterator[Workers]:
    """Processes, not threads: dealing and replaying are Python, and hold the GIL."""
    if sys.platform == "win32" and jobs > _MOST_ON_WINDOWS:
        raise InputError("usage", f"Windows allows at most --jobs {_MOST_ON_WINDOWS}.")
    others = set(multiprocessing.active_children())
    context = multiprocessing.get_context("spawn")
    with ProcessPoolExecutor(jobs, context, initializer=_serve_parent) as executor:
        try:
            yield Workers(executor, lambda: jobs, lambda: [executor])
        except BrokenExecutor:
            raise InputError("worker-died", f"A worker process died. {_ADVICE}") from None
        finally:
            # After Ctrl-C, leaving the pool would otherwise wait out every search under way.
            for worker in set(multiprocessing.active_children()) - others:
                worker.terminate()


@contextmanager
def cluster_workers(address: str) -> Iterator[Workers]:
    """The scheduler hands a dead worker's batches to another, and answers once for each."""
    try:
        from distributed import Client, KilledWorker
        from distributed.comm import get_address_host_port
    except ImportError:
        raise InputError("no-extra", '--scheduler needs Lucie\'s "cluster" extra.') from None
    try:
        get_address_host_port(address)  # A Client that fails on this hangs when it is dropped.
        client = Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError):
        raise InputError("no-scheduler", f"No Dask scheduler is at {quote(address)}.") from None

    def count() -> int:
        return sum(client.nthreads().values())

    def machines() -> list[Executor]:
        workers = {get_address_host_port(worker)[0]: worker for worker in client.nthreads()}
        return [
            client.get_executor(pure=False, workers=[worker], allow_other_workers=True)
            for worker in workers.values()
        ]

    with client:
        try:
            yield Workers(client.get_executor(pure=False), count, machines)
        except (KilledWorker, CancelledError, OSError) as error:
            message = f"The cluster failed ({type(error).__name__}). {_ADVICE}"
            raise InputError("cluster-failed", message) from None


def _serve_parent() -> None:
    """Leave Ctrl-C to the parent, and do not outlive it, even if it is killed."""

    def follow() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=follow, daemon=True).start()
