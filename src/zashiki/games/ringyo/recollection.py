"""What a view shows that the state does not keep: who took each gift, who stands where, who claimed what."""

from collections.abc import Mapping
from typing import NamedTuple

from zashiki.core.history import Event, Step
from zashiki.core.memo import Memo


class Recollection(NamedTuple):
    takers: Mapping[int, int]
    """By gift, this round."""
    placed: Mapping[int, tuple[tuple[str, str], ...]]
    """By seat, each worker and his junction, this round."""
    claims: Mapping[int, tuple[int, ...]]
    """By demand, the seats."""

    def after(self, event: Event) -> "Recollection":
        seat, data = event.seat or 0, event.data
        match event.kind:
            case "round":
                return self._replace(takers={}, placed={})
            case "gift":
                return self._replace(takers={**self.takers, data["gift"]: seat})
            case "place":
                placed = (*self.placed.get(seat, ()), (data["worker"], data["junction"]))
                return self._replace(placed={**self.placed, seat: placed})
            case "demand":
                claims = (*self.claims.get(data["demand"], ()), seat)
                return self._replace(claims={**self.claims, data["demand"]: claims})
        return self


_LAST = Memo[tuple[tuple[Step, ...], Recollection]](2048)


def recollect(history: tuple[Step, ...], viewer: int | None) -> Recollection:
    """Goes on from the last history of the same game, if this one begins with it."""
    key = id(history[0]), viewer
    earlier, found = _LAST.get(key) or ((), None)
    if found is None or history[: len(earlier)] != earlier:
        earlier, found = (), Recollection({}, {}, {})
    for step in history[len(earlier) :]:
        for event in step.events:
            found = found.after(event)
    _LAST.put(key, (history, found))
    return found
