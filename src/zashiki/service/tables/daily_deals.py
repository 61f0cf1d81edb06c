"""Tries at a daily deal. Every try has the same cards, so the coach's help with one is help with all that follow."""

from dataclasses import replace

from zashiki.service.model.table_state import TableState
from zashiki.service.storage import table_queries
from zashiki.service.storage.interface import Storage
from zashiki.service.tables.open_tables import OpenTables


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
    if any(state.game.hints):
        return state
    game = state.game.copy()
    game.mark_hint(0)
    return replace(state, game=game)
