"""Beam search over a seat's Province phase, a step at a time. Compiled."""

from typing import Final, cast, final

from librt.vecs import vec
from mypy_extensions import i64

from zashiki.core.bits import bit, count, has, lowest
from zashiki.core.rng import Rng
from zashiki.games.ringyo import demands, sawmill, solo, specials, workers
from zashiki.games.ringyo.daimyo import NO_TILE, Daimyo
from zashiki.games.ringyo.decks import GOALS
from zashiki.games.ringyo.moves import (
    ARTISAN,
    BUILD,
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
    move,
)
from zashiki.games.ringyo.rules import RingyoState
from zashiki.games.ringyo.strategy.evaluation import RESTING, WORKING, Evaluator
from zashiki.games.ringyo.strategy.junctions import Junctions
from zashiki.games.ringyo.strategy.race import actions_in_hand
from zashiki.games.ringyo.strategy.repeats import Repeats
from zashiki.games.ringyo.strategy.steps import NONE, Step, preparation
from zashiki.games.ringyo.strategy.units import zeros
from zashiki.search.budget import Budget
from zashiki.search.shortlist import LOWEST, Shortlist

_PATIENCE: Final = 6  # Steps with no better place to stop, once only hires are left, before the search gives up.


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
        self.next = Shortlist(width)
        self.repeats = Repeats(width, judge.parts)
        self.junctions = Junctions(judge.parts.province.slope)
        self.joins = zeros(len(judge.parts.structures))
        self.buildable: i64 = 0
        self.best_value: i64 = LOWEST
        self.complete = False

    def search(self, root: RingyoState) -> Step:
        best = Step(0, root, None, NONE)
        level = vec[Step]([best])
        stale: i64 = 0
        while len(level) and stale < _PATIENCE:
            stale = 0 if actions_in_hand(level[0].state.seats[self.seat]) > 1 else stale + 1
            self.next = Shortlist(self.width)
            for step in level:
                if step.state.seats[self.seat].tile == NO_TILE:
                    value = self.judge.value(step.state, RESTING)
                    if value > self.best_value:
                        best, self.best_value, stale = step, value, 0
                # A count of steps lets the narrowest pass finish; a clock stops it, but only once it has a move.
                if self.budget.over and step.before is not None and (self.width > 1 or self.budget.timed):
                    return best if best.before is not None else step
                self._branch(step)
            level = vec[Step]([cast(Step, step) for step in self.next.best_first()])
        self.complete = True
        return best

    def _branch(self, step: Step) -> None:
        state = step.state
        daimyo = state.seats[self.seat]
        if daimyo.tile != NO_TILE or specials.can_expand(daimyo):
            self._expand(step)
        if daimyo.tile != NO_TILE:
            return
        if state.players == 1:
            self._travel(step)
        self._price_structures(state, daimyo)
        if daimyo.actions:
            self.junctions.survey(daimyo, NONE)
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

    def _price_structures(self, state: RingyoState, daimyo: Daimyo) -> None:
        self.buildable = 0
        for structure in range(len(self.joins)):
            if workers.is_available(state.parts, daimyo, structure):
                self.joins[structure] = sawmill.joins_needed(daimyo, state.parts.structures[structure].cost)
                if self.joins[structure] != sawmill.IMPOSSIBLE:
                    self.buildable |= bit(structure)

    def _act(self, step: Step, worker: i64, first: i64, last: i64, reach: i64) -> None:
        """Tries the actions from `first` to `last`, by a new worker or, given NONE, by the one at work."""
        parts, daimyo = step.state.parts, step.state.seats[self.seat]
        for action in range(first, last + 1):
            structures: i64 = self.buildable if action == BUILD else 1
            while structures:
                structure = lowest(structures)
                structures &= structures - 1
                if action == BUILD:
                    areas = reach & workers.plots_for(parts, daimyo, structure)
                else:
                    areas = reach & workers.areas_for(parts, daimyo, action)
                while areas:
                    area = lowest(areas)
                    areas &= areas - 1
                    if action != BUILD or daimyo.rice >= self.joins[structure] + parts.province.slope.row_costs[area]:
                        self._try_action(step, worker, move(action, area, structure), bit(area))

    def _try_action(self, step: Step, worker: i64, code: i64, area: i64) -> None:
        state = step.state.fork(self.seat)
        daimyo = state.seats[self.seat]
        areas = step.areas | area
        if worker != NONE:
            areas = area
            _settle(step, daimyo)
            if not daimyo.unplaced(worker):
                state.apply(self.seat, move(HIRE))
            workers.call_up(daimyo, worker)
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
            self._try_free(step, move(DEMAND, state.decks.demands[lowest(tiles)]))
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
        value = self.judge.value(state, WORKING, taken)
        if self.blur:
            value += self.rng.below(self.blur)
        if value <= self.next.bar():
            return None
        after = Step(value, state, step, code)
        self.next.add(after)
        return after


def affordable_tiles(state: RingyoState, daimyo: Daimyo) -> i64:
    """The open tiles that the seat could pay for, with splits and joins."""
    tiles = demands.open_tiles(state, daimyo)
    affordable: i64 = 0
    while tiles:
        cost = state.demand(lowest(tiles)).cost
        joins = sawmill.joins_needed(daimyo, cost)
        if joins != sawmill.IMPOSSIBLE and daimyo.has_tokens(cost) and daimyo.rice >= cost.rice + joins:
            affordable |= tiles & -tiles
        tiles &= tiles - 1
    return affordable


def _settle(step: Step, daimyo: Daimyo) -> None:
    if step.junction != NONE:
        daimyo.take(step.junction)


def _cheapest_favor(state: RingyoState, daimyo: Daimyo) -> i64:
    cheapest = lowest(daimyo.favors)
    for favor in range(len(state.parts.favors)):
        if has(daimyo.favors, favor) and state.parts.favors[favor].hp < state.parts.favors[cheapest].hp:
            cheapest = favor
    return cheapest
