"""A view made playable, so that the real rules can be asked "what if" and "why not"."""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable, Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple, cast

from zashiki.core.history import Step
from zashiki.core.memo import Memo
from zashiki.core.rng import Rng
from zashiki.core.view import imagine, rules_of
from zashiki.games.ringyo import specials
from zashiki.games.ringyo.daimyo import Daimyo
from zashiki.games.ringyo.notation import WORKERS, Notation
from zashiki.games.ringyo.parts import length_of, species_of
from zashiki.games.ringyo.refusals import Referee
from zashiki.games.ringyo.rules import RingyoState
from zashiki.games.ringyo.ruleset import Ringyo
from zashiki.games.ringyo.view import RingyoView


class Hand(NamedTuple):
    """A worker who could be placed."""

    worker: str
    price: int
    """The rice to hire one, when none is waiting."""


@dataclass(frozen=True)
class Position:
    view: RingyoView
    state: RingyoState
    """A redeal: what the view leaves open is made up, and must never be shown."""
    seat: int
    """The viewer's. An onlooker is told about the first seat, and offered nothing."""

    @staticmethod
    def of(view: RingyoView) -> Position:
        return Position(view, _imagined(view), view.seat or 0)

    @cached_property
    def names(self) -> Notation:
        return cast(Ringyo, rules_of(self.view)).names

    @cached_property
    def daimyo(self) -> Daimyo:
        return self.state.seats[self.seat]

    @cached_property
    def referee(self) -> Referee:
        return Referee(self.names, self.state, self.seat)

    @cached_property
    def wood(self) -> Counter[int]:
        """By species, the length of all its logs in store."""
        held = Counter[int]()
        for kind, number in enumerate(self.daimyo.logs):
            held[species_of(kind)] += number * length_of(kind)
        return held

    @cached_property
    def purse(self) -> Hashable:
        """All that decides whether and how a cost can be paid."""
        daimyo = self.daimyo
        return self.names, tuple(daimyo.logs), daimyo.rice, daimyo.military, daimyo.research

    @property
    def to_move(self) -> bool:
        return bool(self.view.legal_moves)

    @cached_property
    def at_work(self) -> bool:
        """Whether workers can be placed and can act now."""
        return self.view.phase == "province" and "done" in self.view.legal_moves

    @cached_property
    def hands(self) -> tuple[Hand, ...]:
        """The least skilled first, to keep the others for work that only they can do. Hiring comes last."""
        if not self.at_work:
            return ()
        waiting = tuple(Hand(name, 0) for worker, name in enumerate(WORKERS) if self.daimyo.unplaced(worker))
        must_hire = not self.daimyo.villagers and "hire" in self.view.legal_moves
        return waiting + (Hand("villager", specials.HIRE_RICE),) * must_hire

    def after(self, moves: Iterable[int]) -> Position:
        """The state moves on; the view stays the one that is being explained."""
        state = self.state.copy()
        for move in moves:
            state.apply(self.seat, move)
        return Position(self.view, state, self.seat)

    def spell(self, moves: Iterable[int]) -> tuple[str, ...]:
        return tuple(self.names.spell(move) for move in moves)


_LAST_IMAGINED = Memo[tuple[tuple[Step, ...], RingyoState]](4096)


def _imagined(view: RingyoView) -> RingyoState:
    """While a seat sees no new card, its redeal stays the same, so the last one need only be played on."""
    rules = cast(Ringyo, rules_of(view))
    if view.phase != "province" or view.seat is None:
        return cast(RingyoState, imagine(view, Rng(0)))
    key = rules.names, rules.options, view.seat, view.seen
    history, state = _LAST_IMAGINED.get(key) or ((), None)
    if state is None or view.history[: len(history)] != history:
        state = cast(RingyoState, imagine(view, Rng(0)))
    else:
        state = state.copy()
        for step in view.history[len(history) :]:
            state.apply(step.seat or 0, rules.parse(step.move or ""))
    return _LAST_IMAGINED.put(key, (view.history, state))[1]
