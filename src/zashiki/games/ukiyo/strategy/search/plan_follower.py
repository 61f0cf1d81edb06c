"""The club bot's greedy policy, which follows a solo plan one card at a time, without knowing the next. Compiled."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from zashiki.base.bits import count, has, lowest
from zashiki.games.ukiyo.rules.tableau import Tableau
from zashiki.games.ukiyo.strategy.evaluation.goals import CELL, marks_of
from zashiki.games.ukiyo.strategy.evaluation.spots import CELLS, EVERYWHERE, Spots, first_spot, other_spots
from zashiki.games.ukiyo.strategy.evaluation.win_chance import WIN
from zashiki.games.ukiyo.strategy.search.plan import Plan

_CELL_WORTH: Final = 16
_HARD_CELL_WORTH: Final = 56
"""Added for a cell that no card can fill without spoiling another, and again if every card would spoil two."""
_GLOBAL_WORTH: Final = 4
_NEAR_MISS: Final = WIN // 4


@final
class PlanFollower:
    def __init__(self, spots: Spots, plan: Plan, start: Tableau, cards: i64) -> None:
        """`cards` are all that are still to be laid on the framed `start`."""
        self.spots = spots
        self.plan = plan
        self.start = start
        self._trial = Tableau()
        self._marks = marks_of(plan.wanted)
        self._worths = vec[i64]([0] * CELLS)
        self._weigh(cards)

    def _weigh(self, cards: i64) -> None:
        """A cell is worth more the fewer cards could fill it last, without spoiling its neighbours."""
        wanted = self.plan.wanted.covered()
        share = _HARD_CELL_WORTH * 16 // max(count(cards), 1)
        while cards:
            card = lowest(cards)
            cards &= cards - 1
            clean, clean_turned, fair, fair_turned = self._harmless_spots(card, wanted)
            for mark in self._marks:
                upright, turned = self.spots.putting(card, mark & 3, mark >> 2)
                if not (upright & clean) | (turned & clean_turned):
                    self._worths[mark >> 2] += share
                    if not (upright & fair) | (turned & fair_turned):
                        self._worths[mark >> 2] += share
        for mark in self._marks:
            self._worths[mark >> 2] = _CELL_WORTH + self._worths[mark >> 2] // 16

    def _harmless_spots(self, card: i64, cells: i64) -> tuple[i64, i64, i64, i64]:
        """The spots where the card spoils none of these wanted cells, and those where it spoils one at most."""
        spots = self.spots
        clean: i64 = EVERYWHERE
        clean_turned = fair = fair_turned = clean
        for mark in self._marks:
            if has(cells, mark >> 2):
                upright, turned = spots.putting(card, mark & 3, mark >> 2)
                upright |= ~spots.over[mark >> 2]
                turned |= ~spots.over[mark >> 2]
                fair = clean | (fair & upright)
                fair_turned = clean_turned | (fair_turned & turned)
                clean &= upright
                clean_turned &= turned
        return clean, clean_turned, fair, fair_turned

    def gain(self, tableau: Tableau, met: i64, card: i64, spot: i64) -> i64:
        """What the plan gains from that placement, less the distance left to its global goals."""
        trial = self._trial
        self.spots.lay(tableau, card, spot, trial)
        changed = self.plan.met(trial) ^ met
        gain: i64 = 0
        while changed:
            cell = lowest(changed)
            changed &= changed - 1
            gain += -self._worths[cell] if has(met, cell) else self._worths[cell]
        for global_goal in self.plan.global_goals:
            gain -= _GLOBAL_WORTH * global_goal.distance(trial)
        return gain

    def best_spot(self, tableau: Tableau, card: i64) -> i64:
        spots = self.spots
        met = self.plan.met(tableau)
        upright: i64 = 0
        turned: i64 = 0
        for mark in self._marks:
            if not has(met, mark >> 2):
                first, second = spots.putting(card, mark & 3, mark >> 2)
                upright |= first
                turned |= second
        clean, clean_turned, fair, fair_turned = self._harmless_spots(card, met)
        allowed = spots.allowed(tableau)
        if not (clean | clean_turned) & allowed:
            upright, turned = (fair, fair_turned) if (fair | fair_turned) & allowed else (allowed, allowed)
        elif len(self.plan.global_goals):
            upright, turned = clean | (upright & fair), clean_turned | (turned & fair_turned)
        else:  # One harmless spot stands for all that gain nothing.
            clean &= allowed
            clean_turned &= allowed
            upright = (upright & fair) | (clean & -clean)
            turned = (turned & fair_turned) | (0 if clean else clean_turned & -clean_turned)
        upright &= allowed
        turned &= allowed
        best: i64 = 0
        most: i64 = -(1 << 40)
        while upright | turned:
            spot = first_spot(upright, turned)
            upright, turned = other_spots(upright, turned)
            gain = self.gain(tableau, met, card, spot)
            if gain > most:
                best = spot
                most = gain
        return best

    def outcome(self, tableau: Tableau) -> i64:
        """WIN for a finished plan. A near miss counts a little, which tells hopeless plans apart."""
        plan = self.plan
        missing = count(plan.wanted.covered() & ~plan.met(tableau)) + 8 * plan.dropped
        for global_goal in plan.global_goals:
            missing += (global_goal.distance(tableau) + CELL - 1) // CELL
        if missing == 0:
            return WIN
        worth: i64 = _NEAR_MISS
        return (worth >> min(missing - 1, 12)) - 8 * missing
