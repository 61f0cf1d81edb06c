"""What a view shows that the state does not keep: who took each gift, stands where and claimed what. Compiled."""

from typing import Final, final

from zashiki.base.memo import Memo
from zashiki.core.history import Event, Step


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


_Bookmark = tuple[tuple[Step, ...], Recollection]
_BOOKMARKS: Final[Memo[tuple[_Bookmark, _Bookmark]]] = Memo(2048)
"""For a game and viewer, the last history, and that up to the round's start, which an undo leaves whole."""


def recollect(history: tuple[Step, ...], viewer: int | None) -> Recollection:
    key = id(history[0]), viewer
    last, round_start = _BOOKMARKS.get(key) or (((), Recollection(None)), ((), Recollection(None)))
    if history[: len(last[0])] != last[0]:
        if history[: len(round_start[0])] != round_start[0]:
            round_start = (), Recollection(None)
        last = round_start
    found = Recollection(last[1])
    for at in range(len(last[0]), len(history)):
        is_new_round = False
        for event in history[at].events:
            found.note(event)
            is_new_round = is_new_round or event.kind == "round"
        if is_new_round:
            round_start = history[: at + 1], Recollection(found)
    _BOOKMARKS.put(key, ((history, found), round_start))
    return found
