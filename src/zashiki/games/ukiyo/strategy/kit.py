"""A pack's components, made ready for search. Compiled."""

from typing import final

from librt.vecs import vec
from mypy_extensions import i64

from zashiki.games.ukiyo.rules import tasks
from zashiki.games.ukiyo.rules.state import Components
from zashiki.games.ukiyo.rules.tableau import SIZE
from zashiki.games.ukiyo.strategy.absences import AbsenceGoal, HoleGoal
from zashiki.games.ukiyo.strategy.frame import Spots
from zashiki.games.ukiyo.strategy.goals import CombinedGoal, Goal, PictureGoal
from zashiki.games.ukiyo.strategy.repeats import GroupsGoal, PicturesGoal
from zashiki.games.ukiyo.strategy.tallies import ApartGoal, CountGoal, EveryLineGoal, FullGoal, GroupGoal, MoreGoal


@final
class Kit:
    """Quick enough to make for each decision, so searches share no scratch space."""

    def __init__(self, components: Components) -> None:
        self.components = components
        self.spots = Spots(components)
        self.goals = vec[Goal]([_goal(task) for task in components.tasks])

    def goal(self, card: i64) -> Goal:
        return self.goals[card - 1]


def _goal(task: tasks.Task) -> Goal:
    if isinstance(task, tasks.Line | tasks.Shape):
        return PictureGoal(task, list(task.pictures))
    if isinstance(task, tasks.Combined):
        return CombinedGoal(task, [_goal(part) for part in task.parts], task.needs_all)
    if isinstance(task, tasks.Not):
        return _opposite(task.task)
    if isinstance(task, tasks.Repeated):
        single = _goal(task.task)
        if isinstance(single, PictureGoal):
            return PicturesGoal(task, single)
        assert isinstance(single, GroupGoal)
        return GroupsGoal(task, single)
    return _tally(task)


def _tally(task: tasks.Task) -> Goal:
    if isinstance(task, tasks.Count):
        return CountGoal(task)
    if isinstance(task, tasks.More):
        return MoreGoal(task, task.symbol, task.than, 1)
    if isinstance(task, tasks.Group):
        return GroupGoal(task)
    if isinstance(task, tasks.Apart):
        return ApartGoal(task, task.symbol)
    if isinstance(task, tasks.EveryLine):
        return EveryLineGoal(task, task.symbol)
    assert isinstance(task, tasks.Full)
    return FullGoal(task, 0)


def _opposite(task: tasks.Task) -> Goal:
    """The goal of making a task fail, put as something to build wherever it can be."""
    opposite = tasks.Not(task)
    if isinstance(task, tasks.Not):
        return _goal(task.task)
    if isinstance(task, tasks.Combined):
        return CombinedGoal(opposite, [_opposite(part) for part in task.parts], not task.needs_all)
    if isinstance(task, tasks.Count):
        fewer = CountGoal(tasks.Count(task.symbol, 0, task.at_least - 1))
        more = CountGoal(tasks.Count(task.symbol, task.at_most + 1, SIZE * SIZE))
        if task.at_least == 0 or task.at_most == SIZE * SIZE:
            return fewer if task.at_least else more
        return CombinedGoal(opposite, [fewer, more], False)
    if isinstance(task, tasks.More):
        return MoreGoal(opposite, task.than, task.symbol, 0)
    if isinstance(task, tasks.Apart):
        return _goal(tasks.Line(task.symbol, 2, tasks.STRAIGHT))
    return HoleGoal(opposite, 0) if isinstance(task, tasks.Full) else AbsenceGoal(opposite, _goal(task))
