"""Long jobs whose answers never change: reviews, solutions and daily deals. Each runs once, however many ask."""

import asyncio
import json
import time
from collections.abc import Callable, Coroutine, Hashable
from functools import partial
from typing import Any

from zashiki.service.jobs.fair_queue import FairQueue
from zashiki.service.model import limits
from zashiki.service.model.refusal import Refusal

SECONDS_UNTIL_GIVING_WAY = 2
"""A job that nobody has asked about for this long is stopped when another is asked for. Pages ask again at once."""
SECONDS_UNTIL_ABANDONED = 30
"""After this long it is stopped in any case. A program may ask less often than a page does."""

Key = tuple[Hashable, ...]
"""It starts with a table's id, if the job is for one."""


class _LongJob:
    def __init__(self, run: Callable[..., Coroutine[Any, Any, Any]]) -> None:
        self.progress = 0.0
        self.so_far = "null"
        self.askers = 0
        self.last_asked = time.monotonic()
        self.task = asyncio.create_task(run(progress=self._note))
        # Nobody may come back for a job's error, which asyncio would then log.
        self.task.add_done_callback(lambda done: done.cancelled() or done.exception())

    def _note(self, report: float | str) -> None:
        if isinstance(report, str):
            self.so_far = report
        else:
            self.progress = report

    def is_unwanted_for(self, seconds: float) -> bool:
        return not (self.askers or self.task.done()) and time.monotonic() - self.last_asked >= seconds


class LongJobs:
    def __init__(self, queue: FairQueue) -> None:
        self._queue = queue
        self._jobs: dict[Key, _LongJob] = {}

    async def ask(self, visitor: str, key: Key, job: Callable[..., Any], *args: object, wait: float | None) -> Any:
        """The answer of `job(*args, progress=...)`, or None if it is not ready within `wait` seconds."""
        self._stop(lambda other, entry: other != key and entry.is_unwanted_for(SECONDS_UNTIL_GIVING_WAY))
        if key not in self._jobs:
            self._queue.require_room(visitor)
        entry = self._jobs.get(key) or self._begin(key, partial(self._queue.run, visitor, job, *args))
        entry.askers += 1
        try:
            await asyncio.wait([entry.task], timeout=wait)
        finally:
            entry.askers -= 1
            entry.last_asked = time.monotonic()
            if not entry.task.done():
                # The extra time allows for a timer that fires early.
                asyncio.get_running_loop().call_later(SECONDS_UNTIL_ABANDONED * 1.1, self._stop_abandoned)
        if not entry.task.done() and self._jobs.get(key) is entry:
            return None
        if not entry.task.done() or entry.task.cancelled():
            raise Refusal("missing", "That game has been deleted.")
        if entry.task.exception() and self._jobs.get(key) is entry:
            del self._jobs[key]  # so that asking again tries again
        return entry.task.result()

    def progress(self, key: Key) -> float:
        return self._jobs[key].progress

    def so_far(self, key: Key) -> Any:
        """The part of its answer that a running job has reported, or None."""
        return json.loads(self._jobs[key].so_far)

    def stop_for_table(self, table_id: str) -> None:
        self._stop(lambda key, _: key[0] == table_id)

    def close(self) -> None:
        self._stop(lambda *_: True)

    def _stop_abandoned(self) -> None:
        self._stop(lambda _, entry: entry.is_unwanted_for(SECONDS_UNTIL_ABANDONED))

    def _stop(self, condition: Callable[[Key, _LongJob], bool]) -> None:
        for key in [key for key, entry in self._jobs.items() if condition(key, entry)]:
            self._jobs.pop(key).task.cancel()

    def _begin(self, key: Key, run: Callable[..., Coroutine[Any, Any, Any]]) -> _LongJob:
        finished = [old for old, entry in self._jobs.items() if entry.task.done()]
        if len(finished) >= limits.LONG_JOBS_IN_MEMORY:
            del self._jobs[finished[0]]
        entry = self._jobs[key] = _LongJob(run)
        return entry
