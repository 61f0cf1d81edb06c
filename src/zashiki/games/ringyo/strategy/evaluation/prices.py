"""What actions, rewards and trees are worth to one seat in one round. Compiled. Worked out once for a search."""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from zashiki.base.bits import bit, count, has
from zashiki.games.ringyo.rules.components import Goods, length_of
from zashiki.games.ringyo.rules.decks import ROUNDS
from zashiki.games.ringyo.rules.province import TALLEST
from zashiki.games.ringyo.rules.table import Tabletop
from zashiki.games.ringyo.strategy.evaluation.requirements import Requirement
from zashiki.games.ringyo.strategy.evaluation.step_cost import favors_to_plan_for, step_cost
from zashiki.games.ringyo.strategy.evaluation.units import UNIT, interpolate, share, zeros
from zashiki.games.ringyo.strategy.evaluation.weather_odds import WeatherOdds
from zashiki.games.ringyo.strategy.evaluation.weights import Weights

_HEIGHTS: Final = TALLEST + 1


@final
class RoundPrices:
    """It also records which cards were known at the root, so that a search never relies on one that was redealt."""

    def __init__(self, root: Tabletop, seat: i64, weights: Weights, odds: WeatherOdds) -> None:
        parts = root.parts
        self.parts = parts
        self.seat = seat
        self.weights = weights
        self.odds = odds
        self.rounds_left = ROUNDS - 1 - root.round
        self.known_favors = favors_to_plan_for(root, seat)
        self.step_cost = step_cost(root, seat, self.known_favors)
        self.known_places: i64 = root.face_up if root.players == 1 else bit(root.tiles + 1) - 2
        self.known_goals = root.goals_gone + 2
        self.slope = root.seats[seat].province.slope
        self.land = count(root.seats[seat].province.land)

        self.structures = vec[Requirement]([Requirement(structure.ways, UNIT) for structure in parts.structures])
        self.tiles = vec[Requirement]([Requirement(root.demand(tile).ways, 0) for tile in range(root.tiles)])
        self.hidden_hp: i64 = 0
        """The average HP of a face-down demand. `hidden_work` is its average work."""
        self.hidden_work: i64 = 0
        self.action: i64 = UNIT
        """The HP that an action earns in this pack."""
        self.gift_actions: i64 = 0
        self.gift_rice: i64 = 0
        """The rice in an average gift."""
        self.bonuses = vec[i64]()
        self.scoring_steps = zeros(len(parts.forestry) + 1)
        """By steps studied: the HP to expect from trees that are not yet planted."""
        self.studies = zeros(len(parts.forestry) + 1)
        """By steps studied: the value of the next step."""
        self.wood = vec[i64]()
        """What a tree will give, by species and height."""
        self.finished_trees = vec[i64]()
        """A tree's HP by `tree_index`, once work is done. `growing_trees` applies while it can still be grown."""
        self.growing_trees = vec[i64]()
        self._price_actions(root)
        self._price_boards()
        self._price_trees()

    def worth(self, thousandths: i64) -> i64:
        """The value of this many thousandths of an action."""
        return share(self.action, thousandths)

    def tree_index(self, studied: i64, species: i64, height: i64) -> i64:
        return (studied * self.parts.species + species) * _HEIGHTS + height

    def reward_actions(self, reward: Goods, rounds: i64) -> i64:
        """Roughly the actions that a reward saves, if its samurai serve for so many rounds."""
        actions = UNIT * (reward.villager + 2 * reward.artisan + (2 * reward.samurai + reward.upgrade) * rounds)
        for kind in reward.logs:
            actions += UNIT * length_of(kind)
        tokens = reward.military * self.weights.military + reward.research * self.weights.research
        actions += reward.rice * UNIT // 2 + tokens + reward.favor * self.weights.favor
        return actions + UNIT * UNIT * reward.hp // self.action + self.best_option(reward, rounds)

    def best_option(self, reward: Goods, rounds: i64) -> i64:
        best: i64 = 0
        for option in reward.options:
            best = max(best, self.reward_actions(option, rounds))
        return best

    def _price_actions(self, root: Tabletop) -> None:
        parts = self.parts
        hp: i64 = 0
        work: i64 = 0
        for demand in parts.demands:
            hp += UNIT * demand.spots[0] if len(demand.spots) else 0
            work += Requirement(demand.ways, 0).work_from_scratch
        self.hidden_hp = hp // len(parts.demands)
        self.hidden_work = work // len(parts.demands)
        hp, work = root.tiles * self.hidden_hp, root.tiles * self.hidden_work
        for index in range(len(parts.structures)):
            hp += UNIT * parts.structures[index].hp
            work += self.structures[index].work_from_scratch
        self.action = max(UNIT * hp // max(work, UNIT), UNIT // 10)
        for gift in parts.gifts:
            self.gift_actions += self.reward_actions(gift, (self.rounds_left + 1) // 2) // len(parts.gifts)
            self.gift_rice += UNIT * gift.rice // len(parts.gifts)

    def _price_boards(self) -> None:
        parts, weights = self.parts, self.weights
        serving = self.rounds_left // 2 + 1
        for bonus in parts.bonuses:
            self.bonuses = append(
                self.bonuses, share(self.worth(self.reward_actions(bonus.reward, serving)), weights.bonus)
            )
        for step in range(len(parts.forestry)):
            height = parts.forestry[step].scores_height
            trees = self.land * weights.scoring_trees * (_HEIGHTS + 1 - height) // TALLEST if height else 0
            self.scoring_steps[step + 1] = self.scoring_steps[step] + trees
        for step in range(len(parts.forestry) - 1, -1, -1):
            prize = self.worth(self.reward_actions(parts.forestry[step].reward, serving))
            prize += self.scoring_steps[step + 1] - self.scoring_steps[step]
            self.studies[step] = share(prize, weights.study) + share(self.studies[step + 1], weights.study_ahead)

    def _price_trees(self) -> None:
        parts, odds, weights = self.parts, self.odds, self.weights
        for species in range(parts.species):
            later = share(odds.later_growth[species] * max(self.rounds_left - 1, 0), weights.future_growth)
            for height in range(_HEIGHTS):
                grown = UNIT * height + (odds.growth(species, height) + later if self.rounds_left else 0)
                self.wood = append(self.wood, min(grown, UNIT * TALLEST))
        points = zeros(_HEIGHTS)
        for studied in range(len(parts.forestry) + 1):
            scores_from = parts.forestry[studied - 1].scores_height if studied else 0
            for height in range(scores_from, _HEIGHTS if scores_from else 0):
                points[height] += 1
            for species in range(parts.species):
                self._price_species(points, species)

    def _price_species(self, points: vec[i64], species: i64) -> None:
        odds, weights = self.odds, self.weights
        row = zeros(_HEIGHTS)
        for height in range(1, _HEIGHTS):
            if self.rounds_left:
                final = UNIT * height + odds.growth(species, height) + self.rounds_left * odds.later_growth[species]
                row[height] = share(interpolate(points, min(final, UNIT * TALLEST)), weights.keep_tree)
                continue
            row[height] = UNIT * points[height]
            for taller in range(height + 1, _HEIGHTS):
                row[height] += (points[taller] - points[taller - 1]) * odds.rains[
                    species * TALLEST + taller - height - 1
                ]
        for height in range(_HEIGHTS):
            self.finished_trees = append(self.finished_trees, row[height])
        for height in range(TALLEST - 1, 0, -1):
            row[height] += share(row[height + 1] - row[height], weights.climb)
        for height in range(_HEIGHTS):
            self.growing_trees = append(self.growing_trees, row[height])

    def knows_tile(self, tile: i64) -> bool:
        return has(self.known_places, tile + 1)
