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
from zashiki.games.ukiyo.strategy.search.endgame import Endgame
from zashiki.games.ukiyo.strategy.search.halving import SuccessiveHalving
from zashiki.games.ukiyo.strategy.search.hand_belief import HandBelief
from zashiki.games.ukiyo.strategy.search.plan_follower import PlanFollower
from zashiki.games.ukiyo.view.model import UkiyoView
from zashiki.search.budget import Budget

_UNLIMITED = 1 << 40
_INFERENCE = 10_000
"""Ample steps for weighing every move that rivals have made."""
_EXACT_CARDS = 3
_OTHER_CARDS = 3
_PLANS = 4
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
        return self._expert(self.effort.hint)

    @cached_property
    def likely(self) -> int:
        """The best move by a much shorter search."""
        return self._expert(self.effort.quick)

    @cached_property
    def obvious(self) -> int:
        """The club bot's move."""
        return STRATEGY.plan(self.view, "club", Budget(effort=EFFORTS["club"]), Rng("hint"))[0]

    def _expert(self, effort: int) -> int:
        return STRATEGY.plan(self.view, "expert", Budget(effort=effort), Rng("hint"))[0]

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

    def _worth(self, trials: SuccessiveHalving, option: int) -> float:
        """The mean outcome of the trials, where a win is 1."""
        games, budget = self.effort.games, Budget(effort=_UNLIMITED)
        return max(sum(trials.sample(option, game, budget) for game in range(games)), 0) / (games * WIN)


class TableOdds(Odds):
    state: TableState

    def after(self, moves: list[int], rng: Rng) -> list[float]:
        return [calibration.at_table(self.state, share) for share in self.shares_won(moves, rng)]

    def shares_won(self, moves: list[int], rng: Rng) -> list[float]:
        trials = self._trials(moves, rng)
        return [self._worth(trials, option) for option in range(len(moves))]

    def endings(self, move: int) -> list[Ending]:
        trials, redeals, found = self._trials([move], Rng("endings")), Rng("redeals"), []
        for _ in range(self.effort.endings):
            start = self.state.copy()
            trials.belief.redeal(start, redeals)
            found.append(endings.at_table(trials.policy, start, move, trials.trial_rng))
        return found

    def best_placement(self, card: int) -> int:
        """Of this one card, by a short search."""
        rng, budget = Rng("placement"), Budget(effort=self.effort.quick // self.state.slowdown() + 1)
        ranked = multiplayer.candidates(self.evaluator, self.state, Budget(effort=budget.effort), rng)
        unranked = self.state.components.placements(self.state.tableau, bits.bit(card))
        moves = [move for move in ranked if card_of(move) == card] or list(unranked)
        return moves[self._trials(moves, rng).run(len(moves), 1, budget)[0]]

    def _trials(self, moves: list[int], rng: Rng) -> multiplayer.MoveTrials:
        return multiplayer.MoveTrials(self.evaluator, self.state, moves, self._belief(rng), rng)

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
        luck = rng.next()
        return [self._by_plan(self._tableau_after(move), 0, self.later, luck) for move in moves]

    def exactly(self, move: int) -> float | None:
        return self._ending(move) if bits.count(self.later) <= _EXACT_CARDS else None

    def endings(self, move: int) -> list[Ending]:
        after, shuffles, found = self._tableau_after(move), Rng("redeals"), []
        for luck in range(_PLANS):
            follower = self._plan(after, 0, self.later, luck)
            for _ in range(self.effort.endings // _PLANS):
                start = self.state.copy()
                start.reshuffle(0, shuffles)
                found.append(endings.in_solo(self.evaluator, follower, start, move, self.effort.planning))
        return found

    def gap(self, played: int, other: int, rng: Rng) -> float:
        """Plans are chosen after a next card is drawn, as a player's are. Otherwise a flexible move looks too bad."""
        if None not in (self.exactly(played), self.exactly(other)):
            return super().gap(played, other, rng)
        card, luck = rng.choice(bits.members(self.later)), rng.next()
        own, theirs = (
            self._by_plan(self._tableau_after(move), card, self.later & ~bits.bit(card), luck)
            for move in (played, other)
        )
        return own - theirs

    def luck_of_card(self, rng: Rng) -> float:
        """The chance with this card next, less the average over cards. One method for all cancels its bias."""
        turned_up, others, luck = self.state.turned_up(), bits.members(self.later), rng.next()
        either = self.later | bits.bit(turned_up)
        cards = [turned_up, *(others.pop(rng.below(len(others))) for _ in range(min(_OTHER_CARDS, len(others))))]
        own, *rest = (self._by_plan(self.state.tableau, card, either & ~bits.bit(card), luck) for card in cards)
        return (own - statistics.fmean(rest or [own])) * (1 - 1 / len(bits.members(either)))

    def _tableau_after(self, move: int) -> Tableau:
        return self.state.components.after(self.state.tableau, move)

    def _work_out(self, move: int) -> float | None:
        budget = Budget(effort=self.effort.exact)
        chance = Endgame(self.evaluator, self.state.tasks, budget).chance(self._tableau_after(move), self.later)
        return None if budget.over else chance / WIN

    def _by_plan(self, tableau: Tableau, card: int, later: int, luck: int) -> float:
        return calibration.in_solo(bits.count(later), self.plan_worth(tableau, card, later, luck))

    def plan_worth(self, tableau: Tableau, card: int, later: int, luck: int) -> float:
        """Chooses a plan by trial, then tries it on other shuffles. `card` comes next, unless it is 0."""
        final = solo.PlanTrials(card, later, Rng(f"shuffle/{luck}"))
        final.add(self._plan(tableau, card, later, luck), solo.UNCHOSEN)
        return self._worth(final, 0)

    def _plan(self, tableau: Tableau, card: int, later: int, luck: int) -> PlanFollower:
        rng, budget = Rng(f"plan/{luck}"), Budget(effort=self.effort.planning)
        return solo.best_plans(self.evaluator, self.state.tasks, tableau, card, later, 1, budget, rng)[0]


def odds_for(view: UkiyoView, effort: Effort) -> Odds:
    state = sample_state(view, Rng(0))
    assert isinstance(state, SoloState | TableState)
    return SoloOdds(view, state, effort) if isinstance(state, SoloState) else TableOdds(view, state, effort)
