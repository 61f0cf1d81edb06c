"""The Ukiyo pack format: sixteen cards and the solo challenges."""

from typing import Annotated, Literal

from pydantic import AfterValidator

from zashiki.core.pack import Pack
from zashiki.formats.validation import Model, Name, Switch, repeats, sized, whole
from zashiki.games.ukiyo.pack.rows import Face
from zashiki.games.ukiyo.pack.tasks import TaskSpec

CARDS = 16


def _different(numbers: tuple[int, ...]) -> tuple[int, ...]:
    if twice := repeats(numbers):
        raise ValueError(f"card {twice[0]} is listed twice")
    return numbers


CardNumber = Annotated[int, whole(1, CARDS)]
ChallengeCards = Annotated[tuple[CardNumber, ...], sized(1, CARDS - 1), AfterValidator(_different)]


class Card(Model):
    number: CardNumber
    face: Face
    task: TaskSpec
    wording: Name | None = None
    """The task in the card's own words, which are shown in place of the generated ones."""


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

    def least_format(self) -> int:
        return max(2 if card.wording else card.task.least_format() for card in self.cards)

    def card(self, number: int) -> Card:
        return self.cards[number - 1]
