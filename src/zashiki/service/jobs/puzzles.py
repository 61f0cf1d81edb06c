"""A game with puzzles has a daily deal, and can show how a lost solo game could have been won."""

import datetime

from zashiki.games import registry
from zashiki.service.jobs import game_jobs
from zashiki.service.jobs.long_jobs import LongJobs
from zashiki.service.model.refusal import Refusal
from zashiki.service.model.table_state import Json


def has_puzzles(game: str) -> bool:
    return game in registry.NAMES and registry.get(game).puzzles() is not None


async def daily(long_jobs: LongJobs, visitor: str, game: str, date: datetime.date) -> Json:
    """The day's options and deal."""
    if not has_puzzles(game):
        raise Refusal("missing", "That game has no daily deal.")
    # It is already tomorrow somewhere.
    if date > datetime.datetime.now(datetime.UTC).date() + datetime.timedelta(days=1):
        raise Refusal("forbidden", "That day has not come yet.")
    found: Json = await long_jobs.ask(visitor, ("daily", game, date), game_jobs.daily, game, date, wait=None)
    return found
