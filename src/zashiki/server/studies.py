"""Long jobs whose answers never change: reviews, solutions and daily deals. Each is done once while it is wanted."""

import asyncio
import time
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from typing import Any

from zashiki.server import limits
from zashiki.server.refusal import Refusal
from zashiki.server.workers import StoppedError, Workers

SECONDS_UNTIL_ABANDONED = 2
"""A page that is waiting asks again at once."""


@dataclass
class Study:
    task: asyncio.Task[Any]
    gauge: int
    askers: int = 0
    last_asked: float = 0

    @property
    def is_abandoned(self) -> bool:
        return not self.askers and time.monotonic() - self.last_asked >= SECONDS_UNTIL_ABANDONED


class Studies:
    """They have workers of their own, so that no bot waits behind a review."""

    def __init__(self, workers: Workers) -> None:
        self._workers = workers
        self._studies: dict[Hashable, Study] = {}

    async def ask(self, key: Hashable, job: Callable[..., Any], *args: object, patience: float | None) -> Any:
        """The answer of `job(gauge, *args)`, or None if it is not ready within `patience` seconds."""
        study = self._studies.get(key) or self._begin(key, job, args)
        study.askers += 1
        try:
            self._stop_the_abandoned()
            await asyncio.wait([study.task], timeout=patience)
        finally:
            study.askers -= 1
            study.last_asked = time.monotonic()
        if not study.task.done():
            return None
        if study.task.exception() and self._studies.get(key) is study:
            del self._studies[key]  # so that asking again tries again
        if isinstance(study.task.exception(), StoppedError):
            return await self.ask(key, job, *args, patience=patience)
        return study.task.result()

    def progress(self, key: Hashable) -> float:
        return float(self._workers.gauges[self._studies[key].gauge])

    def _running(self) -> list[Study]:
        return [study for study in self._studies.values() if not study.task.done()]

    def _stop_the_abandoned(self) -> None:
        """They give way to one that is wanted. Otherwise they finish, in case their page comes back."""
        for study in self._running():
            self._workers.stops[study.gauge] = study.is_abandoned

    def _begin(self, key: Hashable, job: Callable[..., Any], args: tuple[object, ...]) -> Study:
        in_use = {study.gauge for study in self._running()}
        gauge = next((gauge for gauge in range(limits.STUDIES_AT_ONCE) if gauge not in in_use), None)
        if gauge is None:
            self._stop_the_abandoned()
            raise Refusal("busy", "The coach has too much to look at just now. Try again in a minute.")
        if len(self._studies) >= limits.STUDIES_IN_MEMORY:
            del self._studies[next(old for old, study in self._studies.items() if study.task.done())]
        self._workers.gauges[gauge] = 0
        task = asyncio.create_task(self._workers.run(job, gauge, *args))
        # Nobody may come for a stopped study's error, which asyncio would then log.
        task.add_done_callback(lambda done: done.cancelled() or done.exception())
        study = self._studies[key] = Study(task, gauge)
        return study
