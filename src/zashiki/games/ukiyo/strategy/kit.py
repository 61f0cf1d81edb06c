"""A pack's components, made ready for search. Compiled."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from zashiki.games.ukiyo import tasks
from zashiki.games.ukiyo.rules import Components
from zashiki.games.ukiyo.strategy.frame import Spots
from zashiki.games.ukiyo.strategy.goals import CombinedGoal, Goal, PictureGoal
from zashiki.games.ukiyo.strategy.tallies import ApartGoal, CountGoal, EveryLineGoal, FullGoal, GroupGoal
from zashiki.games.ukiyo.tableau import STRIDE, Picture

_LETTERS: Final = "CSAB"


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
    if isinstance(task, tasks.Line):
        return PictureGoal(task, [_line(_LETTERS[task.symbol], task.length, step) for step in task.steps])
    if isinstance(task, tasks.Shape):
        return PictureGoal(task, list(task.pictures))
    if isinstance(task, tasks.Combined):
        return CombinedGoal(task, [_goal(part) for part in task.parts], task.needs_all)
    if isinstance(task, tasks.Count):
        return CountGoal(task)
    if isinstance(task, tasks.Group):
        return GroupGoal(task)
    if isinstance(task, tasks.Apart):
        return ApartGoal(task, task.symbol)
    if isinstance(task, tasks.EveryLine):
        return EveryLineGoal(task, task.symbol)
    assert isinstance(task, tasks.Full)
    return FullGoal(task, 0)


def _line(letter: str, length: int, step: int) -> Picture:
    if step == 1:
        return Picture([letter * length])
    if step == STRIDE:
        return Picture([letter] * length)
    falling = Picture(["." * row + letter + "." * (length - 1 - row) for row in range(length)])
    return falling if step > STRIDE else falling.mirrored()
