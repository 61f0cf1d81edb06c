"""A seat's chance of winning after a move, from its view alone."""

import statistics
from abc import ABC, abstractmethod
from functools import cache, cached_property

from zashiki.base import bits
from zashiki.base.rng import Rng
from zashiki.core.view import sample_state
from zashiki.games.ukiyo.coach.effort import Effort
from zashiki.games.ukiyo.pack import notation
from zashiki.games.ukiyo.rules.state import SoloState, TableState, UkiyoState
from zashiki.games.ukiyo.rules.tableau import Tableau
from zashiki.games.ukiyo.strategy import STRATEGY, multiplayer, solo
from zashiki.games.ukiyo.strategy.evaluation.evaluator import Evaluator
from zashiki.games.ukiyo.strategy.evaluation.win_chance import WIN
from zashiki.games.ukiyo.strategy.search.endgame import Endgame
from zashiki.games.ukiyo.strategy.search.halving import SuccessiveHalving
from zashiki.games.ukiyo.view.model import UkiyoView
from zashiki.search.budget import Budget

_UNLIMITED = 1 << 40
_INFERENCE = 10_000
"""Ample steps for weighing every move that rivals have made."""
_EXACT_CARDS = 3
_OTHER_CARDS = 3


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
        return self._expert(self.effort.hint)

    @cached_property
    def likely(self) -> int:
        """The best move by a much shorter search."""
        return self._expert(self.effort.quick)

    def _expert(self, effort: int) -> int:
        return STRATEGY.plan(self.view, "expert", Budget(effort=effort), Rng("hint"))[0]

    @abstractmethod
    def after(self, moves: list[int], rng: Rng) -> list[float]:
        """An estimate for each move, all from the same sampled deals."""

    def gap(self, played: int, rng: Rng) -> float:
        """The chance after this move, less that after the hint's."""
        own, better = self.after([played, self.advised], rng)
        return own - better

    def exactly(self, move: int) -> float | None:
        """The chance with best play after the move, if it can be worked out."""
        return None

    def _wins(self, trials: SuccessiveHalving, option: int) -> float:
        games = self.effort.games
        return sum(trials.sample(option, game, Budget(effort=_UNLIMITED)) >= WIN for game in range(games)) / games


class TableOdds(Odds):
    state: TableState

    def after(self, moves: list[int], rng: Rng) -> list[float]:
        history = [notation.parse(step.move) for step in self.view.history if step.move]
        belief = multiplayer.infer_hands(
            self.evaluator, self.state, history, Budget(effort=_INFERENCE // self.state.slowdown() + 1), rng
        )
        trials = multiplayer.MoveTrials(self.evaluator, self.state, moves, belief, rng)
        return [self._wins(trials, option) for option in range(len(moves))]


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
        luck = rng.next()
        return [self._by_plan(self._tableau_after(move), 0, self.later, luck) for move in moves]

    def exactly(self, move: int) -> float | None:
        return self._ending(move) if bits.count(self.later) <= _EXACT_CARDS else None

    def gap(self, played: int, rng: Rng) -> float:
        """Plans are chosen after a next card is drawn, as a player's are. Otherwise a flexible move looks too bad."""
        if None not in (self.exactly(played), self.exactly(self.advised)):
            return super().gap(played, rng)
        card, luck = rng.choice(bits.members(self.later)), rng.next()
        own, better = (
            self._by_plan(self._tableau_after(move), card, self.later & ~bits.bit(card), luck)
            for move in (played, self.advised)
        )
        return own - better

    def luck_of_card(self, rng: Rng) -> float:
        """The chance with this card next, less the average over cards. One method for all cancels its bias."""
        turned_up, others, luck = self.state.turned_up(), bits.members(self.later), rng.next()
        either = self.later | bits.bit(turned_up)
        cards = [turned_up, *(others.pop(rng.below(len(others))) for _ in range(min(_OTHER_CARDS, len(others))))]
        own, *rest = (self._by_plan(self.state.tableau, card, either & ~bits.bit(card), luck) for card in cards)
        return (own - statistics.fmean(rest or [own])) * (1 - 1 / len(bits.members(either)))

    def hardest_task(self, move: int) -> int | None:
        """The task whose removal would raise the chance after the move most, if one stands out."""
        tasks, after = bits.members(self.state.tasks), self._tableau_after(move)
        if len(tasks) == 1:
            return None
        *_, second, first = sorted((self._by_plan(after, 0, self.later, 0, bits.bit(task)), task) for task in tasks)
        return first[1] if first[0] - second[0] >= self.effort.standard.least_mistake else None

    def _tableau_after(self, move: int) -> Tableau:
        return self.state.components.after(self.state.tableau, move)

    def _work_out(self, move: int) -> float | None:
        budget = Budget(effort=self.effort.exact)
        chance = Endgame(self.evaluator, self.state.tasks, budget).chance(self._tableau_after(move), self.later)
        return None if budget.over else chance / WIN

    def _by_plan(self, tableau: Tableau, card: int, later: int, luck: int, removed: int = 0) -> float:
        """Chooses a plan by trial, then counts its wins on other shuffles. `card` comes next, unless it is 0."""
        rng, budget = Rng(f"plan/{luck}"), Budget(effort=self.effort.planning)
        best = solo.best_plans(self.evaluator, self.state.tasks & ~removed, tableau, card, later, 1, budget, rng)[0]
        final = solo.PlanTrials(card, later, Rng(f"shuffle/{luck}"))
        final.add(best, solo.UNCHOSEN)
        return self._wins(final, 0)


def odds_for(view: UkiyoView, effort: Effort) -> Odds:
    state = sample_state(view, Rng(0))
    assert isinstance(state, SoloState | TableState)
    return SoloOdds(view, state, effort) if isinstance(state, SoloState) else TableOdds(view, state, effort)
