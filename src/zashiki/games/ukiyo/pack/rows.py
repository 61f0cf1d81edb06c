"""Faces and shapes as a pack writes them: rows of letters, with their checks and forgiven spellings."""

from typing import Annotated

from pydantic import AfterValidator, Field, WithJsonSchema

from zashiki.base.english import counted
from zashiki.formats.spelling import NormaliseRows, squeezed
from zashiki.formats.validation import quote, sized
from zashiki.games.ukiyo.pack.symbols import ANYTHING, LETTERS, SAME, Rows

Row = Annotated[str, Field(strict=True, max_length=100)]


def _schema(pattern: str, least: int, most: int) -> WithJsonSchema:
    """As much of the checks below as JSON Schema can express."""
    row = {"type": "string", "pattern": f"^{pattern}$"}
    return WithJsonSchema({"type": "array", "items": row, "minItems": least, "maxItems": most})


def _check_letters(rows: Rows, allowed: str) -> None:
    unknown = [letter for letter in dict.fromkeys("".join(rows)) if letter not in allowed]
    if " " in unknown:
        raise ValueError("a space could be a gap or only spacing; write '.' for a gap, and leave spaces out")
    if unknown:
        raise ValueError("\n".join(f"{quote(letter)} is not one of {', '.join(allowed)}" for letter in unknown[:6]))


def _normalise_face(rows: list[str]) -> list[str]:
    return [squeezed(row) for row in rows]


def _normalise_shape(rows: list[str]) -> list[str]:
    """Spaces that might stand for gaps are kept, so that the check refuses them."""
    inside = any(len(row.split()) > 1 for row in rows)
    staggered = len(set(map(len, rows))) == 1 and len({len(row.lstrip()) for row in rows}) > 1
    unclear = (inside or staggered) and ANYTHING not in "".join(rows)
    return [row.upper() for row in rows] if unclear else _normalise_face(rows)


def _check_face(rows: Rows) -> Rows:
    if blanks := "".join(rows).count(ANYTHING):
        raise ValueError(f"has {counted(blanks, 'blank cell')}; every cell of a face needs a symbol")
    _check_letters(rows, LETTERS)
    if [len(row) for row in rows] != [3, 3]:
        raise ValueError('should be two rows of three symbols, such as ["CSA", "BCS"]')
    return rows


def check_shape(rows: Rows, letters: str = LETTERS) -> Rows:
    """The rows must be the smallest rectangle round their symbols, and fit the square."""
    if not rows:
        raise ValueError("the shape is empty; it needs at least one symbol")
    _check_letters(rows, letters + ANYTHING)
    if len({len(row) for row in rows}) != 1 or not 1 <= len(rows[0]) <= 6:
        raise ValueError("should be rows of one length, from 1 to 6")
    edges = (rows[0], rows[-1], [row[0] for row in rows], [row[-1] for row in rows])
    if any(set(edge) == {ANYTHING} for edge in edges):
        raise ValueError("has a blank outer row or column; leave it out")
    return rows


Face = Annotated[
    tuple[Row, ...],
    sized(0, 10),
    AfterValidator(_check_face),
    NormaliseRows(_normalise_face),
    _schema("[CSAB]{3}", 2, 2),
]
ShapeRows = Annotated[
    tuple[Row, ...],
    sized(0, 6),
    AfterValidator(lambda rows: check_shape(rows, LETTERS + SAME)),
    NormaliseRows(_normalise_shape),
    _schema("[CSABX.]{1,6}", 1, 6),
]
