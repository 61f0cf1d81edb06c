"""A view made playable, so that the real rules can be asked "what if" and "why not"."""

from __future__ import annotations

from collections.abc import Hashable, Iterable
from functools import cached_property
from typing import cast

from zashiki.base.rng import Rng
from zashiki.core.view import rules_of, sample_state
from zashiki.games.ringyo.pack.compile import components
from zashiki.games.ringyo.pack.notation import Notation
from zashiki.games.ringyo.rules.components import length_of, species_of
from zashiki.games.ringyo.rules.state import RingyoState
from zashiki.games.ringyo.ruleset import Ringyo
from zashiki.games.ringyo.text.refusals import Referee
from zashiki.games.ringyo.view.model import RingyoView
from zashiki.games.ringyo.view.restore import can_restore, restore


def names_of(view: RingyoView) -> Notation:
    return cast(Ringyo, rules_of(view)).names


class Position:
    def __init__(self, view: RingyoView, state: RingyoState, seat: int) -> None:
        self.view = view
        self.state = state
        """A state that fits the view. What the view hides is made up, and must never be shown."""
        self.seat = seat
        """The viewer's. An onlooker is told about the first seat, and offered nothing."""
        self.names = names_of(view)
        self.daimyo = daimyo = state.seats[seat]
        self.stores_key: Hashable = self.names, tuple(daimyo.logs), daimyo.rice
        """A cache key for all that decides whether and how a structure can be paid for."""
        self.to_move = bool(view.legal_moves)
        self.at_work = view.phase == "province" and "done" in view.legal_moves
        """Whether workers can be placed and can act now."""

    @staticmethod
    def of(view: RingyoView) -> Position:
        names = names_of(view)
        if can_restore(view):
            return Position(view, restore(names, components(names.pack), view, Rng(0)), view.seat or 0)
        return Position(view, cast(RingyoState, sample_state(view, Rng(0))), view.seat or 0)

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
