"""Ringyō with a pack whose set-up deals the boards: one numbering of actions and observations for every deal."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cached_property, lru_cache
from itertools import product
from math import prod
from typing import Any

import numpy as np
from numpy.typing import NDArray

from zashiki.core.observer import Observer
from zashiki.envs.encoding import Pile
from zashiki.envs.layout import Observation, ObservationLayout
from zashiki.envs.ringyo import RingyoEncoding
from zashiki.games.ringyo.pack import setup
from zashiki.games.ringyo.pack.deal import RingyoDeal, RingyoOptions
from zashiki.games.ringyo.pack.model import RingyoPack
from zashiki.games.ringyo.pack.notation import notation
from zashiki.games.ringyo.rules.state import RingyoState
from zashiki.games.ringyo.ruleset import Ringyo

_NO_MOVE = -1
"""Stands for an action that these boards never allow."""
# The fields whose last axis depends on the boards, and what it runs over.
_LAST_AXIS = dict.fromkeys(("map", "species", "trees", "pieces", "reach"), "areas") | {
    "junctions": "junctions",
    "built": "structures",
}


class SetupEncoding(RingyoEncoding):
    """Actions, areas, junctions and structures are those of all the boards. `moves` are for the boards of `rules`."""

    @classmethod
    def of(cls, rules: Ringyo) -> RingyoEncoding:
        return cls(rules) if rules.pack.setup else RingyoEncoding(rules)

    def for_deal(self, deal: RingyoDeal) -> "SetupEncoding":
        return _encoding(self.rules.for_deal(deal))

    @cached_property
    def texts(self) -> tuple[str, ...]:
        return _all_moves(self.rules.pack)

    def list_moves(self) -> Iterable[int]:
        own = {self.rules.spell(move): move for move in super().list_moves()}
        return (own.get(text, _NO_MOVE) for text in self.texts)

    @cached_property
    def _choices(self) -> dict[str, int]:
        """How many there are of each kind of board that is dealt."""
        return {kind: len(boards) for kind in setup.KINDS if (boards := setup.alternatives(self.rules.pack, kind))}

    def list_piles(self) -> Iterable[Pile]:
        yield from super().list_piles()
        yield from (Pile(kind, tuple(range(count)), 1) for kind, count in self._choices.items())

    def deal(self, draws: Sequence[Sequence[int]]) -> RingyoDeal:
        cards = len(draws) - len(self._choices)
        boards = {kind: drawn[0] + 1 for kind, drawn in zip(self._choices, draws[cards:], strict=True)}
        return super().deal(draws[:cards]).model_copy(update=boards)

    def any_deal(self) -> Any:
        return super().any_deal().model_copy(update=self.rules.boards._asdict())

    def draws(self, deal: RingyoDeal) -> Sequence[Sequence[int]]:
        return [*super().draws(deal), *([getattr(deal, kind) - 1] for kind in self._choices)]

    def seen(self, deal: RingyoDeal, state: RingyoState, seat: int) -> str:
        boards = (f"{kind} {getattr(deal, kind)}" for kind in self._choices)
        return ", ".join((*boards, super().seen(deal, state, seat)))

    def observe(self, out: Observer, state: Any, seat: int, played: list[tuple[int, int]]) -> None:
        super().observe(out, state, seat, played)
        for kind, count in self._choices.items():
            out.flags(kind, count)
            out.mark(getattr(self.rules.boards, kind) - 1)

    @cached_property
    def _axes(self) -> dict[str, tuple[int, list[int]]]:
        """For each axis, its length over all the boards, and the positions on it of these boards' own items."""
        pack, own = self.rules.pack, self.rules.names
        provinces = [notation(each) for _, each in setup.each_dealt(pack, "province")]
        areas = list(dict.fromkeys(area for names in provinces for area in names.areas))
        junctions = list(dict.fromkeys(junction for names in provinces for junction in names.junctions))
        structures = max(len(each.structures) for _, each in setup.each_dealt(pack, "structure_board"))
        return {
            "areas": (len(areas), [*map(areas.index, own.areas)]),
            "junctions": (len(junctions), [*map(junctions.index, own.junctions)]),
            "structures": (structures, [*range(len(own.pack.structures))]),
        }

    @cached_property
    def _widened(self) -> tuple[ObservationLayout, NDArray[np.intp]]:
        """The layout for all the boards, and the place in it of each number that `observe` writes."""
        fields, places, start = [], [], 0
        for name, shape, flags in self.fields():
            if name in _LAST_AXIS:
                width, own = self._axes[_LAST_AXIS[name]]
                shape = [*shape[:-1], width]
            indexes = start + np.arange(prod(shape)).reshape(shape)
            places.append(np.ravel(indexes[..., own] if name in _LAST_AXIS else indexes))
            fields.append((name, shape, flags))
            start += prod(shape)
        return ObservationLayout(fields), np.concatenate(places)

    @cached_property
    def layout(self) -> ObservationLayout:
        return self._widened[0]

    def observation(self, state: Any, seat: int, played: list[tuple[int, int]]) -> Observation:
        layout, places = self._widened
        out, numbers = Observer(len(places)), np.zeros(layout.size, np.float32)
        self.observe(out, state, seat, played)
        numbers[places] = np.asarray(out.numbers)
        return numbers


_encoding = lru_cache(maxsize=256)(SetupEncoding)


@lru_cache(maxsize=8)
def _all_moves(pack: RingyoPack) -> tuple[str, ...]:
    """The moves of the first province and structure board, and then each that another pair adds."""
    rules = Ringyo(pack, 1, RingyoOptions())
    counts = (max(len(setup.alternatives(pack, kind)), 1) for kind in ("province", "structure_board"))
    pairs = (setup.Boards(*numbers) for numbers in product(*(range(1, count + 1) for count in counts)))
    return tuple(
        dict.fromkeys(text for boards in pairs for text in RingyoEncoding(replace(rules, boards=boards)).texts)
    )
