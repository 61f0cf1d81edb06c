"""Where each kind of puzzle is looked for. The filters only save time: `bots.puzzles.examine` decides."""

from collections.abc import Callable
from dataclasses import dataclass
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


def _solo(seed: int) -> dict[str, Any]:
    return {"challenge": 1 + seed * 7 % 20}


def _table(*counts: int, pack: str | None = None) -> Callable[[int], dict[str, Any]]:
    return lambda seed: {"players": counts[seed % len(counts)], "pack": pack}


def _cards_to_come(count: int) -> Callable[[Any], bool]:
    return lambda view: len(view.unseen) == count


def _few_good_moves(cards: int, missed_by: tuple[str, ...] = ()) -> Callable[[Any], bool]:
    """By the learned value, with so many cards in hand."""

    def is_promising(view: Any) -> bool:
        if view.phase != "play" or len(view.hand) != cards:
            return False
        state: Any = sample_state(view, Rng(0))
        value = TableValue(Evaluator(state.components), network("table"))
        value.set_mover(state)
        worth = {move: value.after(rules_of(view).parse(move)) / SURE for move in view.legal_moves}
        ranked = sorted(worth.values(), reverse=True)
        tries = (zashiki.bot(level, 0).choose(view) for level in missed_by)
        return ranked[0] > max(0.6, ranked[5] + 0.3) and all(worth[move] < ranked[0] - 0.3 for move in tries)

    return is_promising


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
_WEAK = ("casual", "club")
SOURCES = (
    Source("last card", "ukiyo", _solo, 8000, _cards_to_come(0), 3, 3, 150, 0.3),
    Source("two cards", "ukiyo", _solo, 8000, _cards_to_come(1), 3, 3, 150, 0.3),
    Source("last turn", "ukiyo", _table(2, 3, 2, pack=_TABLE_PACK), 8000, _few_good_moves(2), 8, 3, 150, 0.25),
    Source("two turns", "ukiyo", _table(2, pack=_TABLE_PACK), 8000, _few_good_moves(3), 4, 2, 150, 0.25),
    Source("deep endings", "ukiyo", _solo, 8000, _cards_to_come(2), 4, 4, 200, 0.3, most_found=0.5),
    Source("deep turns", "ukiyo", _table(2, pack=_TABLE_PACK), 8000, _few_good_moves(3, _WEAK), 8, 3, 300, 0.25, 0.5),
    Source("tie-break", "ukiyo", _table(2, pack=_TABLE_PACK), 2000, _is_tiebreak, 3, 3, 150, 0.3),
    Source("last rounds", "ringyo", _table(2, 1), 1000, _beats("casual", 3, range(5, 6)), 8, 3, 80, 1.5),
    Source("early rounds", "ringyo", _table(1, 1, 2), 1000, _beats("casual", 5, range(1, 5)), 5, 2, 40, 1.5),
    Source("floods", "ringyo", _table(1), 1000, _beats("flood-blind", 2.5, range(1, 6)), 3, 3, 80, 1.5, theme="Floods"),
    Source("claims", "ringyo", _table(2, 3), 1000, _has_rival_claims, 3, 3, 30, 2.5),
    Source("bids", "ringyo", _table(1), 1000, _bid_in(4), 3, 2, 8, 2.5),
    Source("last bids", "ringyo", _table(1), 1000, _bid_in(5), 2, 2, 12, 2.5),
)
