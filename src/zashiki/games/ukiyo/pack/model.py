"""The Ukiyo pack format: sixteen cards and the solo challenges."""

from collections.abc import Iterable, Iterator
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, Field, WithJsonSchema

from zashiki.core.pack import Pack
from zashiki.formats.problems import Finding
from zashiki.formats.spelling import Normalise, NormaliseRows, squeezed, stem
from zashiki.formats.validation import Model, Name, Switch, bounds_problems, quote, repeats, sized, whole

CARDS = 16
LETTERS = "CSAB"
SYMBOLS = ("crane", "sakura", "acorn", "butterfly")
ANYTHING = "."

_OTHER_NAMES = {"cherryblossom": "sakura", "cherry": "sakura", "blossom": "sakura", "origamibird": "crane"}

Symbol = Annotated[
    Literal["crane", "sakura", "acorn", "butterfly"], Normalise(lambda name: _OTHER_NAMES.get(stem(name), name))
]
CardNumber = Annotated[int, whole(1, CARDS)]
Cells = Annotated[int, whole(0, 36)]
Times = Annotated[int, whole(1, 6)]
Row = Annotated[str, Field(strict=True, max_length=100)]


def _rows(pattern: str, least: int, most: int) -> WithJsonSchema:
    """The checks below in JSON Schema's terms, as far as those go."""
    row = {"type": "string", "pattern": f"^{pattern}$"}
    return WithJsonSchema({"type": "array", "items": row, "minItems": least, "maxItems": most})


def _check_letters(rows: tuple[str, ...], allowed: str) -> None:
    strangers = [letter for letter in dict.fromkeys("".join(rows)) if letter not in allowed]
    if " " in strangers:
        raise ValueError("a space could be a gap or only spacing; write '.' for a gap, and leave spaces out")
    if strangers:
        raise ValueError("\n".join(f"{quote(letter)} is not one of {', '.join(allowed)}" for letter in strangers[:6]))


def _mend_face(rows: list[str]) -> list[str]:
    return [squeezed(row) for row in rows]


def _mend_picture(rows: list[str]) -> list[str]:
    """Spaces are kept, to be refused, where they might stand for gaps."""
    inside = any(len(row.split()) > 1 for row in rows)
    staggered = len(set(map(len, rows))) == 1 and len({len(row.lstrip()) for row in rows}) > 1
    unclear = (inside or staggered) and ANYTHING not in "".join(rows)
    return [row.upper() for row in rows] if unclear else _mend_face(rows)


def _face(rows: tuple[str, ...]) -> tuple[str, ...]:
    _check_letters(rows, LETTERS)
    if [len(row) for row in rows] != [3, 3]:
        raise ValueError('should be two rows of three symbols, such as ["CSA", "BCS"]')
    return rows


def _picture(rows: tuple[str, ...]) -> tuple[str, ...]:
    _check_letters(rows, LETTERS + ANYTHING)
    return tight_box(rows)


def tight_box(rows: tuple[str, ...]) -> tuple[str, ...]:
    """Refuses rows that are not the smallest rectangle round their symbols, or do not fit the square."""
    if len({len(row) for row in rows}) != 1 or not 1 <= len(rows[0]) <= 6:
        raise ValueError("should be rows of one length, from 1 to 6")
    edges = (rows[0], rows[-1], [row[0] for row in rows], [row[-1] for row in rows])
    if any(set(edge) == {ANYTHING} for edge in edges):
        raise ValueError("has a blank outer row or column; leave it out")
    return rows


def _different(numbers: tuple[int, ...]) -> tuple[int, ...]:
    if twice := repeats(numbers):
        raise ValueError(f"card {twice[0]} is listed twice")
    return numbers


ChallengeCards = Annotated[tuple[CardNumber, ...], sized(1, CARDS - 1), AfterValidator(_different)]


class FullSpec(Model):
    kind: Literal["full"]


class LineSpec(Model):
    kind: Literal["line"]
    symbol: Symbol
    length: Annotated[int, whole(1, 6)]
    direction: Literal["any", "straight", "diagonal"] = "any"
    times: Times = 1


class ShapeSpec(Model):
    kind: Literal["shape"]
    rows: Annotated[
        tuple[Row, ...],
        sized(1, 6),
        AfterValidator(_picture),
        NormaliseRows(_mend_picture),
        _rows("[CSAB.]{1,6}", 1, 6),
    ]
    mirror: Switch = True
    times: Times = 1


class CountSpec(Model):
    kind: Literal["count"]
    symbol: Symbol
    at_least: Cells | None = None
    at_most: Cells | None = None

    def problems(self) -> Iterable[str]:
        return bounds_problems(self.at_least, self.at_most)


class GroupSpec(Model):
    kind: Literal["group"]
    symbol: Symbol
    size: Annotated[int, whole(1, 36)]
    times: Times = 1


class MoreSpec(Model):
    kind: Literal["more"]
    symbol: Symbol
    than: Symbol


class ApartSpec(Model):
    kind: Literal["apart"]
    symbol: Symbol


class EveryLineSpec(Model):
    kind: Literal["every_line"]
    symbol: Symbol


class CombinedSpec(Model):
    kind: Literal["any_of", "all_of"]
    tasks: Annotated[tuple["TaskSpec", ...], sized(1, 16)]


class NotSpec(Model):
    kind: Literal["not"]
    task: "TaskSpec"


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


def parts_of(task: TaskSpec) -> Iterator[TaskSpec]:
    """The task, and every task within it."""
    yield task
    for part in task.tasks if isinstance(task, CombinedSpec) else (task.task,) if isinstance(task, NotSpec) else ():
        yield from parts_of(part)


class Card(Model):
    number: CardNumber
    face: Annotated[
        tuple[Row, ...], sized(0, 10), AfterValidator(_face), NormaliseRows(_mend_face), _rows("[CSAB]{3}", 2, 2)
    ]
    task: TaskSpec


def _in_order(cards: tuple[Card, ...]) -> tuple[Card, ...]:
    return tuple(sorted(cards, key=lambda card: card.number))


class Challenge(Model):
    tier: Name
    tasks: ChallengeCards


class Switches(Model):
    must_touch: Switch = False
    tiebreak: Literal["after_all", "first_to_complete"] = "after_all"


class UkiyoPack(Pack):
    game: Literal["ukiyo"]
    cards: Annotated[tuple[Card, ...], sized(CARDS, CARDS), AfterValidator(_in_order)]
    """In number order, however the file lists them."""
    challenges: Annotated[tuple[Challenge, ...], sized(0, 1000)] = ()
    rules: Switches = Switches()

    def card(self, number: int) -> Card:
        return self.cards[number - 1]

    @classmethod
    def conflicts(cls, data: dict[str, Any]) -> Iterable[Finding]:
        from zashiki.games.ukiyo.pack import errors  # It needs the models above.

        return errors.conflicts(data)

    def find_warnings(self) -> Iterable[Finding]:
        from zashiki.games.ukiyo.pack import errors

        return errors.find_warnings(self)
