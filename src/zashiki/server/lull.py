"""Lets work that nobody is waiting for give way to work that somebody is."""

import asyncio
import contextlib
import time

BUSY = 0.6
"""The share of its time that the event loop works when it has none to spare."""
SECONDS_MEASURED = 0.05
MOST_SECONDS = 3


class Lull:
    def __init__(self) -> None:
        self._queue = asyncio.Lock()
        self._since = time.monotonic(), time.thread_time()

    async def wait(self) -> None:
        """Callers go one at a time: at once on an idle server, and after `MOST_SECONDS` on the busiest."""
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(MOST_SECONDS), self._queue:
                await asyncio.sleep(0)
                while self._is_busy():
                    await asyncio.sleep(SECONDS_MEASURED)

    def _is_busy(self) -> bool:
        now = time.monotonic(), time.thread_time()
        passed, worked = now[0] - self._since[0], now[1] - self._since[1]
        if passed >= SECONDS_MEASURED:
            self._since = now
        return worked > BUSY * max(passed, SECONDS_MEASURED)
