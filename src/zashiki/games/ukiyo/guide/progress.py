"""How near a task is to holding, and where. Whether it holds is for the rules alone to say."""

from dataclasses import dataclass

from zashiki.core import bits
from zashiki.core.words import counted
from zashiki.games.ukiyo import pack as spec
from zashiki.games.ukiyo.components import task as judge
from zashiki.games.ukiyo.guide.preview import room
from zashiki.games.ukiyo.tableau import SIZE, STRIDE, Picture, Tableau, beside
from zashiki.games.ukiyo.tasks import Shape, joined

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


def progress(task: spec.TaskSpec, tableau: Tableau) -> Progress:
    match task:
        case spec.FullSpec():
            return _toward(bits.count(tableau.covered()), SIZE * SIZE, _cells(tableau, tableau.covered()))
        case spec.LineSpec():
            return _nearest(_lines(task), tableau)
        case spec.ShapeSpec():
            return _nearest([task.rows], tableau)
        case spec.CountSpec():
            return _count(task, _showing(tableau, task.symbol))
        case spec.GroupSpec():
            group = _largest_group(tableau, task.symbol)
            return _toward(len(group), task.size, group)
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
            denied = judge(task.task)
            if denied.holds(tableau):
                return Progress("showing", 0, spoiling=_cells(tableau, denied.cells(tableau)))
            return Progress("not showing", 1)


def _toward(have: int, need: int, helping: tuple[Cell, ...], wanted: tuple[Wanted, ...] = ()) -> Progress:
    return Progress(f"{have} of {need}", min(have / need, 1), helping, wanted=wanted)


def _cells(tableau: Tableau, cells: int) -> tuple[Cell, ...]:
    return tuple((tableau.left + cell % STRIDE, tableau.top + cell // STRIDE) for cell in bits.members(cells))


def _showing(tableau: Tableau, symbol: str) -> tuple[Cell, ...]:
    return _cells(tableau, tableau.showing(spec.SYMBOLS.index(symbol)))


def _lettered(rows: list[str], left: int = 0, top: int = 0) -> dict[Cell, str]:
    cells = (((left + x, top + y), letter) for y, row in enumerate(rows) for x, letter in enumerate(row))
    return {cell: letter for cell, letter in cells if letter != spec.ANYTHING}


def _lines(task: spec.LineSpec) -> list[tuple[str, ...]]:
    """A line task as the shapes that would meet it."""
    letter = spec.LETTERS[spec.SYMBOLS.index(task.symbol)]
    straight: tuple[str, ...] = (letter * task.length,)
    diagonal = tuple((spec.ANYTHING * row + letter).ljust(task.length, spec.ANYTHING) for row in range(task.length))
    return {"straight": [straight], "diagonal": [diagonal], "any": [straight, diagonal]}[task.direction]


def _nearest(shapes: list[tuple[str, ...]], tableau: Tableau) -> Progress:
    """The place where most of a shape already lies; of equals, the one with fewest other symbols in the way."""
    showing = _lettered(tableau.rows(), tableau.left, tableau.top)
    left, top, width, height = room(tableau) or (0, 0, SIZE, SIZE)
    places = (
        [(x + column, y + row, letter) for (column, row), letter in letters]
        for shape in shapes
        for picture in Shape(Picture(list(shape))).pictures
        for letters in [_lettered(picture.rows).items()]
        for y in range(top, top + height - picture.height + 1)
        for x in range(left, left + width - picture.width + 1)
    )

    def nearness(place: list[Wanted]) -> tuple[int, int]:
        found = [showing[x, y] == letter for x, y, letter in place if (x, y) in showing]
        return sum(found), -len(found)

    best = max(places, key=nearness)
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


def _largest_group(tableau: Tableau, symbol: str) -> tuple[Cell, ...]:
    cells = tableau.showing(spec.SYMBOLS.index(symbol))
    groups = [joined(bits.bit(cell), cells) for cell in bits.members(cells)]
    return _cells(tableau, max(groups, key=bits.count, default=0))


def _apart(tableau: Tableau, symbol: str) -> Progress:
    cells = tableau.showing(spec.SYMBOLS.index(symbol))
    touching = cells & beside(cells)
    clear, spoiling = _cells(tableau, cells & ~touching), _cells(tableau, touching)
    return Progress(
        f"{len(spoiling) or 'none'} touching", len(clear) / bits.count(cells) if cells else 1, clear, spoiling
    )


def _combined(task: spec.CombinedSpec, tableau: Tableau) -> Progress:
    parts = [progress(part, tableau) for part in task.tasks]
    if task.kind == "any_of":
        return max(parts, key=lambda part: part.share)
    held = sum(judge(part).holds(tableau) for part in task.tasks)
    spoiling = {cell for part in parts for cell in part.spoiling}
    return Progress(
        f"{held} of {counted(len(parts), 'part')}",
        sum(part.share for part in parts) / len(parts),
        tuple(sorted({cell for part in parts for cell in part.helping} - spoiling)),
        tuple(sorted(spoiling)),
        tuple(sorted({cell for part in parts for cell in part.wanted})),
    )
