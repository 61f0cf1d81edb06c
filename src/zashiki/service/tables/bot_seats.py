"""Makes the moves that no person has to: bots' moves, each from the bot's own view, and automatic passes."""

import asyncio
import logging
import secrets
import time
from collections.abc import Mapping
from typing import TYPE_CHECKING
from weakref import WeakKeyDictionary

from zashiki.service.jobs import game_jobs
from zashiki.service.jobs.cancelling import unless
from zashiki.service.jobs.fair_queue import FairQueue, TimedOut
from zashiki.service.model import auto_pass
from zashiki.service.model.refusal import Refusal
from zashiki.service.model.table_state import TableState
from zashiki.service.tables.live_table import LiveTable

if TYPE_CHECKING:
    from zashiki.bots.entrants import Entrant

log = logging.getLogger(__name__)

SECONDS_BEFORE_RETRY = 1
FAILURES_BEFORE_RANDOM = 2
CANNOT_SAVE = "The next move cannot be saved: storage is full or failing. Play goes on once there is room."


class BotSeats:
    """The running tasks, at most one for each seat of each table."""

    def __init__(self, bot_queue: FairQueue, own_bots: Mapping[str, "Entrant"]) -> None:
        self._bot_queue = bot_queue
        self._own_bots = own_bots
        self._turns: dict[tuple[str, int], asyncio.Task[None]] = {}
        self._waiting_since = WeakKeyDictionary[LiveTable, float]()
        """For tables whose people are all waiting for bots."""

    def admit(self, state: TableState) -> None:
        """Refuses a new table whose bots the host does not have, or has no time for."""
        if absent := state.absent_bots(self._own_bots):
            raise Refusal("invalid", f"There is no “{state.seats[absent[0]].bot}” bot here. Choose another.")
        if any(seat.bot for seat in state.seats):
            self._bot_queue.require_room(state.maker)

    def why_paused(self, state: TableState) -> str | None:
        """A game waits for an absent bot, since the host may only have been started without it by mistake."""
        if state.game.result or not (absent := state.absent_bots(self._own_bots)):
            return None
        name = state.seats[absent[0]].bot
        return f"The {name} bot is not offered here now. This game is kept, and goes on once the server offers it."

    def wake(self, table: LiveTable) -> None:
        """Starts a task for each seat to move that has a bot, or that may be passed."""
        state = table.state
        if all(state.seats[seat].level for seat in state.to_move) and not all(seat.level for seat in state.seats):
            self._waiting_since.setdefault(table, time.monotonic())
        else:
            self._waiting_since.pop(table, None)
        absent = state.absent_bots(self._own_bots) if table.paused else ()
        for seat in (seat for seat in state.to_move if seat not in absent):
            if (state.id, seat) not in self._turns and (state.seats[seat].level or auto_pass.applies(state, seat)):
                self._turns[state.id, seat] = asyncio.create_task(self._take_turn(table, seat))

    def close(self) -> None:
        for turn in self._turns.values():
            turn.cancel()

    async def _take_turn(self, table: LiveTable, seat: int) -> None:
        failures, why_random, last_state = 0, None, None
        try:
            # If the state has not changed since the last try, the seat's person has a choice to make.
            while seat in table.state.to_move and not table.closed and table.state is not last_state:
                state = table.state
                try:
                    if level := state.seats[seat].level:
                        await self._move(table, state, seat, "random" if why_random else level, bool(why_random))
                    elif due := await table.compute(auto_pass.due, state, seat):
                        move, reason = due
                        await _save(table, state, seat, [move])
                        table.passed[seat] = state.seats[seat].revision, reason
                    last_state = state
                except TimedOut:
                    why_random = "A bot took too long to think and was stopped, so it played that turn at random."
                except Exception as error:
                    if isinstance(error, Refusal) and error.code in ("stale", "missing"):
                        continue  # The position was undone, or the table deleted.
                    log.exception("The bot in seat %d of table %s failed.", seat, state.id)
                    failures += 1
                    if failures >= FAILURES_BEFORE_RANDOM:
                        why_random = "A bot failed to choose a move, so it played that turn at random."
                    await asyncio.sleep(SECONDS_BEFORE_RETRY)
                else:
                    if why_random:
                        table.report(why_random)
        finally:
            del self._turns[table.state.id, seat]

    async def _move(self, table: LiveTable, state: TableState, seat: int, level: str, is_fallback: bool) -> None:
        # In practice, as in a tutorial, the same moves should meet the same replies.
        seed = seat if state.origin == "practice" else secrets.randbits(31)
        view = await table.compute(state.game.view, seat)
        if level in self._own_bots:  # These cannot be hurried.
            planning = self._bot_queue.run(state.maker, game_jobs.plan, self._own_bots[level], seed, view)
        else:
            since = self._waiting_since.get(table, time.monotonic())
            planning = self._bot_queue.run_hurried(since, state.maker, game_jobs.plan, level, seed, view)
        moves, was_cut_short = await unless(table.moved_on(seat, state.seats[seat].revision), planning)
        await _save(table, state, seat, moves, was_cut_short or is_fallback)


async def _save(table: LiveTable, state: TableState, seat: int, moves: list[str], cut_short: bool = False) -> None:
    """Plays the moves. While storage fails, it tells the table's pages and keeps trying."""
    try:
        while True:
            try:
                return await table.play(seat, state.seats[seat].revision, moves, cut_short=cut_short)
            except Refusal as refusal:
                if refusal.code != "storage":
                    raise
            table.report(CANNOT_SAVE)
            await asyncio.sleep(SECONDS_BEFORE_RETRY)
    finally:
        if table.problem == CANNOT_SAVE:
            table.report(None)
