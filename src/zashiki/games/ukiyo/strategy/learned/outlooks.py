"""An outlook measures how one task stands on a framed tableau, for the table's network. Compiled.

A *way* is one place where a task's picture could lie. A *finisher* is a card that may be laid to complete the task,
and a *block* is a footprint that covers some symbol of every way that a finisher could complete. A fork has none.
"""

from abc import abstractmethod
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from zashiki.base.bits import count, lowest
from zashiki.games.ukiyo.rules import tasks
from zashiki.games.ukiyo.rules.tableau import FILLED, HOLES, SQUARE, Tableau
from zashiki.games.ukiyo.strategy.evaluation.global_goals import FullGoal, GlobalGoal, cards_to_fill
from zashiki.games.ukiyo.strategy.evaluation.goals import CELL, FAR, CombinedGoal, Goal, PictureGoal, Template, fewest
from zashiki.games.ukiyo.strategy.evaluation.repeated_goals import PicturesGoal
from zashiki.games.ukiyo.strategy.evaluation.spots import EVERYWHERE, Spots, first_spot

GRID: Final = 0
_PICTURE: Final = 1
_REPEATED: Final = 2
_TALLY: Final = 3
_FILLING: Final = 4
_GROUP: Final = 5
_COMBINED: Final = 6
_OTHER: Final = 7

_MOST_WAYS: Final = 24
_MOST_TEMPLATES: Final = 64
_REMEMBERED: Final = 1021
_COSTLY: Final = 400
_SAMPLES: Final = 6
_BANDS: Final = vec[i64]([sum([n > top for top in (0, 1, 2, 4, 7, 12, 20)]) for n in range(22)])
_SPOT_BANDS: Final = vec[i64]([sum([n > top for top in (0, 2, 6, 15, 39, 63, 79)]) for n in range(81)])


def band(number: i64) -> i64:
    """A count as one of eight bands, which widen as it grows."""
    return _BANDS[min(number, 21)]


class Outlook:
    def __init__(self, spots: Spots, kind: i64, symbols: i64) -> None:
        self.spots = spots
        self.kind = kind
        self.symbols = symbols
        """Those that its finishers need."""
        self.blocks: i64 = -1
        """After `measure`: the blocks, or -1 if no finisher was found."""
        self.steps: i64 = 1
        """What the last `measure` cost, as `TableValue` counts."""
        self._trial = Tableau()

    @abstractmethod
    def measure(self, tableau: Tableau, finishers: i64, turns: i64) -> i64:
        """The fields that `_packed` takes. The task's holder has `turns` placements left before the tie-break."""

    def _packed(self, distance: i64, second: i64, ways: i64, next_ways: i64, finishing: i64, breaks: i64) -> i64:
        """In 5, 4, 3, 3, 3 and 3 bits, and then 3 for the blocks."""
        fields = (min(distance, 31) << 4 | min(second, 15)) << 12 | ways << 9 | next_ways << 6 | finishing << 3 | breaks
        if self.blocks < 0:
            return fields << 3 | 7
        return fields << 3 | band(count(self.blocks))


@final
class GridOutlook(Outlook):
    """Its fields are the holes, and the fewest cards that would fill them."""

    def __init__(self, spots: Spots) -> None:
        super().__init__(spots, GRID, 0)
        self._known = vec[i64]([0] * _REMEMBERED)

    def measure(self, tableau: Tableau, finishers: i64, turns: i64) -> i64:
        holes = SQUARE & ~tableau.covered()
        return self._packed(count(holes), self.cards_needed(holes), 0, 0, 0, 0)

    def cards_needed(self, holes: i64) -> i64:
        known = self._known[holes % _REMEMBERED]
        if known >> 3 == holes:
            return known & 7
        cards = cards_to_fill(holes)
        while cards > 1 and self._can_fill(holes, cards - 1):
            cards -= 1
        self._known[holes % _REMEMBERED] = holes << 3 | cards
        return cards

    def _can_fill(self, holes: i64, cards: i64) -> bool:
        if holes == 0 or count(holes) > 6 * cards:
            return holes == 0
        first = holes & -holes
        footprints = self.spots.over[lowest(holes)]
        while footprints:
            cells = self.spots.cells[lowest(footprints)]
            footprints &= footprints - 1
            # No row above the first hole has one, so a card need reach there only if it can lie no lower.
            is_low = first < (cells & -cells) << 3 or cells >> 40 != 0
            if is_low and self._can_fill(holes & ~cells, cards - 1):
                return True
        return False


@final
class PictureOutlook(Outlook):
    """Its fields are the fewest symbols missing, now and once that way is covered; the ways with so few, and with one
    more; the share of the finishers that would do; and the footprints that break the task, if it holds."""

    def __init__(self, spots: Spots, goals: list[PictureGoal]) -> None:
        super().__init__(spots, _PICTURE, 0)
        self.templates = vec[Template]([template for goal in goals for template in goal.templates])
        for goal in goals:
            self.symbols |= goal.symbols
        self._misses = vec[i64]([0] * (4 * len(self.templates)))
        self._known = vec[i64]([0] * (3 * _REMEMBERED))
        """For ways met before: what was asked, the finishers that would do, and the blocks."""

    def measure(self, tableau: Tableau, finishers: i64, turns: i64) -> i64:
        self.blocks = -1
        self.steps = 1
        least = self._count_misses(tableau)
        ways: i64 = 0
        next_ways: i64 = 0
        nearest: i64 = 0
        for index in range(len(self.templates)):
            corners = self._corners(index, least)
            if corners and not ways:
                nearest = self.templates[index].picture.cells << lowest(corners)
            ways += count(corners)
            next_ways += count(self._corners(index, least + 1))
        if least > 3:
            return self._packed(CELL * least, 15, band(ways), band(next_ways), 0, 0)
        self.steps = 2
        finishing: i64 = 0
        breaks: i64 = 0
        if turns <= 2:
            found = count(self._finishing(tableau, finishers, least))
            finishing = (7 * found + count(finishers) - 1) // count(finishers)
            if least == 0:
                breaks = band(count(self._breaks()))
        second = self._without(nearest, tableau)
        return self._packed(CELL * least, second, band(ways), band(next_ways), finishing, breaks)

    def _count_misses(self, tableau: Tableau) -> i64:
        """Stores each template's counts of wrong cells, and returns the fewest."""
        misses = self._misses
        least: i64 = FAR
        at: i64 = 0
        for template in self.templates:
            ones, twos, fours, near = template.misses(tableau)
            misses[at] = ones
            misses[at + 1] = twos
            misses[at + 2] = fours
            misses[at + 3] = near
            at += 4
            missing, _ = fewest(ones, twos, fours, near)
            least = min(least, missing)
        return least

    def _corners(self, index: i64, missing: i64) -> i64:
        """Where that template lacks exactly so many symbols."""
        misses = self._misses
        at = 4 * index
        corners = (misses[at] ^ ((missing & 1) - 1)) & (misses[at + 1] ^ ((missing >> 1 & 1) - 1))
        return corners & (misses[at + 2] ^ ((missing >> 2 & 1) - 1)) & misses[at + 3] & ((missing >> 3) - 1)

    def _without(self, cells: i64, tableau: Tableau) -> i64:
        rest = self._trial
        rest.crane = tableau.crane & ~cells
        rest.sakura = tableau.sakura & ~cells
        rest.acorn = tableau.acorn & ~cells
        rest.butterfly = tableau.butterfly & ~cells
        return self._count_misses(rest)

    def _breaks(self) -> i64:
        breaks: i64 = EVERYWHERE
        for index in range(len(self.templates)):
            corners = self._corners(index, 0)
            while corners and breaks:
                breaks &= self.spots.overlapping(self.templates[index].picture.cells << lowest(corners))
                corners &= corners - 1
        return breaks

    def _finishing(self, tableau: Tableau, finishers: i64, least: i64) -> i64:
        """Those of the finishers that would complete one of the nearer ways. It also finds the blocks."""
        found: i64 = 0
        ways: i64 = 0
        for missing in range(least, min(max(least + 2, 3), 4)):
            for index in range(len(self.templates)):
                corners = self._corners(index, missing)
                while corners and ways < _MOST_WAYS and (self.blocks or found != finishers):
                    at = self._way(index, lowest(corners), tableau, finishers)
                    if self._known[at + 1] >> 17:
                        found |= self._known[at + 1] >> 17
                        self.blocks &= self._known[at + 2]
                    corners &= corners - 1
                    ways += 1
        self.steps += ways >> 3
        return found

    def _way(self, index: i64, corner: i64, tableau: Tableau, finishers: i64) -> i64:
        """The way's place in `_known`."""
        template = self.templates[index]
        cells = template.picture.cells << corner
        missing = cells & ~template.picture.matching(tableau, corner)
        key = missing | (64 * index + corner + 1) << 46
        at = 3 * ((key + finishers) % _REMEMBERED)
        known = self._known
        if known[at] == key and known[at + 1] & 0x1FFFF == finishers:
            return at
        found: i64 = 0
        footprints: i64 = 0
        possible = self.spots.covering(missing)
        cards = finishers
        while cards and possible:
            places = self._completing(template, corner, lowest(cards), possible)
            if places:
                found |= cards & -cards
                footprints |= places
            cards &= cards - 1
        blocks = self.spots.overlapping(cells)
        footprints &= blocks
        while footprints:
            blocks &= self.spots.overlapping(cells & ~self.spots.cells[lowest(footprints)])
            footprints &= footprints - 1
        known[at] = key
        known[at + 1] = found << 17 | finishers
        known[at + 2] = blocks
        return at

    def _completing(self, template: Template, corner: i64, card: i64, footprints: i64) -> i64:
        """Those of the footprints where the card, one way up or the other, shows nothing wrong in the picture."""
        upright = turned = footprints
        for mark in template.marks:
            cell = corner + (mark >> 2)
            first, second = self.spots.putting(card, mark & 3, cell)
            upright &= first | ~self.spots.over[cell]
            turned &= second | ~self.spots.over[cell]
        return upright | turned


@final
class GeneralOutlook(Outlook):
    """For any goal. Its fields are the distance; the spots of one finisher; and, if the task holds, how far and how
    often a few sample placements set it back."""

    def __init__(self, spots: Spots, goal: Goal) -> None:
        super().__init__(spots, _kind(goal.task), _symbols(goal))
        self.goal = goal
        self._cost = goal.task.cost()

    def measure(self, tableau: Tableau, finishers: i64, turns: i64) -> i64:
        self.blocks = -1
        self.steps = 1
        distance = self.goal.distance(tableau)
        setback: i64 = 0
        breaks: i64 = 0
        ways: i64 = 0
        if self._cost <= _COSTLY:
            if distance == 0:
                self.steps += 1 + self._cost // 24
                for sample in range(i64(_SAMPLES)):
                    self.spots.lay(tableau, 1 + 3 * sample, 13 * sample + 1, self._trial)
                    after = self.goal.distance(self._trial)
                    setback += after
                    breaks += i64(after > 0)
            if distance <= 3 * CELL and turns <= 1:
                self.steps += 2 + self._cost // 16
                ways = self._finishing_spots(tableau, lowest(finishers), distance == 0)
        return self._packed(distance, (setback + 2) // 3, _SPOT_BANDS[ways], 0, 7 * i64(ways > 0), breaks)

    def _finishing_spots(self, tableau: Tableau, card: i64, holds: bool) -> i64:
        """How many there are. For a pattern it also finds the blocks, as far as two of those spots show them."""
        upright, turned = self.goal.finishes(self.spots, card, tableau)
        if not upright | turned:
            return 0
        self.blocks = EVERYWHERE
        if self.kind in (_REPEATED, _GROUP):
            spot = first_spot(upright, turned)
            self._narrow_blocks(tableau, card, spot)
            elsewhere = ~self.spots.overlapping(self.spots.cells[spot])
            if holds:
                self.blocks &= self.spots.overlapping(self.goal.task.cells(tableau))
            elif (upright | turned) & elsewhere:
                self._narrow_blocks(tableau, card, first_spot(upright & elsewhere, turned & elsewhere))
        return count(upright) + count(turned)

    def _narrow_blocks(self, tableau: Tableau, card: i64, spot: i64) -> None:
        self.spots.lay(tableau, card, spot, self._trial)
        self.blocks &= self.spots.overlapping(self.goal.task.cells(self._trial) & ~self.spots.cells[spot])


def _kind(task: tasks.Task) -> i64:
    if isinstance(task, tasks.Repeated):
        return _REPEATED
    if isinstance(task, tasks.Placed):
        return _kind(task.task)
    if isinstance(task, tasks.Tally):
        return _FILLING if task.symbols in (FILLED, HOLES) else _TALLY
    if isinstance(task, tasks.Group):
        return _GROUP
    return _COMBINED if isinstance(task, tasks.Combined) else _OTHER


def _symbols(goal: Goal) -> i64:
    if isinstance(goal, PicturesGoal):
        return goal.single.symbols
    if isinstance(goal, CombinedGoal):
        symbols: i64 = 0
        for part in goal.parts:
            symbols |= _symbols(part)
        return symbols
    if isinstance(goal, PictureGoal):
        return goal.symbols
    return goal.symbols() & goal.sought if isinstance(goal, GlobalGoal) else i64(0)


def outlook_of(goal: Goal, spots: Spots) -> Outlook:
    if isinstance(goal, FullGoal):
        return GridOutlook(spots)
    choices = list(goal.parts) if isinstance(goal, CombinedGoal) and goal.needed == 1 else [goal]
    pictures = [choice for choice in choices if isinstance(choice, PictureGoal)]
    if len(pictures) == len(choices) and sum([len(picture.templates) for picture in pictures]) <= _MOST_TEMPLATES:
        return PictureOutlook(spots, pictures)
    return GeneralOutlook(spots, goal)
