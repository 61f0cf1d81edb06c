"""What a game supplies so that the lab can record it: `lab/<game>/facts.py` has a `WATCHER`."""

from abc import ABC, abstractmethod
from functools import cache
from importlib import import_module
from typing import Any, ClassVar

from zashiki.core.game import Game
from zashiki.lab.rows import AnyRow, Layout, Seat


class Watcher(ABC):
    """Follows one game, and gives the fields that its row adds to `Row` and `Seat`."""

    row: ClassVar[type[AnyRow]]
    seat: ClassVar[type[Seat]]

    def __init__(self, game: Game) -> None:
        self.game = game

    def play(self, seat: int, move: str) -> None:
        self.game.play(seat, move)

    @abstractmethod
    def facts(self) -> tuple[dict[str, Any], list[dict[str, Any]]]:
        """Of the finished game, and of each seat, `start` included."""


def watcher_of(game: str) -> type[Watcher]:
    found: type[Watcher] = import_module(f"zashiki.lab.{game}.facts").WATCHER
    return found


@cache
def layout_of(game: str) -> Layout:
    watcher = watcher_of(game)
    return Layout(watcher.row, watcher.seat)
