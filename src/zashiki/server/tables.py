"""All the tables: those in use are in memory, and the rest are replayed from the database when they are opened."""

import asyncio
import logging
from collections import deque
from collections.abc import Callable
from weakref import WeakValueDictionary

from zashiki.server import limits, seating, store
from zashiki.server.bot_seats import BotSeats
from zashiki.server.database import Database
from zashiki.server.model import Sitting
from zashiki.server.refusal import Refusal
from zashiki.server.table import MISSING, Table
from zashiki.server.thinking import Thinking

log = logging.getLogger(__name__)


class Tables:
    def __init__(self, database: Database, thinking: Thinking) -> None:
        self._database = database
        self._thinking = thinking
        self._bots = BotSeats(thinking)
        # A table lives while a socket, a request or a bot holds it, so there are never two of one.
        self._live: WeakValueDictionary[str, Table] = WeakValueDictionary()
        self._recent: deque[Table] = deque(maxlen=limits.IDLE_TABLES_IN_MEMORY)
        # One at a time: a second copy, read before a move and replayed after the first had gone, would lose the move.
        self._loading: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def add(self, sitting: Sitting) -> str:
        self._require_room()
        if any(seat.bot for seat in sitting.seats):
            self._thinking.require_room(sitting.maker)
        await self._database.run(store.insert, sitting)
        return sitting.id

    async def open(self, table_id: str, visitor: str) -> Table:
        table = await self._find(table_id, lambda saved: visitor in saved.members)
        if table is None or visitor not in table.sitting.members:
            raise Refusal("missing", MISSING)
        self._bots.wake(table)
        return table

    async def join(self, table_id: str, visitor: str, key: str) -> None:
        table = await self._find(table_id, lambda saved: saved.table["sharing"] is not None)
        if table is None:
            raise Refusal("missing", seating.BAD_LINK)
        await table.change(lambda sitting: seating.admit(sitting, visitor, key))

    async def leave(self, table_id: str, visitor: str) -> None:
        """A table is deleted when its last player leaves."""
        try:
            table = await self.open(table_id, visitor)
        except Refusal as refusal:
            if refusal.code != "damaged":
                raise
            await self._database.run(store.forget, table_id, visitor)
        else:
            await table.change(lambda sitting: seating.leave(sitting, visitor) if sitting.sharing else None)

    def _require_room(self) -> None:
        if len(self._live) >= limits.TABLES_IN_PLAY:
            self._recent.clear()
        if len(self._live) >= limits.TABLES_IN_PLAY:
            raise Refusal("busy", "The server has as many tables in play as it can take. Try again later.")

    async def _find(self, table_id: str, is_wanted: Callable[[store.Saved], bool]) -> Table | None:
        async with self._loading.setdefault(table_id, asyncio.Lock()):
            if table := self._live.get(table_id):
                return None if table.closed else table
            saved = await self._database.run(store.load, table_id)
            if saved is None or not is_wanted(saved):
                return None
            self._require_room()
            table = self._live[table_id] = Table(await _replay(saved), self._database)
        table.watchers.add(self._bots.wake)
        self._recent.append(table)
        return table


async def _replay(saved: store.Saved) -> Sitting:
    try:
        return await asyncio.to_thread(saved.replay)
    except (ValueError, TypeError) as error:
        # The cause could quote the deal, so it goes to the log alone.
        log.error("Table %s is damaged: %s", saved.table["id"], error)
        raise Refusal("damaged", "This game's save is damaged and cannot be opened. Others are safe.") from error
