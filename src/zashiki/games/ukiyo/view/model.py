"""What a seat knows in Ukiyo."""

from dataclasses import dataclass, field
from typing import Any

from zashiki.base import bits
from zashiki.core.state import NOBODY
from zashiki.core.view import View
from zashiki.games.ukiyo.pack.deal import UkiyoOptions
from zashiki.games.ukiyo.pack.model import UkiyoPack
from zashiki.games.ukiyo.rules.state import ALL_CARDS, Components, SoloState, TableState, UkiyoState
from zashiki.games.ukiyo.rules.tableau import SIZE, Tableau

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
    locked_in: tuple[int, ...] = ()
    """Under the house rule, the last cards that are locked in: the seat's own, and rivals' once they are shown."""


def build(state: UkiyoState, common: dict[str, Any]) -> UkiyoView:
    tableau, seat = state.tableau, NOBODY if common["seat"] is None else common["seat"]
    events = (event for step in common["history"] for event in step.events if event.kind == "place")
    held = bits.members(state.components.holding(ALL_CARDS, tableau))
    return UkiyoView(
        **common,
        tasks=_cards(state.tasks) if isinstance(state, SoloState) else (),
        first=state.first if isinstance(state, TableState) else 0,
        last_cards=tuple(map(bits.lowest, state.hands)) if isinstance(state, TableState) and state.shown() else (),
        locked_in=_locked_in(state, seat) if isinstance(state, TableState) else (),
        hand=_cards(state.hand(seat)),
        hand_sizes=tuple(bits.count(state.hand(other)) for other in range(state.players)),
        unseen=_cards(state.unseen(seat)),
        phase=_PHASES[state.phase],
        left=tableau.left,
        top=tableau.top,
        rows=tuple(tableau.rows()),
        placed=tuple(Placed(event.seat, **event.data) for event in events),
        holding=tuple(holding(state.components, tableau, card) for card in held),
    )


def _cards(cards: int) -> tuple[int, ...]:
    return tuple(bits.members(cards))


def _locked_in(state: TableState, seat: int) -> tuple[int, ...]:
    locked = sum(hand & state.locked(other) for other, hand in enumerate(state.hands))
    return _cards(locked & (state.hand(seat) | state.shown()))


def holding(components: Components, tableau: Tableau, card: int) -> Holding:
    return Holding(card, tableau.coordinates(components.task(card).cells(tableau)))


def reach(view: UkiyoView) -> tuple[range, range]:
    """The x and y of every cell that a card could still cover. An empty table is given room round 0,0."""
    width, height = (len(view.rows[0]), len(view.rows)) if view.rows else (3, 3)
    return range(view.left + width - SIZE, view.left + SIZE), range(view.top + height - SIZE, view.top + SIZE)
