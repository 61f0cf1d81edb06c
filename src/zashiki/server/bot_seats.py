"""Makes the moves that no person has to: a bot's, each from its own view, and automatic passes."""

import asyncio
import logging
import secrets

from zashiki.server import jobs, passing
from zashiki.server.refusal import Refusal
from zashiki.server.table import Table
from zashiki.server.thinking import Thinking

log = logging.getLogger(__name__)

SECONDS_BEFORE_RETRY = 1
FAILURES_BEFORE_RANDOM = 2


class BotSeats:
    """The running tasks, at most one for each seat of each table."""

    def __init__(self, thinking: Thinking) -> None:
        self._thinking = thinking
        self._turns: dict[tuple[str, int], asyncio.Task[None]] = {}

    def wake(self, table: Table) -> None:
        """Set every bot thinking whose turn it is."""
        sitting = table.sitting
        for seat in sitting.to_move:
            if (sitting.id, seat) not in self._turns and (sitting.seats[seat].level or passing.due(sitting, seat)):
                self._turns[sitting.id, seat] = asyncio.create_task(self._take_turn(table, seat))

    async def _take_turn(self, table: Table, seat: int) -> None:
        failures = 0
        try:
            while seat in table.sitting.to_move and not table.closed:
                try:
                    if not await self._move(table, seat, at_random=failures >= FAILURES_BEFORE_RANDOM):
                        return
                except Exception as error:
                    # A stale plan is one whose position was undone. Nor is a lost table or a full disk the bot's fault.
                    code = error.code if isinstance(error, Refusal) else None
                    if code not in ("stale", "missing", "storage"):
                        log.exception("The bot in seat %d of table %s failed.", seat, table.sitting.id)
                        failures += 1
                    if code != "stale":
                        await asyncio.sleep(SECONDS_BEFORE_RETRY)
        finally:
            del self._turns[table.sitting.id, seat]

    async def _move(self, table: Table, seat: int, at_random: bool) -> bool:
        """False if the seat's person has a choice to make."""
        sitting = table.sitting
        level, revision = sitting.seats[seat].level, sitting.seats[seat].revision
        if level:
            # In practice, as in a tutorial, the same moves should meet the same replies.
            seed = seat if sitting.origin == "practice" else secrets.randbits(31)
            view = sitting.game.view(seat)
            plan = await self._thinking.run(sitting.maker, jobs.plan, "random" if at_random else level, seed, view)
            await table.play(seat, revision, plan)
        elif due := passing.due(sitting, seat):
            await table.play(seat, revision, [due.move])
            table.passed[seat] = revision, due.reason
        else:
            return False
        return True
