"""A view made playable, so that the real rules can be asked "what if" and "why not"."""

from __future__ import annotations

from collections.abc import Hashable, Iterable
from functools import cached_property
from typing import NamedTuple, cast

from zashiki.base.memo import Memo
from zashiki.base.rng import Rng
from zashiki.core.history import Step
from zashiki.core.view import rules_of, sample_state
from zashiki.games.ringyo.rules.components import length_of, species_of
from zashiki.games.ringyo.rules.state import RingyoState
from zashiki.games.ringyo.ruleset import Ringyo
from zashiki.games.ringyo.text.refusals import Referee
from zashiki.games.ringyo.view.model import RingyoView


class Position:
    def __init__(self, view: RingyoView, state: RingyoState, seat: int) -> None:
        self.view = view
        self.state = state
        """A state that fits the view. What the view hides is made up, and must never be shown."""
        self.seat = seat
        """The viewer's. An onlooker is told about the first seat, and offered nothing."""
        self.names = cast(Ringyo, rules_of(view)).names
        self.daimyo = daimyo = state.seats[seat]
        self.stores_key: Hashable = self.names, tuple(daimyo.logs), daimyo.rice
        """A cache key for all that decides whether and how a structure can be paid for."""
        self.to_move = bool(view.legal_moves)
        self.at_work = view.phase == "province" and "done" in view.legal_moves
        """Whether workers can be placed and can act now."""

    @staticmethod
    def of(view: RingyoView) -> Position:
        return Position(view, _state_for(view), view.seat or 0)

    @property
    def referee(self) -> Referee:
        return Referee(self.names, self.state, self.seat)

    @cached_property
    def wood(self) -> dict[int, int]:
        """By species, the length of all its logs in store."""
        held = dict.fromkeys(range(self.state.parts.species), 0)
        for kind, number in enumerate(self.daimyo.logs):
            held[species_of(kind)] += number * length_of(kind)
        return held

    def after(self, moves: Iterable[int]) -> Position:
        """The position after the seat's moves. Only the state changes, not the view."""
        state = self.state.copy()
        for move in moves:
            state.apply(self.seat, move)
        return Position(self.view, state, self.seat)

    def spell(self, moves: Iterable[int]) -> tuple[str, ...]:
        return tuple(self.names.spell(move) for move in moves)


class _Sample(NamedTuple):
    history: tuple[Step, ...]
    state: RingyoState

    def leads_to(self, view: RingyoView) -> bool:
        return view.history[: len(self.history)] == self.history


_SAMPLES = Memo[tuple[_Sample, _Sample]](1024)
"""By seat and the cards that it has seen: the latest sampled state, and the first, which an undo goes back to."""


def _state_for(view: RingyoView) -> RingyoState:
    """While a seat sees no new card, the same deal is sampled, so an earlier state need only be played on."""
    if view.phase != "province" or view.seat is None:
        return cast(RingyoState, sample_state(view, Rng(0)))
    key = rules_of(view), view.seat, view.seen
    kept = _SAMPLES.get(key)
    if kept and (earlier := next((each for each in kept if each.leads_to(view)), None)):
        first, state, parse = kept[1], earlier.state.copy(), rules_of(view).parse
        for step in view.history[len(earlier.history) :]:
            state.apply(step.seat or 0, parse(step.move or ""))
    else:
        state = cast(RingyoState, sample_state(view, Rng(0)))
        first = _Sample(view.history, state)
    _SAMPLES.put(key, (_Sample(view.history, state), first))
    return state
