"""Goals that ask for something not to show. Compiled."""

from typing import Final, final

from mypy_extensions import i64

from zashiki.games.ukiyo.rules.tableau import SQUARE, Tableau
from zashiki.games.ukiyo.rules.tasks import Task
from zashiki.games.ukiyo.strategy.goals import CELL, FAR, Goal, PictureGoal
from zashiki.games.ukiyo.strategy.repeats import GroupsGoal, PicturesGoal
from zashiki.games.ukiyo.strategy.tallies import Tally

_LOST: Final = 2 * FAR * CELL


@final
class HoleGoal(Tally):
    """A grid that is not full. It counts a symbol, since the solver may otherwise assume that covering never hurts."""

    def distance(self, tableau: Tableau) -> i64:
        return _LOST if tableau.covered() == SQUARE else 0

    def may_hold(self, sure: Tableau, unsettled: i64, below: Tableau, stock: i64, cards: i64) -> bool:
        return unsettled & ~below.covered() != 0


@final
class AbsenceGoal(Tally):
    """The `unwanted` pictures, groups, or symbols in every line are not there."""

    def __init__(self, task: Task, unwanted: Goal) -> None:
        super().__init__(task, 0)
        self.unwanted = unwanted
        self._rest = Tableau()

    def symbols(self) -> i64:
        goal = self.unwanted
        if isinstance(goal, PicturesGoal):
            return goal.single.symbols
        if isinstance(goal, PictureGoal):
            return goal.symbols
        assert isinstance(goal, Tally)
        return goal.symbols()

    def distance(self, tableau: Tableau) -> i64:
        """Rubs out one offending cell after another until the rules are content."""
        unwanted = self.unwanted.task
        rest = self._rest
        rest.become(tableau)
        erased: i64 = 0
        while erased < FAR and unwanted.holds(rest):
            cells = unwanted.cells(rest)
            kept = ~(cells & -cells)
            rest.crane &= kept
            rest.sakura &= kept
            rest.acorn &= kept
            rest.butterfly &= kept
            erased += 1
        return CELL * erased

    def may_hold(self, sure: Tableau, unsettled: i64, below: Tableau, stock: i64, cards: i64) -> bool:
        # More symbols undo nothing, except that they can join separate groups into one.
        return isinstance(self.unwanted, GroupsGoal) or self.task.holds(sure)
