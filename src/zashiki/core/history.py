"""What happened in a game, and who saw it."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from zashiki.base.frozen import FrozenDict


@dataclass(frozen=True, slots=True)
class Event:
    kind: str
    seat: int | None
    """The seat that it concerns, or None for the whole table."""
    text: str
    """With a seat, past tense and no subject ("planted a sugi on C1"); without, a whole sentence."""
    data: Mapping[str, Any]

    @property
    def sentence_parts(self) -> tuple[str, ...]:
        """The whole sentence, split where the seat's name goes."""
        return (self.text,) if self.seat is None else ("", f" {self.text}.")


@dataclass(frozen=True, slots=True)
class Step:
    """A move and all that followed from it, as one seat saw it. The first step is the set-up, which has no seat."""

    seat: int | None
    move: str | None
    """None for the set-up, and for a move that was made in secret."""
    events: tuple[Event, ...]


class Account:
    """Collects the events of one move, each with its audience."""

    def __init__(self) -> None:
        self._events: list[tuple[Event, Event | None]] = []
        self.secret_move = False
        """Whether only the mover may know which move this was."""
        self.revealed = ""
        """The hidden thing that this move showed, if any; such a move cannot be undone."""

    def tell(self, kind: str, seat: int | None, text: str, /, **data: Any) -> None:
        """Adds an event that everyone sees."""
        self._events.append((Event(kind, seat, text, FrozenDict(data)), None))

    def tell_privately(self, text: str, /, **data: Any) -> None:
        """Gives the last event a private version, which its seat sees instead."""
        public, _ = self._events.pop()
        self._events.append((public, Event(public.kind, public.seat, text, FrozenDict({**public.data, **data}))))

    def _step(self, mover: int | None, move: str | None, viewer: int | None) -> Step:
        events = tuple(private if private and private.seat == viewer else public for public, private in self._events)
        return Step(mover, None if self.secret_move and viewer != mover else move, events)

    def steps(self, mover: int | None, move: str | None) -> dict[int | None, Step]:
        """The step by viewer: under None as a spectator sees it, and under each seat that sees more."""
        informed = {private.seat for _, private in self._events if private}
        if self.secret_move:
            informed.add(mover)
        return {viewer: self._step(mover, move, viewer) for viewer in {None, *informed}}
