"""Jobs on real worker processes."""

import asyncio
import os
import time
from contextlib import closing

import psutil
import pytest

from tests.server.client import HANDS, PERSON, RANDOM
from tests.server.process import until
from zashiki.server.process_pool import ProcessPool
from zashiki.service.model.refusal import Refusal


def test_workers_are_replaced_when_one_dies():
    async def run(workers):
        with pytest.raises(Refusal, match="keeps stopping"):
            await workers.run("bots", os._exit, 1)
        return await workers.run("bots", os.getpid)

    with closing(ProcessPool(1)) as workers:
        assert asyncio.run(run(workers)) != os.getpid()


def report_pid_for_ever(progress):
    while True:
        progress(os.getpid())
        time.sleep(0.05)


def test_a_cancelled_job_ends_its_worker():
    async def run(pool):
        reports = asyncio.Queue()
        job = asyncio.create_task(pool.run("reviews", report_pid_for_ever, progress=reports.put_nowait))
        pid = await reports.get()
        job.cancel()
        await asyncio.wait([job])
        until(lambda: not psutil.pid_exists(pid))
        with pytest.raises(ValueError, match="invalid literal"):
            await pool.run("reviews", int, "x")

    with closing(ProcessPool(1)) as pool:
        asyncio.run(run(pool))


def test_one_visitors_bots_never_hold_every_worker(own_server, people):
    greedy, other = people(2, own_server)
    greedy.sit(greedy.table(seats=[RANDOM, PERSON], deal=HANDS), 1).await_turn()
    [worker] = own_server.workers()
    worker.suspend()
    waiting = [greedy.sit(greedy.table(seats=[RANDOM, PERSON], deal=HANDS), 1) for _ in range(3)]
    assert other.sit(other.table(seats=[RANDOM, PERSON], deal=HANDS), 1).await_turn()
    assert [tab.catch_up()["placed"] for tab in waiting] == [[]] * 3
    worker.resume()
    assert all(tab.await_turn() for tab in waiting)
