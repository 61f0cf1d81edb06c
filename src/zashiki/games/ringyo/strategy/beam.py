"""Beam search over a seat's Province phase, a step at a time. Compiled."""

from typing import Final, cast, final

from librt.vecs import append, vec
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
from zashiki.games.ringyo.rules.phases import specials, workers
from zashiki.games.ringyo.rules.state import RingyoState
from zashiki.games.ringyo.strategy.evaluation import RESTING, WORKING, Evaluator
from zashiki.games.ringyo.strategy.junctions import Junctions
from zashiki.games.ringyo.strategy.paying import affordable_tiles, payable_ways, rice_left
from zashiki.games.ringyo.strategy.race import actions_in_hand
from zashiki.games.ringyo.strategy.repeats import Repeats
from zashiki.games.ringyo.strategy.steps import NONE, Step, preparation
from zashiki.search.budget import Budget
from zashiki.search.niches import Niches
from zashiki.search.shortlist import LOWEST

_PATIENCE: Final = 6  # Steps with no better place to stop, once only hires are left, before the search gives up.
_CROWDING: Final = 2500  # Thousandths of an action.
_GRACE: Final = 5000  # Steps that the narrowest pass may take beyond its effort.
_HURRIED: Final = 150  # The most actions tried from one position once the budget is spent.
_WAYS: Final = 4  # The most ways of paying that are tried for a cost in wood of any species.


@final
class Beam:
    """One pass at one width. After `search`, `complete` says whether the budget allowed all of it."""

    def __init__(self, judge: Evaluator, width: i64, budget: Budget, blur: i64, rng: Rng) -> None:
        """`blur` is the most that chance adds to a step's value, for a player who misjudges."""
        self.judge = judge
        self.seat = judge.outlook.seat
        self.width = width
        self.budget = budget
        self.blur = blur
        self.rng = rng
        self.next = Niches(1, 0)
        self.repeats = Repeats(width, judge.parts)
        self.junctions = Junctions(judge.outlook.slope)
        self.builds = vec[i64]()
        """Those that the step being branched could pay for, as moves with no area."""
        self.best_value: i64 = LOWEST
        self.complete = False
        self.tried: i64 = 0

    def search(self, root: RingyoState) -> Step:
        best = Step(0, root, None, NONE)
        level = vec[Step]([best])
        stale: i64 = 0
        while len(level) and stale < _PATIENCE:
            leader = level[0].state.seats[self.seat]
            stale = 0 if actions_in_hand(leader) > 1 or leader.must_answer() else stale + 1
            self.next = Niches(self.width, self.judge.outlook.worth(_CROWDING))
            for step in level:
                if not step.state.seats[self.seat].must_answer():
                    value = self.judge.value(step.state, RESTING) + step.learnt
                    if value > self.best_value:
                        best, self.best_value, stale = step, value, 0
                if self.budget.over and step.before is not None and self._must_stop():
                    return best if best.before is not None else step
                self._branch(step)
            level = vec[Step]([cast(Step, step) for step in self.next.best_first()])
        self.complete = True
        return best

    def _must_stop(self) -> bool:
        """A clock is obeyed. A count of steps lets the narrowest pass finish, on any but a vast pack."""
        return self.width > 1 or self.budget.timed or self.budget.steps > self.budget.effort + _GRACE

    def _branch(self, step: Step) -> None:
        state = step.state
        daimyo = state.seats[self.seat]
        self.tried = 0
        if daimyo.must_answer():
            self._answer(step, daimyo)
            return
        self.junctions.survey(daimyo, NONE)
        if specials.can_expand(daimyo):
            self._expand(step)
        if state.players == 1:
            self._travel(step)
        self._price_structures(state, daimyo)
        if daimyo.actions:
            self._act(step, NONE, PLANT, workers.last_action(daimyo.worker), daimyo.reach)
        self.junctions.survey(daimyo, step.junction)
        areas = self.junctions.reach(0)
        if daimyo.villagers or daimyo.rice >= specials.HIRE_RICE:
            self._act(step, VILLAGER, PLANT, HARVEST if daimyo.villagers else HARVEST - 1, areas)
        if daimyo.artisans:
            self._act(step, ARTISAN, PLANT, BUILD, areas)
        if daimyo.yellow:  # Anything that an artisan can start is left to one.
            self._act(step, YELLOW, MUSTER if daimyo.artisans else PLANT, workers.last_action(YELLOW), areas)
        if daimyo.green:
            self._act(step, GREEN, PLANT, workers.last_action(GREEN), areas)

    def _answer(self, step: Step, daimyo: Daimyo) -> None:
        if daimyo.tile != NO_TILE:
            self._expand(step)
            return
        for option in range(len(daimyo.choices[0].options)):
            self._try_free(step, move(CHOOSE, option))

    def _price_structures(self, state: RingyoState, daimyo: Daimyo) -> None:
        self.builds = vec[i64]()
        for structure in range(len(state.parts.structures)):
            if workers.is_available(state.parts, daimyo, structure):
                for way in payable_ways(daimyo, state.parts.structures[structure].ways, _WAYS):
                    self.builds = append(self.builds, move(BUILD, 0, structure, way))

    def _act(self, step: Step, worker: i64, first: i64, last: i64, reach: i64) -> None:
        """Tries the actions from `first` to `last`, by a new worker or, given NONE, by the one at work."""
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
        if self.tried > _HURRIED and self.budget.over:
            return
        state = step.state.fork(self.seat)
        daimyo = state.seats[self.seat]
        areas = step.areas | area
        if worker != NONE:
            areas = area
            _settle(step, daimyo)
            if not daimyo.unplaced(worker):
                state.apply(self.seat, move(HIRE))
            workers.start_turn(daimyo, worker)
        self._carry_out(state, code)
        # A worker who was on the board at the root has its junction and its reach already.
        floating = worker != NONE or step.junction != NONE
        if floating:
            daimyo.reach = self.junctions.reach(areas) if daimyo.actions else 0
        after = self._offer(step, state, code, floating)
        if after is not None:
            after.worker = worker
            after.areas = areas
            after.junction = self.junctions.least_missed(areas) if floating else NONE

    def _expand(self, step: Step) -> None:
        sites = step.state.seats[self.seat].province.free_sites()
        while sites:
            state = step.state.fork(self.seat)
            daimyo = state.seats[self.seat]
            if daimyo.tile == NO_TILE:
                _settle(step, daimyo)
                daimyo.actions = 0
                state.apply(self.seat, move(EXPAND))
            state.apply(self.seat, move(LAND, lowest(sites)))
            self._offer(step, state, move(LAND, lowest(sites)), False)
            sites &= sites - 1

    def _travel(self, step: Step) -> None:
        state, outlook = step.state, self.judge.outlook
        daimyo = state.seats[self.seat]
        tiles: i64 = affordable_tiles(state, daimyo) & (outlook.known_places >> 1)
        while tiles:
            for way in payable_ways(daimyo, state.demand(lowest(tiles)).ways, _WAYS):
                self._try_free(step, move(DEMAND, state.decks.demands[lowest(tiles)], 0, way))
            tiles &= tiles - 1
        if state.goals_gone < min(outlook.known_goals, GOALS):
            if solo.can_score_goal(state):
                self._try_free(step, move(GOAL))
            elif daimyo.favors:
                self._try_free(step, move(FAVOR, _cheapest_favor(state, daimyo)))

    def _try_free(self, step: Step, code: i64) -> None:
        state = step.state.fork(self.seat)
        self._carry_out(state, code)
        after = self._offer(step, state, code, step.junction != NONE)
        if after is not None:
            after.areas = step.areas
            after.junction = step.junction

    def _carry_out(self, state: RingyoState, code: i64) -> None:
        for woodwork in preparation(state, self.seat, code):
            state.apply(self.seat, woodwork)
        state.apply(self.seat, code)

    def _offer(self, step: Step, state: RingyoState, code: i64, floating: bool) -> Step | None:
        daimyo = state.seats[self.seat]
        taken = count(daimyo.taken_low) + count(daimyo.taken_high) + (1 if floating else 0)
        if self.repeats.seen(state, daimyo, taken):
            return None
        self.budget.spend(1)
        learnt = step.learnt + self.judge.learning(step.state, state, taken)
        value = self.judge.value(state, WORKING, taken) + learnt
        if self.blur:
            value += self.rng.below(self.blur)
        niche = self.next.niche(self.repeats.niche)
        if value <= niche.bar():
            return None
        after = Step(value, state, step, code)
        after.learnt = learnt
        niche.add(after)
        return after


def _settle(step: Step, daimyo: Daimyo) -> None:
    if step.junction != NONE:
        daimyo.take(step.junction)


def _cheapest_favor(state: RingyoState, daimyo: Daimyo) -> i64:
    cheapest = lowest(daimyo.favors)
    for favor in range(len(state.parts.favors)):
        if has(daimyo.favors, favor) and state.parts.favors[favor].hp < state.parts.favors[cheapest].hp:
            cheapest = favor
    return cheapest
