"""Long jobs whose answers never change: reviews, solutions and daily deals. Each is done once while it is wanted."""

import asyncio
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from typing import Any

from zashiki.server import limits
from zashiki.server.refusal import Refusal
from zashiki.server.workers import Workers


@dataclass(frozen=True)
class Study:
    task: asyncio.Task[Any]
    gauge: int


class Studies:
    """They have workers of their own, so that no bot waits behind a review."""

    def __init__(self, workers: Workers) -> None:
        self._workers = workers
        self._studies: dict[Hashable, Study] = {}

    async def ask(self, key: Hashable, job: Callable[..., Any], *args: object, patience: float | None) -> Any:
        """The answer of `job(gauge, *args)`, or None if it is not ready within `patience` seconds."""
        study = self._studies.get(key) or self._begin(key, job, args)
        await asyncio.wait([study.task], timeout=patience)
        if not study.task.done():
            return None
        if study.task.exception():
            self._studies.pop(key, None)  # so that asking again tries again
        return study.task.result()

    def progress(self, key: Hashable) -> float:
        return float(self._workers.gauges[self._studies[key].gauge])

    def _begin(self, key: Hashable, job: Callable[..., Any], args: tuple[object, ...]) -> Study:
        in_use = {study.gauge for study in self._studies.values() if not study.task.done()}
        gauge = next((gauge for gauge in range(limits.STUDIES_AT_ONCE) if gauge not in in_use), None)
        if gauge is None:
            raise Refusal("busy", "The coach has too much to look at just now. Try again in a minute.")
        if len(self._studies) >= limits.STUDIES_IN_MEMORY:
            del self._studies[next(old for old, study in self._studies.items() if study.task.done())]
        self._workers.gauges[gauge] = 0
        study = self._studies[key] = Study(asyncio.create_task(self._workers.run(job, gauge, *args)), gauge)
        return study
