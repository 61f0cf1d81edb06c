"""Jobs for bots and the coach, which run in workers."""

import dataclasses
import json
from typing import TYPE_CHECKING

from pydantic_core import to_jsonable_python

import zashiki
from zashiki.bots.player import LevelBot
from zashiki.core.game import Game
from zashiki.core.view import View
from zashiki.games import registry
from zashiki.service.jobs.interface import Progress
from zashiki.service.model.table_state import Json

if TYPE_CHECKING:
    from zashiki.bots.entrants import Entrant

_WITHOUT_LINES = {"__all__": {"played_line", "other_line"}}


def warm_up() -> None:
    """Imports every game, so that the first bot's turn need not."""
    for game in registry.NAMES:
        zashiki.bot("random").choose(zashiki.new_game(game).view(0))


def plan(bot: "str | Entrant", seed: int, view: View, seconds: float | None = None) -> tuple[list[str], bool]:
    """The moves, and whether `seconds` cut them short. `bot` is a level, or one of the host's own."""
    if not isinstance(bot, str):
        return bot.bot(seed).plan(view), False
    player = LevelBot(bot, seed, most_seconds=seconds)
    return player.plan(view), player.was_cut_short


def hint(view: View) -> Json:
    from zashiki.bots import coach

    return dataclasses.asdict(coach.hint(view))


def advise(view: View) -> Json:
    beside = registry.get(view.game).beside()
    assert beside
    return dataclasses.asdict(beside.advise(view))


def review(game: Game, seat: int, progress: Progress) -> Json:
    """The `review`, and its moments' `lines`, each as the deal and moves of a record."""
    from zashiki.bots import coach, lines

    found: Json = {"lines": {}}
    reported = None
    for share, so_far in coach.review_in_stages(game, seat, unfinished=True):
        progress(share)
        if so_far is reported:
            continue
        for moment in (*so_far.moments, *so_far.praise):
            if moment.played and (name := f"{moment.kind}/{moment.at}") not in found["lines"]:
                records = (line.record() for line in lines.played_out(moment, game.after(moment.at).view(seat)))
                found["lines"][name] = [{"deal": record["deal"], "moves": record["moves"]} for record in records]
        found["review"] = to_jsonable_python(so_far, exclude={"moments": _WITHOUT_LINES, "praise": _WITHOUT_LINES})
        progress(json.dumps(found))
        reported = so_far
    return found


def solution(game: Game, progress: Progress) -> Json:
    hindsight = registry.get(game.name).hindsight()
    assert hindsight
    return dataclasses.asdict(hindsight.how_to_win(game, progress))
