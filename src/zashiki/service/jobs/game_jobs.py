"""What worker processes are asked to do. Arguments and results are pickled."""

import dataclasses
import datetime

import zashiki
from zashiki.core.game import Game
from zashiki.core.view import View
from zashiki.games import registry
from zashiki.service.jobs.interface import Progress
from zashiki.service.model.table_state import Json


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


def review(game: Game, seat: int, progress: Progress) -> Json:
    from zashiki.bots import coach

    return dataclasses.asdict(coach.review(game, seat, progress))


def solution(game: Game, progress: Progress) -> Json:
    return dataclasses.asdict(registry.part(game.name, "puzzles").how_to_win(game, progress))


def daily(game: str, date: datetime.date, progress: Progress) -> Json:
    return dataclasses.asdict(registry.part(game, "puzzles").daily(date))
