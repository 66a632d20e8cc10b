import asyncio
import os
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from lucie.web.errors import RefusedError
from lucie.web.pool import PLACES_PER_WORKER, Pool


class Caller:
    """As much of a request as the pool uses."""

    def __init__(self):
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


def with_pool(test):
    async def run():
        with closing(Pool(workers=1, prepare=int)) as pool:
            await asyncio.wait_for(test(pool), 120)

    # In a thread, because Playwright may have a loop running in this one.
    with ThreadPoolExecutor() as thread:
        thread.submit(asyncio.run, run()).result()


def test_a_full_pool_refuses_and_callers_who_leave_free_it():
    async def test(pool):
        worker = await pool.run(Caller(), process_id)
        callers = [Caller() for _ in range(PLACES_PER_WORKER)]
        jobs = [asyncio.create_task(pool.run(caller, until_cancelled)) for caller in callers]
        await asyncio.sleep(0)
        with pytest.raises(RefusedError) as refusal:
            await pool.run(Caller(), process_id)
        assert (refusal.value.status, refusal.value.retry_after) == (503, 2)
        for caller in callers:
            caller.gone.set()
        await asyncio.gather(*jobs, return_exceptions=True)
        assert await pool.run(Caller(), process_id) == worker != os.getpid()

    with_pool(test)


def test_a_worker_that_dies_is_replaced():
    async def test(pool):
        first = await pool.run(Caller(), process_id)
        with pytest.raises(RefusedError, match="restarting"):
            await pool.run(Caller(), crash)
        assert await pool.run(Caller(), process_id) != first

    with_pool(test)
