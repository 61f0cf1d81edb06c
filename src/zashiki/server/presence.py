"""Who is at a table now, and so who acts as its host."""

import time
from collections import Counter

from zashiki.server import limits
from zashiki.server.model import Json, Sitting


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

    def online(self, sitting: Sitting) -> set[int | None]:
        return {sitting.guests.get(visitor) for visitor in self.sockets}

    def host_is_gone_in(self, sitting: Sitting) -> float:
        """Seconds, if the host stays away."""
        assert sitting.sharing
        last_seen = self._left.get(sitting.sharing.host, self._opened)
        return last_seen + limits.SECONDS_UNTIL_HOST_IS_GONE - time.monotonic()

    def host(self, sitting: Sitting) -> int:
        """While the host is gone the next player who is here has the role. It goes back when the host does."""
        assert sitting.sharing
        host, online, count = sitting.sharing.host, self.online(sitting), len(sitting.seats)
        if self.host_is_gone_in(sitting) > 0:
            return host
        return next((seat for step in range(count) if (seat := (host + step) % count) in online), host)

    def room(self, sitting: Sitting, visitor: str) -> Json:
        """All of it is public, but for which seat is the visitor's and that seat's preference."""
        assert sitting.sharing
        online, own = self.online(sitting), sitting.guests.get(visitor)
        return {
            "started": sitting.started,
            "host": self.host(sitting),
            "seat": own,
            "auto_pass": own is not None and bool(sitting.seats[own].auto_pass),
            "seats": [
                {
                    "name": seat.name,
                    "bot": seat.bot,
                    "stand_in": seat.stand_in,
                    "online": number in online,
                    "reissued": seat.reissued,
                }
                for number, seat in enumerate(sitting.seats)
            ],
            "onlookers": sum(sitting.guests.get(other) is None for other in self.sockets),
            "notices": list(sitting.sharing.notices),
            "successor": sitting.successor,
        }
