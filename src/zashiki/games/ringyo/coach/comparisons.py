"""Checks a candidate with a fuller search, and if it stands, prepares its comparison with another line.

Most are then measured by rollouts. Three kinds of error are plain from the rules, and often cost too little for
rollouts to measure: a wasted action, a foreseen flood ignored, and a last diplomat that raises the solo target. The
evaluation of the best round found each way gives the cost of the first two.
"""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from operator import attrgetter

from zashiki.base import bits
from zashiki.base.rng import Rng
from zashiki.core.view import rules_of
from zashiki.games.ringyo.coach import plain_errors
from zashiki.games.ringyo.coach.advice import Adviser, Turn, turn_of
from zashiki.games.ringyo.coach.budgets import EqualBudgets, SharedBudget, within_budget
from zashiki.games.ringyo.coach.decisions import Decision, Moves, group_moves, moves_of
from zashiki.games.ringyo.coach.effort import LEAST_PLAIN_ERROR, Effort
from zashiki.games.ringyo.coach.evidence import Evidence, Trace, doomed
from zashiki.games.ringyo.coach.plans import Plan, best_plan, expert, narrow_plan, plan_after, revalued, with_gift
from zashiki.games.ringyo.coach.reasons import differences, mistakes
from zashiki.games.ringyo.coach.rollouts import Rollouts
from zashiki.games.ringyo.guide.position import Position
from zashiki.games.ringyo.rules.moves import DONE, target_of, verb_of
from zashiki.games.ringyo.rules.phases.edo import TOP_DIPLOMAT
from zashiki.games.ringyo.rules.state import RingyoState
from zashiki.games.ringyo.strategy.evaluation.units import UNIT
from zashiki.games.ringyo.view.model import RingyoView
from zashiki.search.coaching import Comparison, Explanation, Line, Replay

_QUICK_DIVISOR = 4
"""A search with a quarter of the steps dismisses most false candidates, so it is run first."""
_SEARCH_NOISE = 3 * UNIT // 2
"""Two searches of equally good positions often differ by this much."""


class Comparisons:
    """Candidates share a budget, so ask for the likeliest first. Once it is spent, every answer is None."""

    def __init__(self, replay: Replay[RingyoView], effort: Effort, rollouts: Rollouts) -> None:
        self.replay = replay
        self.effort = effort
        self.rollouts = rollouts
        self.shared = SharedBudget(effort.steps.mistakes)
        self.praise_budget = SharedBudget(effort.steps.praises)
        self.adviser = Adviser(effort.steps.hint)

    def in_province(self, run: list[Decision]) -> Comparison | None:
        """Compares the run's first decision with a better one, each followed by the best round that can be found."""
        if self.shared.left <= 0:
            return None
        turn, played, real = turn_of(self.replay.view(run[0].at)), run[0].moves, moves_of(run)
        position = turn.position
        gives_up = plain_errors.gives_up_actions(position, played)
        for steps in (self.effort.steps.check // _QUICK_DIVISOR, self.effort.steps.check):
            # The player may have found a better continuation than the search does, so that is tried too.
            own, better = self._best_after(position, [played, real], steps), self._best_after(position, [()], steps)
            is_one_action = False
            if gives_up and (openings := plain_errors.with_spare_action(position, own.moves)):
                # The same round with one more action is compared without the noise of a second search.
                fuller = self._best_after(position, openings, steps)
                # Whatever else a search finds is no part of what one worker's action cost.
                is_one_action = better.value - fuller.value < _SEARCH_NOISE or (
                    plain_errors.places_worker(played) and fuller.value - own.value >= UNIT * LEAST_PLAIN_ERROR
                )
                better = fuller if is_one_action else better
            least = UNIT * LEAST_PLAIN_ERROR if is_one_action else _SEARCH_NOISE
            if better.value - own.value < least or _agree(played, better):
                return None
        hint = self._hint_unless_played(turn, played)
        if hint is None:
            return None
        is_relevant = not gives_up or (not is_one_action and plain_errors.uses_spare_action(played, hint.moves))
        if hint.value > better.value and is_relevant:
            better = hint
        if gives_up and plain_errors.uses_spare_action(played, better.moves):
            return _plain(position, own, better, mistakes.for_action_given_up(position, played, better))
        if _leaves_idle(position, (real, own.moves), better):
            return _plain(position, own, better, mistakes.for_idle_worker(position, real, better))
        return self._mistake_by_rollouts(run[0].at, position, own, better)

    def before_flood(self, run: list[Decision]) -> Comparison | None:
        """Compares the rest of the run, which a foreseen flood damaged, with a round that it would have spared."""
        if self.shared.left <= 0:
            return None
        turn, steps = turn_of(self.replay.view(run[0].at)), self.effort.steps.check
        position = turn.position
        own, better = self._best_after(position, [moves_of(run)], steps), self._best_after(position, [()], steps)
        lost, still_lost = (doomed(position.state, plan.end or position.state, position.seat) for plan in (own, better))
        # After a reveal the round went on in a later run, where the player may have seen to the flood.
        really_lost = lost & self._real_trace(run[0].at).flooded
        if not really_lost & ~still_lost or bits.count(lost) <= bits.count(still_lost) or _agree(run[0].moves, better):
            return self.in_province(run)
        if self._hint_unless_played(turn, run[0].moves) is None:
            return None
        explanation = mistakes.for_foreseen_flood(position, own, better, really_lost & ~still_lost)
        return _plain(position, own, better, explanation)

    def outside_province(self, decision: Decision) -> Comparison | None:
        if self.shared.left <= 0:
            return None
        turn, played = turn_of(self.replay.view(decision.at)), decision.moves
        position, better = turn.position, self._advised(turn)
        if better.first[-1] == played[-1]:
            return None
        budgets = EqualBudgets(self.effort.steps.check)
        own = with_gift(position, played, budgets)
        self.shared.used += budgets.cost
        if not (rise := plain_errors.target_raised(position, played)):
            return self._mistake_by_rollouts(decision.at, position, own, better)
        # The higher diplomat could take the same gift, so only its fee counts against it. A search would add noise.
        prices = expert(position).evaluator.prices
        fee = prices.worth(prices.weights.fee) if target_of(better.first[-1]) == TOP_DIPLOMAT else 0
        explanation = mistakes.for_last_diplomat(position, played[-1], better.first[-1])
        return _plain(position, replace(own, value=0), replace(better, value=UNIT * rise - fee), explanation)

    def praised(self, run: list[Decision]) -> Comparison | None:
        """Compares the run's first decision with a narrow beam's, if it beats the best that can follow that one."""
        shared, steps = self.praise_budget, self.effort.steps.check
        if shared.left <= 0:
            return None
        position, budgets = turn_of(self.replay.view(run[0].at)).position, EqualBudgets(steps)
        obvious = narrow_plan(position, self.effort.survey_width, budgets).first
        own, other = (plan_after(position, opening, budgets) for opening in (moves_of(run), obvious))
        best = best_plan(position, budgets)
        shared.used += budgets.cost
        if _agree(run[0].moves, other) or own.value - other.value < _SEARCH_NOISE or own.value < best.value - UNIT:
            return None
        evidence = Evidence(self._real_trace(run[0].at), is_praise=True)
        trial = self._trial(position, other, own, evidence, shared)
        if trial is None:
            return None
        explain = _with_lines(position, own, other, partial(differences.for_praise, position, evidence))
        return Comparison(lambda rng: -trial(rng), played=position.spell(own.first), explain=explain)

    def _best_after(self, position: Position, openings: list[Moves], steps: int) -> Plan:
        budgets = EqualBudgets(steps)
        plans = [
            plan_after(position, opening, budgets) if opening else best_plan(position, budgets)
            for opening in dict.fromkeys(openings)
        ]
        self.shared.used += budgets.cost
        return max(plans, key=attrgetter("value"))

    def _advised(self, turn: Turn) -> Plan:
        cost = self.adviser.cost
        plan = self.adviser.plan(turn)
        self.shared.used += self.adviser.cost - cost
        return plan

    def _hint_unless_played(self, turn: Turn, played: Moves) -> Plan | None:
        plan = self._advised(turn)
        return None if _agree(played, plan) else revalued(turn.position, plan)

    def _real_trace(self, at: int) -> Trace:
        """What followed in the game. It only keeps a reason from being untrue, and never decides what is a mistake."""
        last = self.replay.view(len(self.replay.steps))
        rules = rules_of(last)
        deal, spelt = rules.redeal(last, Rng(0))
        state: RingyoState = rules.start(deal)
        moves = [(mover, rules.parse(text)) for mover, text in spelt]
        for mover, move in moves[:at]:
            state.apply(mover, move)
        return self.rollouts.real_trace(state, moves[at:])

    def _trial(
        self, position: Position, worse: Plan, better: Plan, evidence: Evidence, shared: SharedBudget
    ) -> Callable[[Rng], float] | None:
        state, effort = Position.of(position.view).state, self.effort
        gap = partial(self.rollouts.difference, state, (worse.moves, _same_length(worse.moves, better.moves)), evidence)
        return within_budget(gap, shared, effort.most_trials, effort.steps.trial, effort.repeats)

    def _mistake_by_rollouts(self, at: int, position: Position, own: Plan, better: Plan) -> Comparison | None:
        evidence = Evidence(self._real_trace(at))
        trial = self._trial(position, own, better, evidence, self.shared)
        explain = partial(differences.for_mistake, position, evidence)
        return _mistake(position, own, better, trial, explain) if trial else None


def _plain(position: Position, own: Plan, better: Plan, explanation: Explanation) -> Comparison:
    return _mistake(position, own, better, lambda _: (own.value - better.value) / UNIT, lambda: explanation)


def _mistake(
    position: Position, own: Plan, better: Plan, trial: Callable[[Rng], float], explain: Callable[[], Explanation]
) -> Comparison:
    played, instead = position.spell(own.first), position.spell(better.first)
    return Comparison(trial, played=played, better=instead, explain=_with_lines(position, own, better, explain))


def _with_lines(
    position: Position, own: Plan, other: Plan, explain: Callable[[], Explanation]
) -> Callable[[], Explanation]:
    def line(plan: Plan) -> Line:
        """Without a closing `done`, which in solo would show made-up weather."""
        moves = plan.moves[:-1] if len(plan.moves) > 1 and verb_of(plan.moves[-1]) == DONE else plan.moves
        return Line(tuple((position.seat, text) for text in position.spell(moves)))

    return lambda: replace(explain(), played_line=line(own), other_line=line(other))


def _agree(played: Moves, plan: Plan) -> bool:
    """A player who follows one hint may be told by the next to go on with the same worker."""
    return played[: len(plan.first)] == plan.first


def _leaves_idle(position: Position, lines: tuple[Moves, Moves], better: Plan) -> bool:
    """Whether the worker was left with an action both in the game and at best, where the better one uses them all."""
    is_busy = plain_errors.places_worker(better.first) and not position.after(better.first).daimyo.actions
    return is_busy and all(plain_errors.actions_forfeited(position, moves) for moves in lines)


def _same_length(own: Moves, better: Moves) -> Moves:
    """Cuts `better` to as many decisions as `own`, so that the weaker rollout takes over both at the same point."""
    if verb_of(own[-1]) == DONE:
        return better
    return tuple(code for piece in group_moves(better)[: len(group_moves(own))] for code in piece)
