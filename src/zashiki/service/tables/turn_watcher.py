"""Tells a host when a person's turn comes at an online table."""

from collections.abc import Callable, Sequence

from zashiki.service.model.table_state import TableState
from zashiki.service.tables.live_table import LiveTable


class TurnWatcher:
    """One of a table's `watchers`. With no `state` to start from, the turns that it first sees are new."""

    def __init__(self, state: TableState | None, listeners: Sequence[Callable[[LiveTable, int], None]]) -> None:
        self._state = state
        self._listeners = listeners

    def __call__(self, table: LiveTable) -> None:
        before, after = self._state, table.state
        self._state = after
        if before is after or not self._listeners:
            return
        for seat in after.to_move:
            if not after.seats[seat].level and (before is None or after.begins_turn(seat, before)):
                for listener in self._listeners:
                    listener(table, seat)
