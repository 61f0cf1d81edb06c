"""Remembers what one page has been sent of a table, so as to send only what has changed."""

from collections.abc import Hashable, Iterator
from itertools import chain

from zashiki.core.game import Game
from zashiki.core.history import Step
from zashiki.service.model import auto_pass, frames
from zashiki.service.model.frame_diff import changes
from zashiki.service.model.table_state import Json, TableState
from zashiki.service.tables.live_table import LiveTable

_DEPTHS = {"view": 4, "guide": 2}
"""How deep frames are compared: down to one area of one seat, and to one area's actions."""


class FrameStream:
    """It holds no queue: a page that reads slowly is sent the latest frame and misses those between."""

    def __init__(self, table: LiveTable, visitor: str, seat: int | None) -> None:
        self._table = table
        self._visitor = visitor
        self._seat = seat
        self._game: Game | None = None
        self._history: tuple[Step, ...] = ()
        self._guide_key: Hashable = None
        self._revision: int | None = None
        self._parts: dict[str, Json] = {}
        self._room: Json | None = None
        self._room_version: int | None = None
        self._problem: str | None = None
        self._passed = None if seat is None else table.passed.get(seat)

    async def updates(self) -> list[Json]:
        """The messages that bring the page up to the table as it stands when this is called."""
        table, state = self._table, self._table.state
        messages = [*self._room_updates(state)]
        after_frame = [*self._notices()]
        guide_key = self._guide_key_in(state)
        if state.started and (self._game, self._guide_key) != (state.game, guide_key):
            messages.append(await table.compute(self._frame, state, guide_key))
        return messages + after_frame

    def can_wait(self) -> bool:
        """Whether the page lacks only moves, and none of them gives its seat something new to decide."""
        state, seat = self._table.state, self._seat
        if self._room_version != self._table.room_version:
            return False
        if seat is None or seat not in state.to_move or state.seats[seat].revision == self._revision:
            return True
        # Only a built-in pack is quick enough to ask here whether the seat is about to be passed.
        return auto_pass.applies(state, seat) and bool(state.built_in_pack and auto_pass.due(state, seat))

    def _room_updates(self, state: TableState) -> Iterator[Json]:
        if self._room_version != self._table.room_version:
            self._room_version = self._table.room_version
            if state.sharing and (room := self._table.presence.room(state, self._visitor)) != self._room:
                self._room = room
                yield {"type": "room", **room}

    def _notices(self) -> Iterator[Json]:
        table, seat = self._table, self._seat
        if seat is not None and (passed := table.passed.get(seat)) and passed != self._passed:
            self._passed = passed
            yield {"type": "passed", "message": passed[1]}
        if (problem := table.problem or table.paused) != self._problem:
            self._problem = problem
            yield {"type": "problem", "message": problem, "paused": bool(table.paused)}

    def _guide_key_in(self, state: TableState) -> Hashable:
        """Until this changes, only the guide to rivals need be made again."""
        return None if self._seat is None else (state.seats[self._seat].revision, state.to_move == [self._seat])

    def _frame(self, state: TableState, guide_key: Hashable) -> Json:
        view = state.game.view(self._seat)
        seat = None if self._seat is None else state.seats[self._seat]
        is_stale = guide_key is None or guide_key != self._guide_key
        guide = frames.guide(view) if is_stale else self._parts["guide"] | frames.guide_to_rivals(view)
        parts = {"view": frames.shown(view), "guide": guide}
        content: Json = parts
        if self._parts:
            each = (changes(self._parts[name], part, name, _DEPTHS[name]) for name, part in parts.items())
            content = {"changes": list(chain.from_iterable(each))}
        frame = {
            "type": "frame",
            **content,
            **frames.steps(view, self._history),
            "revision": seat and seat.revision,
            "request": seat and seat.request,
            "hinted": any(state.game.hints),
        }
        self._game, self._history, self._guide_key, self._parts = state.game, view.history, guide_key, parts
        self._revision = frame["revision"]
        return frame
