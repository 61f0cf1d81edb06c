"""Carries out one plan with a known deck, or shows that it cannot be done. Compiled.

It works from the last card to the first, sliding each under those already laid. What shows is then final at once, so a
card that puts a wrong symbol in a wanted cell is refused on the spot.
"""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from zashiki.base.bits import bit, count, lowest
from zashiki.games.ukiyo.rules.tableau import FILLED, SQUARE, Tableau
from zashiki.games.ukiyo.strategy.evaluation.spots import EVERYWHERE, FOOTPRINTS, SPOTS, Spots, first_spot, other_spots
from zashiki.games.ukiyo.strategy.search.plan import Plan
from zashiki.search.budget import Budget

NO: Final = 0
YES: Final = 1
UNDECIDED: Final = 2

_SLOTS: Final = 8191
_WORDS: Final = 7
_COST_A_STEP: Final = 100
"""A position counts as several steps if the plan's global goals cost a multiple of this."""


@final
class FailedPositions:
    """Positions that failed under the current plan. Each is kept whole, so that a proof never rests on a hash."""

    def __init__(self) -> None:
        self._words = vec[i64]([0] * (_SLOTS * _WORDS))
        self._generation: i64 = 0
        """Stored with each entry, so that raising it empties the table."""

    def forget(self) -> None:
        self._generation += 16

    def _slot(self, cards: i64, settled: i64, shown: Tableau, isolated: i64) -> i64:
        mixed = settled + 3 * shown.crane + 5 * shown.sakura + 7 * shown.acorn + 11 * shown.butterfly + 13 * isolated
        return (17 * mixed + cards) % _SLOTS * _WORDS

    def has(self, cards: i64, settled: i64, shown: Tableau, isolated: i64) -> bool:
        words = self._words
        slot = self._slot(cards, settled, shown, isolated)
        if words[slot] != self._generation + cards or words[slot + 1] != settled or words[slot + 2] != isolated:
            return False
        for symbol in range(4):
            if words[slot + 3 + symbol] != shown.showing(symbol):
                return False
        return True

    def add(self, cards: i64, settled: i64, shown: Tableau, isolated: i64) -> None:
        words = self._words
        slot = self._slot(cards, settled, shown, isolated)
        words[slot] = self._generation + cards
        words[slot + 1] = settled
        words[slot + 2] = isolated
        for symbol in range(4):
            words[slot + 3 + symbol] = shown.showing(symbol)


@final
class BackwardSearch:
    def __init__(self, spots: Spots, deck: vec[i64], budget: Budget) -> None:
        self.spots = spots
        self.deck = deck
        self.budget = budget
        self.chosen = vec[i64]([0] * len(deck))
        """After YES, a spot for each card of the deck."""
        self.below = Tableau()
        self.plan = Plan()
        self._limit: i64 = 0
        self._step: i64 = 1
        self._counted: i64 = 0
        """The set of symbols that matter to the plan's global goals."""
        self._touching = False
        self._touching_below: i64 = 0
        self._failed = FailedPositions()
        self._shown = vec[Tableau]([Tableau() for _ in range(len(deck) + 1)])
        """By cards still to lay: the counted symbols that the later cards show."""
        self._outcome = Tableau()
        self._options = vec[i64]([0] * (SPOTS * len(deck)))
        self._neighbours = vec[i64]([spots.touching(spots.cells[footprint]) for footprint in range(FOOTPRINTS)])
        self._stock = vec[i64]([0] * (16 * len(deck) + 16))
        """By number of cards from the top of the deck, and set of symbols."""
        for index in range(16 * len(deck)):
            self._stock[index + 16] = self._stock[index] + spots.supply(bit(deck[index // 16]), index % 16)

    def search(self, below: Tableau, plan: Plan, touching: bool, limit: i64) -> i64:
        """NO, YES, or UNDECIDED once the budget has counted `limit` steps. `touching` applies `must_touch`."""
        self.below = below
        self.plan = plan
        self._limit = limit
        self._touching = touching
        self._touching_below = self.spots.touching(below.covered()) if touching else EVERYWHERE
        self._counted = 0
        cost: i64 = 0
        for global_goal in plan.global_goals:
            self._counted |= global_goal.symbols()
            cost += global_goal.task.cost()
        self._step = max(cost // _COST_A_STEP, 1)
        self._failed.forget()
        watched = SQUARE if len(plan.global_goals) else plan.wanted.covered()
        return self._lay(len(self.deck), watched, 0)

    def _lay(self, cards: i64, unsettled: i64, isolated: i64) -> i64:
        """Lays the first `cards` of the deck. `isolated` holds the footprints of later cards that touch nothing yet."""
        if not self.budget.spend(self._step) or self.budget.steps > self._limit:
            return UNDECIDED
        if not self._may_succeed(cards, unsettled):
            return NO
        if cards == 0:
            return YES if isolated == 0 and self._global_distance(0, unsettled) == 0 else NO
        shown = self._shown[cards]
        if self._failed.has(cards, unsettled, shown, isolated):
            return NO
        first = SPOTS * (cards - 1)
        for index in range(first, self._list_options(cards, unsettled)):
            spot = self._options[index] & 127
            footprint = spot % FOOTPRINTS
            self.chosen[cards - 1] = spot
            self._lay_beneath(cards, spot, unsettled)
            is_opening = cards == 1 and self.below.covered() == 0
            alone: i64 = 0 if is_opening else bit(footprint) & ~self._touching_below
            still_isolated = (isolated & ~self._neighbours[footprint]) | alone
            verdict = self._lay(cards - 1, unsettled & ~self.spots.cells[spot], still_isolated)
            if verdict != NO:
                return verdict
        self._failed.add(cards, unsettled, shown, isolated)
        return NO

    def _may_succeed(self, cards: i64, unsettled: i64) -> bool:
        plan = self.plan
        missing = unsettled & ~plan.met(self.below)
        for symbol in range(4):
            if count(missing & plan.wanted.showing(symbol)) > self._stock[16 * cards + bit(symbol)]:
                return False
        shown = self._shown[cards]
        sure = self._outcome
        sure.crane = shown.crane | plan.wanted.crane
        sure.sakura = shown.sakura | plan.wanted.sakura
        sure.acorn = shown.acorn | plan.wanted.acorn
        sure.butterfly = shown.butterfly | plan.wanted.butterfly
        free = unsettled & ~plan.wanted.covered()
        for global_goal in plan.global_goals:
            stock = self._stock[16 * cards + (global_goal.sought & FILLED)]
            if not global_goal.may_hold(sure, free, self.below, stock, cards):
                return False
        return True

    def _lay_beneath(self, cards: i64, spot: i64, unsettled: i64) -> None:
        """Works out what shows once the last of these cards lies under the later ones."""
        before = self._shown[cards]
        after = self._shown[cards - 1]
        card = self.deck[cards - 1]
        spots = self.spots
        counted = self._counted
        after.crane = before.crane | (spots.showing(card, spot, 0) & unsettled if counted & 1 else 0)
        after.sakura = before.sakura | (spots.showing(card, spot, 1) & unsettled if counted & 2 else 0)
        after.acorn = before.acorn | (spots.showing(card, spot, 2) & unsettled if counted & 4 else 0)
        after.butterfly = before.butterfly | (spots.showing(card, spot, 3) & unsettled if counted & 8 else 0)

    def _global_distance(self, cards: i64, unsettled: i64) -> i64:
        """How far the global goals would be from holding if no more cards came."""
        shown = self._shown[cards]
        below = self.below
        outcome = self._outcome
        # Settled cells that show no counted symbol are filled with one that is not counted, for the sake of `full`.
        filler = SQUARE & ~unsettled & ~shown.covered()
        counted = self._counted
        outcome.crane = shown.crane | (below.crane & unsettled) | (0 if counted & 1 else filler)
        outcome.sakura = shown.sakura | (below.sakura & unsettled) | (0 if counted & 2 else filler)
        outcome.acorn = shown.acorn | (below.acorn & unsettled) | (0 if counted & 4 else filler)
        outcome.butterfly = shown.butterfly | (below.butterfly & unsettled) | (0 if counted & 8 else filler)
        distance: i64 = 0
        for global_goal in self.plan.global_goals:
            distance += global_goal.distance(outcome)
        return distance

    def _list_options(self, cards: i64, unsettled: i64) -> i64:
        """Stores the spots worth trying for the last of these cards, best first, and returns where they end."""
        spots = self.spots
        options = self._options
        unmet = unsettled & self.plan.wanted.covered()
        missing = unmet & ~self.plan.met(self.below)
        has_global_goals = len(self.plan.global_goals) > 0
        first = SPOTS * (cards - 1)
        end = first
        upright, turned = self._harmless(self.deck[cards - 1], unmet)
        # A half turn covers the same cells, so it matters only to a global goal.
        turned &= EVERYWHERE if self._counted else ~upright
        while upright | turned:
            spot = first_spot(upright, turned)
            upright, turned = other_spots(upright, turned)
            cells = spots.cells[spot]
            cost = 16 * count(missing & ~cells) + 2 * count(unmet & ~cells)
            if has_global_goals:
                self._lay_beneath(cards, spot, unsettled)
                cost += self._global_distance(cards - 1, unsettled & ~cells)
            place = end
            while place > first and options[place - 1] >> 7 > cost:
                options[place] = options[place - 1]
                place -= 1
            options[place] = (cost << 7) | spot
            end += 1
        return end if self._counted or self._touching else self._drop_dominated(first, end, unsettled)

    def _harmless(self, card: i64, unmet: i64) -> tuple[i64, i64]:
        upright: i64 = EVERYWHERE
        turned: i64 = EVERYWHERE
        for symbol in range(4):
            cells = unmet & self.plan.wanted.showing(symbol)
            while cells:
                cell = lowest(cells)
                cells &= cells - 1
                first, second = self.spots.putting(card, symbol, cell)
                upright &= first | ~self.spots.over[cell]
                turned &= second | ~self.spots.over[cell]
        return upright, turned

    def _drop_dominated(self, first: i64, end: i64, unsettled: i64) -> i64:
        """With no symbols counted, settling more cells never hurts: drops each option that a better one contains."""
        options = self._options
        kept = first
        for index in range(first, end):
            gain = self.spots.cells[options[index] & 127] & unsettled
            other = first
            while other < kept and gain & ~self.spots.cells[options[other] & 127]:
                other += 1
            if other == kept:
                options[kept] = options[index]
                kept += 1
        return kept
