"""What a view shows that the state does not keep: who took each gift, stands where and claimed what. Compiled."""

from typing import Final, final

from zashiki.core.history import Event, Step
from zashiki.core.memo import Memo


@final
class Recollection:
    """Copies share the dicts, so each is replaced and never changed."""

    def __init__(self, earlier: "Recollection | None") -> None:
        self.takers: dict[int, int] = earlier.takers if earlier else {}
        """By gift, this round."""
        self.placed: dict[int, tuple[tuple[str, str], ...]] = earlier.placed if earlier else {}
        """By seat, each worker and his junction, this round."""
        self.claims: dict[int, tuple[int, ...]] = earlier.claims if earlier else {}
        """By demand, the seats."""

    def note(self, event: Event) -> None:
        kind = event.kind
        if kind == "round":
            self.takers, self.placed = {}, {}
        elif kind == "gift":
            self.takers = {**self.takers, event.data["gift"]: event.seat or 0}
        elif kind == "place":
            seat, placement = event.seat or 0, (event.data["worker"], event.data["junction"])
            self.placed = {**self.placed, seat: (*self.placed.get(seat, ()), placement)}
        elif kind == "demand":
            demand = event.data["demand"]
            self.claims = {**self.claims, demand: (*self.claims.get(demand, ()), event.seat or 0)}


_LAST: Final[Memo[tuple[tuple[Step, ...], Recollection]]] = Memo(2048)


def recollect(history: tuple[Step, ...], viewer: int | None) -> Recollection:
    """Goes on from the last history of the same game, if this one begins with it."""
    key = id(history[0]), viewer
    last, known = _LAST.get(key), 0
    if last and history[: len(last[0])] == last[0]:
        found, known = Recollection(last[1]), len(last[0])
    else:
        found = Recollection(None)
    for step in history[known:]:
        for event in step.events:
            found.note(event)
    _LAST.put(key, (history, found))
    return found
