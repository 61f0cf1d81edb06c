"""Ringyō, as shared code sees it."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any, Self

from zashiki.base import bits
from zashiki.base.english import counted
from zashiki.base.rng import Rng
from zashiki.core.history import Account
from zashiki.core.result import Result, SheetRow
from zashiki.core.ruleset import Ruleset
from zashiki.formats import validation
from zashiki.games.ringyo.pack import checked, setup
from zashiki.games.ringyo.pack.compile import components
from zashiki.games.ringyo.pack.deal import RingyoDeal, RingyoOptions, to_deal, to_decks
from zashiki.games.ringyo.pack.model import RingyoPack
from zashiki.games.ringyo.pack.notation import HELP, Notation, notation
from zashiki.games.ringyo.rules import scoring, solo
from zashiki.games.ringyo.rules import state as rules
from zashiki.games.ringyo.rules.decks import TILES, Decks
from zashiki.games.ringyo.rules.phases import edo
from zashiki.games.ringyo.rules.state import RingyoState
from zashiki.games.ringyo.text import narration, terminal
from zashiki.games.ringyo.text.refusals import Referee
from zashiki.games.ringyo.view.build import build, score_view
from zashiki.games.ringyo.view.model import RingyoView
from zashiki.games.ringyo.view.parts import DealtBoard, SetupView


@dataclass(frozen=True)
class Ringyo(Ruleset[RingyoPack, RingyoOptions, RingyoDeal, RingyoState]):
    name = "ringyo"
    title = "Ringyō"
    notation = HELP
    colours = terminal.COLOURS
    standard_path = Path(__file__).parent / "pack" / "standard.toml"
    pack_model = checked.RingyoPack
    options_model = RingyoOptions
    draw_text = staticmethod(terminal.draw)

    boards: setup.Boards = setup.Boards()  # noqa: RUF009 - a tuple
    """Those in play, once `for_deal` has set them."""

    def __post_init__(self) -> None:
        if self.options.hard and self.players > 1:
            raise ValueError("options: the hard side of the board is for one player only")

    def __reduce__(self) -> tuple[Any, ...]:
        return Ringyo, (self.pack, self.players, self.options, self.boards)

    @cached_property
    def names(self) -> Notation:
        return notation(setup.dealt(self.pack, self.boards))

    def for_deal(self, deal: RingyoDeal) -> Self:
        return self if deal.boards == self.boards else replace(self, boards=deal.boards)

    @property
    def pack_in_play(self) -> RingyoPack:
        return self._cached_pack if self.pack.setup else self.pack

    @property
    def _cached_pack(self) -> RingyoPack:
        """The cached copy of the pack in play. Lookups find it by identity, but compare an equal copy card by card."""
        return self.names.pack

    def deal(self, rng: Rng) -> RingyoDeal:
        parts = components(self._cached_pack)
        decks = Decks(parts, self.players)
        decks.fill(parts, rng)
        order = rng.shuffled(list(range(self.players)))
        return to_deal(self.pack, decks, order, setup.deal_boards(self.pack, rng))

    def read_deal(self, data: object) -> RingyoDeal:
        deal = validation.parse(RingyoDeal, data, ValueError, "deal", forgiving=True)
        if mismatches := list(deal.mismatches(self.pack, self.players)):
            raise ValueError(validation.summarise(mismatches, "deal"))
        return deal

    def start(self, deal: RingyoDeal) -> RingyoState:
        pack = self.for_deal(deal)._cached_pack
        return rules.start(components(pack), self.options.hard, to_decks(pack, deal), list(deal.order))

    def parse(self, text: str) -> int:
        return self.names.parse(text)

    def spell(self, move: int) -> str:
        return self.names.spell(move)

    def spell_all(self, moves: Iterable[int]) -> list[str]:
        return self.names.spell_all(moves)

    def refusal(self, state: RingyoState, seat: int, move: int) -> str:
        return Referee(self.names, state, seat).move(move)

    def narrate_start(self, state: RingyoState) -> Account:
        return narration.narrate_start(self.names, state, self._setup_view)

    def narrate(self, before: RingyoState, seat: int, move: int, after: RingyoState) -> Account:
        return narration.narrate(self.names, before, seat, move, after)

    def view(self, state: RingyoState, common: dict[str, Any]) -> RingyoView:
        return build(self.names, state, common | {"setup": self._setup_view})

    @cached_property
    def _setup_view(self) -> SetupView | None:
        dealt = [
            DealtBoard(number, setup.alternatives(self.pack, kind)[number - 1].name) if number else None
            for kind, number in zip(setup.KINDS, self.boards, strict=True)
        ]
        return SetupView(*dealt) if any(dealt) else None

    def result(self, state: RingyoState) -> Result:
        return replace(super().result(state), target=scoring.final_target(state) if self.players == 1 else None)

    def score_sheet(self, state: RingyoState) -> tuple[SheetRow, ...]:
        scores = [vars(score_view(state, seat, with_favors=True)) for seat in range(self.players)]
        parts = ["structures", "trees", "demands"] + ["rewards"] * any(score["rewards"] for score in scores)
        parts += ["goals"] * (self.players == 1) + ["favors"] * scoring.favors_score(state) + ["total"]
        rows = [SheetRow(part.title(), tuple(score[part] for score in scores), part == "total") for part in parts]
        totals = [score["total"] for score in scores]
        if self.players == 1:
            rows += _target_rows(state)
        elif totals.count(max(totals)) > 1:
            rows.append(SheetRow("Tie-break: demands", tuple(bits.count(daimyo.claimed) for daimyo in state.seats)))
        return tuple(rows)

    def draw_svg(self, view: RingyoView, names: tuple[str, ...]) -> str:
        from zashiki.games.ringyo import picture

        return picture.draw(view, names)

    def redeal(self, view: RingyoView, rng: Rng) -> tuple[RingyoDeal, list[tuple[int, str]]]:
        events = [event for step in view.history for event in step.events]
        decks = to_decks(self._cached_pack, view.seen)
        if view.seats[0].favors is None:
            # A spectator learns a solo player's favors only as they are spent, so they are dealt in that order.
            for index, event in enumerate(event for event in events if event.kind == "favor"):
                decks.favors[index] = event.data["favor"] - 1
        decks.fill(components(self._cached_pack), rng)

        bids: list[list[int]] = [[] for _ in view.seats]
        for event in events:
            if event.kind == "reveal" and event.seat is not None:
                bids[event.seat].append(event.data["value"])
        for seat, known in enumerate(view.seats):
            playable = edo.affordable(bits.from_members(list(known.diplomats)), known.rice)
            bids[seat].append(known.bid or edo.guess_bid(playable, rng))
        moves = []
        for step in view.history:
            if step.seat is not None:
                is_bid = step.events[0].kind == "diplomat"
                moves.append((step.seat, f"diplomat {bids[step.seat].pop(0)}" if is_bid else str(step.move)))
        return to_deal(self._cached_pack, decks, events[0].data["order"], self.boards), moves


def _target_rows(state: RingyoState) -> list[SheetRow]:
    """What the solo target is made of, then the target."""
    fulfilled, kept = bits.count(state.seats[0].claimed), bits.lowest(state.seats[0].diplomats)
    parts = {
        f"{counted(fulfilled, 'demand')} fulfilled": solo.FULFILLED_HP * fulfilled,
        f"{counted(TILES - fulfilled, 'demand')} not fulfilled": solo.UNFULFILLED_HP * (TILES - fulfilled),
        f"diplomat {kept} kept": state.side.diplomat_penalty * kept,
    }
    rows = [SheetRow(f"Target: {label}", (hp,)) for label, hp in parts.items() if hp]
    return [*rows, SheetRow("Target to beat", (scoring.final_target(state),))]
