"""Each kind of task: its fields in a pack, the rule that judges it, and what it requires, for the warnings."""

from abc import abstractmethod
from collections.abc import Hashable, Iterable
from dataclasses import replace
from itertools import product
from typing import Annotated, Literal, Self, get_args

from pydantic import Field

from zashiki.base.english import counted
from zashiki.formats.validation import Model, Switch, bounds_problems, sized, whole
from zashiki.games.ukiyo.pack.fields import Counted, Named, OneSymbol, PlaceName, names_in, symbol_set
from zashiki.games.ukiyo.pack.places import PLACES, Place
from zashiki.games.ukiyo.pack.requirements import CELLS, Requirements, all_of, any_of, of_picture, showing, some_of
from zashiki.games.ukiyo.pack.rows import ShapeRows
from zashiki.games.ukiyo.pack.symbols import ANYTHING, LETTERS, MARKED, NAMES, SAME
from zashiki.games.ukiyo.rules import tasks as rules
from zashiki.games.ukiyo.rules.tableau import FILLED, SIZE, SQUARE, Picture, Tableau

_STEPS = {"straight": rules.STRAIGHT, "diagonal": rules.DIAGONAL, "any": rules.STRAIGHT + rules.DIAGONAL}

Cells = Annotated[int, whole(0, CELLS)]
Times = Annotated[int, whole(1, 6)]


class Spec(Model):
    @abstractmethod
    def compile(self) -> rules.Task: ...

    @abstractmethod
    def requirements(self, holds: bool) -> Requirements:
        """What is true of every tableau on which the task holds or, if not `holds`, of every one on which it fails."""

    def least_format(self) -> int:
        return 1


class SymbolSpec(Spec):
    """A task about symbols. It may leave the symbol open, and may be tied to a place.

    Each kind declares `symbol` and `place` itself, since a base class's fields would be written before `kind`.
    """

    @abstractmethod
    def rule(self, area: int) -> rules.Task:
        """For one of the `options`, within these cells."""

    @abstractmethod
    def anywhere(self, holds: bool) -> Requirements:
        """The `requirements` of one of the `options`, over the whole square."""

    def within(self, place: Place) -> Requirements:
        """What is true of the whole square when one of the `options` holds in the place."""
        return Requirements()

    def options(self) -> list[Self]:
        """The task with each symbol that it allows."""
        if vars(self)["symbol"] != "any":
            return [self]
        return [self.model_copy(update={"symbol": name}) for name in NAMES]

    def tied_to(self) -> Place | None:
        return PLACES.get(vars(self).get("place") or "")

    def waits(self) -> bool:
        """Whether it can hold only once the square is fixed."""
        return self.tied_to() is not None or "hole" in vars(self).values()

    def compile(self) -> rules.Task:
        place, options = self.tied_to(), self.options()
        by_area = {
            area: _one_of([option.rule(area) for option in options]) for area in (place.areas if place else [SQUARE])
        }
        return _one_of([rules.Placed(rule, area) if self.waits() else rule for area, rule in by_area.items()])

    def requirements(self, holds: bool) -> Requirements:
        place, options, key = self.tied_to(), self.options(), frozenset([self])
        if holds:
            each = [option.within(place) if place else option.anywhere(True) for option in options]
            return all_of([each[0] if len(each) == 1 else any_of(each), Requirements(present=key)])
        each = [] if self.waits() else [option.anywhere(False) for option in options]
        return all_of([*each, Requirements(absent=key)])

    def least_format(self) -> int:
        given = vars(self)
        named = all(given.get(key, "crane") in NAMES for key in ("symbol", "than"))
        return 1 if named and self.options() == [self] and not (given.get("place") or given.get("by")) else 2


def _one_of(parts: list[rules.Task]) -> rules.Task:
    return parts[0] if len(parts) == 1 else rules.Combined(parts, 1)


def _fitting(needs: Requirements, place: Place, of_cranes: rules.Task | None = None) -> Requirements:
    """The requirements, if the place has cells enough, and has room for the same pattern made all `of_cranes`."""
    cells = max(sum(needs.least), needs.cells)
    if cells > place.size:
        return replace(needs, impossible=f"it needs {cells} cells {place.where}, and there are only {place.size}")
    cranes = Tableau()
    cranes.add(0, place.areas[0])
    if of_cranes and not of_cranes.holds(cranes):
        return replace(needs, impossible=f"there is no room for it {place.where}")
    return needs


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


class LineSpec(SymbolSpec):
    kind: Literal["line"]
    symbol: OneSymbol
    length: Annotated[int, whole(1, 6)]
    direction: Literal["any", "straight", "diagonal"] = "any"
    times: Times = 1
    place: PlaceName | None = None

    def rule(self, area: int) -> rules.Task:
        return _repeated(rules.Line(NAMES.index(self.symbol), self.length, _STEPS[self.direction], area), self.times)

    def within(self, place: Place) -> Requirements:
        return _fitting(self.anywhere(True), place, rules.Line(0, self.length, _STEPS[self.direction]))

    def anywhere(self, holds: bool) -> Requirements:
        symbol, length, times = self.symbol, self.length, self.times
        if holds:
            keys = _keys([(symbol, self.direction), (symbol, "any")], length, times)
            if self.direction == "straight" and length > 1:
                keys |= {symbol, *_keys([(symbol, "group")], length, 1)}
            return showing(symbol, length * times, present=keys)
        pair = [symbol] * (length == 2 and times == 1 and self.direction != "diagonal")
        absent = frozenset([((symbol, self.direction), length, times), *pair])
        return showing(symbol, 0, times - 1 if length == 1 else CELLS, absent=absent)


class ShapeSpec(SymbolSpec):
    kind: Literal["shape"]
    rows: ShapeRows
    mirror: Switch = True
    times: Times = 1
    place: PlaceName | None = None

    def options(self) -> list[Self]:
        if SAME not in "".join(self.rows):
            return [self]
        spelt = (tuple(row.replace(SAME, letter) for row in self.rows) for letter in LETTERS)
        return [self.model_copy(update={"rows": rows}) for rows in spelt]

    def rule(self, area: int) -> rules.Task:
        return _repeated(rules.Shape(Picture(list(self.rows)), self.mirror, area), self.times)

    def within(self, place: Place) -> Requirements:
        cranes = ["".join(letter if letter == ANYTHING else "C" for letter in row) for row in self.rows]
        return _fitting(self.anywhere(True), place, rules.Shape(Picture(cranes), self.mirror))

    def anywhere(self, holds: bool) -> Requirements:
        shape, one = (self.rows, self.mirror), of_picture(self.rows)
        if holds:
            least = tuple(count * self.times for count in one.least)
            return Requirements(least, present=one.present | _keys([shape], 1, self.times))
        return Requirements(absent=frozenset([(shape, 1, self.times)]))


class CountSpec(SymbolSpec):
    kind: Literal["count"]
    symbol: Counted
    at_least: Cells | None = None
    at_most: Cells | None = None
    place: PlaceName | None = None

    def problems(self) -> Iterable[str]:
        return bounds_problems(self.at_least, self.at_most)

    def filled_place(self) -> Place | None:
        """Its place, if it asks for every cell of it."""
        place, (least, most) = self.tied_to(), self._limits()
        return place if place and least == place.size <= most else None

    def rule(self, area: int) -> rules.Task:
        place = self.filled_place()
        if place and place.size <= SIZE and self.symbol in NAMES:
            # As a picture it names its cells, which bots can plan for and the board can mark.
            letter = LETTERS[NAMES.index(self.symbol)]
            return rules.Shape(Picture([row.replace(MARKED, letter) for row in place.rows]), False, area)
        return rules.Count(symbol_set(self.symbol), *self._limits(), area)

    def within(self, place: Place) -> Requirements:
        least, most = self._limits()
        if least > min(most, place.size):
            return _fitting(Requirements(cells=least, most_cells=most), place)
        return self._between(least, CELLS)

    def anywhere(self, holds: bool) -> Requirements:
        least, most = self._limits()
        if holds:
            return self._between(least, most)
        ranges = (0, least - 1), (most + 1, CELLS)
        return any_of([self._between(low, high) for low, high in ranges if low <= high])

    def _between(self, least: int, most: int) -> Requirements:
        names = names_in(self.symbol)
        if len(names) == 1:
            return showing(names[0], least, most)
        if self.symbol == "hole":
            return Requirements(cells=CELLS - most, most_cells=CELLS - least)
        if symbol_set(self.symbol) == FILLED:
            return Requirements(cells=least, most_cells=most)
        total = Requirements(cells=least, sums=frozenset([(names, least)]))
        return all_of([total, *(showing(name, 0, most) for name in names)])

    def _limits(self) -> tuple[int, int]:
        return self.at_least or 0, CELLS if self.at_most is None else self.at_most


class GroupSpec(SymbolSpec):
    kind: Literal["group"]
    symbol: OneSymbol
    size: Annotated[int, whole(1, CELLS)]
    times: Times = 1
    place: PlaceName | None = None

    def rule(self, area: int) -> rules.Task:
        return _repeated(rules.Group(NAMES.index(self.symbol), self.size, area), self.times)

    def within(self, place: Place) -> Requirements:
        # Groups that are separate in the place may be joined outside it.
        one = self.model_copy(update={"times": 1}).anywhere(True)
        return _fitting(all_of([one, showing(self.symbol, self.size * self.times)]), place, rules.Group(0, self.size))

    def anywhere(self, holds: bool) -> Requirements:
        symbol, size, times = self.symbol, self.size, self.times
        if holds:
            keys = _keys([(symbol, "group")], size, times)
            return showing(symbol, size * times, present=keys | {symbol} if size > 1 else keys)
        absent = frozenset([((symbol, "group"), size, times), *[symbol] * (size == 2 and times == 1)])
        return showing(symbol, 0, 0 if size == times == 1 else CELLS, absent=absent)


class MoreSpec(SymbolSpec):
    kind: Literal["more"]
    symbol: Counted
    than: Counted
    by: Annotated[int, whole(1, CELLS)] | None = None
    place: PlaceName | None = None

    def problems(self) -> Iterable[str]:
        for one, other in ((self.symbol, self.than), (self.than, self.symbol)):
            if one == "any" and symbol_set(other) == FILLED:
                yield "“any” stands for another symbol, but the other side already counts all four"

    def options(self) -> list[Self]:
        others = [option for option in super().options() if option.symbol not in names_in(self.than)]
        return others if self.symbol == "any" else [self]

    def _rivals(self) -> list[Counted]:
        """What it must outnumber, each apart."""
        return (
            [name for name in get_args(Named) if name not in names_in(self.symbol)]
            if self.than == "any"
            else [self.than]
        )

    def rule(self, area: int) -> rules.Task:
        return rules.More(symbol_set(self.symbol), [symbol_set(rival) for rival in self._rivals()], self.by or 1, area)

    def within(self, place: Place) -> Requirements:
        lead = CountSpec(kind="count", symbol=self.symbol, at_least=self.by or 1)
        return lead.within(place)

    def anywhere(self, holds: bool) -> Requirements:
        by, symbol = self.by or 1, self.symbol
        named = [str(rival) for rival in self._rivals() if symbol in NAMES and rival in NAMES]
        if holds:
            lead = CountSpec(kind="count", symbol=symbol, at_least=by).anywhere(True)
            return replace(lead, leads=frozenset((str(symbol), rival, by) for rival in named))
        return Requirements(leads=frozenset((rival, str(symbol), 1 - by) for rival in named if len(named) == 1))


class ApartSpec(SymbolSpec):
    kind: Literal["apart"]
    symbol: OneSymbol
    place: PlaceName | None = None

    def rule(self, area: int) -> rules.Task:
        return rules.Apart(NAMES.index(self.symbol), area)

    def anywhere(self, holds: bool) -> Requirements:
        pair = frozenset([self.symbol])
        return showing(self.symbol, 0, CELLS // 2, absent=pair) if holds else showing(self.symbol, 2, present=pair)


class EveryLineSpec(SymbolSpec):
    kind: Literal["every_line"]
    symbol: OneSymbol

    def rule(self, area: int) -> rules.Task:
        return rules.EveryLine(NAMES.index(self.symbol))

    def anywhere(self, holds: bool) -> Requirements:
        key = frozenset([(self.kind, self.symbol)])
        return showing(self.symbol, SIZE, present=key) if holds else Requirements(absent=key)


class CombinedSpec(Spec):
    kind: Literal["any_of", "all_of"]
    tasks: Annotated[tuple["TaskSpec", ...], sized(1, 16)]
    at_least: Annotated[int, whole(1, 16)] | None = None

    def problems(self) -> Iterable[str]:
        if self.at_least and self.kind == "all_of":
            yield "“at least” belongs to any_of, since all_of needs every task"
        elif self.needed() > len(self.tasks):
            yield f"asks for {self.at_least} of only {counted(len(self.tasks), 'task')}"

    def needed(self) -> int:
        return len(self.tasks) if self.kind == "all_of" else self.at_least or 1

    def compile(self) -> rules.Task:
        return rules.Combined([part.compile() for part in self.tasks], self.needed())

    def requirements(self, holds: bool) -> Requirements:
        parts = [part.requirements(holds) for part in self.tasks]
        return some_of(parts, self.needed() if holds else len(parts) + 1 - self.needed())

    def least_format(self) -> int:
        return 2 if self.at_least else max(part.least_format() for part in self.tasks)


class NotSpec(Spec):
    kind: Literal["not"]
    task: "TaskSpec"

    def compile(self) -> rules.Task:
        return rules.Not(self.task.compile())

    def requirements(self, holds: bool) -> Requirements:
        return self.task.requirements(not holds)

    def least_format(self) -> int:
        return self.task.least_format()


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
