"""Judges Ringyō puzzles. An answer is the rest of a Province phase, a bid, a gift or a claim."""

from collections import Counter
from collections.abc import Callable, Hashable
from dataclasses import replace
from functools import cached_property

from zashiki.base.english import counted
from zashiki.base.rng import Rng
from zashiki.core.view import rules_of
from zashiki.games.ringyo.coach.budgets import EqualBudgets, SharedBudget
from zashiki.games.ringyo.coach.decisions import Moves
from zashiki.games.ringyo.coach.effort import THOROUGH, Effort
from zashiki.games.ringyo.coach.evidence import Difference, Evidence, Fact, Trace
from zashiki.games.ringyo.coach.plans import best_plan, expert
from zashiki.games.ringyo.coach.reasons import differences
from zashiki.games.ringyo.coach.rollouts import Rollouts, horizon_of, redealt
from zashiki.games.ringyo.guide.position import Position
from zashiki.games.ringyo.rules.decks import ROUNDS
from zashiki.games.ringyo.rules.moves import DEMAND, DIPLOMAT, DONE, GIFT, JOIN, PLACE, SPLIT, STUDY, move, verb_of
from zashiki.games.ringyo.rules.state import RingyoState
from zashiki.games.ringyo.rules.table import DEMANDS, DIPLOMATS, GIFTS, PROVINCE
from zashiki.games.ringyo.strategy.evaluation.evaluator import WORK_DONE
from zashiki.games.ringyo.strategy.evaluation.rivals import actions_left
from zashiki.games.ringyo.strategy.search.paying import payable_moves, preparation
from zashiki.games.ringyo.view.model import RingyoView
from zashiki.search.puzzles import Answer, Judge, Standard, Tried

_STANDARD = Standard(1.5, 3, 0.5, choosing=(4,), confirming=(6, 6, 8), judging=(12, 12, 12))
_OF_PLANS = replace(_STANDARD, most_near=0.7)
"""Plans that differ only in a spare action are one idea, and many of the bots' tries are such."""
_MOST_ACTIONS = 8
"""In the best plan, hired workers included. A longer plan has too many ideas in it."""
_MOST_STEP_COST = 4
"""A pack that makes a search step slower than this makes no puzzles."""
_UNLIMITED = 10**9
_REDEALS = 8
"""The best plan must be legal in so many, which shows that it does not depend on a card still to be turned."""
_THEMES = {
    "flood": "Floods",
    "structure": "Building",
    "demand": "Demands",
    "target": "The last diplomat",
    "forestry": "Forestry",
    "trees": "Forestry",
    "goal": "Goals",
    "favor": "Favors",
    "idle": "Every action counts",
    "stores": "Stocking up",
}


class _Trials(Evidence):
    """No game was played on from a puzzle, so none can belie a difference."""

    def borne_out(self, count: Callable[[Trace], Counter[Fact]], least: float) -> list[Difference]:
        return self.differences(count, least)


class RingyoJudge(Judge):
    def __init__(self, view: RingyoView, latest: RingyoView, effort: Effort) -> None:
        self.view, self.latest, self.effort = view, latest, effort
        standard = _OF_PLANS if view.phase == "province" else _STANDARD
        self.standard = standard if effort is THOROUGH else replace(standard, judging=(6, 6))
        self.position = Position.of(view)
        self.state, self.seat = self.position.state, self.position.seat
        self._rollouts = Rollouts(self.seat, effort.rollout_width)
        self._traces: list[dict[Answer, Trace]] = []
        """Of each trial so far."""

    def goal(self) -> str:
        aim = "for the best final score" + " against the target" * (self.view.players == 1)
        if self.state.phase == PROVINCE:
            actions = actions_left(self.position.daimyo)
            left = f"Your workers have {counted(actions, 'action') if actions else 'no actions'} left"
            return f"Finish the round {aim}. {left}{', but you can hire' * ('hire' in self.view.legal_moves)}."
        choice = {
            DIPLOMATS: "Choose a diplomat and a gift" if self.view.players == 1 else "Choose a diplomat",
            GIFTS: "Choose a gift",
            DEMANDS: "Make your next claim, or claim no more,",
        }
        return f"{choice[self.state.phase]} {aim}."

    def is_complete(self, moves: Answer) -> bool:
        bid = GIFT if self.view.players == 1 else DIPLOMAT
        last = {PROVINCE: (DONE,), DIPLOMATS: (bid,), GIFTS: (GIFT,), DEMANDS: (DEMAND, DONE)}[self.state.phase]
        return any(verb_of(code) in last for code in self._codes(moves[-1:]))

    def is_shown(self, answer: Answer) -> bool:
        return verb_of(self._codes(answer)[-1]) not in (DONE, DIPLOMAT)

    def answers(self) -> list[Answer]:
        position, state = self.position, self.state
        if position.daimyo.must_answer() or expert(position).evaluator.prices.step_cost > _MOST_STEP_COST:
            return []
        if state.phase == PROVINCE:
            found = self._round() if actions_left(position.daimyo) <= _MOST_ACTIONS else []
        elif state.phase == DEMANDS:
            found = [(move(DONE),), *self._claims()]
        elif state.phase == GIFTS:
            found = _legal(position, GIFT)
        elif state.players > 1:
            found = _legal(position, DIPLOMAT)
        else:
            found = [bid + gift for bid in _legal(position, DIPLOMAT) for gift in _legal(position.after(bid), GIFT)]
        return [position.spell(moves) for moves in found]

    def _claims(self) -> list[Moves]:
        state, daimyo = self.state, self.position.daimyo
        demands = (move(DEMAND, state.decks.demands[tile]) for tile in range(state.tiles))
        ways = (code for demand in demands for code in payable_moves(state, daimyo, demand, 1))
        claims = ((*preparation(state, self.seat, code), code) for code in ways)
        return [claim for claim in claims if self._is_always_legal(claim)]

    def _round(self) -> list[Moves]:
        """The expert's plan, made anew after each card that it turns, unless it needs those very cards."""
        moves: Moves = ()
        while not moves or verb_of(moves[-1]) != DONE:
            steps = self.effort.steps.check if moves else self.effort.steps.hint // 2
            moves += best_plan(self.position.after(moves), EqualBudgets(steps)).moves
        is_short = sum(verb_of(code) <= STUDY for code in moves) <= _MOST_ACTIONS
        return [moves] if is_short and self._is_always_legal(moves) else []

    def _is_always_legal(self, moves: Moves) -> bool:
        return all(self._play(self._trace(seed), moves) for seed in range(_REDEALS))

    def key(self, answer: Answer) -> Hashable:
        """Junctions, the order of the moves and how logs are split make no difference of their own."""
        codes = self._codes(answer)
        if self.state.phase != PROVINCE:
            return tuple(code for code in codes if verb_of(code) not in (SPLIT, JOIN))
        trace = self._trace(0)
        self._play(trace, codes[:-1])
        actions = sorted(code for code in codes if verb_of(code) not in (PLACE, SPLIT, JOIN))
        return *actions, self._value(trace.state)

    @cached_property
    def _value(self) -> Callable[[RingyoState], int]:
        evaluator = expert(self.position).evaluator
        return lambda state: evaluator.value(state, WORK_DONE)

    def trial(self, answers: list[Answer], rng: Rng) -> list[float]:
        seed = rng.next()
        traces, worths = {answer: self._trace(seed) for answer in answers}, {}
        for answer, trace in traces.items():
            self._play(trace, self._codes(answer))
            budget = SharedBudget(_UNLIMITED)
            worths[answer] = self._rollouts.worth(trace.state, seed, horizon_of(self.state), budget, trace.apply)
        self._traces.append(traces)
        return [worths[answer] for answer in answers]

    def _trace(self, seed: int) -> Trace:
        """The puzzle's position, with all that the seat has not seen dealt afresh."""
        if self.latest.seen == self.view.seen:
            return Trace(redealt(self.state, self.seat, seed), self.seat, self.state.round)
        rules = rules_of(self.latest)
        deal, moves = rules.redeal(self.latest, Rng(seed))
        state: RingyoState = rules.start(deal)
        for mover, text in moves[: len(self.view.history) - 1]:
            state.apply(mover, rules.parse(text))
        return Trace(state, self.seat, self.state.round)

    def _play(self, trace: Trace, moves: Moves) -> bool:
        """Returns False at a move that needs a card which this redeal lacks. A rollout then plays the rest."""
        for code in moves:
            if code not in trace.state.moves(self.seat):
                return False
            trace.apply(self.seat, code)
        return True

    def _codes(self, answer: Answer) -> Moves:
        return tuple(map(self.position.names.parse, answer))

    def _evidence(self, worse: Answer, better: Answer) -> Evidence:
        pairs = [(each[worse], each[better]) for each in self._traces if worse in each and better in each]
        return _Trials(pairs[0][0], pairs=pairs)

    def theme(self, best: Answer, tempting: Answer) -> str | None:
        state, cause = self.state, differences.for_mistake(self.position, self._evidence(tempting, best)).cause
        if state.phase == PROVINCE or not cause:
            return _THEMES.get(cause)
        # Rollouts play less well than the expert, so a choice that it would not make may only suit them.
        advised = best_plan(self.position, EqualBudgets(self.effort.steps.hint // 2)).moves
        if self.key(self.position.spell(advised)) != self.key(best):
            return None
        if state.phase == DIPLOMATS:
            is_last = cause == "target" or (state.players == 1 and state.round == ROUNDS - 1)
            return "The last diplomat" if is_last else "Bidding"
        return "Gifts" if state.phase == GIFTS else "Demands"

    def merit(self, answer: Tried, tempting: Tried) -> str:
        other = "a tempting plan" if self.state.phase == PROVINCE else "a tempting choice"
        gain = answer.worth - tempting.worth
        if gain < self.standard.tolerance:
            return "Trial games cannot tell this from the best."
        lead = f"In trial games this does about {gain:.0f} HP better than {other}"
        return differences.for_solution(self.position, self._evidence(tempting.moves, answer.moves), lead)

    def shortfall(self, answer: Tried, best: Tried) -> str:
        how = differences.for_attempt(self.position, self._evidence(answer.moves, best.moves))
        return f"In trial games this does about {best.worth - answer.worth:.0f} HP worse than the best. {how}".strip()


def _legal(position: Position, verb: int) -> list[Moves]:
    return [(code,) for code in position.state.moves(position.seat) if verb_of(code) == verb]
