"""Lets work that nobody is waiting for give way to work that somebody is."""

import asyncio
import time

PACE = 3
"""How many times as long as the event loop last took to come round the next piece of work is held back."""


class Lull:
    def __init__(self) -> None:
        self._queue = asyncio.Lock()

    async def wait(self) -> None:
        """Callers go one at a time: at once on an idle server, and ever more seldom on a busy one."""
        async with self._queue:
            start = time.monotonic()
            await asyncio.sleep(0)
            await asyncio.sleep(PACE * (time.monotonic() - start))
