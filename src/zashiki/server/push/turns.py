"""When a player is told of their turn, and in what words."""

import asyncio
import logging
import time

from zashiki.games import registry
from zashiki.server import limits
from zashiki.server.push import subscriptions
from zashiki.server.push.sender import Sender
from zashiki.service.storage.interface import Storage
from zashiki.service.tables.live_table import LiveTable

log = logging.getLogger(__name__)

_Seat = tuple[str, int]
"""A table's id, and a seat's number."""


class TurnNotifier:
    def __init__(self, storage: Storage, sender: Sender) -> None:
        self._storage = storage
        self._sender = sender
        self._tasks: set[asyncio.Task[None]] = set()
        self._told: dict[_Seat, tuple[str | None, float]] = {}
        """The seat's last request when it was notified, and the time. The oldest is first."""

    def turn_came(self, table: LiveTable, seat: int) -> None:
        """Waits before looking, since the turn may be passed automatically or taken back."""
        is_here = seat in table.presence.online(table.state)
        delay = limits.SECONDS_BEFORE_A_PUSH_IF_HERE if is_here else limits.SECONDS_BEFORE_A_PUSH
        asyncio.get_running_loop().call_later(delay, self._look, table, seat, table.state.seats[seat].request)

    def _look(self, table: LiveTable, seat: int, request: str | None) -> None:
        state = table.state
        is_awaited = seat in state.to_move and not state.seats[seat].level and state.seats[seat].request == request
        if is_awaited and not table.closed and seat not in table.presence.online(state):
            self._tasks.add(task := asyncio.create_task(self._notify(table, seat, request)))
            task.add_done_callback(self._tasks.discard)

    async def _notify(self, table: LiveTable, seat: int, request: str | None) -> None:
        state = table.state
        # It names no player and no card. The address opens only for a browser that is at the table already.
        message = {"game": registry.ruleset(state.game.name).title, "path": f"/tables/{state.id}"}
        try:
            browsers = await self._storage.run(subscriptions.of_seat, state.id, seat)
            if not browsers or not self._is_news((state.id, seat), request):
                return
            kept = await asyncio.gather(*(self._sender.send(browser, message, state.id) for browser in browsers))
            for browser, is_kept in zip(browsers, kept, strict=True):
                if not is_kept:
                    await self._storage.run(subscriptions.drop, browser.endpoint)
        except Exception:
            log.exception("Seat %d of table %s could not be notified.", seat, state.id)

    def _is_news(self, seat: _Seat, request: str | None) -> bool:
        """Not if the player was told lately and has not moved since: a rival could undo and move again at will."""
        now = time.monotonic()
        while self._told and self._told[oldest := next(iter(self._told))][1] < now - limits.SECONDS_BETWEEN_REMINDERS:
            del self._told[oldest]
        if seat in self._told and self._told[seat][0] == request:
            return False
        self._told.pop(seat, None)
        self._told[seat] = request, now
        return True
