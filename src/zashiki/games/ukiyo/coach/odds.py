"""A seat's chance of winning after a move, from its view alone."""

import statistics
from abc import ABC, abstractmethod
from functools import cache, cached_property

from zashiki.base import bits
from zashiki.base.rng import Rng
from zashiki.core.view import sample_state
from zashiki.games.ukiyo.coach import calibration, endings
from zashiki.games.ukiyo.coach.effort import Effort
from zashiki.games.ukiyo.coach.endings import Ending
from zashiki.games.ukiyo.pack import notation
from zashiki.games.ukiyo.rules.moves import card_of
from zashiki.games.ukiyo.rules.state import SoloState, TableState, UkiyoState
from zashiki.games.ukiyo.rules.tableau import Tableau
from zashiki.games.ukiyo.strategy import EFFORTS, STRATEGY, multiplayer, solo
from zashiki.games.ukiyo.strategy.evaluation.evaluator import Evaluator
from zashiki.games.ukiyo.strategy.evaluation.win_chance import WIN
from zashiki.games.ukiyo.strategy.learned.network import SURE, chance_of
from zashiki.games.ukiyo.strategy.learned.table_value import TableValue
from zashiki.games.ukiyo.strategy.learned.weights import network
from zashiki.games.ukiyo.strategy.search.endgame import Endgame
from zashiki.games.ukiyo.strategy.search.hand_belief import HandBelief
from zashiki.games.ukiyo.strategy.search.plan_value import PlanValue
from zashiki.games.ukiyo.view.model import UkiyoView
from zashiki.search.budget import Budget

_INFERENCE = 10_000
"""Ample steps for weighing every move that rivals have made."""
_EXACT_CARDS = 3
_MOST_TRIALS = 200
_PLANS_COMPARED = 12
_PLANS_FOLLOWED = 4
"""Solo endings follow several plans, so that one plan's weak task is not blamed on the move."""


class Odds(ABC):
    """For a view whose seat is to move."""

    def __init__(self, view: UkiyoView, state: UkiyoState, effort: Effort) -> None:
        """The state is a redeal of the view."""
        self.view = view
        self.state = state
        self.effort = effort.slowed(state.slowdown())
        self.evaluator = Evaluator(state.components)

    @cached_property
    def advised(self) -> int:
        """The hint's move."""
        return STRATEGY.plan(self.view, "expert", Budget(effort=self.effort.hint), Rng("hint"))[0]

    @cached_property
    def obvious(self) -> int:
        """The club bot's move."""
        return STRATEGY.plan(self.view, "club", Budget(effort=EFFORTS["club"]), Rng("hint"))[0]

    @abstractmethod
    def after(self, moves: list[int], rng: Rng) -> list[float]:
        """An estimate for each move, all from the same sampled deals."""

    @abstractmethod
    def endings(self, move: int) -> list[Ending]:
        """Trial games that start with the move. Every move gets the same redeals, in the same order."""

    def gap(self, played: int, other: int, rng: Rng) -> float:
        """The chance after the played move, less that after the other."""
        own, theirs = self.after([played, other], rng)
        return own - theirs

    def exactly(self, move: int) -> float | None:
        """The chance with best play after the move, if it can be worked out."""
        return None


class TableOdds(Odds):
    state: TableState

    def __init__(self, view: UkiyoView, state: TableState, effort: Effort) -> None:
        super().__init__(view, state, effort)
        self.value = TableValue(self.evaluator, network("table"))

    def after(self, moves: list[int], rng: Rng) -> list[float]:
        return [calibration.at_table(self.state, *each) for each in self.estimates(moves, rng)]

    def estimates(self, moves: list[int], rng: Rng) -> list[tuple[float, float]]:
        """For each move, the mean of its trials and its learned value."""
        trials, budget = self._trials(moves, rng), Budget(effort=self.effort.estimate * len(moves))
        options = range(len(moves))
        results: list[list[int]] = []
        while len(results) < _MOST_TRIALS and not budget.over:
            results.append([trials.sample(option, len(results), budget) for option in options])
        means = map(statistics.fmean, zip(*results, strict=True))
        return [(mean / SURE, trials.worth(option) / SURE) for option, mean in enumerate(means)]

    def endings(self, move: int) -> list[Ending]:
        trials, redeals, found = self._trials([move], Rng("endings")), Rng("redeals"), []
        for _ in range(self.effort.endings):
            start = self.state.copy()
            trials.belief.redeal(start, redeals)
            found.append(endings.at_table(trials.policy, start, move, trials.trial_rng))
        return found

    def best_placement(self, card: int) -> int:
        """Of this one card, by a short search."""
        rng, budget = Rng("placement"), Budget(effort=2 * self.effort.estimate)
        ranked = multiplayer.candidates(self.value, self.state, Budget(effort=budget.effort), rng)
        unranked = self.state.components.placements(self.state.tableau, bits.bit(card))
        moves = [move for move in ranked if card_of(move) == card] or list(unranked)
        return moves[self._trials(moves, rng).run(len(moves), 1, budget)[0]]

    def _trials(self, moves: list[int], rng: Rng) -> multiplayer.MoveTrials:
        return multiplayer.MoveTrials(self.value, self.state, moves, self._belief(rng), rng)

    def _belief(self, rng: Rng) -> HandBelief:
        history = [notation.parse(step.move) for step in self.view.history if step.move]
        budget = Budget(effort=_INFERENCE // self.state.slowdown() + 1)
        return multiplayer.infer_hands(self.evaluator, self.state, history, budget, rng)


class SoloOdds(Odds):
    state: SoloState

    def __init__(self, view: UkiyoView, state: SoloState, effort: Effort) -> None:
        super().__init__(view, state, effort)
        self.later = solo.undrawn(state)
        self._ending = cache(self._work_out)

    def after(self, moves: list[int], rng: Rng) -> list[float]:
        exact = [chance for move in moves if (chance := self.exactly(move)) is not None]
        if len(exact) == len(moves):
            return exact
        return self.roughly(moves, rng)

    def roughly(self, moves: list[int], rng: Rng) -> list[float]:
        """As `after`, but it never takes the time to work an ending out."""
        luck = rng.next()
        return [calibration.in_solo(bits.count(self.later), self.estimate(move, luck)) for move in moves]

    def estimate(self, move: int, luck: int) -> float:
        """The learned chance after the move, if each next card is laid for the plan that it suits best."""
        plans = self._plans(move, luck)
        return statistics.fmean(
            max(_chance_with(plan, card, self.later & ~bits.bit(card)) for plan in plans)
            for card in bits.members(self.later)
        )

    def exactly(self, move: int) -> float | None:
        return self._ending(move) if bits.count(self.later) <= _EXACT_CARDS else None

    def endings(self, move: int) -> list[Ending]:
        shuffles, found = Rng("redeals"), []
        for luck in range(_PLANS_FOLLOWED):
            plan = self._plans(move, luck)[0]
            for _ in range(self.effort.endings // _PLANS_FOLLOWED):
                start = self.state.copy()
                start.reshuffle(0, shuffles)
                found.append(endings.in_solo(self.evaluator, plan, start, move, self.effort.estimate))
        return found

    def _tableau_after(self, move: int) -> Tableau:
        return self.state.components.after(self.state.tableau, move)

    def _work_out(self, move: int) -> float | None:
        budget = Budget(effort=self.effort.exact)
        chance = Endgame(self.evaluator, self.state.tasks, budget).chance(self._tableau_after(move), self.later)
        return None if budget.over else chance / WIN

    def _plans(self, move: int, luck: int) -> list[PlanValue]:
        after, budget, rng = self._tableau_after(move), Budget(effort=self.effort.estimate), Rng(f"plan/{luck}")
        found = solo.best_plans(self.evaluator, network("solo"), self.state.tasks, after, self.later, budget, rng)
        return found[:_PLANS_COMPARED]


def _chance_with(plan: PlanValue, card: int, later: int) -> float:
    plan.best_spot(plan.start, card, later)
    return chance_of(plan.worth) / SURE


def odds_for(view: UkiyoView, effort: Effort) -> Odds:
    state = sample_state(view, Rng(0))
    assert isinstance(state, SoloState | TableState)
    return SoloOdds(view, state, effort) if isinstance(state, SoloState) else TableOdds(view, state, effort)
