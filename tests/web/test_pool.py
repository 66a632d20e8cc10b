import asyncio
import errno
import os
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing

import pytest

from lucie import LucieError
from lucie.web import pool as pool_module
from lucie.web.errors import RefusedError
from lucie.web.pool import Pool
from lucie.web.turns import PLACES_A_CALLER, Turns


class Caller:
    """As much of a request as the pool uses."""

    def __init__(self, address="192.0.2.1"):
        self.scope = {"client": (address, 0)}
        self.gone = asyncio.Event()

    async def receive(self):
        await self.gone.wait()
        return {"type": "http.disconnect"}


def until_cancelled(cancelled):
    while not cancelled():
        time.sleep(0.01)
    return "stopped"


def process_id(_):
    return os.getpid()


def crash(_):
    os._exit(1)


def refuse(*_):
    raise OSError(errno.EINVAL, "Invalid argument")


def begin_in_a_sandbox(*arguments):
    os.nice = os.sched_setscheduler = refuse
    pool_module._begin(*arguments)


def in_a_loop(coroutine):
    """In a thread, because Playwright may have a loop running in this one."""
    with ThreadPoolExecutor() as thread:
        thread.submit(asyncio.run, coroutine).result()


def with_pool(test):
    async def run():
        with closing(Pool(workers=3, prepare=int)) as pool:
            await asyncio.wait_for(test(pool), 120)

    in_a_loop(run())


def test_a_hint_passes_one_callers_endless_searches_and_hanging_up_ends_them():
    async def test(pool):
        await pool.run(Caller(), process_id)
        callers = [Caller() for _ in range(PLACES_A_CALLER)]
        jobs = [asyncio.create_task(pool.run(caller, until_cancelled)) for caller in callers]
        await asyncio.sleep(0)
        with pytest.raises(RefusedError) as refusal:
            await pool.run(Caller(), process_id)
        assert (refusal.value.status, refusal.value.retry_after) == (503, 2)
        assert await pool.run(Caller(), process_id, quick=True) != os.getpid()
        assert await pool.run(Caller("192.0.2.2"), process_id) != os.getpid()
        for caller, job in zip(callers[1:], jobs[1:], strict=True):
            caller.gone.set()
            with pytest.raises(LucieError, match="had gone"):
                await job
        callers[0].gone.set()
        assert await jobs[0] == "stopped"

    with_pool(test)


def test_a_worker_that_dies_is_replaced():
    async def test(pool):
        first = await pool.run(Caller(), process_id)
        with pytest.raises(RefusedError, match="restarting"):
            await pool.run(Caller(), crash)
        assert await pool.run(Caller(), process_id) != first

    with_pool(test)


def test_workers_start_where_a_lower_priority_is_refused(monkeypatch):
    async def test(pool):
        assert await pool.run(Caller(), process_id) != os.getpid()

    monkeypatch.setattr(pool_module, "_begin", begin_in_a_sandbox)
    with_pool(test)


@pytest.mark.parametrize(
    ("arrivals", "seated", "after_the_first_leaves"),
    [
        ("A A A a", "A . . a", "A . a"),
        ("A B C d", "A B . d", "B C d"),
        ("a a a b", "a a . b", "a a b"),
        ("a b c D e", "a b c . .", "b c . e"),
        ("A B A C", "A B . .", "B A ."),
    ],
)
def test_who_gets_three_workers(arrivals, seated, after_the_first_leaves):
    """A letter is a caller: a capital asks for a long search, a small one for a hint."""

    def shown(jobs):
        taken = [seat.result() for _, _, seat in jobs if seat.done()]
        assert len(set(taken)) == len(taken)
        return " ".join(name if seat.done() else "." for name, _, seat in jobs)

    async def test():
        turns, jobs = Turns(3), []
        for name in arrivals.split():
            stack = ExitStack()
            seat = stack.enter_context(turns.place(name.lower(), name.islower()))
            jobs.append((name, stack, seat))
        assert shown(jobs) == seated
        jobs[0][1].close()
        assert shown(jobs[1:]) == after_the_first_leaves
        for _, stack, _ in jobs:
            stack.close()

    in_a_loop(test())


def test_a_queue_full_of_searches_still_takes_a_hint():
    async def test():
        turns = Turns(3)
        with ExitStack() as stack:
            for caller in "ABCDEF":
                stack.enter_context(turns.place(caller, quick=False))
            with pytest.raises(RefusedError):
                stack.enter_context(turns.place("G", quick=False))
            assert stack.enter_context(turns.place("G", quick=True)).done()

    in_a_loop(test())
