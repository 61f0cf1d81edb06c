"""What is kept of a game of Ukiyo."""

from dataclasses import dataclass
from typing import Any, cast

from zashiki.games.ukiyo.view.model import UkiyoView
from zashiki.lab.recorders.recorder import Recorder
from zashiki.lab.recorders.rows import GameRow, Numbers, SeatRow

ENDINGS = {
    "shown": "A last card’s task holds when shown",
    "tiebreak": "A task is completed in the tie-break",
    "highest": "No task holds, so the highest card wins",
}


@dataclass(frozen=True, kw_only=True)
class UkiyoSeat(SeatRow):
    hand: Numbers
    last_card: int
    """0 in solo."""


@dataclass(frozen=True, kw_only=True)
class UkiyoRow(GameRow[UkiyoSeat]):
    ending: str
    """One of `ENDINGS`, or empty in solo."""
    challenge: int
    tasks: Numbers
    holding: Numbers
    """The cards whose tasks hold at the end."""


class UkiyoRecorder(Recorder):
    row = UkiyoRow
    seat = UkiyoSeat

    def facts(self) -> tuple[dict[str, Any], list[dict[str, Any]]]:
        view = cast(UkiyoView, self.game.view(None))
        assert view.result is not None
        tied = any(event.kind == "tiebreak" for step in view.history for event in step.events)
        ending = "shown" if not tied else "tiebreak" if any(view.result.scores) else "highest"
        facts = {
            "ending": ending * (view.players > 1),
            "challenge": view.options.challenge or 0,
            "tasks": view.tasks,
            "holding": tuple(holding.card for holding in view.holding),
        }
        seats = []
        for seat in range(view.players):
            last = view.last_cards[seat] if view.last_cards else 0
            hand = {last, *(placed.card for placed in view.placed if placed.seat == seat)} - {0}
            seats.append({"start": (seat - view.first) % view.players + 1, "hand": sorted(hand), "last_card": last})
        return facts, seats
