"""Tries at a daily deal. Every try has the same cards, so the coach's help with one is help with all that follow."""

import datetime

from zashiki.games import registry
from zashiki.service.jobs import game_jobs
from zashiki.service.jobs.long_jobs import LongJobs
from zashiki.service.model.refusal import Refusal
from zashiki.service.model.table_state import Json, TableState
from zashiki.service.storage import table_queries
from zashiki.service.storage.interface import Storage
from zashiki.service.tables.open_tables import OpenTables


async def find(long_jobs: LongJobs, visitor: str, game: str, date: datetime.date) -> Json:
    """The day's options and deal."""
    if game not in registry.NAMES or not registry.get(game).puzzles():
        raise Refusal("missing", "That game has no daily deal.")
    # It is already tomorrow somewhere.
    if date > datetime.datetime.now(datetime.UTC).date() + datetime.timedelta(days=1):
        raise Refusal("forbidden", "That day has not come yet.")
    found: Json = await long_jobs.ask(visitor, ("daily", game, date), game_jobs.daily, game, date, wait=None)
    return found


async def begin(storage: Storage, tables: OpenTables, state: TableState) -> str:
    """Adds the table and gives its id, or gives the id of the try that is already under way."""
    if begun := await storage.run(table_queries.open_daily, state):
        return begun
    return await tables.add(_hinted(state) if await storage.run(table_queries.was_coached, state) else state)


async def note_coaching(storage: Storage, tables: OpenTables, state: TableState) -> None:
    """The coach has shown moves at this table. If it has a daily deal, unfinished and later tries count as hinted."""
    if not state.daily:
        return
    await storage.run(table_queries.mark_coached, state)
    if begun := await storage.run(table_queries.open_daily, state):
        await (await tables.open(begun, state.maker)).change(_hinted)


def _hinted(state: TableState) -> TableState:
    return state if any(state.game.hints) else state.with_hint(0)
