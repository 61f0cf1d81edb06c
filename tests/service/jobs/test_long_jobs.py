"""Long jobs that share one worker."""

import asyncio
import time

import pytest

from tests.service.host import ThreadJobs
from zashiki.service.jobs import long_jobs
from zashiki.service.jobs.fair_queue import FairQueue
from zashiki.service.jobs.long_jobs import LongJobs


def answer_when_there(path, progress):
    while not path.exists():
        progress(0.5)
        time.sleep(0.01)
    return path.name


@pytest.fixture
def with_one_worker(monkeypatch):
    monkeypatch.setattr(long_jobs, "SECONDS_UNTIL_GIVING_WAY", 0)

    async def run(scenario):
        return await asyncio.wait_for(scenario(LongJobs(FairQueue(ThreadJobs(), "reviews", 1))), 60)

    return lambda scenario: asyncio.run(run(scenario))


def test_an_abandoned_job_gives_way_and_is_begun_again_when_asked_for(with_one_worker, tmp_path):
    first, second = tmp_path / "first", tmp_path / "second"

    async def scenario(jobs):
        assert await jobs.ask("v", (1,), answer_when_there, first, wait=0.01) is None
        second.touch()
        assert await jobs.ask("v", (2,), answer_when_there, second, wait=None) == "second"
        first.touch()
        assert await jobs.ask("v", (1,), answer_when_there, first, wait=None) == "first"

    with_one_worker(scenario)


def test_a_job_that_somebody_waits_for_keeps_its_worker(with_one_worker, tmp_path):
    first = tmp_path / "first"

    async def scenario(jobs):
        waiting = asyncio.create_task(jobs.ask("v", (1,), answer_when_there, first, wait=None))
        await asyncio.sleep(0)
        while not jobs.progress((1,)):
            await asyncio.sleep(0.01)
        assert await jobs.ask("v", (2,), answer_when_there, tmp_path, wait=0.2) is None
        first.touch()
        assert await waiting == "first"

    with_one_worker(scenario)
