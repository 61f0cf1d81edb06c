"""What one page has been told of a table, and so what it has yet to hear."""

from collections.abc import Hashable, Iterator
from itertools import chain

from zashiki.core.game import Game
from zashiki.core.history import Step
from zashiki.server import frames
from zashiki.server.changes import changes
from zashiki.server.model import Json, Sitting
from zashiki.server.table import Table

_DEPTHS = {"view": 4, "guide": 2}
"""As far as one area of one seat, and one area's actions."""


class Feed:
    """It holds no queue: a page that reads slowly is sent the latest frame and misses those between."""

    def __init__(self, table: Table, visitor: str, seat: int | None) -> None:
        self._table = table
        self._visitor = visitor
        self._seat = seat
        self._game: Game | None = None
        self._history: tuple[Step, ...] = ()
        self._standing: Hashable = None
        self._parts: dict[str, Json] = {}
        self._room: Json | None = None
        self._seatings: int | None = None
        self._passed = None if seat is None else table.passed.get(seat)

    @property
    def can_wait(self) -> bool:
        """Whether the news is only moves at a shared table that ask nothing of this page."""
        sitting = self._table.sitting
        moved = sitting.sharing is not None and self._game is not None and self._game is not sitting.game
        return moved and (self._seat is None or self._standing == self._standing_in(sitting))

    def news(self) -> Iterator[Json]:
        table, seat = self._table, self._seat
        sitting = table.sitting
        if sitting.sharing and self._seatings != table.seatings:
            self._seatings = table.seatings
            if (room := table.presence.room(sitting, self._visitor)) != self._room:
                self._room = room
                yield {"type": "room", **room}
        standing = self._standing_in(sitting)
        if sitting.started and (self._game, self._standing) != (sitting.game, standing):
            yield self._frame(sitting, standing)
        if seat is not None and (passed := table.passed.get(seat)) and passed != self._passed:
            self._passed = passed
            yield {"type": "passed", "message": passed[1]}

    def _standing_in(self, sitting: Sitting) -> Hashable:
        """A seat's guide is the same for as long as this is."""
        return None if self._seat is None else (sitting.seats[self._seat].revision, tuple(sitting.to_move))

    def _frame(self, sitting: Sitting, standing: Hashable) -> Json:
        view = sitting.game.view(self._seat)
        seat = None if self._seat is None else sitting.seats[self._seat]
        parts = {"view": frames.shown(view)}
        if standing is None or standing != self._standing:
            parts["guide"] = frames.guide(view)
        news: Json = parts
        if self._parts:
            each = (changes(self._parts[name], part, name, _DEPTHS[name]) for name, part in parts.items())
            news = {"changes": list(chain.from_iterable(each))}
        frame = {
            "type": "frame",
            **news,
            **frames.steps(view, self._history),
            "revision": seat and seat.revision,
            "request": seat and seat.request,
            "hinted": any(sitting.game.hints),
        }
        self._game, self._history, self._standing = sitting.game, view.history, standing
        self._parts |= parts
        return frame
