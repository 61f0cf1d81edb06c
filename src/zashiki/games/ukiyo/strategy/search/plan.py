"""A plan fixes the cells of a frame in which each task is to be built. Compiled."""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from zashiki.base.bits import bit, count, lowest, nth
from zashiki.base.rng import Rng
from zashiki.games.ukiyo.rules.tableau import COLUMN, HOLES, ROW, SIZE, SQUARE, STRIDE, Picture, Tableau, beside
from zashiki.games.ukiyo.strategy.evaluation.global_goals import EveryLineGoal, GlobalGoal, GroupGoal
from zashiki.games.ukiyo.strategy.evaluation.goals import CombinedGoal, Goal, PictureGoal
from zashiki.games.ukiyo.strategy.evaluation.repeated_goals import GroupsGoal, PicturesGoal
from zashiki.games.ukiyo.strategy.evaluation.tally_goals import CountGoal

_MISSING: Final = 8
"""The extra cost of a wanted cell that does not yet show its symbol. Every wanted cell costs 1."""


@final
class Plan:
    """The symbols wanted in certain cells, and the global goals that must also hold."""

    def __init__(self) -> None:
        self.wanted = Tableau()
        self.global_goals = vec[GlobalGoal]()
        self.dropped: i64 = 0
        """How many tasks found no room."""

    def copy(self) -> "Plan":
        other = Plan()
        other.wanted.become(self.wanted)
        other.global_goals = self.global_goals[:]
        other.dropped = self.dropped
        return other

    def room_for(self, symbol: i64) -> i64:
        return SQUARE & ~(self.wanted.covered() ^ self.wanted.showing(symbol))

    def admits(self, picture: Picture, corner: i64) -> bool:
        return (picture.cells << corner) & self.wanted.covered() == picture.matching(self.wanted, corner)

    def draw(self, picture: Picture, corner: i64) -> None:
        for symbol in range(4):
            self.wanted.add(symbol, picture.showing(symbol) << corner)

    def met(self, tableau: Tableau) -> i64:
        """The wanted cells that show the right symbol."""
        return self.wanted.matching(tableau)

    def cost(self, tableau: Tableau) -> i64:
        """A first guess at how hard the plan is from here."""
        cells = self.wanted.covered()
        cost = count(cells) + _MISSING * (count(cells & ~self.met(tableau)) + 36 * self.dropped)
        for global_goal in self.global_goals:
            cost += global_goal.distance(tableau)
        return cost


def random_plan(goals: list[Goal], tableau: Tableau, noise: i64, rng: Rng) -> Plan:
    """A plan that reuses the symbols showing. `noise`, in eighths of a missing cell, randomises its choices."""
    plan = Plan()
    for goal in rng.shuffled(goals):
        if not _fit(plan, goal, tableau, noise, rng):
            plan.dropped += 1
    for global_goal in plan.global_goals:
        if not global_goal.may_hold(plan.wanted, SQUARE & ~plan.wanted.covered(), tableau, 36, 6):
            plan.dropped += 1
    return plan


def _fit(plan: Plan, goal: Goal, tableau: Tableau, noise: i64, rng: Rng) -> bool:
    if isinstance(goal, PictureGoal):
        return _fit_picture(plan, goal, 0, tableau, noise, rng) != 0
    if isinstance(goal, PicturesGoal | GroupsGoal):
        return _fit_several(plan, goal, tableau, noise, rng)
    if isinstance(goal, CombinedGoal):
        if goal.needed == 1:
            return _fit(plan, goal.parts[rng.below(len(goal.parts))], tableau, noise, rng)
        for part in list(goal.parts) if goal.needs_all else rng.shuffled(list(goal.parts))[: goal.needed]:
            if not _fit(plan, part, tableau, noise, rng):
                return False
        return True
    if isinstance(goal, GroupGoal):
        return _fit_group(plan, goal, 0, tableau, rng) != 0
    if isinstance(goal, EveryLineGoal):
        return _fit_every_line(plan, goal.symbol, tableau, rng)
    assert isinstance(goal, GlobalGoal)
    # Naming the cells helps in a crowded place and hinders in a roomy one, so plans of both sorts are made.
    if isinstance(goal, CountGoal) and goal.area != SQUARE and rng.below(2):
        _name_cells(plan, goal, tableau, rng)
    plan.global_goals = append(plan.global_goals, goal)
    return True


def _fit_several(plan: Plan, goal: PicturesGoal | GroupsGoal, tableau: Tableau, noise: i64, rng: Rng) -> bool:
    taken: i64 = 0
    for _ in range(goal.times):
        if isinstance(goal, PicturesGoal):
            cells = _fit_picture(plan, goal.single, taken, tableau, noise, rng)
        else:
            cells = _fit_group(plan, goal.single, taken | beside(taken), tableau, rng)
        if not cells:
            return False
        taken |= cells
    if isinstance(goal, GroupsGoal):  # Stray symbols could still join the groups up.
        plan.global_goals = append(plan.global_goals, goal)
    return True


def _fit_picture(plan: Plan, goal: PictureGoal, taken: i64, tableau: Tableau, noise: i64, rng: Rng) -> i64:
    """Adds the picture where it costs least, and returns its cells, or 0 if there is no room."""
    best = goal.templates[0].picture
    best_corner: i64 = -1
    least: i64 = 1 << 30
    for template in goal.templates:
        picture = template.picture
        corners = template.clear_of(taken)
        while corners:
            corner = lowest(corners)
            corners &= corners - 1
            if plan.admits(picture, corner):
                new = (picture.cells << corner) & ~plan.wanted.covered()
                cost = count(new) + _MISSING * count(new & ~picture.matching(tableau, corner)) + rng.below(noise)
                if cost < least:
                    best, best_corner, least = picture, corner, cost
    if best_corner < 0:
        return 0
    plan.draw(best, best_corner)
    return best.cells << best_corner


def _fit_group(plan: Plan, goal: GroupGoal, taken: i64, tableau: Tableau, rng: Rng) -> i64:
    """Grows a group from one cell: first through symbols that lie there, then towards others."""
    room = plan.room_for(goal.symbol) & goal.area & ~taken
    lying = room & (tableau.showing(goal.symbol) | plan.wanted.showing(goal.symbol))
    group: i64 = 0
    for _ in range(goal.size):
        rim = beside(group) & room & ~group if group else room
        if not rim:
            return 0
        bridges = rim & beside(lying & ~group) if rng.below(4) else 0
        group |= _any_of(rim & lying if rim & lying else bridges if bridges else rim, rng)
    plan.wanted.add(goal.symbol, group)
    return group


def _name_cells(plan: Plan, goal: CountGoal, tableau: Tableau, rng: Rng) -> None:
    """Chooses cells of the place for a count of one symbol, first those where it lies already."""
    if count(goal.sought) > 1 or goal.sought == HOLES:
        return
    room = plan.room_for(goal.symbol) & goal.area
    lying = tableau.showing(goal.symbol) | plan.wanted.showing(goal.symbol)
    for _ in range(min(goal.at_least, count(room))):
        cell = _any_of(room & lying if room & lying else room, rng)
        plan.wanted.add(goal.symbol, cell)
        room &= ~cell


def _fit_every_line(plan: Plan, symbol: i64, tableau: Tableau, rng: Rng) -> bool:
    room = plan.room_for(symbol)
    lying = tableau.showing(symbol) | plan.wanted.showing(symbol)
    cells: i64 = 0
    for _ in range(SIZE):
        if not room:
            return False
        cell = _any_of(room & lying if room & lying else room, rng)
        cells |= cell
        column = lowest(cell) % STRIDE
        whole_row: i64 = ROW
        whole_column: i64 = COLUMN
        room &= ~((whole_row << (lowest(cell) - column)) | (whole_column << column))
    plan.wanted.add(symbol, cells)
    return True


def _any_of(cells: i64, rng: Rng) -> i64:
    return bit(nth(cells, rng.below(count(cells))))
