"""Solo play: chooses where the tasks will lie, builds towards that, and plays the last cards exactly. Compiled."""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from zashiki.base.bits import bit, count, has, members
from zashiki.base.rng import Rng
from zashiki.games.ukiyo.rules.state import ALL_CARDS, SoloState
from zashiki.games.ukiyo.rules.tableau import Tableau
from zashiki.games.ukiyo.strategy.builder import Builder
from zashiki.games.ukiyo.strategy.endgame import Endgame
from zashiki.games.ukiyo.strategy.frame import FOOTPRINTS, fix, framed, frames, middle_frame
from zashiki.games.ukiyo.strategy.kit import Kit
from zashiki.games.ukiyo.strategy.plan import Plan, sketch
from zashiki.games.ukiyo.strategy.race import WIN, Race, ranking
from zashiki.search.budget import Budget

UNCHOSEN: Final = -1
_MAX_SKETCHES: Final = 20_000
_WHIM: Final = 16
_FINALISTS: Final = 6
_SPOTS_A_PLAN: Final = 16


@final
class Builds(Race):
    """Each option is a plan, and perhaps a spot for the card in hand. A trial builds it with a shuffled deck."""

    def __init__(self, card: i64, later: i64, rng: Rng) -> None:
        """`card` is 0 if the next one has not been turned up."""
        super().__init__(rng)
        self.card = card
        self.builders = vec[Builder]()
        self.spots = vec[i64]()
        self._later = vec[i64](members(later))
        self._deck = self._later[:]
        self._tableau = Tableau()

    def add(self, builder: Builder, spot: i64) -> None:
        self.builders = append(self.builders, builder)
        self.spots = append(self.spots, spot)

    def trial(self, option: i64, budget: Budget) -> i64:
        builder = self.builders[option]
        tableau = self._tableau
        tableau.become(builder.start)
        if self.card:
            if self.spots[option] == UNCHOSEN:
                self.spots[option] = builder.best_spot(tableau, self.card)
            builder.spots.lay(tableau, self.card, self.spots[option], tableau)
        deck = self._deck
        for index in range(len(deck)):
            deck[index] = self._later[index]
        self.luck.shuffle(deck)
        for card in deck:
            builder.spots.lay(tableau, card, builder.best_spot(tableau, card), tableau)
        budget.spend(1 + len(deck))
        return builder.outcome(tableau)


def likely_plans(kit: Kit, tasks: i64, tableau: Tableau, cards: i64, budget: Budget, rng: Rng) -> list[Builder]:
    """Different plans for laying these cards, those that look easiest first."""
    goals = [kit.goal(card) for card in members(tasks)]
    starts = [framed(tableau, frame) for frame in range(frames(tableau))]
    seen: set[tuple[int, int, int, int, int, int]] = set()
    found: list[tuple[Plan, Tableau]] = []
    merits = vec[i64]()
    part = budget.share(700)
    for _ in range(_MAX_SKETCHES):
        frame = rng.below(len(starts))
        plan = sketch(goals, starts[frame], 4 + rng.below(_WHIM), rng)
        wanted = plan.wanted
        key = (frame, wanted.crane, wanted.sakura, wanted.acorn, wanted.butterfly, plan.cost(starts[frame]))
        if key not in seen:
            seen.add(key)
            found.append((plan, starts[frame]))
            merits = append(merits, -key[5])
        if not part.spend(4 * len(goals)):
            break
    budget.absorb(part)
    builders: list[Builder] = []
    for index in ranking(merits):
        plan, start = found[index]
        builders.append(Builder(kit.spots, plan, start, cards))
        if not budget.spend(count(cards)):
            break
    return builders


def best_plans(kit: Kit, state: SoloState, wanted: i64, budget: Budget, rng: Rng) -> list[Builder]:
    card = state.turned_up()
    later = undrawn(state)
    part = budget.share(200)
    builds = Builds(card, later, rng)
    for builder in likely_plans(kit, state.tasks, state.tableau, later | bit(card), part, rng):
        builds.add(builder, UNCHOSEN)
    budget.absorb(part)
    return [builds.builders[option] for option in builds.run(len(builds.builders), wanted, budget)]


def undrawn(state: SoloState) -> i64:
    return ALL_CARDS & ~(state.tasks | state.played | bit(state.turned_up()))


def expert(kit: Kit, state: SoloState, budget: Budget, rng: Rng) -> i64:
    later = count(undrawn(state))
    if later > 3:
        return _by_trial(kit, state, 1, budget, rng)[0]
    # With three cards to come there may be no time to work out every move, so trials say which to start with.
    part = budget.share(300 if later == 3 else 50)
    likely = _by_trial(kit, state, 8, part, rng) if later else []
    budget.absorb(part)
    return exactly(kit, state, likely, budget)


def club(kit: Kit, state: SoloState, budget: Budget, rng: Rng) -> i64:
    """Tries out a few plans, takes the obvious step in the best, and looks only one card ahead at the end."""
    card = state.turned_up()
    later = undrawn(state)
    part = budget.share(300)
    builder = best_plans(kit, state, 1, part, rng)[0]
    budget.absorb(part)
    move = kit.spots.move_on(builder.start, card, builder.best_spot(builder.start, card))
    return exactly(kit, state, [move], budget) if count(later) < 2 else move


def _by_trial(kit: Kit, state: SoloState, wanted: i64, budget: Budget, rng: Rng) -> list[int]:
    """The best moves found by building the best plans, best first."""
    card = state.turned_up()
    part = budget.share(500)
    builders = best_plans(kit, state, _FINALISTS, part, rng)
    budget.absorb(part)
    builds = Builds(card, undrawn(state), rng)
    choices = [_different_spots(builder, card) for builder in builders]
    for rank in range(_SPOTS_A_PLAN):
        for builder, spots in zip(builders, choices, strict=True):
            if rank < len(spots):
                builds.add(builder, spots[rank])
    options = builds.run(len(builds.builders), wanted, budget)
    return [kit.spots.move_on(builds.builders[option].start, card, builds.spots[option]) for option in options]


def _different_spots(builder: Builder, card: i64) -> list[int]:
    """The spots that leave the plan in different states, most promising first."""
    allowed = builder.spots.allowed(builder.start)
    after = Tableau()
    found: dict[int, int] = {}
    for spot in ranking(builder.gains(card)):
        if has(allowed, spot % FOOTPRINTS):
            builder.spots.lay(builder.start, card, spot, after)
            found.setdefault(spot if len(builder.plan.tallies) else builder.plan.met(after), spot)
    return list(found.values())


def exactly(kit: Kit, state: SoloState, likely: list[int], budget: Budget) -> i64:
    """The move with the best chance among those that there is time for, starting with the `likely` ones."""
    moves = state.moves(0)
    nearness = vec[i64]([_nearness(kit, state, move) for move in moves])
    order = list(dict.fromkeys(likely + [moves[index] for index in ranking(nearness)]))
    endgame = Endgame(kit, state.tasks, budget)
    best: i64 = order[0]
    most: i64 = 0
    for move in order:
        chance = endgame.chance(after_move(state, move), undrawn(state))
        if chance > most:
            best = move
            most = chance
        if most == WIN or budget.over:
            break
    if most == 0 and not budget.over:  # The game is lost, but each task still scores.
        return moves[ranking(nearness)[0]]
    return best


def after_move(state: SoloState, move: i64) -> Tableau:
    after = state.tableau.copy()
    state.components.lay(after, move)
    return after


def _nearness(kit: Kit, state: SoloState, move: i64) -> i64:
    after = after_move(state, move)
    fix(after, middle_frame(after))
    nearness: i64 = 0
    for card in members(state.tasks):
        distance = kit.goal(card).distance(after)
        nearness -= distance + 1000 if distance else 0
    return nearness
