"""What one page has been told of a table besides its frames and its room. A plain game has none of it."""

from zashiki.service.model.actions import clocks, take_backs
from zashiki.service.model.table_state import Json, TableState
from zashiki.service.tables.live_table import LiveTable

_PLAIN: Json = {"resigned": [], "conceded": None, "rating": None, "take_back": None}


class NewsStream:
    """Its messages are `standing`, `clocks` and `talk`.

    `standing` has the seats that have `resigned`; the result, if the game was `conceded` that way; the `rating`,
    "rated" or "cut_short"; and any request for a `take_back`, with its `seat`, the `count` of that seat's moves, and
    the seats that are still `awaited`. `talk` has the new `remarks`.
    """

    def __init__(self, table: LiveTable) -> None:
        self._table = table
        self._state: TableState | None = None
        self._standing = _PLAIN
        self._clocks: object = None
        self._last_remark = 0

    def updates(self) -> list[Json]:
        state, messages = self._table.state, []
        if state is self._state:
            return []
        self._state = state
        if (standing := _standing(state)) != self._standing:
            self._standing = standing
            messages.append({"type": "standing", **standing})
        if state.pace:
            times = [(seat.time_left, seat.running_since, seat.level) for seat in state.seats]
            if times != self._clocks:
                self._clocks = times
                messages.append(clocks.message(state, state.pace, self._table.now()))
        if state.talk and state.talk[-1].number > self._last_remark:
            messages.append(
                {"type": "talk", "remarks": [each for each in state.talk if each.number > self._last_remark]}
            )
            self._last_remark = state.talk[-1].number
        return messages


def _standing(state: TableState) -> Json:
    asked = state.sharing.take_back if state.sharing else None
    if not (asked or state.resigned or state.rating):
        return _PLAIN
    return {
        "resigned": state.resigned,
        "conceded": state.result if state.is_conceded else None,
        "rating": state.rating,
        "take_back": asked
        and {
            "seat": asked["seat"],
            "count": asked["moves"] - asked["keep"],
            "awaited": take_backs.awaited(state, asked),
        },
    }
