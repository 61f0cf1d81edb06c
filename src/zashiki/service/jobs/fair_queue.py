"""The queue for one lane of workers, which keeps any one visitor from holding them all."""

import asyncio
import time
from collections import Counter
from collections.abc import Awaitable, Callable
from typing import TypeVar

from zashiki.service.jobs.interface import Jobs, Lane, Progress
from zashiki.service.model import limits
from zashiki.service.model.refusal import Refusal

T = TypeVar("T")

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
        self._deadlines: list[float] = []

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

    async def run_by(self, deadline: float, visitor: str, job: Callable[..., T], *args: object) -> T:
        """As `run`, for a job that can be hurried. `deadline` is on the clock of `time.monotonic`.

        The job gets a last argument: the seconds that it may take if all are to be in time, or None for no limit.
        """
        self._deadlines.append(deadline)
        try:
            return await self._in_turn(visitor, lambda: self._jobs.run(self._lane, job, *args, self._share()))
        finally:
            self._deadlines.remove(deadline)

    def _share(self) -> float | None:
        """There is a limit only while visitors wait for each other, so that a slow host alone costs no strength."""
        if sum(min(jobs, self._workers_per_visitor) for jobs in self._pending.values()) <= self._workers:
            return None
        return max((min(self._deadlines) - time.monotonic()) * self._workers / self._pending.total(), LEAST_SECONDS)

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
