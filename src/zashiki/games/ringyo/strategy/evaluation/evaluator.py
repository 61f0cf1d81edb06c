"""The value of one seat's position, in thousandths of an HP. Compiled.

It is the HP already won, plus what the actions still to come can earn from the projects left (`projects`), plus a
little for each thing owned. The expert adds a correction that a network has learned. Values compare only within one
`RoundPrices`.
"""

from typing import Final, final

from mypy_extensions import i64

from zashiki.base.bits import bit, count, has, lowest
from zashiki.games.ringyo.rules import scoring
from zashiki.games.ringyo.rules.daimyo import Daimyo
from zashiki.games.ringyo.rules.phases import demands, edo, specials
from zashiki.games.ringyo.rules.province import Province
from zashiki.games.ringyo.rules.table import Tabletop
from zashiki.games.ringyo.strategy.evaluation.features import Features
from zashiki.games.ringyo.strategy.evaluation.network import Activations, Networks
from zashiki.games.ringyo.strategy.evaluation.objectives import work_for
from zashiki.games.ringyo.strategy.evaluation.prices import RoundPrices
from zashiki.games.ringyo.strategy.evaluation.projects import (
    DEMAND,
    FAVOR,
    LOCKED_STRUCTURE,
    NO_COST,
    STRUCTURE,
    STUDY,
    Projects,
)
from zashiki.games.ringyo.strategy.evaluation.requirements import Stock
from zashiki.games.ringyo.strategy.evaluation.rivals import DemandValues, actions_left
from zashiki.games.ringyo.strategy.evaluation.solo_route import FIRST_TIME_HP, add_route
from zashiki.games.ringyo.strategy.evaluation.units import UNIT, share, zeros

# The stages at which a position can be valued.
WORKING: Final = 0  # The seat may still place workers.
WORK_DONE: Final = 1  # It has played `done`; the weather and any Demands phase are to come.
ROUND_DONE: Final = 2  # It can do no more this round.

_NETWORK_SLOWDOWN: Final = 2
_FAVOR_SAMPLES: Final = 12  # In the last round, favors are scored after this many samples of the weather.


@final
class Evaluator:
    def __init__(self, root: Tabletop, prices: RoundPrices, networks: Networks | None) -> None:
        self.prices = prices
        self.weights = prices.weights
        self.parts = root.parts
        self.demand_values = DemandValues(root, prices)
        self.stock = Stock(root.parts.species, prices.weights.cut)
        self.projects = Projects(prices.weights, self.stock, prices.action)
        self.risk = zeros(prices.slope.size)
        self.income: i64 = 0
        self.features = Features(prices, self.projects, self.risk)
        if not prices.rounds_left:  # Little is left to guess, so the time is better spent on a wider beam.
            networks = None
        self.step_cost = prices.step_cost * (1 if networks is None else _NETWORK_SLOWDOWN)
        self.working = None if networks is None else Activations(networks.working, root.round)
        self.done = None if networks is None else Activations(networks.done, root.round)
        self.correction: i64 = 0
        """The network's part in the last value."""
        # Cached by `_refresh`, since the land and the structures seldom differ from the last position's.
        self.land: i64 = 0
        self.junction_count: i64 = 0
        self.built: i64 = -1
        self.built_hp: i64 = 0
        self.prizes = zeros(len(root.parts.structures))

    def value(self, table: Tabletop, stage: i64, junctions_taken: i64 = 0) -> i64:
        prices, weights = self.prices, self.weights
        daimyo = table.seats[prices.seat]
        self._refresh(daimyo)
        prices.odds.flood_risk(daimyo.province, self.risk)
        self.stock.refill(daimyo)
        value = self.built_hp + UNIT * (daimyo.demand_hp + daimyo.reward_hp + scoring.goal_hp(table))
        if table.players == 1:
            value += UNIT * FIRST_TIME_HP * count(daimyo.claimed)
        won, trees = value, self._trees(daimyo, stage)
        value += trees
        self.projects.size = self.correction = 0
        for reward in daimyo.choices:
            value += prices.worth(prices.best_option(reward, prices.rounds_left + 1))
        self._estimate_income(daimyo.province)
        if table.players > 1:
            self._add_demands(table, daimyo)
        if stage != WORKING and not prices.rounds_left:
            return value + self._final_favors(table, daimyo) + self.projects.spend(0 if stage == WORK_DONE else -1, 0)

        unpaid: i64 = 0
        if table.players == 1:
            unpaid = self._unpaid_diplomat(table, daimyo)
            value += add_route(self.projects, prices, table) - unpaid
        favors = self._favors(table, daimyo)
        value += favors + self._belongings(daimyo)
        self._add_structures(daimyo)
        self._add_study(daimyo)
        now: i64 = 0
        hired: i64 = 0
        if stage == WORKING:
            skilled = daimyo.artisans + daimyo.yellow + daimyo.green
            room = self.junction_count - junctions_taken - skilled
            in_hand = max(actions_left(daimyo) - max(daimyo.villagers - max(room, 0), 0) + 2 * min(room, 0), 0)
            hired = max(min(UNIT * daimyo.rice // specials.HIRE_RICE, UNIT * (room - daimyo.villagers)), 0)
            now = UNIT * in_hand
            skill = 2 * skilled + daimyo.green + daimyo.actions  # A villager has none left once it has acted.
            value += prices.worth(weights.idle * in_hand + weights.skill * skill)
        in_all = now + self._later_actions(daimyo, hired)
        value += prices.worth(share(in_all, weights.action))
        this_round: i64 = -1 if stage == ROUND_DONE else now + hired
        network = self.working if stage == WORKING else self.done
        if network is None or stage == ROUND_DONE:
            return value + self.projects.spend(this_round, in_all)

        features = self.features
        features.start(table, daimyo, stage == WORKING, self.junction_count, junctions_taken)
        value += self.projects.spend(this_round, in_all)
        features.add_actions(now, hired, in_all, self.income)
        features.add_values(value - won, trees, favors, unpaid)
        self.correction = prices.worth(network.value(features.values))
        return value + self.correction

    def reveal_value(self, before: Tabletop, after: Tabletop, junctions_taken: i64) -> i64:
        """A bonus for turning up a solo demand or goal, in proportion to the actions left that could serve it."""
        if after.face_up == before.face_up and after.goals_scored == before.goals_scored:
            return 0
        daimyo = after.seats[0]
        hires = max(min(daimyo.rice // specials.HIRE_RICE, self.junction_count - junctions_taken), 0)
        each = self.weights.reveal_goal if after.face_up == before.face_up else self.weights.reveal_demand
        return self.prices.worth(each * (actions_left(daimyo) + hires))

    def _refresh(self, daimyo: Daimyo) -> None:
        parts, province = self.parts, daimyo.province
        if province.land != self.land:
            self.land = province.land
            self.junction_count = 0
            for junction in province.slope.junctions:
                self.junction_count += 1 if junction & ~province.land == 0 else 0
        if daimyo.built == self.built:
            return
        self.built = daimyo.built
        self.built_hp = UNIT * scoring.structure_hp(parts, daimyo.built)
        for index in range(len(parts.structures)):
            prize = UNIT * parts.structures[index].hp
            for bonus in range(len(parts.bonuses)):
                lacking = parts.bonuses[bonus].needs & ~daimyo.built
                if has(lacking, index):
                    prize += self.prices.bonuses[bonus] // count(lacking)
            self.prizes[index] = (
                prize if parts.structures[index].is_unlocked(daimyo.built) else share(prize, self.weights.locked)
            )

    def _safety(self, area: i64) -> i64:
        return max(UNIT - share(self.risk[area], self.weights.risk), 0)

    def _trees(self, daimyo: Daimyo, stage: i64) -> i64:
        """The value of the trees, which it also adds to the stock."""
        prices, stock, province = self.prices, self.stock, daimyo.province
        points = prices.growing_trees if stage == WORKING else prices.finished_trees
        value = prices.scoring_steps[daimyo.studied]
        things = self.weights.log * stock.logs
        for species in range(len(province.woods)):
            trees = province.woods[species] & province.trees
            while trees:
                area = lowest(trees)
                trees &= trees - 1
                height, safety = province.height(area), self._safety(area)
                stock.standing_hp[species] += share(points[prices.tree_index(daimyo.studied, species, height)], safety)
                # In the last round, wood is cut before the weather or not at all.
                wood = prices.wood[prices.tree_index(0, species, height)]
                stock.standing[species] += share(wood, safety) if prices.rounds_left else wood
                things += share(self.weights.tree, safety)
            value += stock.standing_hp[species]
            things += share(stock.standing[species] + stock.felled[species], self.weights.wood)
        return value + prices.worth(things) if stage == WORKING or prices.rounds_left else value

    def _estimate_income(self, province: Province) -> None:
        """Sets `income` to the rice that rain will bring in time to be spent."""
        prices, odds = self.prices, self.prices.odds
        later_rounds = max(prices.rounds_left - 1, 0)
        sources = province.floods | province.empty()
        self.income = 0
        this_round: i64 = 0
        paddies = province.paddies
        while paddies:
            area = lowest(paddies)
            paddies &= paddies - 1
            species, safety, crop = province.species(area), self._safety(area), 2 if has(province.farms, area) else 1
            above = province.slope.neighbours[area] & (bit(max(area - 1, 0)) - 1)
            lasting = share(safety, max(UNIT - self.weights.exposure * count(above & sources), 0))
            this_round += crop * share(odds.rice[species], (UNIT + safety) // 2)
            self.income += crop * later_rounds * share(odds.later_rice[species], lasting)
        self.stock.rice += this_round // (2 * UNIT)
        if prices.rounds_left:
            self.income += this_round

    def _unpaid_diplomat(self, table: Tabletop, daimyo: Daimyo) -> i64:
        """The rise in the solo target to expect from having too little rice to send diplomat 6 in the last round."""
        prices = self.prices
        lacking = UNIT * (edo.TOP_DIPLOMAT_RICE - daimyo.rice)
        if lacking <= 0 or not prices.rounds_left or not has(daimyo.diplomats, edo.TOP_DIPLOMAT):
            return 0
        rise = UNIT * table.side.diplomat_penalty * (edo.TOP_DIPLOMAT - lowest(daimyo.diplomats))
        coming = self.income + (prices.rounds_left - 1) * prices.gift_rice
        # A smooth guess at the chance that rain and gifts bring too little: certain with none to expect.
        too_little = UNIT * lacking * lacking // (lacking * lacking + 2 * coming * coming)
        return share(share(max(rise - prices.worth(self.weights.fee), 0), too_little), self.weights.saving)

    def _later_actions(self, daimyo: Daimyo, hired: i64) -> i64:
        """The actions to expect from this round's hires and from later rounds."""
        prices, weights, rounds = self.prices, self.weights, self.prices.rounds_left
        samurai = UNIT * (2 * daimyo.all_yellow + 3 * daimyo.all_green)
        regular = share(rounds * (samurai + prices.gift_actions), weights.future_actions)
        room = rounds * weights.junction_actions * max(self.junction_count - daimyo.all_yellow - daimyo.all_green, 0)
        return regular + min(share(UNIT * daimyo.rice + self.income, weights.rice_actions), room + hired)

    def _belongings(self, daimyo: Daimyo) -> i64:
        weights, province, rounds = self.weights, daimyo.province, self.prices.rounds_left
        things = weights.rice * min(daimyo.rice, 20) + share(self.income, weights.income)
        things += weights.samurai * rounds * (2 * daimyo.all_yellow + 3 * daimyo.all_green)
        things += weights.military * min(daimyo.military, 6) + weights.research * min(daimyo.research, 4)
        things += weights.fortress * rounds * min(count(province.fortresses), 2)
        things += weights.flood * min(count(province.floods), 3) + weights.empty * min(count(province.empty()), 4)
        return self.prices.worth(things + weights.land * (count(province.land) + self.junction_count) // 3)

    def _add_structures(self, daimyo: Daimyo) -> None:
        prices, province = self.prices, daimyo.province
        paddies, empties = count(province.paddies & ~province.farms), count(province.empty())
        farming = prices.worth(share(prices.odds.later_rice[0] * prices.rounds_left // 4, self.weights.farm))
        for index in range(len(self.parts.structures)):
            if not has(daimyo.built, index):
                prize = self.prizes[index]
                if self.parts.structures[index].is_farm:
                    prize += farming
                    extra = 0 if paddies else UNIT if province.floods else 3 * UNIT
                else:
                    extra = 0 if empties else UNIT if province.trees else 3 * UNIT
                kind: i64 = STRUCTURE if self.parts.structures[index].is_unlocked(daimyo.built) else LOCKED_STRUCTURE
                self.projects.add(kind, prices.structures[index], extra, prize, prize)

    def _add_study(self, daimyo: Daimyo) -> None:
        if daimyo.studied == len(self.parts.forestry):
            return
        step, province = self.parts.forestry[daimyo.studied], daimyo.province
        fitting = province.woods[step.species] & ~province.at_least(step.height + 1)
        height = step.height
        while height and not fitting & province.at_least(height):
            height -= 1
        prize = self.prices.studies[daimyo.studied]
        if step.scores_height:
            prize += self.weights.keep_tree * count(province.at_least(step.scores_height))
        if fitting & ~province.paddies & ~province.fortresses:
            self.projects.add(STUDY, NO_COST, UNIT * (1 + step.height - height), prize, prize)

    def _add_demands(self, table: Tabletop, daimyo: Daimyo) -> None:
        tiles = demands.open_tiles(table, daimyo)
        while tiles:
            tile = lowest(tiles)
            tiles &= tiles - 1
            values = self.demand_values
            self.projects.add(DEMAND, self.prices.tiles[tile], 0, values.soon[tile], values.late[tile])

    def _favors(self, table: Tabletop, daimyo: Daimyo) -> i64:
        """The value of the favors that hold. The rest become projects, marked down in a hand too big to score."""
        if not scoring.favors_score(table):
            return 0
        weights = self.weights
        favors = daimyo.favors & self.prices.known_favors
        held = scoring.favor_hp(table, favors, daimyo.province, self.prices.seat) * weights.objective_held
        hand_size = max(count(favors), 4)
        value = held + self.prices.worth(weights.favor * count(daimyo.favors & ~favors)) * 4 // hand_size
        while favors:
            favor = self.parts.favors[lowest(favors)]
            favors &= favors - 1
            work = work_for(favor, daimyo)
            if work:
                prize = share(favor.hp * weights.objective, weights.objective_held) * 4 // hand_size
                self.projects.add(FAVOR, NO_COST, share(work, weights.objective_effort), prize, prize)
        return value

    def _final_favors(self, table: Tabletop, daimyo: Daimyo) -> i64:
        favors = daimyo.favors & self.prices.known_favors
        if not favors or not scoring.favors_score(table):
            return 0
        odds = self.prices.odds
        samples = min(odds.samples, _FAVOR_SAMPLES)
        hp: i64 = 0
        for sample in range(samples):
            hp += scoring.favor_hp(table, favors, odds.outcome(daimyo.province, sample), self.prices.seat)
        return UNIT * hp // samples
