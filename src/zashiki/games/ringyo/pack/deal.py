"""The options and deals of Ringyō, as records and the API spell them."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Annotated

from librt.vecs import vec
from mypy_extensions import i64

from zashiki.formats.validation import ItemNumber, Model, SeatNumber, Switch, repeats, sized
from zashiki.games.ringyo.pack import setup
from zashiki.games.ringyo.pack.compile import components
from zashiki.games.ringyo.pack.model import MAX_DECK, Letter, RingyoPack
from zashiki.games.ringyo.rules.decks import UNKNOWN, Decks, next_shuffle

Pile = Annotated[tuple[ItemNumber, ...], sized(0, MAX_DECK)]
Partial = tuple[int | None, ...]

_DECKS = ("gifts", "weather", "forecasts", "demands", "goals")


class RingyoOptions(Model):
    hard: Switch = False


class RingyoDeal(Model):
    province: ItemNumber | None = None
    structure_board: ItemNumber | None = None
    forestry_track: ItemNumber | None = None
    order: Annotated[tuple[SeatNumber, ...], sized(1, 4)]
    gifts: Pile
    weather: Pile
    forecasts: Pile
    demands: Pile
    favors: Annotated[tuple[Pile, ...], sized(1, 4)]
    lands: Annotated[tuple[Annotated[tuple[Letter, ...], sized(0, MAX_DECK)], ...], sized(1, 4)]
    goals: Pile | None = None

    @property
    def boards(self) -> setup.Boards:
        return setup.Boards(self.province, self.structure_board, self.forestry_track)

    def mismatches(self, pack: RingyoPack, players: int) -> Iterator[str]:
        """Why no shuffle of this pack could give this deal."""
        yield from setup.mismatches(pack, self.boards)
        blank = Decks(components(setup.dealt(pack, setup.Boards())), players)
        if sorted(self.order) != list(range(players)):
            yield f"order: should list each seat from 0 to {players - 1} once"
        per_round = {"gifts": blank.layout.gifts, "weather": pack.weather_per_round, "forecasts": 1}
        for name in _DECKS:
            cards = getattr(self, name) or ()
            if len(cards) != len(getattr(blank, name)):
                yield f"{name}: should have {len(getattr(blank, name))} cards, not {len(cards)}"
            size = len(getattr(pack, name))
            for shuffled in _shuffles(cards, size, per_round[name]) if per_round.get(name) else [cards]:
                yield from _bad_cards(name, shuffled, size)
        size = len(blank.favors) // players
        if [len(pile) for pile in self.favors] != [size] * players:
            yield f"favors: should be a pile of {size} for each seat"
        yield from _bad_cards("favors", [card for pile in self.favors for card in pile], len(pack.favors))
        if [sorted(pile) for pile in self.lands] != [sorted(pack.lands)] * players:
            yield f"lands: should be a pile for each seat, each of {list(pack.lands)} in any order"


def _shuffles(cards: tuple[int, ...], size: int, per_round: int) -> Iterator[tuple[int, ...]]:
    """The runs in which no card can repeat: each shuffle's cards, with those already on the table at the time."""
    start = 0
    while start < len(cards):
        end = next_shuffle(start, size, per_round)
        yield cards[start - start % per_round : end]
        start = end


def _bad_cards(name: str, cards: Iterable[int], size: int) -> Iterator[str]:
    yield from (f"{name}: the pack has {size}, so there is no number {card}" for card in cards if card > size)
    yield from (f"{name}: number {card} is dealt twice" for card in repeats(cards))


@dataclass(frozen=True)
class SeenDeal:
    """The deal, with None for each card that a seat has not seen."""

    gifts: Partial
    weather: Partial
    forecasts: Partial
    demands: Partial
    goals: Partial
    favors: tuple[Partial, ...]
    lands: tuple[tuple[str | None, ...], ...]


def describe(pack: RingyoPack, decks: Decks) -> SeenDeal:
    def positions(cards: vec[i64]) -> Partial:
        return tuple(None if card == UNKNOWN else card + 1 for card in cards)

    seats, letters = range(decks.players), pack.letters
    return SeenDeal(
        **{name: positions(getattr(decks, name)) for name in _DECKS},
        favors=tuple(positions(decks.favor_pile(seat)) for seat in seats),
        lands=tuple(
            tuple(None if tile == UNKNOWN else letters[tile] for tile in decks.land_pile(seat)) for seat in seats
        ),
    )


def arrange(pile: vec[i64], cards: Iterable[int]) -> None:
    """Overwrites one of the piles of a `Decks`."""
    for index, card in enumerate(cards):
        pile[index] = card


def to_decks(pack: RingyoPack, deal: RingyoDeal | SeenDeal) -> Decks:
    def indexes(cards: Iterable[int | None]) -> list[int]:
        return [UNKNOWN if card is None else card - 1 for card in cards]

    decks, letters = Decks(components(pack), len(deal.lands)), pack.letters
    for name in _DECKS:
        arrange(getattr(decks, name), indexes(getattr(deal, name) or ()))
    arrange(decks.favors, indexes(card for pile in deal.favors for card in pile))
    arrange(decks.lands, [UNKNOWN if tile is None else letters.index(tile) for pile in deal.lands for tile in pile])
    return decks


def to_deal(pack: RingyoPack, decks: Decks, order: Iterable[int], boards: setup.Boards) -> RingyoDeal:
    """The decks must have no unknown card."""
    cards = vars(describe(pack, decks)) | boards._asdict()
    return RingyoDeal.model_validate(cards | {"order": tuple(order), "goals": cards["goals"] or None})
