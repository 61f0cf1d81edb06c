"""What worker processes are asked to do. Arguments and results are pickled."""

import dataclasses
import datetime
from functools import partial

import zashiki
from zashiki.core.game import Game
from zashiki.core.view import View
from zashiki.games import registry
from zashiki.server.model import Json
from zashiki.server.workers import report


def warm_up() -> None:
    """Have the worker started and its imports done before the first bot's turn."""
    for game in registry.NAMES:
        zashiki.bot("random").choose(zashiki.new_game(game).view(0))


def plan(level: str, seed: int, view: View) -> list[str]:
    return zashiki.bot(level, seed=seed).plan(view)


def hint(view: View) -> Json:
    from zashiki.bots import coach

    return dataclasses.asdict(coach.hint(view))


def advise(view: View) -> Json:
    return dataclasses.asdict(registry.part(view.game, "coach.by_hand").advise(view))


def review(gauge: int, game: Game, seat: int) -> Json:
    from zashiki.bots import coach

    return dataclasses.asdict(coach.review(game, seat, partial(report, gauge)))


def solution(gauge: int, game: Game) -> Json:
    return dataclasses.asdict(registry.part(game.name, "puzzles").how_to_win(game, partial(report, gauge)))


def daily(_gauge: int, game: str, date: datetime.date) -> Json:
    return dataclasses.asdict(registry.part(game, "puzzles").daily(date))
