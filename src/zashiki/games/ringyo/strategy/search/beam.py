"""Beam search over a seat's Province phase, a step at a time. Compiled."""

from typing import Final, cast, final

from librt.vecs import extend, vec
from mypy_extensions import i64

from zashiki.base.bits import count, has, lowest
from zashiki.base.rng import Rng
from zashiki.games.ringyo.rules import solo
from zashiki.games.ringyo.rules.daimyo import NO_TILE, Daimyo
from zashiki.games.ringyo.rules.decks import GOALS
from zashiki.games.ringyo.rules.moves import (
    ARTISAN,
    BUILD,
    CHOOSE,
    DEMAND,
    EXPAND,
    FAVOR,
    GOAL,
    GREEN,
    HARVEST,
    HIRE,
    LAND,
    MUSTER,
    PLANT,
    VILLAGER,
    YELLOW,
    detail_of,
    move,
    way_of,
)
from zashiki.games.ringyo.rules.phases import demands, specials, workers
from zashiki.games.ringyo.rules.state import RingyoState
from zashiki.games.ringyo.strategy.evaluation.evaluator import WORK_DONE, WORKING, Evaluator
from zashiki.games.ringyo.strategy.evaluation.rivals import actions_left
from zashiki.games.ringyo.strategy.search.finalists import Finalists
from zashiki.games.ringyo.strategy.search.junctions import Junctions
from zashiki.games.ringyo.strategy.search.paying import payable_moves, preparation, rice_left
from zashiki.games.ringyo.strategy.search.pruning import Pruning
from zashiki.games.ringyo.strategy.search.steps import NONE, Step
from zashiki.games.ringyo.strategy.search.transpositions import Transpositions
from zashiki.search.budget import Budget
from zashiki.search.niches import Niches
from zashiki.search.shortlist import LOWEST

_PATIENCE: Final = 6  # Once only hires are left, the search ends after this many levels with no improvement.
_CROWDING: Final = 2500  # The penalty for sharing a niche, in thousandths of an action.
_OVERRUN: Final = 5000  # How far a pass of width 1 may overrun its effort, so that it can finish.
_TRIES_WHEN_OVER: Final = 150  # The most actions tried from one position once the budget is spent.
_SAMPLED_TRIES: Final = 160
_FEWEST_TRIES: Final = 8
_NARROW: Final = 12
_NEARLY_SPENT: Final = 930  # In thousandths of the budget.
_NO_LIMIT: Final = -1
_WAYS: Final = 4  # The most ways of paying that are tried for a cost in wood of any species.


@final
class Beam:
    """One pass at one width. After `search`, `complete` says whether the budget allowed all of it."""

    def __init__(self, evaluator: Evaluator, width: i64, budget: Budget, noise: i64, rng: Rng, prunes: bool) -> None:
        """A random amount below `noise` is added to each step's value, which weakens the lower levels."""
        self.evaluator = evaluator
        self.seat = evaluator.prices.seat
        self.step_cost = evaluator.prices.step_cost
        self.width = width
        self.budget = budget
        self.noise = noise
        self.rng = rng
        self.next = Niches(1, 0)
        self.transpositions = Transpositions(width, evaluator.parts)
        self.junctions = Junctions(evaluator.prices.slope)
        self.builds = vec[i64]()
        """The builds that the seat can pay for in the position being expanded, as moves with no area."""
        self.best_value: i64 = LOWEST
        self.complete = False
        self.tried: i64 = 0
        self.level = vec[Step]()
        """The steps that the search has reached, best first."""
        self.pruning = Pruning(evaluator.prices, width) if prunes else None
        self.finalists: Finalists | None = None
        self.last_value: i64 = LOWEST
        """That of the position last considered, or LOWEST if it was a repeat."""

    def search(self, root: Step, depth: i64 = _NO_LIMIT) -> Step:
        """The last step of the best plan that goes on from the root. It stops after `depth` levels."""
        if self.pruning is not None:
            taken = junctions_taken(root.state.seats[self.seat], root.junction != NONE)
            root.estimate = self.evaluator.value(root.state, WORKING, taken) + root.reveal_bonus
        best = root
        self.level = vec[Step]([root])
        stale: i64 = 0
        while len(self.level) and stale < _PATIENCE and depth:
            depth -= 1
            leader = self.level[0].state.seats[self.seat]
            stale = 0 if actions_left(leader) > 1 or leader.must_answer() else stale + 1
            self.next = Niches(self._width_now(), self.evaluator.prices.worth(_CROWDING))
            worst = self.level[self.width - 1] if len(self.level) == self.width else None
            for step in self.level:
                if not step.state.seats[self.seat].must_answer():
                    value = self.evaluator.value(step.state, WORK_DONE) + step.reveal_bonus
                    if self.finalists is not None:
                        self.finalists.offer(step, value)
                    if value > self.best_value:
                        best, self.best_value, stale = step, value, 0
                if self.budget.over and step.before is not None and self._must_stop():
                    return best if best.before is not None else step
                if self.pruning is not None:
                    self.pruning.branch(step, worst, self.next.niche(step.niche))
                self._branch(step)
            self.level = vec[Step]([cast(Step, step) for step in self.next.best_first()])
        self.complete = True
        return best

    def _width_now(self) -> i64:
        """A wide pass narrows when the budget is nearly spent, so that it can finish."""
        return self.width // 8 + 1 if self.width > _NARROW and self.budget.used() > _NEARLY_SPENT else self.width

    def _must_stop(self) -> bool:
        """Whether a spent budget ends the search now. Only an untimed pass of width 1 may overrun."""
        return self.width > 1 or self.budget.timed or self.budget.steps > self.budget.effort + _OVERRUN

    def _branch(self, step: Step) -> None:
        state = step.state
        daimyo = state.seats[self.seat]
        self.tried = 0
        if daimyo.must_answer():
            self._try_answers(step, daimyo)
            return
        self.junctions.refresh(daimyo, NONE)
        if specials.can_expand(daimyo):
            self._expand(step)
        if state.players == 1:
            self._solo_moves(step)
        self._find_builds(state, daimyo)
        if daimyo.actions:
            self._act(step, NONE, PLANT, workers.last_action(daimyo.worker), daimyo.reach)
        self.junctions.refresh(daimyo, step.junction)
        areas = self.junctions.reach(0)
        if daimyo.villagers or daimyo.rice >= specials.HIRE_RICE:
            self._act(step, VILLAGER, PLANT, HARVEST if daimyo.villagers else HARVEST - 1, areas)
        if daimyo.artisans:
            self._act(step, ARTISAN, PLANT, BUILD, areas)
        if daimyo.yellow:  # An artisan, if there is one, starts any action that he knows.
            self._act(step, YELLOW, MUSTER if daimyo.artisans else PLANT, workers.last_action(YELLOW), areas)
        if daimyo.green:
            self._act(step, GREEN, PLANT, workers.last_action(GREEN), areas)

    def _try_answers(self, step: Step, daimyo: Daimyo) -> None:
        if daimyo.tile != NO_TILE:
            self._expand(step)
            return
        for option in range(len(daimyo.choices[0].options)):
            self._try_without_worker(step, move(CHOOSE, option))

    def _find_builds(self, state: RingyoState, daimyo: Daimyo) -> None:
        self.builds = vec[i64]()
        for structure in range(len(state.parts.structures)):
            if workers.is_available(state.parts, daimyo, structure):
                self.builds = extend(self.builds, payable_moves(state, daimyo, move(BUILD, 0, structure), _WAYS))

    def _act(self, step: Step, worker: i64, first: i64, last: i64, reach: i64) -> None:
        """Tries the actions from `first` to `last`, by a new worker or, if `worker` is NONE, by the current one."""
        parts, daimyo = step.state.parts, step.state.seats[self.seat]
        for action in range(first, last + 1):
            if action == BUILD:
                self._build(step, worker, reach)
                continue
            areas = reach & workers.areas_for(parts, daimyo, action)
            while areas:
                self._try_action(step, worker, move(action, lowest(areas)), areas & -areas)
                areas &= areas - 1

    def _build(self, step: Step, worker: i64, reach: i64) -> None:
        parts, daimyo = step.state.parts, step.state.seats[self.seat]
        for build in self.builds:
            structure, way = detail_of(build), way_of(build)
            rice = rice_left(daimyo, parts.structures[structure].ways[way])
            areas = reach & workers.plots_for(parts, daimyo, structure)
            while areas:
                if rice >= daimyo.province.slope.row_costs[lowest(areas)]:
                    self._try_action(step, worker, move(BUILD, lowest(areas), structure, way), areas & -areas)
                areas &= areas - 1

    def _try_action(self, step: Step, worker: i64, code: i64, area: i64) -> None:
        self.tried += 1
        if (self.tried > _TRIES_WHEN_OVER and self.budget.over) or self._is_sampled_out():
            return
        pruning = self.pruning
        if pruning is not None and pruning.skips(step.state.seats[self.seat], worker, code):
            return
        state = step.state.fork(self.seat)
        daimyo = state.seats[self.seat]
        areas = step.areas | area
        if worker != NONE:
            areas = area
            _take_junction(step, daimyo)
            if not daimyo.unplaced(worker):
                state.apply(self.seat, move(HIRE))
            workers.start_turn(daimyo, worker)
        self._play(state, code)
        # A worker placed during the search has no junction yet. One placed before it has its junction and reach.
        junction_open = worker != NONE or step.junction != NONE
        if junction_open:
            daimyo.reach = self.junctions.reach(areas) if daimyo.actions else 0
        after = self._consider(step, state, code, junction_open)
        if pruning is not None and self.last_value != LOWEST:
            pruning.record(self.last_value)
        if after is not None:
            after.worker = worker
            after.areas = areas
            after.junction = self.junctions.least_missed(areas) if junction_open else NONE

    def _is_sampled_out(self) -> bool:
        """Where steps are costly, ever fewer of a position's later actions are tried, so that plans still run deep."""
        quota = max(_SAMPLED_TRIES // self.step_cost, _FEWEST_TRIES)
        return self.step_cost > 1 and self.tried > quota and self.rng.below(self.tried) >= quota

    def _expand(self, step: Step) -> None:
        sites = step.state.seats[self.seat].province.free_sites()
        while sites:
            state = step.state.fork(self.seat)
            daimyo = state.seats[self.seat]
            if daimyo.tile == NO_TILE:
                _take_junction(step, daimyo)
                daimyo.actions = 0
                state.apply(self.seat, move(EXPAND))
            state.apply(self.seat, move(LAND, lowest(sites)))
            self._consider(step, state, move(LAND, lowest(sites)), False)
            sites &= sites - 1

    def _solo_moves(self, step: Step) -> None:
        state, prices = step.state, self.evaluator.prices
        daimyo = state.seats[self.seat]
        tiles: i64 = demands.open_tiles(state, daimyo) & (prices.known_places >> 1)
        while tiles:
            for claim in payable_moves(state, daimyo, move(DEMAND, state.decks.demands[lowest(tiles)]), _WAYS):
                self._try_without_worker(step, claim)
            tiles &= tiles - 1
        if state.goals_gone < min(prices.known_goals, GOALS):
            if solo.can_score_goal(state):
                self._try_without_worker(step, move(GOAL))
            elif daimyo.favors:
                self._try_without_worker(step, move(FAVOR, _cheapest_favor(state, daimyo)))

    def _try_without_worker(self, step: Step, code: i64) -> None:
        state = step.state.fork(self.seat)
        self._play(state, code)
        after = self._consider(step, state, code, step.junction != NONE)
        if after is not None:
            after.areas = step.areas
            after.junction = step.junction

    def _play(self, state: RingyoState, code: i64) -> None:
        for split_or_join in preparation(state, self.seat, code):
            state.apply(self.seat, split_or_join)
        state.apply(self.seat, code)

    def _consider(self, step: Step, state: RingyoState, code: i64, junction_open: bool) -> Step | None:
        """Adds the position to the next level, unless it is a repeat or too poor. Returns its step if it was added."""
        daimyo = state.seats[self.seat]
        taken = junctions_taken(daimyo, junction_open)
        self.last_value = LOWEST
        if self.transpositions.seen(state, daimyo, taken):
            return None
        self.budget.spend(self.evaluator.step_cost)
        reveal_bonus = step.reveal_bonus + self.evaluator.reveal_value(step.state, state, taken)
        value = self.evaluator.value(state, WORKING, taken) + reveal_bonus
        self.last_value = value
        if self.noise:
            value += self.rng.below(self.noise)
        niche = self.next.niche(self.transpositions.niche)
        if value <= niche.bar():
            return None
        after = Step(value, state, step, code)
        after.reveal_bonus = reveal_bonus
        after.niche = self.transpositions.niche
        niche.add(after)
        return after


def junctions_taken(daimyo: Daimyo, junction_open: bool) -> i64:
    return count(daimyo.taken_low) + count(daimyo.taken_high) + (1 if junction_open else 0)


def _take_junction(step: Step, daimyo: Daimyo) -> None:
    if step.junction != NONE:
        daimyo.take(step.junction)


def _cheapest_favor(state: RingyoState, daimyo: Daimyo) -> i64:
    cheapest = lowest(daimyo.favors)
    for favor in range(len(state.parts.favors)):
        if has(daimyo.favors, favor) and state.parts.favors[favor].hp < state.parts.favors[cheapest].hp:
            cheapest = favor
    return cheapest
