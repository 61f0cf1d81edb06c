"""A position as the networks' inputs. Compiled.

None names a card or an area, and HP are given in actions, so that one network serves any pack. After any change here,
the networks must be trained anew.
"""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from zashiki.base.bits import bit, count, has, lowest
from zashiki.games.ringyo.rules import solo
from zashiki.games.ringyo.rules.components import LONGEST, log
from zashiki.games.ringyo.rules.daimyo import Daimyo
from zashiki.games.ringyo.rules.decks import GOALS, ROUNDS
from zashiki.games.ringyo.rules.geometry import NOWHERE
from zashiki.games.ringyo.rules.moves import ARTISAN, STUDY, YELLOW
from zashiki.games.ringyo.rules.phases import edo, workers
from zashiki.games.ringyo.rules.province import TALLEST, Province
from zashiki.games.ringyo.rules.table import CENTRE, Tabletop
from zashiki.games.ringyo.strategy.evaluation.prices import RoundPrices
from zashiki.games.ringyo.strategy.evaluation.projects import KINDS, Projects
from zashiki.games.ringyo.strategy.evaluation.solo_route import OUTER
from zashiki.games.ringyo.strategy.evaluation.units import UNIT, share, zeros

_FOR_EACH_KIND: Final = 7
_OF_PROJECTS: Final = KINDS * _FOR_EACH_KIND
_OF_WORKERS: Final = 25
_OF_SOLO: Final = 14
_STEPS_AHEAD: Final = 3
SIZE: Final = 204


@final
class Features:
    """The evaluator calls `start` before it spends the stock on projects, then `add_actions` and `add_values`."""

    def __init__(self, prices: RoundPrices, projects: Projects, risk: vec[i64]) -> None:
        self.prices = prices
        self.projects = projects
        self.risk = risk
        self.per_hp = UNIT * UNIT // prices.action
        self.minds_floods = prices.weights.risk != 0
        self.values = zeros(SIZE)
        self.at: i64 = _OF_PROJECTS
        self._add_pack()
        self.first_varying = self.at
        self.free_plots: i64 = 0
        """The areas where building costs no rice."""
        for area in range(prices.slope.size):
            self.free_plots |= 0 if prices.slope.row_costs[area] else bit(area)
        # Cached by `_survey`: the areas that at least 1, 2 and 3 junctions touch.
        self.land: i64 = 0
        self.touched = zeros(3)
        self.taken: i64 = -1
        self.untaken = zeros(3)

    def start(self, table: Tabletop, daimyo: Daimyo, working: bool, junctions: i64, taken: i64) -> None:
        self.at = self.first_varying
        self._survey(daimyo)
        self._put(junctions)
        self._add_stores(daimyo)
        self._add_land(daimyo.province)
        self._add_threats(daimyo.province)
        self._add_track(daimyo)
        end = self.at + _OF_WORKERS
        if working:
            self._add_workers(daimyo, junctions - taken)
        self._skip_to(end)
        if table.players == 1:
            self._add_solo_board(table, daimyo)
        self._skip_to(end + _OF_SOLO)
        self._put(table.players)
        self._put(count(daimyo.claimed))

    def add_actions(self, now: i64, hired: i64, in_all: i64, income: i64) -> None:
        """The actions to come, and what they can reach."""
        projects, values, stock = self.projects, self.values, self.projects.stock
        for index in range(i64(_OF_PROJECTS)):
            values[index] = 0
        quick: i64 = 0
        middling: i64 = 0
        work_now: i64 = 0
        for index in range(projects.size):
            project = projects.entries[index]
            at, work = project.kind * _FOR_EACH_KIND, project.work - project.need.actions
            prize, gain = share(project.soon, self.per_hp) >> 4, share(project.gain, self.per_hp) >> 4
            values[at] += prize
            if work == 0:
                values[at + 1] += prize
            values[at + 2] += share(prize, max(UNIT - (work >> 2), 0))
            values[at + 3] += share(prize, max(UNIT - (work >> 3), 0))
            values[at + 4] = max(values[at + 4], 8 * UNIT - work)
            if gain:
                values[at + 5] += gain
                if project.finished <= now + hired:
                    values[at + 6] += gain
                    work_now = max(work_now, project.finished)
                quick += share(gain, _ramp(now + 6 * UNIT - project.finished))
                middling += share(gain, _ramp(now + 12 * UNIT - project.finished))
        self._put(quick)
        self._put(middling)
        self._put(work_now)
        self._put(now)
        self._put(hired)
        self._put(in_all >> 2)
        self._put((in_all - projects.spent) >> 2)
        self._put(income >> 2)
        self._put(stock.rice)
        self._add_wood()

    def add_values(self, to_come: i64, trees: i64, favors: i64, unpaid_diplomat: i64) -> None:
        """Parts of the hand-made evaluation."""
        self._put(share(to_come, self.per_hp) >> 4)
        self._put(share(trees, self.per_hp) >> 4)
        self._put(share(favors, self.per_hp) >> 4)
        self._put(share(unpaid_diplomat, self.per_hp) >> 4)

    def _put(self, value: i64) -> None:
        self.values[self.at] = value
        self.at += 1

    def _flag(self, holds: bool) -> None:
        self._put(1 if holds else 0)

    def _skip_to(self, end: i64) -> None:
        while self.at < end:
            self._put(0)

    def _add_pack(self) -> None:
        prices, odds = self.prices, self.prices.odds
        for rounds_left in range(ROUNDS):
            self._flag(prices.rounds_left == rounds_left)
        self._put(prices.action)
        self._put(prices.gift_actions)
        self._put(_mean(odds.later_rice))
        self._put(_mean(odds.later_growth))
        self._put(_mean(odds.rice))
        self._put(UNIT * prices.parts.weather_per_round // prices.parts.species - _mean(odds.later_growth))

    def _survey(self, daimyo: Daimyo) -> None:
        province = daimyo.province
        if province.land != self.land:
            self.land, self.taken = province.land, -1
            _count_touches(self.touched, daimyo, False)
        if daimyo.taken_low != self.taken or daimyo.taken_high:
            self.taken = -1 if daimyo.taken_high else daimyo.taken_low
            _count_touches(self.untaken, daimyo, True)

    def _add_stores(self, daimyo: Daimyo) -> None:
        stock, logs = self.projects.stock, daimyo.logs
        self._put(daimyo.rice)
        self._put(min(daimyo.rice, 2))
        self._put(min(stock.rice, 6))
        self._put(stock.rice)
        self._put(daimyo.all_yellow)
        self._put(daimyo.all_green)
        self._put(min(daimyo.military, 6))
        self._put(min(daimyo.military + count(daimyo.province.fortresses), 9) // 3)
        self._put(len(daimyo.land_pile) - daimyo.lands_drawn)
        self._put(min(daimyo.research, 3))
        self._put(count(daimyo.favors))
        self._put(count(daimyo.favors & ~self.prices.known_favors))
        self._put(count(daimyo.built))
        self._put(stock.logs)
        ones: i64 = 0
        twos: i64 = 0
        for species in range(len(stock.felled)):
            ones += logs[log(species, 1)]
            twos += logs[log(species, 2)]
        self._put(ones)
        self._put(twos)
        self._add_wood()

    def _add_wood(self) -> None:
        stock = self.projects.stock
        felled: i64 = 0
        standing: i64 = 0
        spread: i64 = 0
        for species in range(len(stock.felled)):
            felled += stock.felled[species]
            standing += stock.standing[species]
            spread += min(stock.felled[species] + stock.standing[species], (LONGEST - 2) * UNIT)
        self._put(felled)
        self._put(standing)
        self._put(spread)

    def _add_land(self, province: Province) -> None:
        empty, bare_paddies, busy = province.empty(), province.paddies & ~province.farms, self.touched[2]
        self._put(count(province.land))
        self._put(count(empty))
        self._put(count(province.floods))
        self._put(count(bare_paddies))
        self._put(count(province.farms))
        self._put(count(province.fortresses))
        self._put(min(count(empty & self.free_plots), 2))
        self._put(min(count(bare_paddies & self.free_plots), 2))
        self._put(min(count(province.floods & self.free_plots), 2))
        for height in range(1, TALLEST + 1):
            self._put(count(province.at_least(height)))
        self._put(count(province.trees & busy))
        self._put(count(province.trees & ~self.touched[1]))
        self._put(count(province.farms & busy) + count(province.farms & self.touched[1]))
        self._put(count(province.fortresses & busy) + count(province.fortresses & self.touched[1]))
        wooded: i64 = 0
        built_over: i64 = 0
        for areas in province.woods:
            if areas & province.trees:
                wooded += 1
            if not areas & ~province.paddies & ~province.fortresses & self.touched[1]:
                built_over += 1
        self._put(wooded)
        self._put(built_over)

    def _add_threats(self, province: Province) -> None:
        """What this round's floods may take, and what lies just below a flooded or an empty area."""
        odds, risk, empty = self.prices.odds, self.risk, province.empty()
        trees: i64 = 0
        wood: i64 = 0
        crops: i64 = 0
        fortresses: i64 = 0
        new_floods: i64 = 0
        below_floods: i64 = 0
        below_empty: i64 = 0
        areas: i64 = province.land if self.minds_floods else 0
        while areas:
            area = lowest(areas)
            areas &= areas - 1
            if has(province.trees, area):
                trees += risk[area]
                wood += risk[area] * province.height(area)
            elif has(province.paddies, area):
                crops += risk[area] << ((province.farms >> area) & 1)
            elif has(province.fortresses, area):
                fortresses += risk[area]
            elif has(empty, area):
                new_floods += risk[area] + odds.floods_once[province.species(area)]
                below_empty |= _below(province, area)
            else:
                below_floods |= _below(province, area)
        self._put(trees)
        self._put(wood)
        self._put(crops)
        self._put(fortresses)
        self._put(new_floods)
        self._put(count(below_floods & province.trees))
        self._put(province.rice(below_floods))
        self._put(count(below_empty & province.trees))
        self._put(province.rice(below_empty))

    def _add_track(self, daimyo: Daimyo) -> None:
        prices, province, track = self.prices, daimyo.province, self.prices.parts.forestry
        self._put(len(track) - daimyo.studied)
        self._put(prices.scoring_steps[daimyo.studied] >> 4)
        end = self.at + 5 * _STEPS_AHEAD
        for index in range(daimyo.studied, min(daimyo.studied + _STEPS_AHEAD, len(track))):
            step = track[index]
            fitting = province.woods[step.species] & ~province.at_least(step.height + 1)
            height = step.height
            while height and not fitting & province.at_least(height):
                height -= 1
            lacking, rain = step.height - height, prices.odds.rains[step.species * TALLEST]
            prize = share(prices.studies[index], self.per_hp) >> 4
            self._put(TALLEST + 1 - lacking)
            self._put(prize)
            self._put(prize // (1 + lacking))
            # The chance that the tree is of just the right height after the weather.
            self._put(UNIT - rain if lacking == 0 else rain if lacking == 1 and height else 0)
            self._put(count(province.at_least(step.scores_height)) if step.scores_height else 0)
        self._skip_to(end)

    def _add_workers(self, daimyo: Daimyo, room: i64) -> None:
        province, parts = daimyo.province, self.prices.parts
        samurai = daimyo.yellow + daimyo.green
        self._put(daimyo.villagers)
        self._put(daimyo.artisans)
        self._put(daimyo.yellow)
        self._put(daimyo.green)
        self._put(daimyo.actions)
        self._put(daimyo.rice & 1)
        self._put(room)
        self._put(min(room - samurai - daimyo.artisans - daimyo.villagers, 2))
        self._put(count(province.trees & self.untaken[0]))
        self._put(count(province.trees & self.untaken[2]))
        self._put(count(province.farms & self.untaken[0]) + count(province.farms & self.untaken[1]))
        reach: i64 = daimyo.reach if daimyo.actions else 0
        self._put(min(count(reach), 4))
        self._put(min(count(reach & province.trees), 2))
        self._put(min(count(reach & province.empty()), 2))
        self._flag(reach & province.floods != 0)
        self._flag(reach & province.paddies != 0)
        self._flag(reach & province.farms != 0)
        studies = workers.areas_for(parts, daimyo, STUDY)
        self._flag(daimyo.worker >= YELLOW and reach & studies != 0)
        self._flag(samurai > 0 and self.untaken[0] & studies != 0)
        self._flag(samurai > 0)
        self._flag(samurai + daimyo.artisans > 0)
        plots = self._plots_to_build_on(daimyo)
        self._flag(daimyo.worker >= ARTISAN and reach & plots != 0)
        self._flag(samurai + daimyo.artisans > 0 and self.untaken[0] & plots != 0)
        self._flag(daimyo.worker >= ARTISAN and reach & plots & self.free_plots != 0)
        self._flag(samurai + daimyo.artisans > 0 and self.untaken[0] & plots & self.free_plots != 0)

    def _plots_to_build_on(self, daimyo: Daimyo) -> i64:
        """Where a structure could go whose wood is in store."""
        parts, projects = self.prices.parts, self.projects
        plots: i64 = 0
        for index in range(len(parts.structures)):
            need = self.prices.structures[index]
            if workers.is_available(parts, daimyo, index) and projects.stock.work(need) == need.actions:
                plots |= workers.plots_for(parts, daimyo, index)
        return plots

    def _add_solo_board(self, table: Tabletop, daimyo: Daimyo) -> None:
        near, unclaimed, prices = solo.within_reach(table), ~(daimyo.claimed << 1), self.prices
        self._put(count(near))
        self._put(count(near & unclaimed))
        self._put(count(near & OUTER))
        self._put(count(near & ~prices.known_places))
        self._put(count(table.closed))
        self._put(count(table.face_up))
        self._put(count(OUTER & unclaimed))
        self._flag(has(OUTER, table.samurai))
        self._flag(table.samurai == CENTRE)
        self._flag(prices.parts.reopens_again)
        self._put(GOALS - table.goals_gone)
        self._put(max(min(prices.known_goals - table.goals_gone, 2), 0))
        self._put(min(count(daimyo.favors), 1))
        self._put(table.side.diplomat_penalty if has(daimyo.diplomats, edo.TOP_DIPLOMAT) else 0)


def _count_touches(touched: vec[i64], daimyo: Daimyo, only_untaken: bool) -> None:
    once: i64 = 0
    twice: i64 = 0
    thrice: i64 = 0
    junctions = daimyo.province.slope.junctions
    for junction in range(len(junctions)):
        areas = junctions[junction]
        if areas & ~daimyo.province.land == 0 and not (only_untaken and daimyo.has_taken(junction)):
            thrice |= twice & areas
            twice |= once & areas
            once |= areas
    touched[0], touched[1], touched[2] = once, twice, thrice


def _below(province: Province, area: i64) -> i64:
    left, right = province.slope.below_left[area], province.slope.below_right[area]
    return (i64(0) if left == NOWHERE else bit(left)) | (i64(0) if right == NOWHERE else bit(right))


def _ramp(actions: i64) -> i64:
    """From 0 to UNIT, as the actions to spare rise from 0 to 4."""
    return min(max(actions >> 2, 0), UNIT)


def _mean(values: vec[i64]) -> i64:
    total: i64 = 0
    for value in values:
        total += value
    return total // len(values)
