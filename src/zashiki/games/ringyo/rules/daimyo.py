"""All that one seat owns. Compiled."""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from zashiki.base.bits import bit, has
from zashiki.games.ringyo.rules.components import LONGEST, Goods, log
from zashiki.games.ringyo.rules.moves import ARTISAN, VILLAGER, YELLOW
from zashiki.games.ringyo.rules.province import Province

ALL_DIPLOMATS: Final = 0b1111110
NO_TILE: Final = -1
_WORD: Final = 60  # The junctions that one integer holds.


@final
class Daimyo:
    def __init__(self, province: Province, logs: vec[i64], favor_pile: vec[i64], land_pile: vec[i64]) -> None:
        """Copies share the three vecs, so each is replaced and never changed."""
        self.province = province
        self.logs = logs
        """How many logs of each kind (see `components.log`)."""
        self.favor_pile = favor_pile
        self.land_pile = land_pile
        self.rice: i64 = 0
        self.military: i64 = 0
        self.research: i64 = 0

        # Workers not yet placed, then all the samurai in service.
        self.villagers: i64 = 0
        self.artisans: i64 = 0
        self.yellow: i64 = 0
        self.green: i64 = 0
        self.all_yellow: i64 = 0
        self.all_green: i64 = 0
        # The set of junctions taken, in two integers; then the last worker placed, and his areas and actions left.
        self.taken_low: i64 = 0
        self.taken_high: i64 = 0
        self.worker: i64 = VILLAGER
        self.reach: i64 = 0
        self.actions: i64 = 0

        self.built: i64 = 0
        self.studied: i64 = 0
        self.favors: i64 = 0
        self.favors_drawn: i64 = 0
        self.lands_drawn: i64 = 0
        self.tile: i64 = NO_TILE
        """The species of a bonus land that is drawn and not yet placed."""
        self.foreseen: i64 = 0
        self.diplomats: i64 = ALL_DIPLOMATS
        """The set of values not yet revealed."""
        self.bid: i64 = 0
        self.claimed: i64 = 0
        """The demand tiles on which the seat holds a spot."""
        self.spots: i64 = 0
        """Four bits for each of those tiles: which spot it holds. Not meaningful in solo, where it may hold several."""
        self.demand_hp: i64 = 0
        self.reward_hp: i64 = 0
        self.choices = vec[Goods]()
        """The rewards whose option is still to be chosen, in order. Copies share it, like the logs."""

    def copy(self) -> "Daimyo":
        other = Daimyo(self.province.copy(), self.logs, self.favor_pile, self.land_pile)
        other.rice = self.rice
        other.military = self.military
        other.research = self.research
        other.villagers = self.villagers
        other.artisans = self.artisans
        other.yellow = self.yellow
        other.green = self.green
        other.all_yellow = self.all_yellow
        other.all_green = self.all_green
        other.taken_low = self.taken_low
        other.taken_high = self.taken_high
        other.worker = self.worker
        other.reach = self.reach
        other.actions = self.actions
        other.built = self.built
        other.studied = self.studied
        other.favors = self.favors
        other.favors_drawn = self.favors_drawn
        other.lands_drawn = self.lands_drawn
        other.tile = self.tile
        other.foreseen = self.foreseen
        other.diplomats = self.diplomats
        other.bid = self.bid
        other.claimed = self.claimed
        other.spots = self.spots
        other.demand_hp = self.demand_hp
        other.reward_hp = self.reward_hp
        other.choices = self.choices
        return other

    def unplaced(self, worker: i64) -> i64:
        if worker <= ARTISAN:
            return self.artisans if worker == ARTISAN else self.villagers
        return self.yellow if worker == YELLOW else self.green

    def has_taken(self, junction: i64) -> bool:
        return has(self.taken_low, junction) if junction < _WORD else has(self.taken_high, junction - _WORD)

    def take(self, junction: i64) -> None:
        if junction < _WORD:
            self.taken_low |= bit(junction)
        else:
            self.taken_high |= bit(junction - _WORD)

    def tally(self, species: i64) -> i64:
        """The species' logs as a tally (see `moves.TALLIES`). Counts stop at 64, which no cost or join exceeds."""
        tally: i64 = 0
        for index in range(i64(LONGEST)):
            tally |= min(self.logs[log(species, index + 1)], 64) << (8 * index)
        return tally

    def store(self, kind: i64) -> None:
        self.logs = self.logs[:]
        self.logs[kind] += 1

    def gain(self, reward: Goods) -> None:
        self.rice += reward.rice
        self.military += reward.military
        self.research += reward.research
        self.villagers += reward.villager
        self.artisans += reward.artisan
        self.yellow += reward.samurai
        self.all_yellow += reward.samurai
        upgrades = min(reward.upgrade, self.all_yellow)
        unplaced = min(upgrades, self.yellow)
        self.all_yellow -= upgrades
        self.all_green += upgrades
        self.yellow -= unplaced
        self.green += unplaced
        for _ in range(min(reward.favor, len(self.favor_pile) - self.favors_drawn)):
            self.favors |= bit(self.favor_pile[self.favors_drawn])
            self.favors_drawn += 1
        for kind in reward.logs:
            self.store(kind)
        self.reward_hp += reward.hp
        if len(reward.options):
            self.choices = append(self.choices[:], reward)

    def must_answer(self) -> bool:
        """Whether a land tile or a choice of reward is waiting, so that no other move is open."""
        return self.tile != NO_TILE or len(self.choices) > 0

    def choose(self, option: i64) -> None:
        self.gain(self.choices[0].options[option])
        self.choices = self.choices[1:]

    def has_tokens(self, cost: Goods) -> bool:
        return self.rice >= cost.rice and self.military >= cost.military and self.research >= cost.research

    def can_pay(self, cost: Goods) -> bool:
        """Whether the seat has the cost's exact logs and tokens, without a split or a join."""
        wanted: i64 = 0
        for index in range(len(cost.logs)):
            kind = cost.logs[index]
            wanted = wanted + 1 if index and cost.logs[index - 1] == kind else i64(1)
            if self.logs[kind] < wanted:
                return False
        return self.has_tokens(cost)

    def pay(self, cost: Goods) -> None:
        self.rice -= cost.rice
        self.military -= cost.military
        self.research -= cost.research
        self.logs = self.logs[:]
        for kind in cost.logs:
            self.logs[kind] -= 1

    def end_round(self) -> None:
        self.villagers = 0
        self.artisans = 0
        self.yellow = self.all_yellow
        self.green = self.all_green
        self.taken_low = 0
        self.taken_high = 0
        self.foreseen = 0
        self.bid = 0
