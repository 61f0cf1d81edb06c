"""A goal measures how far a task is from holding. Whether it holds is for the rules to say. Compiled.

Every tableau here is framed: see `spots`.
"""

from abc import abstractmethod
from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from zashiki.base.bits import bit, count, has, lowest
from zashiki.games.ukiyo.rules.tableau import SIZE, SQUARE, Picture, SymbolGrid, Tableau, box
from zashiki.games.ukiyo.rules.tasks import Task
from zashiki.games.ukiyo.strategy.evaluation.spots import EVERYWHERE, FOOTPRINTS, Spots

CELL: Final = 4
"""The distance of one missing symbol. It is above 1 so that ties can be broken within it."""
FAR: Final = 8
"""The most missing symbols that are counted."""
LOST: Final = 2 * FAR * CELL
"""The distance of a task that no card can mend, since a filled cell is never a hole again."""


class Goal:
    def __init__(self, task: Task) -> None:
        self.task = task
        self._trial = Tableau()

    @abstractmethod
    def distance(self, tableau: Tableau) -> i64:
        """0 if and only if the task holds."""

    def within_reach(self, spots: Spots, cards: i64, tableau: Tableau) -> bool:
        """False only if this set of cards cannot leave the task holding."""
        return True

    def finishes(self, spots: Spots, card: i64, tableau: Tableau) -> tuple[i64, i64]:
        """The spots where the card leaves the task holding."""
        if not self.within_reach(spots, bit(card), tableau):
            return 0, 0
        return self.confirmed(spots, card, tableau, EVERYWHERE, EVERYWHERE)

    def confirmed(self, spots: Spots, card: i64, tableau: Tableau, upright: i64, turned: i64) -> tuple[i64, i64]:
        """Those of these spots where the rules say that the card leaves the task holding."""
        trial = self._trial
        for footprint in range(FOOTPRINTS):
            if has(upright, footprint):
                spots.lay(tableau, card, footprint, trial)
                upright ^= i64(not self.task.holds(trial)) << footprint
            if has(turned, footprint):
                spots.lay(tableau, card, footprint + FOOTPRINTS, trial)
                turned ^= i64(not self.task.holds(trial)) << footprint
        return upright, turned


def marks_of(grid: SymbolGrid) -> vec[i64]:
    """4 * cell + symbol, for each of its symbols."""
    marks = vec[i64]()
    for symbol in range(4):
        cells = grid.showing(symbol)
        while cells:
            marks = append(marks, 4 * lowest(cells) + symbol)
            cells &= cells - 1
    return marks


def fewest(ones: i64, twos: i64, fours: i64, corners: i64) -> tuple[i64, i64]:
    """The least of the counts at these corners, given their binary digits, and the corners that have it."""
    missing: i64 = 7 if corners else FAR + 1
    if corners & ~fours:
        corners &= ~fours
        missing -= 4
    if corners & ~twos:
        corners &= ~twos
        missing -= 2
    if corners & ~ones:
        corners &= ~ones
        missing -= 1
    return missing, corners


@final
class Template:
    """One orientation of a picture, as a list of cells. A *corner* is a cell where its top left may lie."""

    def __init__(self, picture: Picture, area: i64) -> None:
        self.picture = picture
        self.corners = box(SIZE + 1 - picture.width, SIZE + 1 - picture.height)
        self.marks = marks_of(picture)
        self.corners = self.clear_of(SQUARE & ~area)

    def misses(self, tableau: Tableau) -> tuple[i64, i64, i64, i64]:
        """Counts the wrong cells for every corner at once, with a bit-sliced adder.

        Returns three bitboards that hold the counts' binary digits, and the corners whose count is under 8.
        """
        ones: i64 = 0
        twos: i64 = 0
        fours: i64 = 0
        near = self.corners
        for mark in self.marks:
            carry = ~(tableau.showing(mark & 3) >> (mark >> 2))
            ones, carry = ones ^ carry, ones & carry
            twos, carry = twos ^ carry, twos & carry
            near &= ~(fours & carry)
            fours ^= carry
        return ones, twos, fours, near

    def nearest(self, tableau: Tableau, corners: i64) -> tuple[i64, i64]:
        """The fewest wrong cells from any of these corners, and the corners that have so few."""
        ones, twos, fours, near = self.misses(tableau)
        return fewest(ones, twos, fours, corners & near)

    def clear_of(self, taken: i64) -> i64:
        """The corners from which the picture uses none of these cells."""
        corners = self.corners
        for mark in self.marks:
            corners &= ~(taken >> (mark >> 2))
        return corners


@final
class PictureGoal(Goal):
    """A line or a shape: any of some pictures, anywhere in an area."""

    def __init__(self, task: Task, pictures: list[Picture], area: i64) -> None:
        super().__init__(task)
        self.templates = vec[Template]([Template(picture, area) for picture in pictures])
        self.symbols: i64 = 0
        for mark in self.templates[0].marks:
            self.symbols |= bit(mark & 3)

    def distance(self, tableau: Tableau) -> i64:
        least: i64 = FAR
        ways: i64 = 1
        for template in self.templates:
            missing, corners = template.nearest(tableau, template.corners)
            if missing < least:
                least = missing
                ways = 0
            if missing == least:
                ways += count(corners)
        # A task that is equally near in several places counts as a little nearer.
        return CELL * least - (0 if ways == 1 else 1 if ways < 4 else 2) if least else 0

    def within_reach(self, spots: Spots, cards: i64, tableau: Tableau) -> bool:
        return self.distance(tableau) <= CELL * spots.supply(cards, self.symbols)

    def finishes(self, spots: Spots, card: i64, tableau: Tableau) -> tuple[i64, i64]:
        return self.leaving(spots, card, tableau, False)

    def leaving(self, spots: Spots, card: i64, tableau: Tableau, only_new: bool) -> tuple[i64, i64]:
        """The spots where the card leaves a copy showing or, with `only_new`, one that does not show yet."""
        useful = spots.supply(bit(card), self.symbols)
        upright: i64 = 0
        turned: i64 = 0
        for template in self.templates:
            ones, twos, fours, corners = template.misses(tableau)
            if only_new:
                corners &= ones | twos | fours
            if useful < 4:
                corners &= ~fours
            if useful == 2:
                corners &= ~(ones & twos)
            elif useful < 2:
                corners &= ~twos
            while corners:
                first, second = _completing(template, lowest(corners), spots, card, tableau)
                upright |= first
                turned |= second
                corners &= corners - 1
        return upright, turned


def _completing(template: Template, corner: i64, spots: Spots, card: i64, tableau: Tableau) -> tuple[i64, i64]:
    upright = spots.covering(0)
    turned = upright
    for mark in template.marks:
        cell = corner + (mark >> 2)
        first, second = spots.putting(card, mark & 3, cell)
        clear: i64 = 0
        if has(tableau.showing(mark & 3), cell):
            clear = ~spots.over[cell]
        upright &= first | clear
        turned &= second | clear
        if not upright | turned:
            break
    return upright, turned


@final
class CombinedGoal(Goal):
    """At least `needed` of the parts."""

    def __init__(self, task: Task, parts: list[Goal], needed: i64) -> None:
        super().__init__(task)
        self.parts = vec[Goal](parts)
        self.needed = needed
        self.needs_all = needed == len(parts)
        self._scratch = vec[i64]([0] * (2 * len(parts) + 2))

    def distance(self, tableau: Tableau) -> i64:
        """The sum over the nearest parts."""
        distances = self._scratch
        for index in range(len(self.parts)):
            distance = self.parts[index].distance(tableau)
            if distance == 0 and self.needed == 1:
                return 0
            place: i64 = index
            while place and distances[place - 1] > distance:
                distances[place] = distances[place - 1]
                place -= 1
            distances[place] = distance
        total: i64 = 0
        for index in range(self.needed):
            total += distances[index]
        return total

    def within_reach(self, spots: Spots, cards: i64, tableau: Tableau) -> bool:
        short = self.needed
        for part in self.parts:
            short -= i64(short > 0 and part.within_reach(spots, cards, tableau))
        return short == 0

    def finishes(self, spots: Spots, card: i64, tableau: Tableau) -> tuple[i64, i64]:
        reached = self._scratch  # In pairs, by n: the spots where at least n of the parts so far hold.
        last = 2 * self.needed
        for index in range(last + 2):
            reached[index] = EVERYWHERE if index < 2 else 0
        least = last - 2 * len(self.parts)
        for part in self.parts:
            first, second = part.finishes(spots, card, tableau)
            index = last
            while index:
                reached[index] |= reached[index - 2] & first
                reached[index + 1] |= reached[index - 1] & second
                index -= 2
            least += 2
            if least > 0 and not reached[least] | reached[least + 1]:
                return 0, 0
        return reached[last], reached[last + 1]
