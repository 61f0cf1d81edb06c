"""A game with a `puzzles` module has a daily deal, and can show how a lost solo game could have been won."""

import datetime

from zashiki.games import registry
from zashiki.server import jobs
from zashiki.server.model import Json
from zashiki.server.refusal import Refusal
from zashiki.server.studies import Studies


def has_puzzles(game: str) -> bool:
    return registry.has_part(game, "puzzles")


async def daily(studies: Studies, game: str, date: datetime.date) -> Json:
    """The day's options and deal."""
    if not has_puzzles(game):
        raise Refusal("missing", "That game has no daily deal.")
    # It is already tomorrow somewhere.
    if date > datetime.datetime.now(datetime.UTC).date() + datetime.timedelta(days=1):
        raise Refusal("forbidden", "That day has not come yet.")
    found: Json = await studies.ask(("daily", game, date), jobs.daily, game, date, patience=None)
    return found
