"""A pack's components with what search adds to them: a goal for each task, and the table of spots. Compiled."""

from typing import final

from librt.vecs import vec
from mypy_extensions import i64

from zashiki.base.bits import bit
from zashiki.games.ukiyo.rules import tasks
from zashiki.games.ukiyo.rules.state import Components
from zashiki.games.ukiyo.rules.tableau import SIZE, Tableau
from zashiki.games.ukiyo.strategy.evaluation.global_goals import (
    ApartGoal,
    EveryLineGoal,
    FixedGoal,
    FullGoal,
    GroupGoal,
)
from zashiki.games.ukiyo.strategy.evaluation.goals import CombinedGoal, Goal, PictureGoal
from zashiki.games.ukiyo.strategy.evaluation.negated_goals import AbsenceGoal, FloatingGoal, HoleGoal
from zashiki.games.ukiyo.strategy.evaluation.repeated_goals import GroupsGoal, PicturesGoal
from zashiki.games.ukiyo.strategy.evaluation.spots import Spots, fix_frame, middle_frame
from zashiki.games.ukiyo.strategy.evaluation.tally_goals import CountGoal, MoreGoal


@final
class Evaluator:
    """Goals hold scratch space, so each decision makes its own evaluator."""

    def __init__(self, components: Components) -> None:
        self.components = components
        self.spots = Spots(components)
        self.goals = vec[Goal]([_goal(task) for task in components.tasks])

    def goal(self, card: i64) -> Goal:
        return self.goals[card - 1]

    def after(self, tableau: Tableau, move: i64) -> Tableau:
        """The tableau after the move, in its middle frame."""
        after = self.components.after(tableau, move)
        fix_frame(after, middle_frame(after))
        return after


def _goal(task: tasks.Task) -> Goal:
    if isinstance(task, tasks.Pictured):
        return PictureGoal(task, list(task.pictures), task.area)
    if isinstance(task, tasks.Combined):
        return CombinedGoal(task, [_goal(part) for part in task.parts], task.needed)
    if isinstance(task, tasks.Placed):
        return CombinedGoal(task, [FixedGoal(tasks.Fixed()), _goal(task.task)], 2)
    if isinstance(task, tasks.Not):
        return _opposite(task.task)
    if isinstance(task, tasks.Repeated):
        single = _goal(task.task)
        if isinstance(single, PictureGoal):
            return PicturesGoal(task, single)
        assert isinstance(single, GroupGoal)
        return GroupsGoal(task, single)
    return _global_goal(task)


def _global_goal(task: tasks.Task) -> Goal:
    if isinstance(task, tasks.Count):
        return CountGoal(task)
    if isinstance(task, tasks.More):
        return MoreGoal(task)
    if isinstance(task, tasks.Group):
        return GroupGoal(task)
    if isinstance(task, tasks.Apart):
        return ApartGoal(task, bit(task.symbol), task.area)
    if isinstance(task, tasks.EveryLine):
        return EveryLineGoal(task, bit(task.symbol))
    assert isinstance(task, tasks.Full)
    return FullGoal(task)


def _opposite(task: tasks.Task) -> Goal:
    """The goal of making a task fail. Where possible it is restated as something to build."""
    opposite = tasks.Not(task)
    if isinstance(task, tasks.Not):
        return _goal(task.task)
    if isinstance(task, tasks.Combined):
        return CombinedGoal(opposite, [_opposite(part) for part in task.parts], len(task.parts) + 1 - task.needed)
    if isinstance(task, tasks.Placed):
        return CombinedGoal(opposite, [_opposite(task.task), FloatingGoal(tasks.Not(tasks.Fixed()))], 1)
    if isinstance(task, tasks.Count):
        fewer = CountGoal(tasks.Count(task.symbols, 0, task.at_least - 1, task.area))
        more = CountGoal(tasks.Count(task.symbols, task.at_most + 1, SIZE * SIZE, task.area))
        if task.at_least == 0 or task.at_most == SIZE * SIZE:
            return fewer if task.at_least else more
        return CombinedGoal(opposite, [fewer, more], 1)
    if isinstance(task, tasks.More):
        level = [_goal(tasks.More(others, [task.symbols], 1 - task.margin, task.area)) for others in task.than]
        return level[0] if len(level) == 1 else CombinedGoal(opposite, level, 1)
    if isinstance(task, tasks.Apart):
        return _goal(tasks.Line(task.symbol, 2, tasks.STRAIGHT, task.area))
    return HoleGoal(opposite) if isinstance(task, tasks.Full) else AbsenceGoal(opposite, _goal(task))
