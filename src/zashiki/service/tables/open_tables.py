"""All the tables: those in use are in memory, and the rest are replayed from storage when they are opened."""

import asyncio
import logging
import time
from collections import deque
from collections.abc import Callable
from weakref import WeakValueDictionary

from zashiki.service.jobs.offloader import Offloader
from zashiki.service.model import limits, seating
from zashiki.service.model.actions import clocks, resigning
from zashiki.service.model.refusal import Refusal
from zashiki.service.model.table_state import TableState
from zashiki.service.storage import table_queries
from zashiki.service.storage.interface import Storage
from zashiki.service.tables.bot_seats import BotSeats
from zashiki.service.tables.live_table import MISSING, LiveTable
from zashiki.service.tables.turn_watcher import TurnWatcher
from zashiki.service.tables.uptime import Uptime

log = logging.getLogger(__name__)


class OpenTables:
    def __init__(
        self,
        storage: Storage,
        bots: BotSeats,
        offloader: Offloader,
        on_delete: Callable[[str], None],
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        self._offloader = offloader
        self._on_delete = on_delete
        self._storage = storage
        self.bots = bots
        self.uptime = Uptime(storage, clock)
        self.on_turn: list[Callable[[LiveTable, int], None]] = []
        """Each is called with an online table and a person's seat, once a new turn for that seat is committed."""
        # A table lives while a socket, a request or a bot holds it, so there are never two of one.
        self._live: WeakValueDictionary[str, LiveTable] = WeakValueDictionary()
        self._recent: deque[tuple[LiveTable, int]] = deque(maxlen=limits.IDLE_TABLES_IN_MEMORY)
        """The latest to be loaded, each with the size of its stored deal."""
        # A table is loaded once at a time. A second load could finish late, and bring back rows from before a move.
        self._loading: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def add(self, state: TableState) -> str:
        self._require_room()
        self.bots.admit(state)
        if state.pace:
            await self.uptime.start()
            state = clocks.run(None, state, self.uptime.now())
        deal = await self._offloader.run(state.maker, table_queries.deal_json, state)
        await self._storage.run(table_queries.insert, state, deal)
        return state.id

    async def open(self, table_id: str, visitor: str) -> LiveTable:
        table = await self._find(table_id, lambda stored: visitor in stored.members)
        if table is None or visitor not in table.state.members:
            raise Refusal("missing", MISSING)
        self.bots.wake(table)
        return table

    async def join(self, table_id: str, visitor: str, key: str) -> None:
        table = await self._find(table_id, lambda stored: stored.table["sharing"] is not None)
        if table is None:
            raise Refusal("missing", seating.BAD_LINK)
        await table.change(lambda state: seating.admit(state, visitor, key))

    async def next_game(self, table: LiveTable, visitor: str) -> str:
        """The table of the match's next game or the rematch, which the visitor is let into."""
        successor, is_new = await table.next_game(visitor)
        if table.state.sharing:
            following = await self._successor(table.state)
            if following is None:
                raise Refusal("missing", MISSING)
            await following.change(lambda state: seating.follow(table.state, state, visitor))
            if is_new:
                TurnWatcher(None, self.on_turn)(following)
        return successor

    async def pass_on_link(self, state: TableState, visitor: str, seat: int, old_token: str) -> None:
        """Gives a seat's new link to the games that follow this one, which had the old link too."""
        actor, token = state.guests[visitor], state.seats[seat].token
        assert actor is not None
        while following := await self._successor(state):
            await following.change(lambda later: seating.inherit_link(later, visitor, actor, seat, old_token, token))
            state = following.state

    async def leave(self, table_id: str, visitor: str) -> None:
        """A table is deleted when its last player leaves."""
        try:
            table = await self.open(table_id, visitor)
        except Refusal as refusal:
            if refusal.code != "damaged":
                raise
            await self._storage.run(table_queries.forget, table_id, visitor)
        else:
            await table.change(resigning.forfeit)
            await table.change(lambda state: seating.leave(state, visitor) if state.sharing else None)
            if table.closed:
                self._on_delete(table_id)

    async def expire(self, table_id: str, before: str) -> None:
        """Deletes a table, unless a page has it open or it has changed since the stored time `before`."""
        async with self._loading.setdefault(table_id, asyncio.Lock()):
            table = self._live.get(table_id)
            if table and (table.presence.sockets or table.closed):
                return
            if await self._storage.run(table_queries.delete_if_unchanged, table_id, before):
                if table:
                    await table.change(lambda _: None)
                self._on_delete(table_id)

    def close(self) -> None:
        self.bots.close()
        self.uptime.close()

    async def _successor(self, state: TableState) -> LiveTable | None:
        return await self._find(state.successor, lambda _: True) if state.successor else None

    def _require_room(self) -> None:
        if len(self._live) >= limits.TABLES_IN_PLAY:
            self._recent.clear()
        if len(self._live) >= limits.TABLES_IN_PLAY:
            raise Refusal("busy", "Zashiki has as many tables in play as it can take. Try again later.")

    async def _find(self, table_id: str, is_wanted: Callable[[table_queries.StoredTable], bool]) -> LiveTable | None:
        async with self._loading.setdefault(table_id, asyncio.Lock()):
            if table := self._live.get(table_id):
                return None if table.closed else table
            stored = await self._storage.run(table_queries.load, table_id)
            if stored is None or not is_wanted(stored):
                return None
            self._require_room()
            state = await self._offloader.run(stored.table["maker"], _replay, stored)
            if state.pace:
                await self.uptime.start()
            table = self._live[table_id] = LiveTable(state, self._storage, self._offloader, self.uptime.now)
        if state.sharing:
            table.watchers.add(TurnWatcher(state, self.on_turn))
        table.paused = self.bots.why_paused(state)
        table.watchers.add(self.bots.wake)
        self._recent.append((table, len(stored.table["record"])))
        while sum(size for _, size in self._recent) > limits.IDLE_TABLE_BYTES:
            self._recent.popleft()
        return table


def _replay(stored: table_queries.StoredTable) -> TableState:
    try:
        return stored.replay()
    except Exception as error:
        # The cause could quote the deal, so it goes to the log alone.
        log.error("Table %s is damaged: %s", stored.table["id"], error)
        raise Refusal("damaged", "This game's save is damaged and cannot be opened. Others are safe.") from error
