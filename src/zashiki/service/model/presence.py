"""Who is at a table now, and so who acts as its host."""

import time
from collections import Counter

from zashiki.service.model import limits
from zashiki.service.model.table_state import Json, TableState

_PUBLIC_FIELDS = "name", "bot", "stand_in", "reissued"


class Presence:
    def __init__(self) -> None:
        self.sockets = Counter[str]()
        """By visitor."""
        self._opened = time.monotonic()
        self._left: dict[int | None, float] = {}

    def arrive(self, visitor: str) -> None:
        self.sockets[visitor] += 1

    def depart(self, visitor: str, seat: int | None) -> None:
        self.sockets -= Counter([visitor])
        self._left[seat] = time.monotonic()

    def online(self, state: TableState) -> set[int | None]:
        return {state.guests.get(visitor) for visitor in self.sockets}

    def host_is_gone_in(self, state: TableState) -> float:
        """Seconds until the host's role passes on, if the host stays away."""
        assert state.sharing
        last_seen = self._left.get(state.sharing.host, self._opened)
        return last_seen + limits.SECONDS_UNTIL_HOST_IS_GONE - time.monotonic()

    def host(self, state: TableState) -> int:
        """The acting host's seat: the host's, or after a long absence that of the next player who is here."""
        assert state.sharing
        host, online, count = state.sharing.host, self.online(state), len(state.seats)
        if self.host_is_gone_in(state) > 0:
            return host
        return next((seat for step in range(count) if (seat := (host + step) % count) in online), host)

    def room(self, state: TableState, visitor: str) -> Json:
        """The `room` message. It is the same for everyone, apart from `seat` and `auto_pass`."""
        assert state.sharing
        online, own = self.online(state), state.guests.get(visitor)
        return {
            "started": state.started,
            "host": self.host(state),
            "seat": own,
            "auto_pass": own is not None and bool(state.seats[own].auto_pass),
            "seats": [
                {key: getattr(seat, key) for key in _PUBLIC_FIELDS}
                | {"online": number in online, "resigned": number in state.resigned}
                for number, seat in enumerate(state.seats)
            ],
            "onlookers": sum(state.guests.get(other) is None for other in self.sockets),
            "notices": list(state.sharing.notices),
            "successor": state.successor,
        }
