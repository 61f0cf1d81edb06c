"""Jobs for the daily deals. Each gives the same answer on any machine."""

import dataclasses
import datetime

import zashiki
from zashiki.games import registry
from zashiki.service.jobs.interface import Progress
from zashiki.service.model.table_state import Json


def deal(game: str, date: datetime.date, edition: int, progress: Progress | None = None) -> Json:
    daily = registry.get(game).daily()
    assert daily
    return dataclasses.asdict(daily.editions[edition](date))


def par(name: str, day: Json, effort: int, progress: Progress) -> int:
    """The expert's score in one try at the day's deal. Like any bot, it is given only a player's view."""
    game = zashiki.new_game(name, deal=day["deal"], **day["options"])
    expert = zashiki.bot("expert", seed=0, effort=effort)
    while game.result is None:
        for move in expert.plan(game.view(0)):
            game.play(0, move)
    return game.result.scores[0]
