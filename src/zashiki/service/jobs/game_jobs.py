"""Jobs for bots and the coach, which run in workers."""

import dataclasses
import datetime

from pydantic_core import to_jsonable_python

import zashiki
from zashiki.core.game import Game
from zashiki.core.view import View
from zashiki.games import registry
from zashiki.service.jobs.interface import Progress
from zashiki.service.model.table_state import Json

_LINES = {"played_line", "other_line"}


def warm_up() -> None:
    """Imports every game, so that the first bot's turn need not."""
    for game in registry.NAMES:
        zashiki.bot("random").choose(zashiki.new_game(game).view(0))


def plan(level: str, seed: int, view: View) -> list[str]:
    return zashiki.bot(level, seed=seed).plan(view)


def hint(view: View) -> Json:
    from zashiki.bots import coach

    return dataclasses.asdict(coach.hint(view))


def advise(view: View) -> Json:
    beside = registry.get(view.game).beside()
    assert beside
    return dataclasses.asdict(beside.advise(view))


def review(game: Game, seat: int, progress: Progress) -> Json:
    from zashiki.bots import coach

    for share, so_far in coach.review_in_stages(game, seat):  # noqa: B007
        progress(share)
    return dict(to_jsonable_python(so_far, exclude={kind: {"__all__": _LINES} for kind in ("moments", "praise")}))


def solution(game: Game, progress: Progress) -> Json:
    puzzles = registry.get(game.name).puzzles()
    assert puzzles
    return dataclasses.asdict(puzzles.how_to_win(game, progress))


def daily(game: str, date: datetime.date, progress: Progress) -> Json:
    puzzles = registry.get(game).puzzles()
    assert puzzles
    return dataclasses.asdict(puzzles.daily(date))
