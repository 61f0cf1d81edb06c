"""Makes the moves that no person has to: a bot's, each from its own view, and automatic passes."""

import asyncio
import logging
import secrets

from zashiki.service.jobs import game_jobs
from zashiki.service.jobs.fair_queue import FairQueue
from zashiki.service.model import auto_pass
from zashiki.service.model.refusal import Refusal
from zashiki.service.tables.live_table import LiveTable

log = logging.getLogger(__name__)

SECONDS_BEFORE_RETRY = 1
FAILURES_BEFORE_RANDOM = 2


class BotSeats:
    """The running tasks, at most one for each seat of each table."""

    def __init__(self, bot_queue: FairQueue) -> None:
        self._bot_queue = bot_queue
        self._turns: dict[tuple[str, int], asyncio.Task[None]] = {}

    def wake(self, table: LiveTable) -> None:
        """Set every bot thinking whose turn it is."""
        state = table.state
        for seat in state.to_move:
            if (state.id, seat) not in self._turns and (state.seats[seat].level or auto_pass.due(state, seat)):
                self._turns[state.id, seat] = asyncio.create_task(self._take_turn(table, seat))

    def close(self) -> None:
        for turn in self._turns.values():
            turn.cancel()

    async def _take_turn(self, table: LiveTable, seat: int) -> None:
        failures = 0
        try:
            while seat in table.state.to_move and not table.closed:
                try:
                    if not await self._move(table, seat, at_random=failures >= FAILURES_BEFORE_RANDOM):
                        return
                except Exception as error:
                    # A stale plan is one whose position was undone. Nor is a lost table or a full disk the bot's fault.
                    code = error.code if isinstance(error, Refusal) else None
                    if code not in ("stale", "missing", "storage"):
                        log.exception("The bot in seat %d of table %s failed.", seat, table.state.id)
                        failures += 1
                    if code != "stale":
                        await asyncio.sleep(SECONDS_BEFORE_RETRY)
        finally:
            del self._turns[table.state.id, seat]

    async def _move(self, table: LiveTable, seat: int, at_random: bool) -> bool:
        """False if the seat's person has a choice to make."""
        state = table.state
        level, revision = state.seats[seat].level, state.seats[seat].revision
        if level:
            # In practice, as in a tutorial, the same moves should meet the same replies.
            seed = seat if state.origin == "practice" else secrets.randbits(31)
            view = state.game.view(seat)
            plan = await self._bot_queue.run(state.maker, game_jobs.plan, "random" if at_random else level, seed, view)
            await table.play(seat, revision, plan)
        elif due := auto_pass.due(state, seat):
            await table.play(seat, revision, [due.move])
            table.passed[seat] = revision, due.reason
        else:
            return False
        return True
