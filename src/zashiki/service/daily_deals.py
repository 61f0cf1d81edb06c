"""Tries at a daily deal. Every try has the same cards, so the coach's help with one is help with all that follow."""

import datetime

from zashiki.core.description import Daily
from zashiki.games import registry
from zashiki.service.jobs import daily_jobs
from zashiki.service.model.refusal import Refusal
from zashiki.service.model.table_state import Json, TableState
from zashiki.service.service import Service
from zashiki.service.storage import table_queries

FIRST, LATEST = 0, -1
"""Editions of a daily deal."""


def _daily(game: str) -> Daily:
    if daily := game in registry.NAMES and registry.get(game).daily():
        return daily
    raise Refusal("missing", "That game has no daily deal.")


async def find(service: Service, visitor: str, game: str, date: datetime.date, edition: int = FIRST) -> Json:
    """The day's options and deal."""
    searches = _daily(game).searches
    # It is already tomorrow somewhere.
    if date > datetime.datetime.now(datetime.UTC).date() + datetime.timedelta(days=1):
        raise Refusal("forbidden", "That day has not come yet.")
    day = game, date, edition
    if not searches:
        return await service.offloader.run(visitor, daily_jobs.deal, *day)
    found: Json = await service.long_jobs.ask(visitor, ("daily", *day), daily_jobs.deal, *day, wait=None)
    return found


async def par(service: Service, visitor: str, game: str, date: datetime.date) -> int:
    if (effort := _daily(game).par_effort) is None:
        raise Refusal("missing", "That game’s daily deal has no par.")
    day = await find(service, visitor, game, date, LATEST)
    score: int = await service.long_jobs.ask(visitor, ("par", game, date), daily_jobs.par, game, day, effort, wait=None)
    return score


async def is_current(service: Service, state: TableState) -> bool:
    """Whether the table is a try at the deal that the page offers for its date."""
    if not state.daily or state.origin != "dealt":
        return False
    day = await find(service, state.maker, state.game.name, datetime.date.fromisoformat(state.daily), LATEST)
    return bool(day["deal"] == state.game.record()["deal"])


async def begin(service: Service, state: TableState, any_edition: bool = False) -> str:
    """Adds the table and gives its id, or gives the id of the try that is already under way."""
    games = await service.storage.run(table_queries.unfinished_solo, state.maker, state.game.name, state.origin)
    options = state.summary()["options"]
    tries = (game for game in games if game["daily"] == state.daily and (any_edition or game["options"] == options))
    table_id: str = next((game["table"] for game in tries), None) or await service.tables.add(state)
    await mark_open_tries(service, state.maker)
    return table_id


async def note_coaching(service: Service, state: TableState) -> None:
    """The coach has shown moves at this table. If its deal is a daily one, further tries count as hinted."""
    # A record does not say whether its deal was a daily one, so any solo deal that was not shuffled here may be.
    is_chosen = state.origin in ("practice", "upload") and len(state.seats) == 1
    if state.daily or (is_chosen and registry.get(state.game.name).daily()):
        await service.storage.run(table_queries.mark_coached, state.maker, state.id)
        await mark_open_tries(service, state.maker)


async def mark_open_tries(service: Service, visitor: str) -> None:
    for table_id in await service.storage.run(table_queries.unmarked_tries, visitor):
        await (await service.tables.open(table_id, visitor)).change(lambda state: state.with_hint(0))
