"""A solo position copied from a real table, and advice on it."""

import statistics
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from zashiki.base import build
from zashiki.base.rng import Rng
from zashiki.core.game import Game
from zashiki.formats import validation
from zashiki.games.ukiyo.coach import calibration, reasons
from zashiki.games.ukiyo.coach.effort import effort_for
from zashiki.games.ukiyo.coach.odds import odds_for
from zashiki.games.ukiyo.pack import notation
from zashiki.games.ukiyo.pack.deal import SoloDeal, UkiyoOptions
from zashiki.games.ukiyo.pack.model import UkiyoPack
from zashiki.games.ukiyo.rules.moves import PASS, card_of
from zashiki.games.ukiyo.ruleset import Ukiyo
from zashiki.games.ukiyo.view.model import UkiyoView

_ESTIMATES = 4


@dataclass(frozen=True)
class Advice:
    moves: tuple[str, ...]
    reason: str
    chance: float
    """Of winning, after the move."""
    exact: bool
    """Whether every order of the remaining cards was worked out, not sampled."""


def set_up(pack: UkiyoPack, options: Mapping[str, Any], moves: Sequence[str], turned_up: int | None) -> UkiyoView:
    """The view after these placements. Until a card is turned up it has no hand and no legal move."""
    rules = Ukiyo(pack, 1, validation.parse(UkiyoOptions, options, ValueError, "options"))
    start = _view(Game(rules, rules.deal(Rng(0))))
    left = sorted((*start.hand, *start.unseen))
    drawn = [card_of(move) for move in map(notation.parse, moves) if move != PASS]
    drawn += [] if turned_up is None else [turned_up]
    for card in drawn:
        if card not in left:
            cause = "is one of the tasks" if card in start.tasks else "has been placed already"
            raise ValueError(f"Card {card} {cause}." if 1 <= card <= len(pack.cards) else f"There is no card {card}.")
        left.remove(card)
    game = Game(rules, SoloDeal(deck=(*drawn, *left)))
    for move in moves:
        game.play(0, move)
    view = _view(game)
    if turned_up is not None:
        return view
    *earlier, last = view.history
    last = replace(last, events=tuple(event for event in last.events if event.kind != "turn_up"))
    return replace(view, hand=(), unseen=tuple(left), legal_moves=(), history=(*earlier, last))


def _view(game: Game) -> UkiyoView:
    view = game.view(0)
    assert isinstance(view, UkiyoView)
    return view


def advise(view: UkiyoView) -> Advice:
    """The hint's placement, and the chance that a review would give it."""
    odds = odds_for(view, effort_for(1, build.is_compiled()))
    move, rng = odds.advised, Rng("by hand")
    chance = statistics.fmean(odds.after([move], rng)[0] for _ in range(_ESTIMATES))
    exact = odds.exactly(move) is not None
    assumption = "The chance assumes best play." if exact else calibration.SOLO_ASSUMPTION
    reason = f"{reasons.in_solo(odds, move)} {assumption if view.unseen else ''}".strip()
    return Advice((notation.spell(move),), reason, chance, exact)
