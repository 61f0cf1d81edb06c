"""The exact solver's search: finds a plan that the deck can carry out, or rules out every plan. Compiled."""

from itertools import combinations
from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from zashiki.base.bits import bit, from_members, lowest
from zashiki.base.rng import Rng
from zashiki.games.ukiyo.rules.moves import x_of, y_of
from zashiki.games.ukiyo.rules.tableau import SIZE, STRIDE, Tableau
from zashiki.games.ukiyo.strategy.evaluation.evaluator import Evaluator
from zashiki.games.ukiyo.strategy.evaluation.global_goals import GlobalGoal
from zashiki.games.ukiyo.strategy.evaluation.goals import CombinedGoal, Goal, PictureGoal
from zashiki.games.ukiyo.strategy.evaluation.repeated_goals import PicturesGoal
from zashiki.games.ukiyo.strategy.evaluation.spots import frame_count, framed
from zashiki.games.ukiyo.strategy.evaluation.tally_goals import contradictory
from zashiki.games.ukiyo.strategy.search.backward import NO, UNDECIDED, YES, BackwardSearch
from zashiki.games.ukiyo.strategy.search.plan import Plan, random_plan
from zashiki.search.budget import Budget

_FIRST_ROUND: Final = 2000


@final
class ExhaustiveSearch:
    """Rounds of growing length alternate between trying likely plans and going through them all."""

    def __init__(
        self, evaluator: Evaluator, tableau: Tableau, tasks: list[int], deck: list[int], budget: Budget
    ) -> None:
        self.spots = evaluator.spots
        self.tableau = tableau
        self.goals = [evaluator.goal(card) for card in tasks]
        self.budget = budget
        self.backward = BackwardSearch(evaluator.spots, vec[i64](deck), budget)
        self._slowdown = evaluator.components.slowdown(from_members(tasks))
        self._cards = from_members(deck)
        self._rng = Rng(0)
        self._limit: i64 = 0

    def run(self) -> i64:
        """YES, NO, or UNDECIDED when the budget runs out."""
        steps: i64 = _FIRST_ROUND
        tries: i64 = 8
        verdict: i64 = UNDECIDED
        while verdict == UNDECIDED and not self.budget.over:
            verdict = YES if self._try_likely_plans(tries, steps // tries // 2) else self._try_all_plans(steps)
            steps *= 4
            tries *= 3
        return verdict

    def moves(self) -> list[int]:
        """The winning placements, after YES."""
        backward = self.backward
        left = backward.below.left
        top = backward.below.top
        if self.tableau.width == 0 and len(backward.deck):
            opening = self.spots.moves[backward.chosen[0]]
            left, top = -x_of(opening), -y_of(opening)
        return [self.spots.move(card, backward.chosen[index], left, top) for index, card in enumerate(backward.deck)]

    def _try_likely_plans(self, tries: i64, steps: i64) -> bool:
        for _ in range(tries):
            below = framed(self.tableau, self._rng.below(frame_count(self.tableau)))
            plan = random_plan(self.goals, below, 16, self._rng)
            if not self.budget.spend(self._slowdown):
                return False
            limit = self.budget.steps + steps
            if not plan.dropped and self.backward.search(below, plan, self.spots.must_touch, limit) == YES:
                return True
        return False

    def _try_all_plans(self, steps: i64) -> i64:
        self._limit = self.budget.steps + steps
        for frame in range(frame_count(self.tableau)):
            below = framed(self.tableau, frame)
            if len(self._within_reach(self.goals, below)) < len(self.goals):
                continue
            verdict = self._complete(below, Plan(), self.goals, [])
            if verdict != NO:
                return verdict
        return NO

    def _within_reach(self, goals: list[Goal], below: Tableau) -> list[Goal]:
        return [goal for goal in goals if goal.within_reach(self.spots, self._cards, below)]

    def _complete(self, below: Tableau, plan: Plan, goals: list[Goal], global_goals: list[GlobalGoal]) -> i64:
        """Tries every way to add the goals to the plan. Global goals wait until all the pictures are drawn."""
        if not self.budget.spend(1 + len(goals) // 64) or self.budget.steps > self._limit:
            return UNDECIDED
        if not goals:
            return self._carry_out(below, plan, global_goals)
        goal = max(goals, key=_picture_size)
        rest = [other for other in goals if other is not goal]
        if isinstance(goal, GlobalGoal):
            return self._complete(below, plan, rest, [*global_goals, goal])
        if isinstance(goal, PictureGoal):
            return self._draw_each(below, plan, goal, 1, 0, rest, global_goals)
        if isinstance(goal, PicturesGoal):
            return self._draw_each(below, plan, goal.single, goal.times, 0, rest, global_goals)
        assert isinstance(goal, CombinedGoal)
        for parts in combinations(self._within_reach(list(goal.parts), below), goal.needed):
            verdict = self._complete(below, plan, [*rest, *parts], global_goals)
            if verdict != NO:
                return verdict
        return NO

    def _draw_each(
        self,
        below: Tableau,
        plan: Plan,
        goal: PictureGoal,
        times: i64,
        taken: i64,
        rest: list[Goal],
        global_goals: list[GlobalGoal],
    ) -> i64:
        """Tries every way to add `times` more copies of the picture, in rising order and clear of `taken`."""
        if times == 0:
            return self._complete(below, plan, rest, global_goals)
        # On an empty table a win can be rotated, so only one of the first picture's four rotations is tried.
        turnable = times == 1 and below.covered() | plan.wanted.covered() == 0
        for template in goal.templates:
            corners = template.clear_of(taken)
            while corners:
                corner = lowest(corners)
                corners &= corners - 1
                picture = template.picture
                cells = picture.cells << corner
                if cells < taken or not plan.admits(picture, corner) or (turnable and not _is_least_rotation(cells)):
                    continue
                larger = plan.copy()
                larger.draw(picture, corner)
                verdict = self.backward.search(below, larger, False, self._limit)
                if verdict == YES:
                    verdict = self._draw_each(below, larger, goal, times - 1, taken | cells, rest, global_goals)
                if verdict != NO:
                    return verdict
        return NO

    def _carry_out(self, below: Tableau, pictures: Plan, global_goals: list[GlobalGoal]) -> i64:
        """Tries relaxed problems first, which fail sooner: each global goal alone, then without `must_touch`."""
        if contradictory(global_goals):
            return NO
        plan = pictures.copy()
        for global_goal in global_goals:
            plan.global_goals = append(plan.global_goals, global_goal)
            alone = pictures.copy()
            alone.global_goals = append(alone.global_goals, global_goal)
            if len(global_goals) > 1 and self.backward.search(below, alone, False, self._limit) == NO:
                return NO
        verdict = self.backward.search(below, plan, False, self._limit)
        if verdict == YES and self.spots.must_touch:
            return self.backward.search(below, plan, True, self._limit)
        return verdict


def _picture_size(goal: Goal) -> int:
    return len(goal.templates[0].marks) if isinstance(goal, PictureGoal) else 0


def _is_least_rotation(cells: i64) -> bool:
    """Whether no turn of the whole square makes this set of cells a smaller number."""
    before = cells
    for _ in range(3):
        turned: i64 = 0
        while before:
            cell = lowest(before)
            before &= before - 1
            turned |= bit(STRIDE * (cell % STRIDE) + SIZE - 1 - cell // STRIDE)
        if turned < cells:
            return False
        before = turned
    return True
