"""The options and deals of Ukiyo."""

from collections.abc import Iterable
from typing import Annotated

from zashiki.formats.validation import ItemNumber, Model, SeatNumber, Switch, repeats, sized
from zashiki.games.ukiyo.pack.model import CARDS, CardNumber, ChallengeCards

HAND_SIZES = {2: 7, 3: 5, 4: 4}

Cards = Annotated[tuple[CardNumber, ...], sized(0, CARDS)]


class UkiyoOptions(Model):
    """Solo takes one of the pack's challenges (the first by default), or any cards as `tasks`."""

    challenge: ItemNumber | None = None
    tasks: ChallengeCards | None = None
    lock_in: Switch | None = None
    """Our house rule for two to four: a task that holds after its seat's final placement is safe, with a bonus."""


class SoloDeal(Model):
    deck: Cards

    def mismatches(self, players: int, tasks: tuple[int, ...]) -> Iterable[str]:
        for card in range(1, CARDS + 1):
            if card in tasks and card in self.deck:
                yield f"deck: card {card} is one of the tasks, so it is set aside"
            elif card not in tasks and self.deck.count(card) != 1:
                yield f"deck: card {card} is {'listed twice' if card in self.deck else 'missing'}"


class TableDeal(Model):
    first: SeatNumber
    hands: Annotated[tuple[Cards, ...], sized(2, 4)]

    def mismatches(self, players: int, tasks: tuple[int, ...]) -> Iterable[str]:
        if self.first >= players:
            yield f"first: there is no seat {self.first} among {players} players"
        if [len(hand) for hand in self.hands] != [HAND_SIZES[players]] * players:
            yield f"hands: should be {players} hands of {HAND_SIZES[players]} cards"
        for card in repeats(card for hand in self.hands for card in hand):
            yield f"hands: card {card} is dealt twice"
