"""What a game supplies so that the lab can record it."""

from abc import ABC, abstractmethod
from typing import Any, ClassVar

from zashiki.core.game import Game
from zashiki.lab.recorders.rows import AnyRow, SeatRow


class Recorder(ABC):
    """Follows one game, and supplies the fields that this game adds to `GameRow` and `SeatRow`."""

    row: ClassVar[type[AnyRow]]
    seat: ClassVar[type[SeatRow]]

    def __init__(self, game: Game) -> None:
        self.game = game

    def play(self, seat: int, move: str) -> None:
        self.game.play(seat, move)

    @abstractmethod
    def facts(self) -> tuple[dict[str, Any], list[dict[str, Any]]]:
        """The added fields of the finished game's row, and those of each seat, including `start`."""
