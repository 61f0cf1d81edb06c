"""Long jobs, on a real worker process."""

import asyncio
import time
from contextlib import closing

import pytest

from zashiki.server.process_pool import ProcessPool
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
    monkeypatch.setattr(long_jobs, "SECONDS_UNTIL_ABANDONED", 0)

    async def run(story):
        with closing(ProcessPool(1)) as workers:
            return await asyncio.wait_for(story(LongJobs(FairQueue(workers, "reviews", 1))), 60)

    return lambda story: asyncio.run(run(story))


def test_an_abandoned_study_gives_way_and_is_begun_again_when_asked_for(with_one_worker, tmp_path):
    first, second = tmp_path / "first", tmp_path / "second"

    async def story(desk):
        assert await desk.ask("v", 1, answer_when_there, first, patience=0.01) is None
        second.touch()
        assert await desk.ask("v", 2, answer_when_there, second, patience=None) == "second"
        first.touch()
        assert await desk.ask("v", 1, answer_when_there, first, patience=None) == "first"

    with_one_worker(story)


def test_a_study_that_somebody_waits_for_keeps_its_worker(with_one_worker, tmp_path):
    first = tmp_path / "first"

    async def story(desk):
        waiting = asyncio.create_task(desk.ask("v", 1, answer_when_there, first, patience=None))
        await asyncio.sleep(0)
        while not desk.progress(1):
            await asyncio.sleep(0.01)
        assert await desk.ask("v", 2, answer_when_there, tmp_path, patience=0.2) is None
        first.touch()
        assert await waiting == "first"

    with_one_worker(story)
