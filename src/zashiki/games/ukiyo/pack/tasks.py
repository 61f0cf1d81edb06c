"""Each kind of task: its fields in a pack, and the rule that judges it."""

from abc import abstractmethod
from collections.abc import Iterable
from typing import Annotated, Literal

from pydantic import Field

from zashiki.formats.spelling import Normalise, stem
from zashiki.formats.validation import Model, Switch, bounds_problems, sized, whole
from zashiki.games.ukiyo.pack.rows import ShapeRows
from zashiki.games.ukiyo.pack.symbols import NAMES
from zashiki.games.ukiyo.rules import tasks as rules
from zashiki.games.ukiyo.rules.tableau import SIZE, Picture

CELLS = SIZE * SIZE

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


def _repeated(single: rules.Pattern, times: int) -> rules.Task:
    return single if times == 1 else rules.Repeated(single, times)


class FullSpec(Spec):
    kind: Literal["full"]

    def compile(self) -> rules.Task:
        return rules.Full()


class LineSpec(Spec):
    kind: Literal["line"]
    symbol: SymbolName
    length: Annotated[int, whole(1, 6)]
    direction: Literal["any", "straight", "diagonal"] = "any"
    times: Times = 1

    def compile(self) -> rules.Task:
        return _repeated(rules.Line(NAMES.index(self.symbol), self.length, _STEPS[self.direction]), self.times)


class ShapeSpec(Spec):
    kind: Literal["shape"]
    rows: ShapeRows
    mirror: Switch = True
    times: Times = 1

    def compile(self) -> rules.Task:
        return _repeated(rules.Shape(Picture(list(self.rows)), self.mirror), self.times)


class CountSpec(Spec):
    kind: Literal["count"]
    symbol: SymbolName
    at_least: Cells | None = None
    at_most: Cells | None = None

    def problems(self) -> Iterable[str]:
        return bounds_problems(self.at_least, self.at_most)

    def compile(self) -> rules.Task:
        return rules.Count(
            NAMES.index(self.symbol), self.at_least or 0, CELLS if self.at_most is None else self.at_most
        )


class GroupSpec(Spec):
    kind: Literal["group"]
    symbol: SymbolName
    size: Annotated[int, whole(1, CELLS)]
    times: Times = 1

    def compile(self) -> rules.Task:
        return _repeated(rules.Group(NAMES.index(self.symbol), self.size), self.times)


class MoreSpec(Spec):
    kind: Literal["more"]
    symbol: SymbolName
    than: SymbolName

    def compile(self) -> rules.Task:
        return rules.More(NAMES.index(self.symbol), NAMES.index(self.than))


class ApartSpec(Spec):
    kind: Literal["apart"]
    symbol: SymbolName

    def compile(self) -> rules.Task:
        return rules.Apart(NAMES.index(self.symbol))


class EveryLineSpec(Spec):
    kind: Literal["every_line"]
    symbol: SymbolName

    def compile(self) -> rules.Task:
        return rules.EveryLine(NAMES.index(self.symbol))


class CombinedSpec(Spec):
    kind: Literal["any_of", "all_of"]
    tasks: Annotated[tuple["TaskSpec", ...], sized(1, 16)]

    def compile(self) -> rules.Task:
        return rules.Combined([part.compile() for part in self.tasks], self.kind == "all_of")


class NotSpec(Spec):
    kind: Literal["not"]
    task: "TaskSpec"

    def compile(self) -> rules.Task:
        return rules.Not(self.task.compile())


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
