"""Processes that think. Compiled search holds the GIL, so it never runs in the server's own process."""

import asyncio
import os
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from typing import Any, TypeVar

from zashiki.base.processes import SPAWN, follow_parent, terminate
from zashiki.server import limits
from zashiki.server.refusal import Refusal

T = TypeVar("T")

_gauges: Any = None  # in a worker, its pool's gauges
_stops: Any = None


class StoppedError(Exception):
    """A long job was told to stop."""


class Workers:
    """A pool that replaces itself when one of its processes dies."""

    def __init__(self, count: int) -> None:
        self._count = count
        self._closed = False
        self._pool: ProcessPoolExecutor | None = None
        self.gauges = SPAWN.RawArray("d", limits.STUDIES_AT_ONCE)
        """How far each long job has got, from 0 to 1, in memory shared with the workers."""
        self.stops = SPAWN.RawArray("b", limits.STUDIES_AT_ONCE)
        """By gauge, whether its job is to stop when it next reports."""

    async def run(self, job: Callable[..., T], *args: object) -> T:
        shared = self.gauges, self.stops
        for _ in range(2):
            if self._closed:
                raise asyncio.CancelledError
            pool = self._pool = self._pool or ProcessPoolExecutor(self._count, SPAWN, _start, shared)
            try:
                return await asyncio.wrap_future(pool.submit(job, *args))
            except BrokenProcessPool:
                if self._pool is pool:
                    self._pool = None
        raise Refusal("busy", "The server's helper process keeps stopping. Try again.")

    def close(self) -> None:
        """End the workers, even in mid-thought."""
        self._closed = True
        if self._pool is not None:
            terminate(self._pool)


def report(gauge: int, progress: float) -> None:
    """Called in a worker, to set one of `Workers.gauges`."""
    if _stops[gauge]:
        raise StoppedError
    _gauges[gauge] = progress


def _start(gauges: Any, stops: Any) -> None:
    global _gauges, _stops
    _gauges, _stops = gauges, stops
    follow_parent()
    if hasattr(os, "nice"):
        os.nice(5)  # a person's move comes before a bot's thought
