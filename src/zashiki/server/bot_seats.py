"""Plays a table's bots, each from its own view."""

import asyncio
import logging
import secrets

from zashiki.server import jobs
from zashiki.server.refusal import Refusal
from zashiki.server.table import Table
from zashiki.server.workers import Workers

log = logging.getLogger(__name__)

SECONDS_BEFORE_RETRY = 1
FAILURES_BEFORE_RANDOM = 2


class BotSeats:
    """The running tasks, at most one for each seat of each table."""

    def __init__(self, workers: Workers) -> None:
        self._workers = workers
        self._thinking: dict[tuple[str, int], asyncio.Task[None]] = {}

    def wake(self, table: Table) -> None:
        """Set every bot thinking whose turn it is."""
        sitting = table.sitting
        for seat in sitting.game.to_move:
            if sitting.seats[seat].bot and (sitting.id, seat) not in self._thinking:
                self._thinking[sitting.id, seat] = asyncio.create_task(self._take_turn(table, seat))

    async def _take_turn(self, table: Table, seat: int) -> None:
        failures = 0
        try:
            while seat in table.sitting.game.to_move and not table.closed:
                try:
                    await self._play_plan(table, seat, at_random=failures >= FAILURES_BEFORE_RANDOM)
                except Exception as error:
                    # A stale plan is one whose position was undone. Nor is a lost table or a full disk the bot's fault.
                    code = error.code if isinstance(error, Refusal) else None
                    if code not in ("stale", "missing", "storage"):
                        log.exception("The bot in seat %d of table %s failed.", seat, table.sitting.id)
                        failures += 1
                    if code != "stale":
                        await asyncio.sleep(SECONDS_BEFORE_RETRY)
        finally:
            del self._thinking[table.sitting.id, seat]

    async def _play_plan(self, table: Table, seat: int, at_random: bool) -> None:
        sitting = table.sitting
        level = "random" if at_random else sitting.seats[seat].bot
        # In practice, as in a tutorial, the same moves should meet the same replies.
        seed = seat if sitting.origin == "practice" else secrets.randbits(31)
        plan = await self._workers.run(jobs.plan, level, seed, sitting.game.view(seat))
        await table.play(seat, sitting.seats[seat].revision, plan)
