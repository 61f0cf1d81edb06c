"""Ringyō's moves, cards and views, numbered for research interfaces."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import product
from typing import Any, ClassVar

from zashiki.core.observer import Observer
from zashiki.core.record import MAX_MOVES
from zashiki.envs.encoding import Encoding, Pile
from zashiki.games.ringyo.pack.compile import components
from zashiki.games.ringyo.pack.deal import RingyoDeal, arrange, describe, to_deal, to_decks
from zashiki.games.ringyo.pack.model import DIPLOMAT_VALUES
from zashiki.games.ringyo.pack.notation import WORKERS
from zashiki.games.ringyo.rules import moves, seen_cards
from zashiki.games.ringyo.rules.decks import ROUNDS, Decks, last_shuffle
from zashiki.games.ringyo.rules.state import RingyoState
from zashiki.games.ringyo.rules.table import DIPLOMATS
from zashiki.games.ringyo.ruleset import Ringyo
from zashiki.games.ringyo.view import observation

_DECKS = ("gifts", "weather", "forecasts", "demands", "goals", "favors")


@dataclass(frozen=True)
class _RoundDeck(Pile):
    """A deck that is dealt evenly to the rounds, and reshuffled when it runs out."""

    def undrawn(self, drawn: Sequence[int]) -> Counter[int]:
        per_round = self.size // ROUNDS
        start = last_shuffle(len(drawn), len(self.cards), per_round)
        return super().undrawn(drawn[start - start % per_round :])


class RingyoEncoding(Encoding[Ringyo]):
    """A card's number here is its position in the pack, from 0; a land tile has the number of its species."""

    options: ClassVar[dict[str, Any]] = {"hard": False}

    def list_moves(self) -> Iterable[int]:
        pack, names = self.rules.pack_in_play, self.rules.names
        areas, species = range(len(names.areas)), range(len(pack.species))
        targets = {
            **dict.fromkeys((*range(moves.STUDY + 1), moves.LAND), areas),
            moves.PLACE: range(len(names.junctions)),
            moves.SPLIT: species,
            moves.JOIN: species,
            moves.FORESEE: range(pack.weather_per_round),
            moves.DIPLOMAT: DIPLOMAT_VALUES,
            moves.GIFT: range(len(pack.gifts)),
            moves.DEMAND: range(len(pack.demands)),
            moves.FAVOR: range(len(pack.favors)),
            moves.CHOOSE: range(self._most_options),
        }
        details = {
            moves.BUILD: len(pack.structures),
            moves.PLACE: len(WORKERS),
            moves.SPLIT: moves.SPLITS,
            moves.JOIN: len(moves.PARTS),
        }
        for verb in range(moves.CHOOSE + 1):
            for target, detail in product(targets.get(verb, range(1)), range(details.get(verb, 1))):
                for way in range(len(names.ways(moves.move(verb, target, detail)))):
                    yield moves.move(verb, target, detail, way)

    def list_piles(self) -> Iterable[Pile]:
        pack, players = self.rules.pack_in_play, self.rules.players
        blank = Decks(components(pack), players)
        yield Pile("order", tuple(range(players)), players)
        for name in _DECKS:
            kind = _RoundDeck if name in ("gifts", "weather", "forecasts") else Pile
            yield kind(name, tuple(range(len(getattr(pack, name)))), len(getattr(blank, name)))
        for seat in range(players):
            yield Pile(f"lands of seat {seat}", tuple(components(pack).lands), len(pack.lands))

    @cached_property
    def _most_options(self) -> int:
        return max(len(reward.one_of) for reward in self.rules.pack.rewards.values())

    def observe(self, out: Observer, state: Any, seat: int, played: list[tuple[int, int]]) -> None:
        observation.observe(out, state, seat, self._most_options)

    def longest_game(self) -> int:
        return MAX_MOVES

    def deal(self, draws: Sequence[Sequence[int]]) -> RingyoDeal:
        order, *piles = draws
        decks = Decks(components(self.rules.pack_in_play), self.rules.players)
        for name, cards in zip(_DECKS, piles, strict=False):
            arrange(getattr(decks, name), cards)
        arrange(decks.lands, [tile for pile in piles[len(_DECKS) :] for tile in pile])
        return to_deal(self.rules.pack_in_play, decks, order, self.rules.boards)

    def draws(self, deal: RingyoDeal) -> Sequence[Sequence[int]]:
        decks = to_decks(self.rules.pack_in_play, deal)
        lands = (list(decks.land_pile(seat)) for seat in range(self.rules.players))
        return [deal.order, *(list(getattr(decks, name)) for name in _DECKS), *lands]

    def seen(self, deal: RingyoDeal, state: RingyoState, seat: int) -> str:
        known = vars(describe(self.rules.pack_in_play, seen_cards.seen(state, seat)))
        return ", ".join(f"{name} {cards}" for name, cards in {"order": deal.order, **known}.items())

    def hidden(self, state: RingyoState, seat: int, played: Sequence[tuple[int, int]]) -> Iterable[int]:
        if state.phase != DIPLOMATS:
            return ()
        bids = [index for index, (_, move) in enumerate(played) if moves.verb_of(move) == moves.DIPLOMAT]
        return [index for index in bids[state.round * state.players :] if played[index][0] != seat]
