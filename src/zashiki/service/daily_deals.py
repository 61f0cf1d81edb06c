"""Tries at a daily deal. Every try has the same cards, so the coach's help with one is help with all that follow."""

import datetime

from zashiki.games import registry
from zashiki.service.jobs import game_jobs
from zashiki.service.model.refusal import Refusal
from zashiki.service.model.table_state import Json, TableState
from zashiki.service.service import Service
from zashiki.service.storage import table_queries


async def find(service: Service, visitor: str, game: str, date: datetime.date) -> Json:
    """The day's options and deal."""
    if game not in registry.NAMES or not registry.get(game).puzzles():
        raise Refusal("missing", "That game has no daily deal.")
    # It is already tomorrow somewhere.
    if date > datetime.datetime.now(datetime.UTC).date() + datetime.timedelta(days=1):
        raise Refusal("forbidden", "That day has not come yet.")
    found: Json = await service.long_jobs.ask(visitor, ("daily", game, date), game_jobs.daily, game, date, wait=None)
    return found


async def begin(service: Service, state: TableState) -> str:
    """Adds the table and gives its id, or gives the id of the try that is already under way."""
    games = await service.storage.run(table_queries.unfinished_solo, state.maker, state.game.name, state.origin)
    begun = next((game["table"] for game in games if game["daily"] == state.daily), None)
    table_id: str = begun or await service.tables.add(state)
    await mark_open_tries(service, state.maker)
    return table_id


async def note_coaching(service: Service, state: TableState) -> None:
    """The coach has shown moves at this table. If its deal is a daily one, further tries count as hinted."""
    # A record does not say whether its deal was a daily one, so any solo deal that was not shuffled here may be.
    is_chosen = state.origin in ("practice", "upload") and len(state.seats) == 1
    if state.daily or (is_chosen and registry.get(state.game.name).puzzles()):
        await service.storage.run(table_queries.mark_coached, state.maker, state.id)
        await mark_open_tries(service, state.maker)


async def mark_open_tries(service: Service, visitor: str) -> None:
    for table_id in await service.storage.run(table_queries.unmarked_tries, visitor):
        await (await service.tables.open(table_id, visitor)).change(lambda state: state.with_hint(0))
