"""What each of a worker's actions is for, read from the plan that it belongs to."""

from collections.abc import Iterator

from zashiki.base import bits
from zashiki.base.english import listing
from zashiki.games.ringyo.coach.decisions import Moves
from zashiki.games.ringyo.coach.plans import Plan
from zashiki.games.ringyo.guide.position import Position
from zashiki.games.ringyo.guide.risk import risks
from zashiki.games.ringyo.rules import moves, scoring, solo
from zashiki.games.ringyo.rules.components import Goods, Objective, species_of
from zashiki.games.ringyo.rules.decks import GOALS, ROUNDS
from zashiki.games.ringyo.rules.moves import BUILD, CUT, GROW, PLANT, STUDY, detail_of, target_of, verb_of, way_of
from zashiki.games.ringyo.rules.phases import workers
from zashiki.games.ringyo.rules.province import Province
from zashiki.games.ringyo.strategy.evaluation.objectives import work_for
from zashiki.games.ringyo.strategy.search.paying import affordable_tiles, ways_to_pay
from zashiki.games.ringyo.text import phrases

NOTABLE_RISK = 15
"""The least flood risk, in percent, that is given as a reason."""


def structure_name(position: Position, index: int) -> str:
    structure = position.view.pack.structures[index]
    return f"the {structure.hp} HP {structure.kind}"


def demand_name(position: Position, index: int) -> str:
    return f"“{position.view.pack.demands[index].name}”"


def standing_on(position: Position, province: Province, area: int) -> str:
    pack = position.view.pack
    things = {"farm": province.farms, "paddy": province.paddies, "fortress": province.fortresses}
    thing = next((name for name, areas in things.items() if bits.has(areas, area)), None)
    return f"the {thing or pack.species[pack.letters[province.species(area)]]} on {position.names.areas[area]}"


def claims_ready(position: Position, plan: Plan) -> list[int]:
    """The demands that the seat could afford after the plan, though perhaps not all together."""
    end = plan.end
    if end is None or end.players == 1:
        return []
    return [end.decks.demands[tile] for tile in bits.members(affordable_tiles(end, end.seats[position.seat]))]


class ActionReason:
    """Explains one action, from the position just before it and the plan's steps after it."""

    def __init__(self, before: Position, move: int, later: Moves, ready: list[int], root: Position) -> None:
        """`ready` is from `claims_ready`. Only the favors and goals known at the `root` may be named."""
        self.before = before
        self.after = before.after([move])
        self.move = move
        self.later = later
        self.ready = ready
        self.root = root
        self.pack = before.view.pack
        self.is_last_round = before.state.round == ROUNDS - 1
        self.area = target_of(move)
        self.place = before.names.areas[self.area]
        self.species = before.daimyo.province.species(self.area)
        self.wood = self.pack.species[self.pack.letters[self.species]]

    def words(self) -> tuple[str, str]:
        """The action as a noun, and what it does."""
        noun, effects = {
            PLANT: (f"planting on {self.place}", self._growing),
            GROW: (f"growing the {self.wood} on {self.place}", self._growing),
            CUT: (f"cutting the {self.wood} on {self.place}", self._cutting),
            moves.HARVEST: (f"harvesting {self.place}", self._harvesting),
            moves.PADDY: (f"making a paddy on {self.place}", self._paddy),
            BUILD: (f"building on {self.place}", self._building),
            moves.MUSTER: (f"mustering on {self.place}", self._mustering),
            STUDY: (f"studying the {self.wood} on {self.place}", self._studying),
        }[verb_of(self.move)]
        found = [*effects(), *self._objectives(), *self._flood_protection()]
        return noun, listing(found[:2]) or self._in_general()

    def _in_general(self) -> str:
        if self.is_last_round and verb_of(self.move) in (PLANT, GROW) and self._scoring_height():
            return f"gives the last rain a chance to bring it to height {self._scoring_height()}, where it scores"
        if self.is_last_round:
            return "uses an action that would otherwise go to waste"
        return "lays in wood for later rounds" if verb_of(self.move) == CUT else "raises wood for later rounds"

    def _next_here(self) -> int | None:
        """What the plan next does on this area, besides growing."""
        here = (step for step in self.later if verb_of(step) <= STUDY and target_of(step) == self.area)
        return next((verb_of(step) for step in here if verb_of(step) != GROW), None)

    def _payments(self, later: Moves) -> Iterator[tuple[str, Goods]]:
        """What the plan has still to pay for."""
        parts = self.before.state.parts
        for step in later:
            if verb_of(step) == BUILD:
                yield structure_name(self.before, detail_of(step)), ways_to_pay(parts, step)[way_of(step)]
            elif verb_of(step) == moves.DEMAND:
                yield demand_name(self.before, target_of(step)), ways_to_pay(parts, step)[way_of(step)]
        for demand in self.ready:
            yield from ((demand_name(self.before, demand), way) for way in parts.demands[demand].ways)

    def _use_of_wood(self, later: Moves) -> str | None:
        uses = (
            name for name, cost in self._payments(later) if any(species_of(log) == self.species for log in cost.logs)
        )
        return next(uses, None)

    def _growing(self) -> Iterator[str]:
        following, province = self._next_here(), self.after.daimyo.province
        felling = moves.move(CUT, self.area)
        planned = province.height(self.area) + self.later.count(moves.move(GROW, self.area))
        if following == STUDY:
            yield "readies a tree to study for the forestry track"
        elif following == CUT and (use := self._use_of_wood(self.later[self.later.index(felling) :])):
            yield f"raises wood for {use}"
        elif following == CUT:
            yield "raises a log to cut later this round"
        elif gain := self._tree_hp(self.after) - self._tree_hp(self.before):
            yield f"makes the tree worth {gain} HP more if it stands to the end"
        elif self.is_last_round and 0 < self._scoring_height() <= planned:
            yield f"starts it towards height {planned}, where it will score"
        elif self.before.daimyo.studied < len(self.pack.forestry) and not self.is_last_round:
            step = self.before.state.parts.forestry[self.before.daimyo.studied]
            if step.species == self.species and province.height(self.area) <= step.height:
                yield f"works towards the next forestry step, which needs {phrases.a(self.wood)} {step.height} tall"

    def _scoring_height(self) -> int:
        """The next height at which this tree would score more, or 0."""
        height = self.after.daimyo.province.height(self.area)
        steps = self.pack.forestry[: self.before.daimyo.studied + sum(verb_of(step) == STUDY for step in self.later)]
        return min(
            (step.scores_height for step in steps if step.scores_height and step.scores_height > height), default=0
        )

    def _tree_hp(self, position: Position) -> int:
        return scoring.tree_hp(position.state.parts, position.daimyo.province, position.daimyo.studied)

    def _cutting(self) -> Iterator[str]:
        if use := self._use_of_wood(self.later):
            yield f"gives wood for {use}"
        if self._next_here() == BUILD:
            yield "clears a plot to build on"
        risk = risks(self.before).get(self.place)
        if risk and risk.percent >= NOTABLE_RISK:
            yield f"saves the wood from a flood ({risk.percent}% likely there this round)"

    def _harvesting(self) -> Iterator[str]:
        rice = self.after.daimyo.rice - self.before.daimyo.rice
        use = next((name for name, cost in self._payments(self.later) if cost.rice), "hiring, joining and building")
        yield f"brings {rice} rice for {use}"

    def _paddy(self) -> Iterator[str]:
        yield "makes the plot for a farm" if self._next_here() == BUILD else "gives rice from rain and harvests"

    def _building(self) -> Iterator[str]:
        was, now, parts = self.before.daimyo.built, self.after.daimyo.built, self.before.state.parts
        yield f"scores {parts.structures[detail_of(self.move)].hp} HP"
        for bonus, given in zip(parts.bonuses, self.pack.structure_bonuses, strict=True):
            if bonus.needs & ~was and not bonus.needs & ~now:
                yield f"earns a bonus of {phrases.goods_phrase(self.pack, given.reward)}"
        for step in self.later:
            structure = parts.structures[detail_of(step)] if verb_of(step) == BUILD else None
            if structure and structure.is_unlocked(now) and not structure.is_unlocked(was):
                yield f"unlocks {structure_name(self.before, detail_of(step))}"

    def _mustering(self) -> Iterator[str]:
        use = next((name for name, cost in self._payments(self.later) if cost.military), "expanding or a demand")
        yield f"raises {phrases.amount('military', workers.MUSTERED)} for {use}"

    def _studying(self) -> Iterator[str]:
        step = self.pack.forestry[self.before.daimyo.studied]
        reward = phrases.goods_phrase(self.pack, step.reward)
        yield f"reaches forestry step {self.after.daimyo.studied}" if step.reward.is_empty else f"gains {reward}"
        if step.scores_height:
            yield f"makes each tree at least {step.scores_height} tall worth 1 HP more"

    def _objectives(self) -> Iterator[str]:
        if self._next_here() == CUT and moves.move(moves.GOAL) not in self.later:
            return  # The tree will not stand.
        for name, objective in self._known_objectives():
            left = work_for(objective, self.after.daimyo)
            if left < work_for(objective, self.before.daimyo):
                yield f"brings {name} nearer" if left else f"meets {name}"

    def _known_objectives(self) -> Iterator[tuple[str, Objective]]:
        state, gone = self.root.state, self.before.state.goals_gone
        if state.players == 1 and gone < min(state.goals_gone + 2, GOALS):
            yield f"the goal “{self.pack.goals[state.decks.goals[gone]].name}”", solo.goal(self.before.state)
        for favor in bits.members(self.root.daimyo.favors if scoring.favors_score(state) else 0):
            yield f"your favor “{self.pack.favors[favor].name}”", state.parts.favors[favor]

    def _flood_protection(self) -> Iterator[str]:
        if verb_of(self.move) not in (PLANT, moves.PADDY, BUILD):
            return
        province, now = self.after.daimyo.province, risks(self.after)
        for name, risk in risks(self.before).items():
            area = self.before.names.areas.index(name)
            left = now[name].percent if name in now else 0
            if risk.percent - left >= NOTABLE_RISK and not bits.has(province.empty() | province.floods, area):
                yield f"cuts the risk of a flood sliding onto {name} from {risk.percent}% to {left}%"
