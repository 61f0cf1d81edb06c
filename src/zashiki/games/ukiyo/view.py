"""What a seat knows in Ukiyo."""

from dataclasses import dataclass, field
from typing import Any

from zashiki.core import bits
from zashiki.core.view import View
from zashiki.games.ukiyo.deal import UkiyoOptions
from zashiki.games.ukiyo.pack import UkiyoPack
from zashiki.games.ukiyo.rules import ALL_CARDS, PLAY, SoloState, TableState, UkiyoState
from zashiki.games.ukiyo.tableau import STRIDE

_PHASES = ("play", "tiebreak", "over")


@dataclass(frozen=True)
class Placed:
    seat: int
    card: int
    x: int
    y: int
    turn: int
    """Degrees clockwise."""


@dataclass(frozen=True)
class Holding:
    """A task that holds on the tableau as it is now."""

    card: int
    cells: tuple[tuple[int, int], ...]
    """The x and y of the symbols that make it."""


@dataclass(frozen=True, kw_only=True)
class UkiyoView(View):
    pack: UkiyoPack = field(repr=False)
    options: UkiyoOptions
    phase: str
    """One of "play", "tiebreak" and "over"."""
    left: int
    top: int
    rows: tuple[str, ...]
    """The box around the symbols, whose top left is at `left`, `top`; "." is a hole."""
    placed: tuple[Placed, ...]
    """From the bottom of the tableau up."""
    holding: tuple[Holding, ...]
    """For all sixteen cards, since anyone can judge any task."""
    hand: tuple[int, ...]
    """The cards that the seat could still place. In solo, the one turned up."""
    unseen: tuple[int, ...]
    """In number order: the solo deck, or rivals' hands and the discards."""
    tasks: tuple[int, ...] = ()
    """The solo challenge's cards."""
    first: int = 0
    hand_sizes: tuple[int, ...] = ()
    last_cards: tuple[int, ...] = ()
    """By seat, once they are shown."""

    def to_text(self, names: tuple[str, ...] = (), *, brief: bool = False) -> str:
        from zashiki.games.ukiyo.text import draw, draw_briefly  # They draw views, so they import this module.

        return draw_briefly(self) if brief else draw(self, names)


def build(state: UkiyoState, common: dict[str, Any]) -> UkiyoView:
    tableau = state.tableau
    events = (event for step in common["history"] for event in step.events if event.kind == "place")
    return UkiyoView(
        **common,
        **(_solo(state) if isinstance(state, SoloState) else _table(state, common["seat"])),
        phase=_PHASES[state.phase],
        left=tableau.left,
        top=tableau.top,
        rows=tuple(tableau.rows()),
        placed=tuple(Placed(event.seat, **event.data) for event in events),
        holding=tuple(holding(state, card) for card in bits.members(state.components.holding(ALL_CARDS, tableau))),
    )


def _cards(cards: int) -> tuple[int, ...]:
    return tuple(bits.members(cards))


def _solo(state: SoloState) -> dict[str, Any]:
    hand = bits.bit(state.turned_up()) if state.phase == PLAY else 0
    return {
        "tasks": _cards(state.tasks),
        "hand": _cards(hand),
        "hand_sizes": (bits.count(hand),),
        "unseen": _cards(ALL_CARDS & ~(state.tasks | state.played | hand)),
    }


def _table(state: UkiyoState, seat: int | None) -> dict[str, Any]:
    assert isinstance(state, TableState)
    hand = 0 if seat is None else state.hands[seat] & ~state.played
    shown = state.phase != PLAY
    return {
        "first": state.first,
        "hand": _cards(hand),
        "hand_sizes": tuple(bits.count(cards & ~state.played) for cards in state.hands),
        "last_cards": tuple(bits.lowest(cards) for cards in state.hands) if shown else (),
        "unseen": _cards(ALL_CARDS & ~(state.played | hand | (state.in_hand() if shown else 0))),
    }


def holding(state: UkiyoState, card: int) -> Holding:
    tableau = state.tableau
    cells = bits.members(state.components.task(card).cells(tableau))
    return Holding(card, tuple((tableau.left + cell % STRIDE, tableau.top + cell // STRIDE) for cell in cells))
