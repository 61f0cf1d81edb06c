"""All the tables: those in use are in memory, and the rest are replayed from the database when they are opened."""

import asyncio
import logging
from collections import deque
from functools import partial
from weakref import WeakValueDictionary

from zashiki.server import limits, store
from zashiki.server.bot_seats import BotSeats
from zashiki.server.database import Database
from zashiki.server.model import Sitting
from zashiki.server.refusal import Refusal
from zashiki.server.table import Table
from zashiki.server.workers import Workers

log = logging.getLogger(__name__)

MISSING = "There is no such game here. It may have been deleted, or started in another browser."


class Tables:
    def __init__(self, database: Database, workers: Workers) -> None:
        self._database = database
        self._bots = BotSeats(workers)
        # A table lives while a socket, a request or a bot holds it, so there are never two of one.
        self._live: WeakValueDictionary[str, Table] = WeakValueDictionary()
        self._recent: deque[Table] = deque(maxlen=limits.IDLE_TABLES_IN_MEMORY)

    async def add(self, sitting: Sitting) -> str:
        await self._database.run(store.insert, sitting)
        return sitting.id

    async def open(self, table_id: str, visitor: str) -> Table:
        table = self._live.get(table_id) or await self._load(table_id, visitor)
        if table.sitting.host != visitor:
            raise Refusal("missing", MISSING)
        self._bots.wake(table)
        return table

    async def delete(self, table_id: str, visitor: str) -> None:
        """This needs no replay, so a damaged game can be deleted too."""
        if not await self._database.run(store.delete, table_id, visitor):
            raise Refusal("missing", MISSING)
        if table := self._live.pop(table_id, None):
            table.close(Refusal("missing", MISSING))

    async def _load(self, table_id: str, visitor: str) -> Table:
        saved = await self._database.run(store.load, table_id)
        if saved is None or saved.table["host"] != visitor:
            raise Refusal("missing", MISSING)
        try:
            sitting = await asyncio.to_thread(saved.replay)
        except (ValueError, TypeError) as error:
            # The cause could quote the deal, so it goes to the log alone.
            log.error("Table %s is damaged: %s", table_id, error)
            raise Refusal("damaged", "This game's save is damaged and cannot be opened. Others are safe.") from error
        if table := self._live.get(table_id):  # opened by someone else meanwhile
            return table
        table = self._live[table_id] = Table(sitting, self._database)
        table.watchers.add(partial(self._bots.wake, table))
        self._recent.append(table)
        return table
