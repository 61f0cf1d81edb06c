"""Ukiyo, as shared code sees it."""

from dataclasses import dataclass
from pathlib import Path

from zashiki.base import bits
from zashiki.base.english import counted
from zashiki.base.rng import Rng
from zashiki.core.history import Account
from zashiki.core.result import SheetRow
from zashiki.core.ruleset import Ruleset
from zashiki.formats import validation
from zashiki.games.ukiyo.pack import checked
from zashiki.games.ukiyo.pack.compile import components
from zashiki.games.ukiyo.pack.deal import HAND_SIZES, SoloDeal, TableDeal, UkiyoOptions
from zashiki.games.ukiyo.pack.model import CARDS, UkiyoPack
from zashiki.games.ukiyo.pack.notation import HELP, parse, spell
from zashiki.games.ukiyo.rules.state import UkiyoState, start_solo, start_table
from zashiki.games.ukiyo.text import narration, refusals, terminal
from zashiki.games.ukiyo.view.model import UkiyoView, build

Deal = SoloDeal | TableDeal


@dataclass(frozen=True)
class Ukiyo(Ruleset[UkiyoPack, UkiyoOptions, Deal, UkiyoState]):
    name = "ukiyo"
    title = "Ukiyo"
    notation = HELP
    colours = terminal.COLOURS
    standard_path = Path(__file__).parent / "pack" / "files" / "standard.toml"
    pack_model = checked.UkiyoPack
    options_model = UkiyoOptions
    has_matches = True
    parse = staticmethod(parse)
    spell = staticmethod(spell)
    refusal = staticmethod(refusals.refusal)
    narrate_start = staticmethod(narration.narrate_start)
    view = staticmethod(build)
    draw_text = staticmethod(terminal.draw)

    def __post_init__(self) -> None:
        challenge, tasks = self.options.challenge, self.options.tasks
        if self.players == 1 and self.options.lock_in:
            raise ValueError("options: lock_in needs at least two players")
        if self.options.lock_in is False:  # Records name the house rule only if it is in use.
            object.__setattr__(self, "options", self.options.model_copy(update={"lock_in": None}))
        if self.players > 1 and (challenge or tasks):
            raise ValueError("options: a challenge or tasks are for one player only")
        if challenge and tasks:
            raise ValueError("options: give a challenge or tasks, not both")
        if self.players == 1 and not tasks:
            if (challenge or 1) > len(self.pack.challenges):
                offered = counted(len(self.pack.challenges), "challenge")
                raise ValueError(f"options: there is no challenge {challenge or 1}; this pack has {offered}")
            object.__setattr__(self, "options", UkiyoOptions(challenge=challenge or 1))

    @property
    def tasks(self) -> tuple[int, ...]:
        """The cards set aside for a solo game."""
        if self.options.challenge:
            return self.pack.challenges[self.options.challenge - 1].tasks
        return self.options.tasks or ()

    def deal(self, rng: Rng) -> Deal:
        cards = rng.shuffled([card for card in range(1, CARDS + 1) if card not in self.tasks])
        if self.players == 1:
            return SoloDeal(deck=tuple(cards))
        size = HAND_SIZES[self.players]
        hands = tuple(tuple(sorted(cards[seat * size : (seat + 1) * size])) for seat in range(self.players))
        return TableDeal(first=rng.below(self.players), hands=hands)

    def read_deal(self, data: object) -> Deal:
        model: type[Deal] = SoloDeal if self.players == 1 else TableDeal
        deal: Deal = validation.parse(model, data, ValueError, "deal", forgiving=True)
        if mismatches := list(deal.mismatches(self.players, self.tasks)):
            raise ValueError(validation.summarise(mismatches, "deal"))
        return deal

    def next_deal(self, previous: Deal, rng: Rng) -> Deal:
        assert isinstance(previous, TableDeal)
        return self.deal(rng).model_copy(update={"first": (previous.first + 1) % self.players})

    def start(self, deal: Deal) -> UkiyoState:
        if isinstance(deal, SoloDeal):
            return start_solo(components(self.pack), bits.from_members(list(self.tasks)), list(deal.deck))
        hands = [bits.from_members(list(hand)) for hand in deal.hands]
        return start_table(components(self.pack), deal.first, hands, bool(self.options.lock_in))

    def narrate(self, before: UkiyoState, seat: int, move: int, after: UkiyoState) -> Account:
        return narration.narrate(self.pack, before, seat, move, after)

    def score_sheet(self, state: UkiyoState) -> tuple[SheetRow, ...]:
        return narration.score_sheet(self.pack, state)

    def draw_svg(self, view: UkiyoView, names: tuple[str, ...]) -> str:
        from zashiki.games.ukiyo import picture

        return picture.draw(view, names)

    def redeal(self, view: UkiyoView, rng: Rng) -> tuple[Deal, list[tuple[int, str]]]:
        moves = [(step.seat, step.move) for step in view.history if step.seat is not None and step.move]
        unseen = rng.shuffled(list(view.unseen))
        if self.players == 1:
            return SoloDeal(deck=(*(placed.card for placed in view.placed), *view.hand, *unseen)), moves
        hands = []
        for seat in range(self.players):
            hand = {placed.card for placed in view.placed if placed.seat == seat}
            hand.update(view.last_cards[seat : seat + 1], view.hand if seat == view.seat else ())
            hand.update([unseen.pop() for _ in range(HAND_SIZES[self.players] - len(hand))])
            hands.append(tuple(sorted(hand)))
        return TableDeal(first=view.first, hands=tuple(hands)), moves
