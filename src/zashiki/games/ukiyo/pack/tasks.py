"""Each kind of task: its fields in a pack, the rule that judges it, and what it requires, for the warnings."""

from abc import abstractmethod
from collections.abc import Hashable, Iterable
from itertools import product
from typing import Annotated, Literal

from pydantic import Field

from zashiki.formats.spelling import Normalise, stem
from zashiki.formats.validation import Model, Switch, bounds_problems, sized, whole
from zashiki.games.ukiyo.pack.requirements import CELLS, Requirements, all_of, any_of, of_picture, showing
from zashiki.games.ukiyo.pack.rows import ShapeRows
from zashiki.games.ukiyo.pack.symbols import NAMES
from zashiki.games.ukiyo.rules import tasks as rules
from zashiki.games.ukiyo.rules.tableau import SIZE, Picture

_OTHER_NAMES = {"cherryblossom": "sakura", "cherry": "sakura", "blossom": "sakura", "origamibird": "crane"}
_STEPS = {"straight": rules.STRAIGHT, "diagonal": rules.DIAGONAL, "any": rules.STRAIGHT + rules.DIAGONAL}

SymbolName = Annotated[
    Literal["crane", "sakura", "acorn", "butterfly"], Normalise(lambda name: _OTHER_NAMES.get(stem(name), name))
]
Cells = Annotated[int, whole(0, CELLS)]
Times = Annotated[int, whole(1, 6)]


class Spec(Model):
    @abstractmethod
    def compile(self) -> rules.Task: ...

    @abstractmethod
    def requirements(self, holds: bool) -> Requirements:
        """What is true of every tableau on which the task holds or, if not `holds`, of every one on which it fails."""


def _repeated(single: rules.Pattern, times: int) -> rules.Task:
    return single if times == 1 else rules.Repeated(single, times)


def _keys(kinds: Iterable[Hashable], size: int, times: int) -> frozenset[Hashable]:
    """The keys of a pattern and of all that show with it: smaller ones, and fewer."""
    return frozenset(product(kinds, range(1, size + 1), range(1, times + 1)))


class FullSpec(Spec):
    kind: Literal["full"]

    def compile(self) -> rules.Task:
        return rules.Full()

    def requirements(self, holds: bool) -> Requirements:
        key = frozenset([self.kind])
        return Requirements(cells=CELLS, present=key) if holds else Requirements(absent=key)


class LineSpec(Spec):
    kind: Literal["line"]
    symbol: SymbolName
    length: Annotated[int, whole(1, 6)]
    direction: Literal["any", "straight", "diagonal"] = "any"
    times: Times = 1

    def compile(self) -> rules.Task:
        return _repeated(rules.Line(NAMES.index(self.symbol), self.length, _STEPS[self.direction]), self.times)

    def requirements(self, holds: bool) -> Requirements:
        symbol, length, times = self.symbol, self.length, self.times
        if holds:
            keys = _keys([(symbol, self.direction), (symbol, "any")], length, times)
            if self.direction == "straight" and length > 1:
                keys |= {symbol, *_keys([(symbol, "group")], length, 1)}
            return showing(symbol, length * times, present=keys)
        pair = [symbol] * (length == 2 and times == 1 and self.direction != "diagonal")
        absent = frozenset([((symbol, self.direction), length, times), *pair])
        return showing(symbol, 0, times - 1 if length == 1 else CELLS, absent=absent)


class ShapeSpec(Spec):
    kind: Literal["shape"]
    rows: ShapeRows
    mirror: Switch = True
    times: Times = 1

    def compile(self) -> rules.Task:
        return _repeated(rules.Shape(Picture(list(self.rows)), self.mirror), self.times)

    def requirements(self, holds: bool) -> Requirements:
        shape, one = (self.rows, self.mirror), of_picture(self.rows)
        if holds:
            least = tuple(count * self.times for count in one.least)
            return Requirements(least, present=one.present | _keys([shape], 1, self.times))
        return Requirements(absent=frozenset([(shape, 1, self.times)]))


class CountSpec(Spec):
    kind: Literal["count"]
    symbol: SymbolName
    at_least: Cells | None = None
    at_most: Cells | None = None

    def problems(self) -> Iterable[str]:
        return bounds_problems(self.at_least, self.at_most)

    def compile(self) -> rules.Task:
        return rules.Count(NAMES.index(self.symbol), *self._limits())

    def requirements(self, holds: bool) -> Requirements:
        least, most = self._limits()
        if holds:
            return showing(self.symbol, least, most)
        ranges = (0, least - 1), (most + 1, CELLS)
        return any_of([showing(self.symbol, low, high) for low, high in ranges if low <= high])

    def _limits(self) -> tuple[int, int]:
        return self.at_least or 0, CELLS if self.at_most is None else self.at_most


class GroupSpec(Spec):
    kind: Literal["group"]
    symbol: SymbolName
    size: Annotated[int, whole(1, CELLS)]
    times: Times = 1

    def compile(self) -> rules.Task:
        return _repeated(rules.Group(NAMES.index(self.symbol), self.size), self.times)

    def requirements(self, holds: bool) -> Requirements:
        symbol, size, times = self.symbol, self.size, self.times
        if holds:
            keys = _keys([(symbol, "group")], size, times)
            return showing(symbol, size * times, present=keys | {symbol} if size > 1 else keys)
        absent = frozenset([((symbol, "group"), size, times), *[symbol] * (size == 2 and times == 1)])
        return showing(symbol, 0, 0 if size == times == 1 else CELLS, absent=absent)


class MoreSpec(Spec):
    kind: Literal["more"]
    symbol: SymbolName
    than: SymbolName

    def compile(self) -> rules.Task:
        return rules.More(NAMES.index(self.symbol), NAMES.index(self.than))

    def requirements(self, holds: bool) -> Requirements:
        if holds:
            return showing(self.symbol, 1, leads=frozenset([(self.symbol, self.than, 1)]))
        return Requirements(leads=frozenset([(self.than, self.symbol, 0)]))


class ApartSpec(Spec):
    kind: Literal["apart"]
    symbol: SymbolName

    def compile(self) -> rules.Task:
        return rules.Apart(NAMES.index(self.symbol))

    def requirements(self, holds: bool) -> Requirements:
        pair = frozenset([self.symbol])
        return showing(self.symbol, 0, CELLS // 2, absent=pair) if holds else showing(self.symbol, 2, present=pair)


class EveryLineSpec(Spec):
    kind: Literal["every_line"]
    symbol: SymbolName

    def compile(self) -> rules.Task:
        return rules.EveryLine(NAMES.index(self.symbol))

    def requirements(self, holds: bool) -> Requirements:
        key = frozenset([(self.kind, self.symbol)])
        return showing(self.symbol, SIZE, present=key) if holds else Requirements(absent=key)


class CombinedSpec(Spec):
    kind: Literal["any_of", "all_of"]
    tasks: Annotated[tuple["TaskSpec", ...], sized(1, 16)]

    def compile(self) -> rules.Task:
        return rules.Combined([part.compile() for part in self.tasks], self.kind == "all_of")

    def requirements(self, holds: bool) -> Requirements:
        parts = [part.requirements(holds) for part in self.tasks]
        return all_of(parts) if (self.kind == "all_of") == holds else any_of(parts)


class NotSpec(Spec):
    kind: Literal["not"]
    task: "TaskSpec"

    def compile(self) -> rules.Task:
        return rules.Not(self.task.compile())

    def requirements(self, holds: bool) -> Requirements:
        return self.task.requirements(not holds)


TaskSpec = Annotated[
    FullSpec
    | LineSpec
    | ShapeSpec
    | CountSpec
    | GroupSpec
    | MoreSpec
    | ApartSpec
    | EveryLineSpec
    | CombinedSpec
    | NotSpec,
    Field(discriminator="kind"),
]
CombinedSpec.model_rebuild()
NotSpec.model_rebuild()
