"""The four symbols: how each is written, named and coloured, on the page and on paper."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Symbol:
    letter: str
    name: str
    """Its drawing is `ukiyo-<name>` in `art/ukiyo.svg`."""
    plural: str
    tint: str


SYMBOLS = {
    "C": Symbol("C", "crane", "cranes", "#c9dbee"),
    "S": Symbol("S", "sakura", "sakura", "#fbdfda"),
    "A": Symbol("A", "acorn", "acorns", "#cfdba9"),
    "B": Symbol("B", "butterfly", "butterflies", "#fbecb4"),
}
"""By letter, in the order in which the rules number them."""

BY_NAME = {symbol.name: symbol for symbol in SYMBOLS.values()}
NAMES = tuple(BY_NAME)
LETTERS = "".join(SYMBOLS)
ANYTHING = "."
"""In a shape, a cell that may hold any symbol or none."""
SAME = "X"
"""In a shape, a cell that holds any one symbol: the same in each such cell."""
MARKED = "#"
"""In the drawing of a place, one of its cells."""

Rows = tuple[str, ...]
"""A face or a shape, as rows of letters."""


def noun(name: str, number: int) -> str:
    return name if number == 1 else BY_NAME[name].plural
