"""What one page has been told of a table, and so what it has yet to hear."""

from collections.abc import Hashable, Iterator
from itertools import chain

from zashiki.core.game import Game
from zashiki.core.history import Step
from zashiki.service.model import frames
from zashiki.service.model.frame_diff import changes
from zashiki.service.model.table_state import Json, TableState
from zashiki.service.tables.live_table import LiveTable

_DEPTHS = {"view": 4, "guide": 2}
"""As far as one area of one seat, and one area's actions."""


class FrameStream:
    """It holds no queue: a page that reads slowly is sent the latest frame and misses those between."""

    def __init__(self, table: LiveTable, visitor: str, seat: int | None) -> None:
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

    def news(self) -> Iterator[Json]:
        table, seat = self._table, self._seat
        state = table.state
        if state.sharing and self._seatings != table.seatings:
            self._seatings = table.seatings
            if (room := table.presence.room(state, self._visitor)) != self._room:
                self._room = room
                yield {"type": "room", **room}
        standing = self._standing_in(state)
        if state.started and (self._game, self._standing) != (state.game, standing):
            yield self._frame(state, standing)
        if seat is not None and (passed := table.passed.get(seat)) and passed != self._passed:
            self._passed = passed
            yield {"type": "passed", "message": passed[1]}

    def _standing_in(self, state: TableState) -> Hashable:
        """A seat's guide is the same for as long as this is."""
        return None if self._seat is None else (state.seats[self._seat].revision, tuple(state.to_move))

    def _frame(self, state: TableState, standing: Hashable) -> Json:
        view = state.game.view(self._seat)
        seat = None if self._seat is None else state.seats[self._seat]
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
            "hinted": any(state.game.hints),
        }
        self._game, self._history, self._standing = state.game, view.history, standing
        self._parts |= parts
        return frame
