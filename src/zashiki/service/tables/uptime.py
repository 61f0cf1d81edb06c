"""The time that tables' clocks run on: the seconds for which the server has been up, over all its runs."""

import asyncio
import contextlib
from collections.abc import Callable

from zashiki.service.model import limits
from zashiki.service.model.refusal import Refusal
from zashiki.service.storage.interface import Sql, Storage

SECONDS_LATE_IF_ASLEEP = 30


class Uptime:
    """It is saved every few seconds while a clock runs, so a restart gives players those seconds back."""

    def __init__(self, storage: Storage, clock: Callable[[], float]) -> None:
        self._storage = storage
        self._clock = clock
        self._offset = -clock()
        self._saving: asyncio.Task[None] | None = None

    def now(self) -> float:
        """Before `start`, this serves only for intervals."""
        return self._clock() + self._offset

    async def start(self) -> None:
        if self._saving is None:
            earlier = await self._storage.run(_load)
            if self._saving is None:
                self._offset += earlier
                self._saving = asyncio.create_task(self._keep_saving())

    def close(self) -> None:
        if self._saving:
            self._saving.cancel()

    async def _keep_saving(self) -> None:
        loop, interval = asyncio.get_running_loop(), limits.SECONDS_BETWEEN_UPTIME_SAVES
        while True:
            due = loop.time() + interval
            await asyncio.sleep(interval)
            # A machine that sleeps is down too, and on Windows the clock runs on meanwhile.
            if (late := loop.time() - due) > SECONDS_LATE_IF_ASLEEP:
                self._offset -= late
            with contextlib.suppress(Refusal):  # Storage is full or failing, and the next save may work.
                await self._storage.run(_save, self.now())


def _load(db: Sql) -> float:
    """A clock may have started after the last save."""
    latest = "SELECT max(running_since) FROM seats WHERE running_since IS NOT NULL"
    return float(db.execute(f"SELECT max(seconds, coalesce(({latest}), 0)) AS seconds FROM uptime")[0]["seconds"])


def _save(db: Sql, now: float) -> None:
    running = "SELECT 1 FROM seats WHERE running_since IS NOT NULL AND running_since + time_left > seconds"
    db.execute(f"UPDATE uptime SET seconds = ? WHERE EXISTS ({running})", now)
