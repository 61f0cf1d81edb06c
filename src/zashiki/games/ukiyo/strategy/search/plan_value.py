"""The learned chance of carrying out a solo plan, and the policy of following it. Compiled.

A plan allows only some symbols in some cells. A placement *mends* a cell that was wrong, and *spoils* one that was
right. The network is told, for each wrong cell, how many of the cards to come could mend it and at what price, and
for each of those cards, the best that it could do now.
"""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from zashiki.base.bits import count, has, lowest
from zashiki.games.ukiyo.rules.tableau import SQUARE, Tableau, beside
from zashiki.games.ukiyo.strategy.evaluation.global_goals import ApartGoal, FullGoal, GlobalGoal
from zashiki.games.ukiyo.strategy.evaluation.goals import CELL
from zashiki.games.ukiyo.strategy.evaluation.spots import CELLS, EVERYWHERE, Spots, first_spot, other_spots
from zashiki.games.ukiyo.strategy.evaluation.tally_goals import CountGoal
from zashiki.games.ukiyo.strategy.learned.network import UNIT, Network
from zashiki.games.ukiyo.strategy.search.plan import Plan

BLOCKS: Final = [(2, 6, 5, 4), (2, 4, 4, 4), (2, 2, 5, 4), (16,), (37,), (3, 12), (2, 4, 4, 5), (3, 5, 5), (4, 4, 4)]
"""The shapes of the blocks of features, in the order of the constants below. The first is what can mend a cell."""
_CELL_PRICES: Final = 240
_CARDS: Final = 368
_CARD_COUNT: Final = 448
_WRONG_COUNT: Final = 464
_GLOBAL_GOALS: Final = 501
_LAST_MENDS: Final = 537
"""What could still mend a cell if all the others were right."""
_CELL_PLACES: Final = 697
_CARD_ROOM: Final = 772

_SIX_BANDS: Final = vec[i64]([0, 1, 2, 3, 4, 4] + [5] * 10)
_FIVE_BANDS: Final = vec[i64]([0, 1, 2, 3, 3] + [4] * 11)
_FOUR_BANDS: Final = vec[i64]([0, 1, 2, 2] + [3] * 12)
_CERTAIN: Final = 16 * UNIT
_NO_ROOM: Final = 16 * UNIT
"""Taken from the log-odds for each task that the plan leaves out."""
_MOST_GOALS: Final = 8
_MOST_SPOTS: Final = 12


@final
class PlanValue:
    def __init__(self, spots: Spots, network: Network, plan: Plan, start: Tableau, cards: i64) -> None:
        """`cards` are all that are still to be laid on the framed `start`."""
        self.spots = spots
        self.network = network
        self.plan = plan
        self.start = start
        self.steps: i64 = 0
        self.worth: i64 = 0
        """After `best_spot`: the log-odds after it."""
        self._trial = Tableau()
        self._allowed = Tableau()
        """For each symbol, the cells where it may show."""
        self._needed = plan.wanted.covered()
        """The cells that may not be holes."""
        self._goals = vec[GlobalGoal]()
        self._awkward: i64 = 0
        """The cards that break a global goal wherever they lie, until they are partly covered."""
        self._restrict(cards)
        allowed = self._allowed
        self._cells = self._needed | SQUARE & ~(allowed.crane & allowed.sakura & allowed.acorn & allowed.butterfly)
        self._right = vec[i64]([0] * (2 * count(self._cells) * count(cards)))
        """By card and then cell: the upright and the turned spots that show an allowed symbol there."""
        self._first = vec[i64]([0] * 17)
        self._harmless = vec[i64]([0] * 68)
        """By card: the upright and turned spots that show nothing disallowed, then those that show at most one."""
        self._tabulate(cards)
        self._listed = vec[i64]([0] * (3 * CELLS))
        """Scratch, for right cells and then wrong ones: its place in a card's part of `_right`, `over`, and a tally."""
        self._features = vec[i64]([0] * (4 * count(self._cells) + 34 + _MOST_GOALS))
        self._choices = vec[i64]([0] * (3 * _MOST_SPOTS))
        """After `_list_choices`: for each, the spot, the wrong cells that it leaves, and the goals' distance."""

    def _restrict(self, cards: i64) -> None:
        """A symbol is disallowed where the plan wants another, and where it alone would break a global goal."""
        wanted = self.plan.wanted
        sure = self._trial
        for goal in self.plan.global_goals:
            if isinstance(goal, FullGoal):
                self._needed = SQUARE
            else:
                self._goals = append(self._goals, goal)
        for symbol in range(i64(4)):
            room = self.plan.room_for(symbol)
            for goal in self._goals:
                cells = room & ~wanted.covered() if has(goal.symbols(), symbol) else i64(0)
                while cells:
                    sure.become(wanted)
                    sure.add(symbol, cells & -cells)
                    if not _may_hold(goal, sure, self.start):
                        room &= ~(cells & -cells)
                    cells &= cells - 1
            self._allowed.add(symbol, room)
        while cards and len(self._goals):
            self.spots.lay(Tableau(), lowest(cards), 0, sure)
            for goal in self._goals:
                if not _may_hold(goal, sure, self.start):
                    self._awkward |= cards & -cards
            cards &= cards - 1

    def _tabulate(self, cards: i64) -> None:
        marks = vec[i64]([0] * count(self._cells))  # 16 * cell + the set of symbols allowed.
        cells = self._cells
        for index in range(len(marks)):
            cell = lowest(cells)
            cells &= cells - 1
            marks[index] = 16 * cell
            for symbol in range(i64(4)):
                marks[index] |= (self._allowed.showing(symbol) >> cell & 1) << symbol
        at: i64 = 0
        self.steps += count(cards)
        while cards:
            card = lowest(cards)
            cards &= cards - 1
            self._first[card] = at
            harmless: i64 = EVERYWHERE
            harmless_turned = nearly = nearly_turned = harmless
            for mark in marks:
                upright: i64 = 0
                turned: i64 = 0
                symbols = mark & 15
                while symbols:
                    first, second = self.spots.putting(card, lowest(symbols), mark >> 4)
                    upright |= first
                    turned |= second
                    symbols &= symbols - 1
                self._right[at] = upright
                self._right[at + 1] = turned
                at += 2
                upright |= ~self.spots.over[mark >> 4]
                turned |= ~self.spots.over[mark >> 4]
                nearly = harmless | nearly & upright
                nearly_turned = harmless_turned | nearly_turned & turned
                harmless &= upright
                harmless_turned &= turned
            self._harmless[4 * card] = harmless
            self._harmless[4 * card + 1] = harmless_turned
            self._harmless[4 * card + 2] = nearly
            self._harmless[4 * card + 3] = nearly_turned

    def spent(self) -> i64:
        """The steps taken since this was last asked."""
        steps = self.steps
        self.steps = 0
        return steps

    def wrong(self, tableau: Tableau) -> i64:
        return self._cells & ~self._allowed.matching(tableau) & (tableau.covered() | self._needed)

    def _distance(self, tableau: Tableau) -> i64:
        distance: i64 = 0
        for goal in self._goals:
            distance += goal.distance(tableau)
        return distance

    def _list_cells(self, wrong: i64) -> i64:
        """Fills `_listed`, and returns where its wrong cells start."""
        listed = self._listed
        right_at: i64 = 0
        wrong_at = 3 * count(self._cells & ~wrong)
        place: i64 = 0
        cells = self._cells
        while cells:
            if wrong & cells & -cells:
                at = wrong_at
                wrong_at += 3
            else:
                at = right_at
                right_at += 3
            listed[at] = place
            listed[at + 1] = self.spots.over[lowest(cells)]
            listed[at + 2] = 0
            place += 2
            cells &= cells - 1
        return right_at

    def _effects(self, first: i64, split: i64, end: i64) -> tuple[i64, i64, i64, i64, i64]:
        """The spots that spoil no cell, and at most one; and those that mend at least one, two and three."""
        listed = self._listed
        right = self._right
        once: i64 = 0
        twice: i64 = 0
        for at in range(i64(0), split, 3):
            spoiling = listed[at + 1] & ~right[first + listed[at]]
            twice |= once & spoiling
            once |= spoiling
        one: i64 = 0
        two: i64 = 0
        three: i64 = 0
        for at in range(split, end, 3):
            mending = right[first + listed[at]]
            three |= two & mending
            two |= one & mending
            one |= mending
        return EVERYWHERE & ~once, EVERYWHERE & ~twice, one, two, three

    def log_odds(self, tableau: Tableau, cards: i64) -> i64:
        """Of carrying out the plan, with these cards to come in any order."""
        if cards:
            length = self._describe(tableau, cards)
            odds = self.network.log_odds(self._features, length, count(cards))
        else:
            short = CELL * count(self.wrong(tableau)) + self._distance(tableau)
            odds = -_CERTAIN - short if short else i64(_CERTAIN)
        return odds - _NO_ROOM * self.plan.dropped

    def features(self, tableau: Tableau, cards: i64) -> list[int]:
        """For training."""
        return list(self._features[: self._describe(tableau, cards)])

    def _describe(self, tableau: Tableau, cards: i64) -> i64:
        """Fills `_features`, and returns how many there are."""
        features = self._features
        wrong = self.wrong(tableau)
        split = self._list_cells(wrong)
        features[0] = _CARD_COUNT + count(cards)
        features[1] = _WRONG_COUNT + count(wrong)
        length: i64 = 2
        self.steps += 1 + 2 * count(cards) // 3
        while cards:
            self._describe_card(lowest(cards), split, split + 3 * count(wrong), length)
            length += 2
            cards &= cards - 1
        cells = wrong
        while cells:
            self._describe_cell(cells & -cells, wrong, self._listed[split + 2], length)
            length += 4
            split += 3
            cells &= cells - 1
        for index in range(min(len(self._goals), _MOST_GOALS)):
            goal = self._goals[index]
            kind = i64(isinstance(goal, CountGoal)) + 2 * i64(isinstance(goal, ApartGoal))
            features[length] = _GLOBAL_GOALS + 12 * kind + min((goal.distance(tableau) + CELL - 1) // CELL, 11)
            length += 1
        return length

    def _describe_cell(self, cell: i64, wrong: i64, tally: i64, at: i64) -> None:
        """Writes a wrong cell's four features there."""
        features = self._features
        is_loose = i64(cell & self.plan.wanted.covered() == 0)
        clean = tally & 15
        harmless = _FOUR_BANDS[tally >> 8 & 15]
        features[at] = ((is_loose * 6 + _SIX_BANDS[clean]) * 5 + _FIVE_BANDS[tally >> 4 & 15]) * 4 + harmless
        prices = (is_loose * 4 + _FOUR_BANDS[clean]) * 4 + _FOUR_BANDS[tally >> 12 & 15]
        features[at + 1] = _CELL_PRICES + prices * 4 + _FOUR_BANDS[tally >> 16 & 15]
        mends = (is_loose * 4 + harmless) * 4 + _FOUR_BANDS[tally >> 20 & 15]
        features[at + 2] = _LAST_MENDS + mends * 5 + _FIVE_BANDS[tally >> 24]
        around = beside(cell)
        place = (count(around) - 2) * 5 + count(around & self._cells & ~wrong)
        features[at + 3] = _CELL_PLACES + place * 5 + count(around & wrong)

    def _describe_card(self, card: i64, split: i64, end: i64, place: i64) -> None:
        """Writes its two features there, and counts it in the tally of each wrong cell that it can mend.

        A tally's counts are 4 bits apart: spoiling none; gaining two in all; showing nothing disallowed; gaining one in
        all; spoiling at most one; mending two and showing nothing disallowed; showing at most one symbol disallowed.
        """
        first = self._first[card]
        clean, fair, one, two, three = self._effects(first, split, end)
        clean_turned, fair_turned, one_turned, two_turned, three_turned = self._effects(first + 1, split, end)
        single = one & clean | two & fair
        single_turned = one_turned & clean_turned | two_turned & fair_turned
        double = two & clean | three & fair
        double_turned = two_turned & clean_turned | three_turned & fair_turned
        harmless = self._harmless[4 * card]
        harmless_turned = self._harmless[4 * card + 1]
        nearly = self._harmless[4 * card + 2]
        nearly_turned = self._harmless[4 * card + 3]
        listed = self._listed
        for at in range(split, end, 3):
            upright = self._right[first + listed[at]]
            turned = self._right[first + listed[at] + 1]
            tally = _any(upright & clean | turned & clean_turned) | _any(upright & double | turned & double_turned) << 4
            tally |= _any(upright & harmless | turned & harmless_turned) << 8
            tally |= _any(upright & single | turned & single_turned) << 12
            tally |= _any(upright & fair | turned & fair_turned) << 16
            tally |= _any(upright & harmless & two | turned & harmless_turned & two_turned) << 20
            listed[at + 2] += tally | _any(upright & nearly | turned & nearly_turned) << 24
        triple = _any(three & clean | three_turned & clean_turned)
        cleanly = _any(clean | clean_turned) + _any(one & clean | one_turned & clean_turned)
        cleanly += _any(two & clean | two_turned & clean_turned) + triple
        gain = _any(single | single_turned) + _any(double | double_turned) + triple
        nature = 2 * i64(has(self._awkward, card)) + _any(harmless | harmless_turned)
        self._features[place] = _CARDS + (nature * 5 + cleanly) * 4 + gain
        room = _any(harmless & one | harmless_turned & one_turned) + _any(harmless & two | harmless_turned & two_turned)
        room = 4 * (room + _any(harmless | harmless_turned)) + _any(nearly | nearly_turned)
        room += _any(nearly & one | nearly_turned & one_turned) + _any(nearly & two | nearly_turned & two_turned)
        self._features[place + 1] = _CARD_ROOM + 4 * room + _FOUR_BANDS[min(count(single) + count(single_turned), 15)]

    def _list_choices(self, tableau: Tableau, card: i64) -> i64:
        """Fills `_choices` with the sensible spots that no other is plainly better than, and returns where they end."""
        wrong = self.wrong(tableau)
        split = self._list_cells(wrong)
        end = split + 3 * count(wrong)
        clean, fair, one, two, _ = self._effects(self._first[card], split, end)
        clean_turned, fair_turned, one_turned, two_turned, _ = self._effects(self._first[card] + 1, split, end)
        allowed = self.spots.allowed(tableau)
        clean &= allowed
        clean_turned &= allowed
        upright = (one & fair | two) & allowed
        turned = (one_turned & fair_turned | two_turned) & allowed
        if not clean | clean_turned:
            is_cornered = not (fair | fair_turned) & allowed
            upright |= allowed if is_cornered else fair & allowed
            turned |= allowed if is_cornered else fair_turned & allowed
        elif len(self._goals):
            upright |= clean
            turned |= clean_turned
        else:  # One harmless spot stands for all that gain nothing.
            upright |= clean & -clean
            turned |= clean_turned & -clean_turned
        self.steps += 1 + (count(upright) + count(turned)) // 12
        length: i64 = 0
        after = self._trial
        while upright | turned:
            spot = first_spot(upright, turned)
            upright, turned = other_spots(upright, turned)
            self.spots.lay(tableau, card, spot, after)
            length = self._offer(spot, self.wrong(after), self._distance(after), length)
        return length

    def _offer(self, spot: i64, wrong: i64, distance: i64, length: i64) -> i64:
        """Adds a choice unless another is as good in every way, drops those that it beats, and returns the new end."""
        choices = self._choices
        for at in range(i64(0), length, 3):
            if choices[at + 1] & ~wrong == 0 and choices[at + 2] <= distance:
                return length
        kept: i64 = 0
        worst: i64 = 0
        for at in range(i64(0), length, 3):
            if wrong & ~choices[at + 1] or choices[at + 2] < distance:
                choices[kept] = choices[at]
                choices[kept + 1] = choices[at + 1]
                choices[kept + 2] = choices[at + 2]
                kept += 3
        if kept == len(choices):
            for at in range(i64(3), kept, 3):
                if self._shortfall(at) > self._shortfall(worst):
                    worst = at
            if self._shortfall(worst) <= CELL * count(wrong) + distance:
                return kept
        else:
            worst = kept
            kept += 3
        choices[worst] = spot
        choices[worst + 1] = wrong
        choices[worst + 2] = distance
        return kept

    def _shortfall(self, at: i64) -> i64:
        return CELL * count(self._choices[at + 1]) + self._choices[at + 2]

    def choices(self, tableau: Tableau, card: i64, later: i64) -> list[tuple[int, int]]:
        """Each sensible spot for the card, with the log-odds after it."""
        found: list[tuple[int, int]] = []
        for at in range(i64(0), self._list_choices(tableau, card), 3):
            self.spots.lay(tableau, card, self._choices[at], self._trial)
            found.append((self._choices[at], self.log_odds(self._trial, later)))
        return found

    def best_spot(self, tableau: Tableau, card: i64, later: i64) -> i64:
        """Only spots within a cell of the best gain are judged."""
        length = self._list_choices(tableau, card)
        least: i64 = 1 << 30
        for at in range(i64(0), length, 3):
            least = min(least, self._shortfall(at))
        best: i64 = 0
        self.worth = -(1 << 40)
        for at in range(i64(0), length, 3):
            if self._shortfall(at) <= least + CELL:
                self.spots.lay(tableau, card, self._choices[at], self._trial)
                worth = self.log_odds(self._trial, later) - self._shortfall(at) + least
                if worth > self.worth:
                    best = self._choices[at]
                    self.worth = worth
        return best


def _any(bits: i64) -> i64:
    return i64(bits != 0)


def _may_hold(goal: GlobalGoal, sure: Tableau, below: Tableau) -> bool:
    return goal.may_hold(sure, SQUARE & ~sure.covered(), below, 36, 6)
