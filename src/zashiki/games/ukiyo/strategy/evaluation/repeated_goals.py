"""Goals that ask for a pattern several separate times. Compiled."""

from typing import final

from mypy_extensions import i64

from zashiki.base.bits import count, lowest
from zashiki.games.ukiyo.rules.tableau import Tableau
from zashiki.games.ukiyo.rules.tasks import Repeated, largest_group
from zashiki.games.ukiyo.strategy.evaluation.global_goals import GlobalGoal, GroupGoal
from zashiki.games.ukiyo.strategy.evaluation.goals import CELL, FAR, Goal, PictureGoal
from zashiki.games.ukiyo.strategy.evaluation.spots import EVERYWHERE, Spots
from zashiki.games.ukiyo.strategy.evaluation.tally_goals import most_showing


@final
class PicturesGoal(Goal):
    def __init__(self, task: Repeated, single: PictureGoal) -> None:
        super().__init__(task)
        self.single = single
        self.times = task.times

    def distance(self, tableau: Tableau) -> i64:
        """Takes the nearest place for each copy in turn, which may overstate the distance."""
        total: i64 = 0
        taken: i64 = 0
        for _ in range(self.times):
            least: i64 = FAR
            cells: i64 = 0
            for template in self.single.templates:
                missing, corners = template.nearest(tableau, template.clear_of(taken))
                if missing < least:
                    least = missing
                    cells = template.picture.cells << lowest(corners)
            total += least
            taken |= cells
        return 0 if total == 0 or self.task.holds(tableau) else CELL * total

    def within_reach(self, spots: Spots, cards: i64, tableau: Tableau) -> bool:
        return self.single.within_reach(spots, cards, tableau)

    def finishes(self, spots: Spots, card: i64, tableau: Tableau) -> tuple[i64, i64]:
        """The rules judge only the spots that could change their verdict: by making a copy, or by covering one."""
        if not self.task.holds(tableau):
            upright, turned = self.single.leaving(spots, card, tableau, True)
            return self.confirmed(spots, card, tableau, upright, turned)
        risky = spots.overlapping(self.task.cells(tableau))
        upright, turned = self.confirmed(spots, card, tableau, risky, risky)
        return upright | (EVERYWHERE & ~risky), turned | (EVERYWHERE & ~risky)


@final
class GroupsGoal(GlobalGoal):
    def __init__(self, task: Repeated, single: GroupGoal) -> None:
        super().__init__(task, single.sought, single.area)
        self.single = single
        self.times = task.times

    def distance(self, tableau: Tableau) -> i64:
        cells = tableau.showing(self.symbol) & self.area
        missing: i64 = 0
        for _ in range(self.times):
            group = largest_group(cells)
            missing += max(self.single.size - count(group), 0)
            cells &= ~group
        return CELL * missing

    def may_hold(self, sure: Tableau, unsettled: i64, below: Tableau, stock: i64, cards: i64) -> bool:
        enough = most_showing(self.sought, self.area, sure, unsettled, below, stock) >= self.times * self.single.size
        return enough and self.single.may_hold(sure, unsettled, below, stock, cards)
