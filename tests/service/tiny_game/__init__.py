"""Tricks, a whole game in one file. Two players lay a card in turn, and the higher card takes the trick."""

from dataclasses import dataclass, replace
from pathlib import Path
from typing import Annotated

from zashiki.core.description import GameDescription
from zashiki.core.errors import NotationError
from zashiki.core.history import Account
from zashiki.core.pack import Pack
from zashiki.core.result import SheetRow
from zashiki.core.ruleset import Ruleset
from zashiki.core.state import NOBODY
from zashiki.core.view import View
from zashiki.formats import validation
from zashiki.formats.validation import Model, whole


class TricksPack(Pack):
    hand_size: Annotated[int, whole(1, 9)]

    @property
    def cards(self):
        """Two more than are dealt, so that a hand does not give away the other."""
        return range(1, 2 * self.hand_size + 3)


class TricksOptions(Model):
    pass


class TricksDeal(Model):
    hands: tuple[tuple[int, ...], tuple[int, ...]]


@dataclass
class TricksState:
    """The methods of `State` that play needs. It is not a subclass, since only compiled classes can be."""

    hands: tuple[tuple[int, ...], ...]
    laid: tuple[int, ...] = ()

    def copy(self):
        return replace(self)

    def mover(self):
        return len(self.laid) % 2 if len(self.laid) < sum(map(len, self.hands)) else NOBODY

    def may_move(self, seat):
        return seat == self.mover()

    def hand(self, seat):
        return tuple(sorted(set(self.hands[seat]) - set(self.laid)))

    def moves(self, seat):
        return self.hand(seat) if self.may_move(seat) else ()

    def apply(self, _seat, card):
        self.laid += (card,)

    def simultaneous(self):
        return False

    def stage(self):
        return len(self.laid) // 2

    def score(self, seat):
        return sum(mine > theirs for mine, theirs in zip(self.laid[seat::2], self.laid[1 - seat :: 2], strict=True))

    def winners(self):
        return sum(1 << seat for seat in (0, 1) if self.score(seat) >= self.score(1 - seat))


@dataclass(frozen=True, kw_only=True)
class TricksView(View):
    hand: tuple[int, ...]
    laid: tuple[int, ...]


@dataclass(frozen=True)
class Tricks(Ruleset):
    name = "tricks"
    title = "Tricks"
    notation = "A card's number."
    colours = ()
    standard_path = Path(__file__).with_name("standard.toml")
    pack_model = TricksPack
    options_model = TricksOptions

    def __post_init__(self):
        if self.players != 2:
            raise ValueError("Tricks is for two players")

    def deal(self, rng):
        cards, size = rng.shuffled(list(self.pack.cards)), self.pack.hand_size
        return TricksDeal(hands=(cards[:size], cards[size : 2 * size]))

    def read_deal(self, data):
        deal = validation.parse(TricksDeal, data, ValueError, "deal")
        size, cards = self.pack.hand_size, {card for hand in deal.hands for card in hand if card in self.pack.cards}
        if len(cards) != 2 * size or any(len(hand) != size for hand in deal.hands):
            raise ValueError(f"deal: each hand needs {size} cards of its own")
        return deal

    def start(self, deal):
        return TricksState(deal.hands)

    def parse(self, text):
        if not text.isdecimal():
            raise NotationError(f"A move is {self.notation.lower()}")
        return int(text)

    def spell(self, move):
        return str(move)

    def refusal(self, state, seat, move):
        return f"You do not hold card {move}." if state.may_move(seat) else "It is not your turn."

    def narrate_start(self, state):
        return Account()

    def narrate(self, before, seat, move, after):
        account = Account()
        account.tell("lay", seat, f"laid card {move}", card=move)
        return account

    def view(self, state, common):
        return TricksView(**common, hand=() if common["seat"] is None else state.hand(common["seat"]), laid=state.laid)

    def draw_text(self, view, names, brief):
        return f"Laid: {view.laid}. Hand: {view.hand}."

    def draw_svg(self, view, names):
        return f'<svg xmlns="http://www.w3.org/2000/svg"><text y="20">{self.draw_text(view, names, True)}</text></svg>'

    def redeal(self, view, rng):
        unseen = rng.shuffled([card for card in self.pack.cards if card not in view.hand + view.laid])
        known = [view.laid[seat::2] + (view.hand if seat == view.seat else ()) for seat in (0, 1)]
        hands = [(*cards, *(unseen.pop() for _ in range(self.pack.hand_size - len(cards)))) for cards in known]
        return TricksDeal(hands=hands), [(number % 2, str(card)) for number, card in enumerate(view.laid)]

    def score_sheet(self, state):
        return (SheetRow("Tricks", (state.score(0), state.score(1))),)


class TricksDescription(GameDescription):
    name = "tricks"

    def ruleset(self):
        return Tricks

    def guide(self, view):
        """The cards that would take the open trick."""
        return {"taking": [card for card in view.hand if len(view.laid) % 2 and card > view.laid[-1]]}
