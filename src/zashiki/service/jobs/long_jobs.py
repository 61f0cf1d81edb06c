"""Long jobs whose answers never change: reviews, solutions and daily deals. Each runs once, however many ask."""

import asyncio
import time
from collections.abc import Callable, Coroutine, Hashable
from functools import partial
from typing import Any

from zashiki.service.jobs.fair_queue import FairQueue
from zashiki.service.jobs.interface import Progress
from zashiki.service.model import limits
from zashiki.service.model.refusal import Refusal

SECONDS_UNTIL_ABANDONED = 2
"""A page that is waiting asks again at once."""


class _LongJob:
    def __init__(self, run: Callable[..., Coroutine[Any, Any, Any]]) -> None:
        self.progress = 0.0
        self.askers = 0
        self.last_asked = time.monotonic()
        report: Progress = partial(setattr, self, "progress")
        self.task = asyncio.create_task(run(progress=report))
        # Nobody may come back for a job's error, which asyncio would then log.
        self.task.add_done_callback(lambda done: done.cancelled() or done.exception())

    def is_unwanted_for(self, seconds: float) -> bool:
        return not (self.askers or self.task.done()) and time.monotonic() - self.last_asked >= seconds


class LongJobs:
    def __init__(self, queue: FairQueue) -> None:
        self._queue = queue
        self._jobs: dict[Hashable, _LongJob] = {}

    async def ask(
        self, visitor: str, key: Hashable, job: Callable[..., Any], *args: object, patience: float | None
    ) -> Any:
        """The answer of `job(*args, progress=...)`, or None if it is not ready within `patience` seconds."""
        self._stop_abandoned(but=key)
        entry = self._jobs.get(key) or self._begin(key, partial(self._queue.run, visitor, job, *args))
        entry.askers += 1
        try:
            await asyncio.wait([entry.task], timeout=patience)
        finally:
            entry.askers -= 1
            entry.last_asked = time.monotonic()
        if not entry.task.done():
            return None
        if entry.task.exception() and self._jobs.get(key) is entry:
            del self._jobs[key]  # so that asking again tries again
        return entry.task.result()

    def progress(self, key: Hashable) -> float:
        return self._jobs[key].progress

    def close(self) -> None:
        for entry in self._jobs.values():
            entry.task.cancel()

    def _stop_abandoned(self, but: Hashable) -> None:
        for key, entry in list(self._jobs.items()):
            if key != but and entry.is_unwanted_for(SECONDS_UNTIL_ABANDONED):
                self._jobs.pop(key).task.cancel()

    def _begin(self, key: Hashable, run: Callable[..., Coroutine[Any, Any, Any]]) -> _LongJob:
        finished = [old for old, entry in self._jobs.items() if entry.task.done()]
        if len(self._jobs) - len(finished) >= limits.LONG_JOBS_AT_ONCE:
            raise Refusal("busy", "The coach has too much to look at just now. Try again in a minute.")
        if len(self._jobs) >= limits.LONG_JOBS_IN_MEMORY:
            del self._jobs[finished[0]]
        entry = self._jobs[key] = _LongJob(run)
        return entry
