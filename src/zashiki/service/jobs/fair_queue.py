"""The queue for one lane of workers, which keeps any one visitor from holding them all."""

import asyncio
import math
import time
from collections import Counter
from collections.abc import Awaitable, Callable
from typing import TypeVar

from zashiki.service.jobs.interface import Jobs, Lane, Progress
from zashiki.service.model import limits
from zashiki.service.model.refusal import Refusal

T = TypeVar("T")

SECONDS_TO_REPLY = 1.5
"""Under load, for all the thinking that one person waits for. Searches already begun, and overheads, can double it."""
LEAST_SECONDS = 0.005
"""A share of the time is never less than this."""


class TimedOut(Refusal):
    """A job was stopped at its lane's time limit."""


class FairQueue:
    def __init__(self, jobs: Jobs, lane: Lane, workers_per_visitor: int) -> None:
        self._jobs = jobs
        self._lane = lane
        self._workers_per_visitor = workers_per_visitor
        self._pending = Counter[str]()
        """How many jobs each visitor has, waiting or running."""
        self._slots: dict[str, asyncio.Semaphore] = {}
        self._workers = workers_per_visitor + 1
        self._free_workers = asyncio.Semaphore(self._workers)
        self._waits: list[float] = []
        self._last_crowded = -math.inf

    def require_room(self, visitor: str) -> None:
        if self._pending[visitor] >= limits.QUEUED_JOBS_A_VISITOR:
            raise Refusal("too_many", "Zashiki is still working on a lot for you. Let it finish, then try again.")
        if self._pending.total() >= limits.QUEUED_JOBS:
            raise Refusal("busy", "Zashiki has too much to do just now. Try again in a minute.")

    async def ask(self, visitor: str, job: Callable[..., T], *args: object) -> T:
        """Runs the job, or refuses it if the queue is full."""
        self.require_room(visitor)
        return await self.run(visitor, job, *args)

    async def run(self, visitor: str, job: Callable[..., T], *args: object, progress: Progress | None = None) -> T:
        """Runs the job however long the queue is."""
        return await self._in_turn(visitor, lambda: self._jobs.run(self._lane, job, *args, progress=progress))

    async def run_hurried(self, since: float, visitor: str, job: Callable[..., T], *args: object) -> T:
        """As `run`, for a job that someone has waited for `since` that `time.monotonic`, and that can be hurried.

        The job gets a last argument: the seconds that it may take if all are to be in time, or None for no limit.
        """
        self._waits.append(since)
        try:
            return await self._in_turn(visitor, lambda: self._jobs.run(self._lane, job, *args, self._share(since)))
        finally:
            self._waits.remove(since)

    def _share(self, since: float) -> float | None:
        """There is a limit only once visitors have had to queue, so that a slow host alone costs no strength."""
        now = time.monotonic()
        if sum(min(jobs, self._workers_per_visitor) for jobs in self._pending.values()) > self._workers:
            self._last_crowded = now
        if self._last_crowded < since:
            return None
        # At least half is kept back, since the same person may have more bots' moves to wait for.
        part = min(self._workers / self._pending.total(), 0.5)
        return max(part * (min(self._waits) + SECONDS_TO_REPLY - now), LEAST_SECONDS)

    async def _in_turn(self, visitor: str, start: Callable[[], Awaitable[T]]) -> T:
        self._pending[visitor] += 1
        try:
            async with (
                self._slots.setdefault(visitor, asyncio.Semaphore(self._workers_per_visitor)),
                self._free_workers,
            ):
                return await asyncio.wait_for(start(), limits.SECONDS_FOR_A_JOB[self._lane])
        except TimeoutError:
            raise TimedOut("busy", "That was taking too long, so it was stopped.") from None
        finally:
            self._pending[visitor] -= 1
            if not self._pending[visitor]:
                del self._pending[visitor], self._slots[visitor]
