"""Goals that ask for something not to show. Compiled."""

from typing import final

from mypy_extensions import i64

from zashiki.games.ukiyo.rules.tableau import SQUARE, Tableau, bare_sides
from zashiki.games.ukiyo.rules.tasks import Task
from zashiki.games.ukiyo.strategy.evaluation.global_goals import GlobalGoal
from zashiki.games.ukiyo.strategy.evaluation.goals import CELL, FAR, LOST, Goal, PictureGoal
from zashiki.games.ukiyo.strategy.evaluation.repeated_goals import GroupsGoal, PicturesGoal


@final
class HoleGoal(GlobalGoal):
    """A grid that is not full."""

    def symbols(self) -> i64:
        """It claims to watch a symbol, or the solver would assume that covering never hurts."""
        return 1

    def distance(self, tableau: Tableau) -> i64:
        return LOST if tableau.covered() == SQUARE else 0

    def may_hold(self, sure: Tableau, unsettled: i64, below: Tableau, stock: i64, cards: i64) -> bool:
        return unsettled & ~below.covered() != 0


@final
class FloatingGoal(GlobalGoal):
    """A square that is not fixed."""

    def symbols(self) -> i64:
        """As for `HoleGoal`."""
        return 1

    def distance(self, tableau: Tableau) -> i64:
        return 0 if bare_sides(tableau.covered()) else i64(LOST)

    def may_hold(self, sure: Tableau, unsettled: i64, below: Tableau, stock: i64, cards: i64) -> bool:
        return bare_sides((SQUARE & ~unsettled) | below.covered()) > 0


@final
class AbsenceGoal(GlobalGoal):
    """The `unwanted` pictures, groups, or symbols in every line are not there."""

    def __init__(self, task: Task, unwanted: Goal) -> None:
        super().__init__(task)
        self.unwanted = unwanted
        self._rest = Tableau()

    def symbols(self) -> i64:
        goal = self.unwanted
        if isinstance(goal, PicturesGoal):
            return goal.single.symbols
        if isinstance(goal, PictureGoal):
            return goal.symbols
        assert isinstance(goal, GlobalGoal)
        return goal.symbols()

    def distance(self, tableau: Tableau) -> i64:
        """Counts the cells that must be erased, one after another, before the unwanted task fails."""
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
        # Adding symbols cannot remove a pattern, except by joining separate groups into one.
        return isinstance(self.unwanted, GroupsGoal) or self.task.holds(sure)
