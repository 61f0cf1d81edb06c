"""What happens along two lines of play, and which differences between them are clear of the noise."""

import statistics
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from zashiki.base import bits
from zashiki.games.ringyo.rules import needs, scoring
from zashiki.games.ringyo.rules.components import length_of
from zashiki.games.ringyo.rules.moves import DONE, GIFT, PLACE, target_of, verb_of
from zashiki.games.ringyo.rules.phases import weather
from zashiki.games.ringyo.rules.province import Province
from zashiki.games.ringyo.rules.state import RingyoState
from zashiki.games.ringyo.rules.table import OVER, PROVINCE
from zashiki.games.ringyo.strategy.evaluation.rivals import actions_left
from zashiki.games.ringyo.strategy.evaluation.solo_route import FIRST_TIME_HP

_STANDARD_ERRORS = 3

Kind = Literal[
    "demand", "hidden_demands", "structure", "forestry", "goals", "favor", "gift", "target", "demand_hp", "off_target",
    "structure_hp", "goal_hp", "favor_hp", "tree_hp",
    "rice", "timber", "growing", "paddies", "samurai_actions", "land", "flooded", "unused",
]  # fmt: skip


class Fact(NamedTuple):
    """Something that can be counted in a game."""

    kind: Kind
    item: int = 0
    """Which tile, structure, forestry step, favor, gift or area."""


@dataclass
class Trace:
    """One rollout of one line. Play all of its moves through `apply`."""

    state: RingyoState
    seat: int
    round: int
    events: Counter[Fact] = field(default_factory=Counter)
    """The gift taken, the actions left unused and the areas lost to floods, in the line's first round."""
    round_end: RingyoState | None = None
    before_weather: Province | None = None

    @property
    def flooded(self) -> int:
        return sum(bits.bit(fact.item) for fact in self.events if fact.kind == "flooded")

    def apply(self, mover: int, move: int) -> None:
        state, verb = self.state, verb_of(move)
        if self.round_end is not None:
            state.apply(mover, move)
            return
        daimyo, stage = state.seats[self.seat], state.stage()
        if mover == self.seat and verb == GIFT:
            self.events[Fact("gift", target_of(move))] = 1
        if mover == self.seat and state.phase == PROVINCE and verb in (PLACE, DONE):
            self.events[Fact("unused")] += daimyo.actions if verb == PLACE else actions_left(daimyo)
        before = daimyo.province.copy() if state.phase == PROVINCE and verb == DONE else None
        state.apply(mover, move)
        if before is not None and state.stage() != stage:
            self.before_weather = before
            self.events.update(Fact("flooded", area) for area in bits.members(_lost(before, daimyo.province)))
        if state.round != self.round or state.phase == OVER:
            self.round_end = state.copy()


def destructible(province: Province) -> int:
    return province.trees | province.paddies | province.fortresses


def _lost(before: Province, after: Province) -> int:
    return destructible(before) & after.floods


def doomed(root: RingyoState, end: RingyoState, seat: int) -> int:
    """The areas of `end` that are sure to be destroyed by the weather cards that the seat had foreseen at `root`."""
    before = end.seats[seat].province
    after = before.copy()
    for slot in bits.members(root.seats[seat].foreseen):
        weather.strike(root.parts, after, root.parts.weather[root.weather_card(slot)], root.forecast())
    return _lost(before, after)


def achievements(root: RingyoState, state: RingyoState, seat: int) -> Counter[Fact]:
    """What the seat has achieved. A demand or a favor is told apart only if the seat had seen it at `root`."""
    daimyo, facts = state.seats[seat], Counter[Fact]()
    for tile in range(state.tiles):
        times = state.spots_taken(tile) if state.players == 1 else int(bits.has(daimyo.claimed, tile))
        is_known = state.players > 1 or bits.has(root.face_up, tile + 1)
        facts[Fact("demand", tile) if is_known else Fact("hidden_demands")] += times
    facts.update(Fact("structure", index) for index in bits.members(daimyo.built))
    facts.update(Fact("forestry", step) for step in range(1, daimyo.studied + 1))
    facts[Fact("goals")] = state.goals_scored
    if state.phase == OVER and scoring.favors_score(state):
        held = bits.members(daimyo.favors & root.seats[seat].favors)
        met = (favor for favor in held if needs.all_met(state.parts.favors[favor], daimyo, daimyo.province))
        facts.update(Fact("favor", favor) for favor in met)
    return facts


def holdings(state: RingyoState, seat: int) -> Counter[Fact]:
    """What the seat has that still matters: at the end of the game, only what scores."""
    daimyo = state.seats[seat]
    province = daimyo.province
    amounts: dict[Kind, int] = {"demand_hp": daimyo.demand_hp}
    if state.phase == OVER:
        amounts |= {
            "structure_hp": scoring.structure_hp(state.parts, daimyo.built),
            "goal_hp": scoring.goal_hp(state),
            "favor_hp": scoring.favor_hp(state, daimyo.favors, province, seat),
            "tree_hp": scoring.tree_hp(state.parts, province, daimyo.studied),
        }
        if state.players == 1:
            amounts["target"] = state.side.diplomat_penalty * bits.lowest(daimyo.diplomats)
            amounts["off_target"] = FIRST_TIME_HP * bits.count(daimyo.claimed)
    else:
        amounts |= {
            "samurai_actions": 2 * daimyo.all_yellow + 3 * daimyo.all_green,
            "land": bits.count(province.land),
            "paddies": bits.count(province.paddies),
            "timber": sum(length_of(kind) * number for kind, number in enumerate(daimyo.logs)),
            "growing": sum(province.height(area) for area in bits.members(province.trees)),
            "rice": daimyo.rice,
        }
    return Counter({Fact(kind): amount for kind, amount in amounts.items()})


class Difference(NamedTuple):
    fact: Fact
    worse: float
    better: float
    """The fact's mean in each line."""
    is_constant: bool
    """Whether the lines differed by the same amount in every pair of rollouts."""

    @property
    def gain(self) -> float:
        return self.better - self.worse


@dataclass
class Evidence:
    """Pairs of rollouts from one position: the worse line and the better one, under the same luck."""

    real: Trace | None = None
    """What happened in the game."""
    is_praise: bool = False
    """Whether the game took the better line."""
    pairs: list[tuple[Trace, Trace]] = field(default_factory=list)

    def differences(self, count: Callable[[Trace], Counter[Fact]], least: float) -> list[Difference]:
        """The facts whose means differ by `least` or more, and by more than chance would make them."""
        counts = [(count(worse), count(better)) for worse, better in self.pairs]
        found = []
        for fact in dict.fromkeys(fact for pair in counts for facts in pair for fact in facts):
            gains = [better[fact] - worse[fact] for worse, better in counts]
            gain, spread = statistics.fmean(gains), statistics.stdev(gains)
            if abs(gain) >= max(least, _STANDARD_ERRORS * spread / len(gains) ** 0.5):
                mean = statistics.fmean(worse[fact] for worse, _ in counts)
                found.append(Difference(fact, mean, mean + gain, spread == 0))
        return found

    def borne_out(self, count: Callable[[Trace], Counter[Fact]], least: float) -> list[Difference]:
        """The differences that the game did not belie, as by getting what its line was expected to miss."""
        assert self.real is not None
        real = count(self.real)

        def holds(each: Difference) -> bool:
            gain = real[each.fact] - each.worse if self.is_praise else each.better - real[each.fact]
            return gain / each.gain >= 0.5

        return [each for each in self.differences(count, least) if holds(each)]
