"""Where each kind of puzzle is looked for. The filters only save time: `bots.puzzles.examine` decides."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

import zashiki
from zashiki.base.rng import Rng
from zashiki.core.view import rules_of, sample_state
from zashiki.games.ringyo.coach.budgets import EqualBudgets
from zashiki.games.ringyo.coach.plans import expert
from zashiki.games.ringyo.guide.position import Position
from zashiki.games.ringyo.strategy.evaluation.evaluator import WORK_DONE
from zashiki.games.ringyo.strategy.evaluation.rivals import actions_left
from zashiki.games.ringyo.strategy.evaluation.units import UNIT
from zashiki.games.ringyo.strategy.levels import skill
from zashiki.games.ringyo.strategy.search.planner import Planner
from zashiki.games.ringyo.strategy.search.steps import Step
from zashiki.games.ukiyo.coach.effort import effort_for
from zashiki.games.ukiyo.coach.odds import odds_for
from zashiki.games.ukiyo.coach.puzzles import forked_card
from zashiki.games.ukiyo.strategy.evaluation.evaluator import Evaluator
from zashiki.games.ukiyo.strategy.learned.network import SURE
from zashiki.games.ukiyo.strategy.learned.table_value import TableValue
from zashiki.games.ukiyo.strategy.learned.weights import network

_QUICK = 2500
"""Search steps for a filter's plan."""
_MOST_STEPS = 6
"""The actions, demands and goals in a plan that is short."""


@dataclass(frozen=True)
class Source:
    name: str
    game: str
    set_up: Callable[[int], dict[str, Any]]
    """The arguments of `new_game`, by seed."""
    effort: int
    """Of the experts who play the games."""
    is_promising: Callable[[Any], bool]
    """Of the view of the seat to move."""
    wanted: int
    most_alike: int
    """The most that may share a theme."""
    games: int
    """The most games to look through."""
    least_lead: float
    """Of the best answer over every answer that is not as good."""
    most_found: float = 1
    """The largest share of the weaker bots' tries that may solve it."""
    theme: str | None = None
    is_careless: bool = False
    """Whether the experts ignore floods. They are made to foresee from round 3 all the same."""


def _solo(seed: int) -> dict[str, Any]:
    return {"challenge": 1 + seed * 7 % 20}


def _table(*counts: int, pack: str | None = None) -> Callable[[int], dict[str, Any]]:
    return lambda seed: {"players": counts[seed % len(counts)], "pack": pack}


def _wet(seed: int) -> dict[str, Any]:
    """A deal whose floods all come in the middle rounds. In most shuffles none costs enough to make a puzzle."""
    record = zashiki.new_game("ringyo", seed=seed).record()
    deal, cards = record["deal"], record["pack"]["weather"]
    rains, floods = (
        [card for card in deal["weather"] if cards[card - 1]["event"] == kind] for kind in ("rain", "flood")
    )
    return {"deal": deal | {"weather": rains[:4] + floods + rains[4:]}, "seed": None}


def _cards_to_come(count: int) -> Callable[[Any], bool]:
    return lambda view: len(view.unseen) == count


def _learned_values(view: Any) -> dict[int, float]:
    state: Any = sample_state(view, Rng(0))
    value = TableValue(Evaluator(state.components), network("table"))
    value.set_mover(state)
    return {move: value.after(move) / SURE for move in map(rules_of(view).parse, view.legal_moves)}


def _few_good_moves(view: Any) -> bool:
    """On the seat's last turn."""
    if view.phase != "play" or len(view.hand) != 2:
        return False
    ranked = sorted(_learned_values(view).values(), reverse=True)
    return ranked[0] > max(0.6, ranked[5] + 0.3)


def _club_misses(view: Any, needs_fork: bool = False) -> bool:
    """With two turns left."""
    if view.phase != "play" or len(view.hand) != 3:
        return False
    worth = _learned_values(view)
    ranked = sorted(worth, key=worth.__getitem__, reverse=True)
    obvious = rules_of(view).parse(zashiki.bot("club", 0).choose(view))
    if worth[ranked[0]] < max(0.6, worth[ranked[8]] + 0.15, worth[obvious] + 0.15 * (not needs_fork)):
        return False
    return not needs_fork or bool(forked_card(odds_for(view, effort_for(2, thorough=True)), ranked[0]))


def _is_tiebreak(view: Any) -> bool:
    return bool(view.phase == "tiebreak" and view.seat != view.first)


def _beats(level: str, hp: float, rounds: range) -> Callable[[Any], bool]:
    """Whether the expert's way to end the round is short, and looks so much better than that level's."""

    def is_promising(view: Any) -> bool:
        if view.phase != "province" or len(view.to_move) > 1 or view.round not in rounds:
            return False
        position = Position.of(view)
        daimyo = position.daimyo
        if daimyo.actions or daimyo.must_answer() or not 0 < actions_left(daimyo) + daimyo.rice // 2 <= _MOST_STEPS:
            return False
        planners = expert(position), Planner(position.state, position.seat, skill(level, view.players), Rng(0))
        best, other = (planner.best_line(EqualBudgets(_QUICK).budget()).last for planner in planners)
        value = planners[0].evaluator.value
        gain = value(best.state, WORK_DONE) - value(other.state, WORK_DONE)
        return gain >= hp * UNIT and _length(best) <= _MOST_STEPS

    return is_promising


def _length(step: Step) -> int:
    return 1 + _length(step.before) if step.before else 0


def _bid_in(*rounds: int) -> Callable[[Any], bool]:
    return lambda view: view.phase == "diplomat" and view.round in rounds and len(view.to_move) == view.players


def _has_rival_claims(view: Any) -> bool:
    claims = {move.split()[1] for move in view.legal_moves if move.startswith("demand")}
    return bool(view.phase == "demands" and view.round >= 4 and len(claims) > 1)


_TABLE_PACK = "ukiyo-table"
_DUEL = _table(2, pack=_TABLE_PACK)
SOURCES = (
    Source("last card", "ukiyo", _solo, 8000, _cards_to_come(0), 2, 2, 40, 0.3),
    Source("two cards", "ukiyo", _solo, 8000, _cards_to_come(1), 2, 2, 40, 0.3),
    Source("last turn", "ukiyo", _table(2, 3, 2, pack=_TABLE_PACK), 8000, _few_good_moves, 8, 3, 150, 0.25),
    Source("tie-break", "ukiyo", _DUEL, 2000, _is_tiebreak, 2, 2, 150, 0.3),
    Source("three cards", "ukiyo", _solo, 8000, _cards_to_come(2), 5, 5, 60, 0.3),
    Source("deep endings", "ukiyo", _solo, 8000, _cards_to_come(2), 3, 3, 200, 0.3, most_found=0.5),
    Source("forks", "ukiyo", _DUEL, 4000, partial(_club_misses, needs_fork=True), 3, 3, 120, 0.15, theme="A fork"),
    Source("two turns", "ukiyo", _DUEL, 4000, _club_misses, 4, 2, 120, 0.15, most_found=0.5),
    Source("last rounds", "ringyo", _table(2, 1), 1000, _beats("casual", 3, range(5, 6)), 11, 3, 80, 1.5),
    Source("early rounds", "ringyo", _table(1, 1, 2), 1000, _beats("casual", 5, range(1, 5)), 5, 2, 40, 1.5),
    Source("floods", "ringyo", _wet, 1000, _beats("flood-blind", 4, range(3, 5)), 2, 2, 80, 1.5, 1, "Floods", True),
    Source("claims", "ringyo", _table(2, 3), 1000, _has_rival_claims, 2, 2, 30, 2.5),
    Source("bids", "ringyo", _table(2), 1000, _bid_in(5), 1, 1, 40, 1.5),
    Source("last bids", "ringyo", _table(1), 1000, _bid_in(5), 2, 2, 12, 1.5),
)
