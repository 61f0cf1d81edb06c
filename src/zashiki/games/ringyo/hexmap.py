"""Reads the picture of a province."""

from collections.abc import Iterable
from dataclasses import dataclass
from string import ascii_uppercase

from zashiki.core.schema import quote

SITE = "+"
MAX_CELLS = 60  # A set of areas is the bits of one integer.
MAX_JUNCTIONS = 120  # And a set of junctions, of two.


@dataclass(frozen=True)
class Hex:
    name: str
    row: int
    """From 0 at the top."""
    column: int
    """From 0 at the left. Neighbours are two columns apart in a row, and one in the next."""
    letter: str
    """A species, or SITE."""


def read_map(picture: str) -> list[Hex]:
    """The cells in reading order, or ValueError."""
    lines = [line for line in picture.splitlines() if line.strip()]
    if not lines:
        raise ValueError("is empty")
    if len(lines) > len(ascii_uppercase):
        raise ValueError(f"has {len(lines)} rows; the limit is {len(ascii_uppercase)}")
    indent = min(len(line) - len(line.lstrip(" ")) for line in lines)
    cells: list[Hex] = []
    for row, line in enumerate(lines):
        marks = [(column, mark) for column, mark in enumerate(line[indent:].rstrip()) if mark != " "]
        for number, (column, mark) in enumerate(marks, 1):
            cell = Hex(f"{ascii_uppercase[row]}{number}", row, column, mark)
            if mark not in ascii_uppercase + SITE:
                raise ValueError(f"row {cell.name[0]}: {quote(mark)} is not a species letter, {SITE!r} or a space")
            if cells and (row + column - cells[0].column) % 2:
                raise ValueError(f"{cell.name} is out of line: cells are two columns apart, and each row shifts by one")
            cells.append(cell)
    if len(cells) > MAX_CELLS:
        raise ValueError(f"has {len(cells)} areas and sites; the limit is {MAX_CELLS}")
    return cells


def area_names(maps: Iterable[list[Hex]]) -> list[str]:
    """Every name on any of the maps, in reading order. Its position here is an area's number in all of them."""
    return sorted({cell.name for cells in maps for cell in cells}, key=lambda name: (name[0], int(name[1:])))


def junction_names(maps: Iterable[list[Hex]]) -> list[tuple[str, str, str]]:
    """Every three cells that touch each other on any of the maps."""
    found = []
    for cells in maps:
        at = {(cell.row, cell.column): cell.name for cell in cells}
        for (row, column), name in at.items():
            right, below_right, below_left = (row, column + 2), (row + 1, column + 1), (row + 1, column - 1)
            pairs = ((right, below_right), (below_left, below_right))
            found += [(name, at[second], at[third]) for second, third in pairs if second in at and third in at]
    return list(dict.fromkeys(found))
