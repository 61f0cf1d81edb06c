"""How near a task is to holding, and where. Whether it holds is for the rules alone to say. Compiled."""

from typing import Any, Final, final

from librt.vecs import vec
from mypy_extensions import i64

from zashiki.base.bits import bit, count, has, lowest
from zashiki.base.english import counted
from zashiki.games.ukiyo.rules import tasks
from zashiki.games.ukiyo.rules.tableau import SIZE, SQUARE, STRIDE, Picture, Tableau, bare_lines, beside

_BLANK_SQUARE: Final = Picture(["." * SIZE] * SIZE)


@final
class Place:
    """Where a picture could be completed: `x` and `y` are counted from the tableau's top left, and may be negative."""

    def __init__(self, picture: Picture, x: i64, y: i64) -> None:
        self.picture = picture
        self.x = x
        self.y = y


@final
class Progress:
    def __init__(self, text: str, share: float, helping: i64 = 0, spoiling: i64 = 0) -> None:
        self.text = text
        self.share = share
        """From 0 to 1, for a meter. It is 1 only if the task holds."""
        self.helping = helping
        self.spoiling = spoiling
        """Both are sets of the tableau's cells."""
        self.places: list[Place] = []
        self.area: tuple[tuple[int, int], ...] = ()
        """The x and y of the cells to which the task is tied, wherever the square would best be fixed."""
        self.count = ""
        """The text again, if it is a plain count such as "3 of 5"."""

    def to_data(self, tableau: Tableau) -> dict[str, Any]:
        return {
            "text": self.text,
            "share": self.share,
            "helping": tableau.coordinates(self.helping),
            "spoiling": tableau.coordinates(self.spoiling),
            "wanted": _wanted(self.places, tableau),
            "area": self.area,
        }


def _wanted(places: list[Place], tableau: Tableau) -> list[tuple[int, int, str]]:
    """The x, y and letter of each symbol that the places still lack."""
    wanted: list[tuple[int, int, str]] = []
    listed = vec[i64]([0] * (2 * SIZE * 4))  # By row and symbol, a set of columns. Both count from -SIZE.
    for place in places:
        for symbol in range(4):
            cells = place.picture.showing(symbol)
            while cells:
                x, y = place.x + lowest(cells) % STRIDE, place.y + lowest(cells) // STRIDE
                cells &= cells - 1
                shows = x >= 0 and y >= 0 and has(tableau.showing(symbol), STRIDE * y + x)
                row = 4 * (y + SIZE) + symbol
                if not shows and not has(listed[row], x + SIZE):
                    listed[row] |= bit(x + SIZE)
                    wanted.append((tableau.left + x, tableau.top + y, "CSAB"[symbol]))
    return wanted


def progress(task: tasks.Task, tableau: Tableau) -> Progress:
    if isinstance(task, tasks.Pattern):
        return _pattern(task, tableau, 0)
    if isinstance(task, tasks.Repeated):
        return _repeated(task, tableau)
    if isinstance(task, tasks.Combined):
        return _combined(task, tableau)
    if isinstance(task, tasks.Placed):
        return _placed(task, tableau)
    if isinstance(task, tasks.Not):
        return Progress("met", 1.0) if task.holds(tableau) else Progress("not met", 0.0, 0, task.task.cells(tableau))
    if isinstance(task, tasks.Full):
        return _toward(count(tableau.covered()), count(SQUARE), tableau.covered())
    if isinstance(task, tasks.Count):
        return _count(task, task.cells(tableau))
    if isinstance(task, tasks.More):
        own, other = count(task.cells(tableau)), task.to_beat(tableau)
        return Progress(f"{own} to {other}", _share(own, other + task.margin), task.cells(tableau))
    if isinstance(task, tasks.Apart):
        return _apart(task.cells(tableau))
    assert isinstance(task, tasks.EveryLine), type(task)
    return _every_line(task.cells(tableau))


def _share(have: int, need: int) -> float:
    return min(have / need, 1.0) if need else 1.0


def _toward(have: i64, need: i64, helping: i64) -> Progress:
    found = Progress(f"{have} of {need}", _share(have, need), helping)
    found.count = found.text
    return found


def _pattern(task: tasks.Pattern, tableau: Tableau, used: i64) -> Progress:
    """Among the cells that are not `used`."""
    if isinstance(task, tasks.Pictured):
        return _nearest(task.pictures, tableau, used | (SQUARE & ~task.area))
    assert isinstance(task, tasks.Group), type(task)
    largest = tasks.largest_group(tableau.showing(task.symbol) & task.area & ~used)
    return _toward(count(largest), task.size, largest)


def _repeated(task: tasks.Repeated, tableau: Tableau) -> Progress:
    """The copies that show, and how near the next is among the other cells."""
    found = task.found(tableau)
    used: i64 = task.task.separate(tableau, found) if found else 0
    coming = Progress("", 0.0) if found == task.times else _pattern(task.task, tableau, used)
    share = (float(found) + coming.share) / float(task.times)
    whole = Progress(f"{found} of {task.times} made", share, used | coming.helping)
    whole.places = coming.places
    return whole


def _nearest(pictures: vec[Picture], tableau: Tableau, used: i64) -> Progress:
    """The place where most of a picture already shows; of equals, the one with fewest other symbols in the way."""
    covered = tableau.covered()
    best: Place | None = None
    helping: i64 = 0
    most: i64 = -64
    for picture in pictures:
        for y in range(tableau.height - SIZE, SIZE + 1 - picture.height):
            for x in range(tableau.width - SIZE, SIZE + 1 - picture.width):
                # Where the picture starts above or left of the tableau, the tableau is shifted instead.
                own = STRIDE * max(y, 0) + max(x, 0)
                other = STRIDE * max(-y, 0) + max(-x, 0)
                cells = picture.cells << own
                matching = picture.matching(tableau, own, other)
                nearness = 64 * count(matching)
                if nearness > most and not cells & (used << other):
                    nearness -= count(cells & (covered << other))
                    if nearness > most:
                        best, helping, most = Place(picture, x, y), matching, nearness
    if best is None:
        return Progress("no room", 0.0)
    found = _toward(count(helping), count(best.picture.cells), helping)
    if helping:  # With nothing to build on, one place is as good as another, so none is suggested.
        found.places = [best]
    return found


def _count(task: tasks.Count, cells: i64) -> Progress:
    showing = count(cells)
    if showing > task.at_most:
        return Progress(f"{showing - task.at_most} too many", _share(task.at_most, showing), 0, cells)
    if showing < task.at_least:
        return _toward(showing, task.at_least, cells)
    return Progress(f"{showing} showing", 1.0, cells)


def _apart(cells: i64) -> Progress:
    touching = cells & beside(cells)
    text = f"{count(touching)} touching" if touching else "none touching"
    return Progress(text, _share(count(cells & ~touching), count(cells)), cells & ~touching, touching)


def _every_line(cells: i64) -> Progress:
    rows, columns = bare_lines(cells)
    rows, columns = SIZE - rows, SIZE - columns
    return Progress(f"{counted(rows, 'row')}, {counted(columns, 'column')}", _share(rows + columns, 2 * SIZE), cells)


def _placed(task: tasks.Placed, tableau: Tableau) -> Progress:
    """While the square floats, the task is measured where the square would suit it best."""
    best = Progress("", -1.0)
    framed = Tableau()
    across: i64 = 0
    down: i64 = 0
    for y in range(SIZE + 1 - tableau.height if tableau.width else 1):
        for x in range(SIZE + 1 - tableau.width if tableau.width else 1):
            framed.become(tableau)
            framed.place(_BLANK_SQUARE, tableau.left - x, tableau.top - y)
            found = progress(task.task, framed)
            if found.share > best.share:
                best, across, down = found, x, y
                best.area = framed.coordinates(task.area) if task.area != SQUARE and tableau.width else ()
    if tableau.width < SIZE or tableau.height < SIZE:
        shown = tableau.covered()  # Which cells are holes is not yet known.
        best.helping = (best.helping >> (STRIDE * down + across)) & shown
        best.spoiling = (best.spoiling >> (STRIDE * down + across)) & shown
        best.places = [Place(place.picture, place.x - across, place.y - down) for place in best.places]
        if best.share == 1.0:
            best.text, best.count = "not yet 6×6", ""
        best.share *= float(2 * SIZE + tableau.width + tableau.height) / float(4 * SIZE)
    return best


def _combined(task: tasks.Combined, tableau: Tableau) -> Progress:
    if task.needed == 1:
        best = Progress("", -1.0)
        for option in task.parts:
            if best.share < 1.0:
                found = progress(option, tableau)
                best = found if found.share > best.share else best
        return best
    parts = [progress(each, tableau) for each in task.parts]
    while len(parts) > task.needed:
        parts.remove(min(reversed(parts), key=lambda part: part.share))
    whole = Progress("", 0.0)
    held = 0
    for part in parts:
        held += part.share == 1.0
        whole.share += part.share
        whole.helping |= part.helping
        whole.spoiling |= part.spoiling
        whole.places.extend(part.places)
        whole.area += tuple(cell for cell in part.area if cell not in whole.area)
    whole.text = f"{held} of {counted(len(parts), 'part')}"
    # An average over deeply nested parts could round up to 1.
    whole.share = 1.0 if held == len(parts) else min(whole.share / float(len(parts)), 0.999)
    whole.helping &= ~whole.spoiling
    return whole
