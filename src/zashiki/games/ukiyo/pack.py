"""The Ukiyo pack format: sixteen cards and the solo challenges."""

from collections.abc import Iterable, Iterator
from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from zashiki.core.pack import Pack
from zashiki.core.schema import Model, Name, Switch, bounds_problems, quote, repeats, sized, whole

CARDS = 16
LETTERS = "CSAB"
SYMBOLS = ("crane", "sakura", "acorn", "butterfly")
ANYTHING = "."

Symbol = Literal["crane", "sakura", "acorn", "butterfly"]
CardNumber = Annotated[int, whole(1, CARDS)]
Cells = Annotated[int, whole(0, 36)]
Times = Annotated[int, whole(1, 6)]
Row = Annotated[str, Field(strict=True, max_length=100)]


def _check_letters(rows: tuple[str, ...], allowed: str) -> None:
    for letter in "".join(rows):
        if letter not in allowed:
            raise ValueError(f"{quote(letter)} is not one of {', '.join(allowed)}")


def _face(rows: tuple[str, ...]) -> tuple[str, ...]:
    _check_letters(rows, LETTERS)
    if [len(row) for row in rows] != [3, 3]:
        raise ValueError('should be two rows of three symbols, such as ["CSA", "BCS"]')
    return rows


def _picture(rows: tuple[str, ...]) -> tuple[str, ...]:
    _check_letters(rows, LETTERS + ANYTHING)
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
    rows: Annotated[tuple[Row, ...], sized(1, 6), AfterValidator(_picture)]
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
    face: Annotated[tuple[Row, ...], sized(0, 10), AfterValidator(_face)]
    task: TaskSpec


def _one_of_each(cards: tuple[Card, ...]) -> tuple[Card, ...]:
    numbers = [card.number for card in cards]
    if twice := repeats(numbers):
        missing = min(set(range(1, CARDS + 1)) - set(numbers))
        raise ValueError(f"two cards are numbered {twice[0]}, and none {missing}")
    return tuple(sorted(cards, key=lambda card: card.number))


class Challenge(Model):
    tier: Name
    tasks: ChallengeCards


class Switches(Model):
    must_touch: Switch = False
    tiebreak: Literal["after_all", "first_to_complete"] = "after_all"


class UkiyoPack(Pack):
    game: Literal["ukiyo"]
    cards: Annotated[tuple[Card, ...], sized(CARDS, CARDS), AfterValidator(_one_of_each)]
    """In number order, however the file lists them."""
    challenges: Annotated[tuple[Challenge, ...], sized(0, 1000)] = ()
    rules: Switches = Switches()

    def card(self, number: int) -> Card:
        return self.cards[number - 1]

    def warnings(self) -> Iterable[str]:
        for index, card in enumerate(self.cards):
            for part in ("face", "task"):
                twin = next(
                    (other for other in self.cards[:index] if getattr(other, part) == getattr(card, part)), None
                )
                if twin:
                    yield f"card {card.number}, {part}: is the same as card {twin.number}'s"
        if not self.challenges:
            yield "challenges: there are none, so solo games need tasks chosen by hand"
