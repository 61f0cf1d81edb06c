"""Reads the map of a province, which a pack draws as text."""

import textwrap
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from string import ascii_lowercase, ascii_uppercase

from zashiki.formats.validation import quote

SITE = "+"
MAX_CELLS = 60  # A set of areas is the bits of one integer.
MAX_JUNCTIONS = 120  # A set of junctions is the bits of two.
MAX_CHARACTERS = 5000

_CAPITALS = str.maketrans(ascii_lowercase, ascii_uppercase)


@dataclass(frozen=True)
class Hex:
    name: str
    row: int
    """From 0 at the top."""
    column: int
    """From 0 at the left. Neighbours are two columns apart in a row, and one in the next."""
    letter: str
    """A species, or SITE."""


def normalise_map(picture: str) -> str:
    """The map in capitals, without blank lines or the indent that its rows share."""
    lines = [line.rstrip() for line in picture.replace("\N{NO-BREAK SPACE}", " ").splitlines() if line.strip()]
    return textwrap.dedent("".join(f"{line}\n" for line in lines)).translate(_CAPITALS)


def read_map(picture: str) -> list[Hex]:
    """The cells in reading order, or ValueError with a problem a line."""
    if len(picture) > MAX_CHARACTERS:
        raise ValueError(f"has {len(picture):,} characters; the limit is {MAX_CHARACTERS:,}")
    lines = [line for line in picture.splitlines() if line.strip()]
    if not lines:
        raise ValueError("is empty")
    if len(lines) > len(ascii_uppercase):
        raise ValueError(f"has {len(lines)} rows; the limit is {len(ascii_uppercase)}")
    if "\t" in "".join(lines):
        raise ValueError("has a tab, whose width differs from one editor to the next; line the cells up with spaces")
    indent = min(len(line) - len(line.lstrip(" ")) for line in lines)
    cells: list[Hex] = []
    for row, line in enumerate(lines):
        marks = [(column, mark) for column, mark in enumerate(line[indent:].rstrip()) if mark != " "]
        cells += [Hex(f"{ascii_uppercase[row]}{number}", row, *mark) for number, mark in enumerate(marks, 1)]
    if len(cells) > MAX_CELLS:
        raise ValueError(f"has {len(cells)} areas and sites; the limit is {MAX_CELLS}")
    if faults := list(_faults(cells)):
        raise ValueError("\n".join(faults))
    return cells


def _faults(cells: list[Hex]) -> Iterator[str]:
    """Reports unknown marks, and in each row the first cell that is out of line with most of the map."""
    odd = [cell for cell in cells if (cell.row + cell.column - cells[0].column) % 2]
    misaligned = odd if 2 * len(odd) <= len(cells) else [cell for cell in cells if cell not in odd]
    for cell in cells:
        if cell.letter not in ascii_uppercase + SITE:
            yield f"row {cell.name[0]}: {quote(cell.letter)} is not a species letter, {SITE!r} or a space"
        elif cell == next((other for other in misaligned if other.row == cell.row), None):
            yield f"{cell.name} is out of line: cells are two columns apart, and each row shifts by one"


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
