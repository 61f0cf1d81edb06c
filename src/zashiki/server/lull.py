"""Lets work that nobody is waiting for give way to work that somebody is."""

import asyncio
import time
from collections import OrderedDict
from collections.abc import Callable

BUSY = 0.45
"""The share of its time that the event loop works when it has none to spare."""
SECONDS_MEASURED = 0.05
MOST_SECONDS = 3


class Lull:
    def __init__(self) -> None:
        self._waiting: OrderedDict[Callable[[], None], float] = OrderedDict()
        """With the time at which each can wait no longer."""
        self._calling: asyncio.Task[None] | None = None
        self._since = time.monotonic(), time.thread_time()

    def call(self, callback: Callable[[], None]) -> None:
        """Callers go one at a time: at once on an idle server, and after `MOST_SECONDS` on the busiest."""
        self._waiting.setdefault(callback, time.monotonic() + MOST_SECONDS)
        if self._calling is None or self._calling.done():
            self._calling = asyncio.create_task(self._call_all())

    def cancel(self, callback: Callable[[], None]) -> None:
        self._waiting.pop(callback, None)

    async def _call_all(self) -> None:
        while self._waiting:
            callback, deadline = next(iter(self._waiting.items()))
            if self._is_busy() and time.monotonic() < deadline:
                await asyncio.sleep(SECONDS_MEASURED)
            else:
                self.cancel(callback)
                callback()
                await asyncio.sleep(0)

    def _is_busy(self) -> bool:
        now = time.monotonic(), time.thread_time()
        passed, worked = now[0] - self._since[0], now[1] - self._since[1]
        if passed >= SECONDS_MEASURED:
            self._since = now
        return worked > BUSY * max(passed, SECONDS_MEASURED)
