"""How near a task is to holding, and where. Whether it holds is for the rules alone to say."""

from dataclasses import dataclass

from zashiki.base import bits
from zashiki.base.english import counted
from zashiki.games.ukiyo.guide.preview import room
from zashiki.games.ukiyo.pack import tasks as spec
from zashiki.games.ukiyo.pack.symbols import ANYTHING, NAMES
from zashiki.games.ukiyo.rules.tableau import SIZE, Picture, Tableau, beside
from zashiki.games.ukiyo.rules.tasks import Group, Line, Repeated, Shape, Task, joined
from zashiki.games.ukiyo.view.model import coordinates

Cell = tuple[int, int]
Wanted = tuple[int, int, str]
"""A cell, and the letter of the symbol that it needs."""


@dataclass(frozen=True)
class Progress:
    text: str
    share: float
    """From 0 to 1, for a meter."""
    helping: tuple[Cell, ...] = ()
    spoiling: tuple[Cell, ...] = ()
    wanted: tuple[Wanted, ...] = ()
    count: str = ""
    """The text again, if it is a plain count such as "3 of 5"."""


def progress(task: spec.TaskSpec, tableau: Tableau) -> Progress:
    match task:
        case spec.FullSpec():
            return _toward(bits.count(tableau.covered()), SIZE * SIZE, coordinates(tableau, tableau.covered()))
        case spec.LineSpec() | spec.ShapeSpec() | spec.GroupSpec():
            return _pattern(task.compile(), tableau)
        case spec.CountSpec():
            return _count(task, _showing(tableau, task.symbol))
        case spec.ApartSpec():
            return _apart(tableau, task.symbol)
        case spec.EveryLineSpec():
            cells = _showing(tableau, task.symbol)
            columns, rows = len({x for x, _ in cells}), len({y for _, y in cells})
            return Progress(
                f"{counted(rows, 'row')}, {counted(columns, 'column')}", (rows + columns) / (2 * SIZE), cells
            )
        case spec.CombinedSpec():
            return _combined(task, tableau)
        case spec.MoreSpec():
            cells, rivals = _showing(tableau, task.symbol), _showing(tableau, task.than)
            return Progress(f"{len(cells)} to {len(rivals)}", min(len(cells) / (len(rivals) + 1), 1), cells)
        case spec.NotSpec():
            denied = task.task.compile()
            if denied.holds(tableau):
                return Progress("not met", 0, spoiling=coordinates(tableau, denied.cells(tableau)))
            return Progress("met", 1)


def _toward(have: int, need: int, helping: tuple[Cell, ...], wanted: tuple[Wanted, ...] = ()) -> Progress:
    return Progress(f"{have} of {need}", min(have / need, 1), helping, wanted=wanted, count=f"{have} of {need}")


def _showing(tableau: Tableau, symbol: str) -> tuple[Cell, ...]:
    return coordinates(tableau, tableau.showing(NAMES.index(symbol)))


def _lettered(rows: list[str], left: int = 0, top: int = 0) -> dict[Cell, str]:
    cells = (((left + x, top + y), letter) for y, row in enumerate(rows) for x, letter in enumerate(row))
    return {cell: letter for cell, letter in cells if letter != ANYTHING}


def _pattern(task: Task, tableau: Tableau) -> Progress:
    """For one wanted several times: those that show, and how near the next is among the other cells."""
    if not isinstance(task, Repeated):
        return _single(task, tableau, used=0)
    found, used = int(task.found(tableau)), task.cells(tableau)
    text, cells = f"{found} of {task.times} made", coordinates(tableau, used)
    if found == task.times:
        return Progress(text, 1, cells)
    coming = _single(task.task, tableau, used)
    return Progress(text, (found + coming.share) / int(task.times), cells + coming.helping, wanted=coming.wanted)


def _single(task: Task, tableau: Tableau, used: int) -> Progress:
    if isinstance(task, Group):
        cells = tableau.showing(task.symbol) & ~used
        groups = [joined(bits.bit(cell), cells) for cell in bits.members(cells)]
        largest = coordinates(tableau, max(groups, key=bits.count, default=0))
        return _toward(len(largest), task.size, largest)
    assert isinstance(task, Line | Shape)
    return _nearest(list(task.pictures), tableau, set(coordinates(tableau, used)))


def _nearest(pictures: list[Picture], tableau: Tableau, used: set[Cell]) -> Progress:
    """The place where most of a picture already lies; of equals, the one with fewest other symbols in the way."""
    showing = _lettered(tableau.rows(), tableau.left, tableau.top)
    left, top, width, height = room(tableau) or (0, 0, SIZE, SIZE)
    places = (
        [(x + column, y + row, letter) for (column, row), letter in letters]
        for picture in pictures
        for letters in [_lettered(picture.rows).items()]
        for y in range(top, top + height - picture.height + 1)
        for x in range(left, left + width - picture.width + 1)
    )

    def nearness(place: list[Wanted]) -> tuple[int, int]:
        found = [showing[x, y] == letter for x, y, letter in place if (x, y) in showing]
        return sum(found), -len(found)

    free = (place for place in places if not used or used.isdisjoint(cell[:2] for cell in place))
    if not (best := max(free, key=nearness, default=None)):
        return Progress("no room", 0)
    helping = tuple((x, y) for x, y, letter in best if showing.get((x, y)) == letter)
    # With nothing to build on, one place is as good as another, so none is suggested.
    wanted = tuple(cell for cell in best if cell[:2] not in helping) if helping else ()
    return _toward(len(helping), len(best), helping, wanted)


def _count(task: spec.CountSpec, cells: tuple[Cell, ...]) -> Progress:
    if task.at_most is not None and len(cells) > task.at_most:
        return Progress(f"{len(cells) - task.at_most} too many", task.at_most / len(cells), spoiling=cells)
    if task.at_least and len(cells) < task.at_least:
        return _toward(len(cells), task.at_least, cells)
    return Progress(f"{len(cells)} showing", 1, cells)


def _apart(tableau: Tableau, symbol: str) -> Progress:
    cells = tableau.showing(NAMES.index(symbol))
    touching = cells & beside(cells)
    clear, spoiling = coordinates(tableau, cells & ~touching), coordinates(tableau, touching)
    return Progress(
        f"{len(spoiling) or 'none'} touching", len(clear) / bits.count(cells) if cells else 1, clear, spoiling
    )


def _combined(task: spec.CombinedSpec, tableau: Tableau) -> Progress:
    parts = [progress(part, tableau) for part in task.tasks]
    if task.kind == "any_of":
        return max(parts, key=lambda part: part.share)
    held = sum(part.compile().holds(tableau) for part in task.tasks)
    spoiling = {cell for part in parts for cell in part.spoiling}
    return Progress(
        f"{held} of {counted(len(parts), 'part')}",
        sum(part.share for part in parts) / len(parts),
        tuple(sorted({cell for part in parts for cell in part.helping} - spoiling)),
        tuple(sorted(spoiling)),
        tuple(sorted({cell for part in parts for cell in part.wanted})),
    )
