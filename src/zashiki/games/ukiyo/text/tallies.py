"""The words and marks for what a task counts: a symbol, any one symbol, a sum, filled cells or holes."""

from zashiki.base.english import bounds, listing
from zashiki.games.ukiyo.pack.fields import Counted, names_in
from zashiki.games.ukiyo.pack.places import Place
from zashiki.games.ukiyo.pack.symbols import BY_NAME, SAME, noun
from zashiki.games.ukiyo.pack.tasks import CountSpec, MoreSpec
from zashiki.games.ukiyo.text.marks import HOLE, Mark, grid, tile


def letter_of(symbol: str) -> str:
    return SAME if symbol == "any" else BY_NAME[symbol].letter


def things(counted: str | tuple[str, ...], number: int, last: str = "and") -> str:
    """The words after a number."""
    if counted == "any":
        return "of any one symbol"
    if counted in ("filled", "hole"):
        return ("filled cell" if counted == "filled" else "hole") + "s" * (number != 1)
    return listing((noun(name, number) for name in names_in(counted)), last)


def _where(place: Place | None, counted: Counted) -> str:
    return f" {place.where}" if place else "" if counted in ("filled", "hole") else " showing"


def count_phrase(task: CountSpec) -> str:
    (amount, number), symbol, place = bounds(task.at_least, task.at_most), task.symbol, task.tied_to()
    if place and task.filled_place():
        ending = {"any": "match", "filled": "filled"}.get(str(symbol))
        return f"{place.whole} {ending}" if ending else f"{things(symbol, 2, 'or')} in {place.whole}"
    if symbol == "any" and task.at_most is not None:  # "At most 2 of any one symbol" would seem to limit all four.
        often = f"showing {amount} time{'s' * (number != 1)}" if number else "not showing"
        return f"some symbol {often}{f' {place.where}' if place else ''}"
    if len(names_in(symbol)) > 1 and number > 1:
        return f"{amount} {things(symbol, number)} in all{f' {place.where}' if place else ''}"
    return f"{amount} {things(symbol, number, 'or')}{_where(place, symbol)}"


def more_phrase(task: MoreSpec) -> str:
    def side(counted: Counted) -> str:
        return things(counted, 2) + " together" * (len(names_in(counted)) > 1)

    own = "of one symbol" if task.symbol == "any" else side(task.symbol)
    other = "any other symbol" if task.than == "any" else side(task.than)
    if task.symbol == task.than == "any":
        other = "of any other"
    margin = f"at least {task.by} " if (task.by or 1) > 1 else ""
    return f"{margin}more {own} than {other}{_where(task.tied_to(), task.than)}"


def fine_print(*sides: Counted) -> str:
    """What needs saying about sums and holes, with a leading space."""
    notes = " The symbols named together are added up." * any(len(names_in(side)) > 1 for side in sides)
    if "filled" in sides:
        notes += " A cell is filled if it shows any symbol."
    if "hole" in sides:
        notes += " A hole is a cell of the 6×6 square with no symbol."
    return notes


def icon(counted: Counted, x: float, y: float, size: float) -> Mark:
    if counted in ("any", "hole"):
        return tile(SAME if counted == "any" else HOLE, x, y, size)
    letters = "".join(map(letter_of, names_in(counted))) or "CSAB"
    if len(letters) == 1:
        return tile(letters, x, y, size)
    rows = [letters[:2], letters[2:].ljust(2, ".")] if len(letters) > 2 else [letters]
    return grid(rows, x, y, size / 2 if len(rows) > 1 else size * 0.56, 1)
