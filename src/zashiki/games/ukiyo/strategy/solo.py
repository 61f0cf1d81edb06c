"""Solo play: chooses where the tasks will lie, builds towards that, and plays the last cards exactly. Compiled."""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from zashiki.base.bits import bit, count, has, members
from zashiki.base.rng import Rng
from zashiki.games.ukiyo.rules.state import ALL_CARDS, SoloState
from zashiki.games.ukiyo.rules.tableau import Tableau
from zashiki.games.ukiyo.strategy.evaluation.evaluator import Evaluator
from zashiki.games.ukiyo.strategy.evaluation.spots import FOOTPRINTS, frame_count, framed
from zashiki.games.ukiyo.strategy.evaluation.win_chance import WIN
from zashiki.games.ukiyo.strategy.search.endgame import Endgame
from zashiki.games.ukiyo.strategy.search.halving import SuccessiveHalving, ranking
from zashiki.games.ukiyo.strategy.search.plan import Plan, random_plan
from zashiki.games.ukiyo.strategy.search.plan_follower import PlanFollower
from zashiki.search.budget import Budget

UNCHOSEN: Final = -1
_MAX_PLANS: Final = 20_000
_NOISE: Final = 16
_FINALISTS: Final = 6
_SPOTS_PER_PLAN: Final = 16


@final
class PlanTrials(SuccessiveHalving):
    """Each option is a plan, and perhaps a spot for the card in hand. A trial builds it with a shuffled deck."""

    def __init__(self, card: i64, later: i64, rng: Rng) -> None:
        """`card` is 0 if the next one has not been turned up."""
        super().__init__(rng)
        self.card = card
        self.followers = vec[PlanFollower]()
        self.spots = vec[i64]()
        self._later = vec[i64](members(later))
        self._deck = self._later[:]
        self._tableau = Tableau()

    def add(self, follower: PlanFollower, spot: i64) -> None:
        self.followers = append(self.followers, follower)
        self.spots = append(self.spots, spot)

    def trial(self, option: i64, budget: Budget) -> i64:
        follower = self.followers[option]
        tableau = self._tableau
        tableau.become(follower.start)
        if self.card:
            if self.spots[option] == UNCHOSEN:
                self.spots[option] = follower.best_spot(tableau, self.card)
            follower.spots.lay(tableau, self.card, self.spots[option], tableau)
        deck = self._deck
        for index in range(len(deck)):
            deck[index] = self._later[index]
        self.trial_rng.shuffle(deck)
        for card in deck:
            follower.spots.lay(tableau, card, follower.best_spot(tableau, card), tableau)
        budget.spend(1 + len(deck))
        return follower.outcome(tableau)


def _likely_plans(
    evaluator: Evaluator, tasks: i64, tableau: Tableau, cards: i64, budget: Budget, rng: Rng
) -> list[PlanFollower]:
    """Different plans for laying these cards, those that look easiest first."""
    goals = [evaluator.goal(card) for card in members(tasks)]
    starts = [framed(tableau, frame) for frame in range(frame_count(tableau))]
    seen: set[tuple[int, int, int, int, int, int]] = set()
    found: list[tuple[Plan, Tableau]] = []
    merits = vec[i64]()
    part = budget.share(700)
    for _ in range(_MAX_PLANS):
        frame = rng.below(len(starts))
        plan = random_plan(goals, starts[frame], 4 + rng.below(_NOISE), rng)
        wanted = plan.wanted
        key = (frame, wanted.crane, wanted.sakura, wanted.acorn, wanted.butterfly, plan.cost(starts[frame]))
        if key not in seen:
            seen.add(key)
            found.append((plan, starts[frame]))
            merits = append(merits, -key[5])
        if not part.spend(4 * len(goals)):
            break
    budget.absorb(part)
    followers: list[PlanFollower] = []
    for index in ranking(merits):
        plan, start = found[index]
        followers.append(PlanFollower(evaluator.spots, plan, start, cards))
        if not budget.spend(count(cards)):
            break
    return followers


def best_plans(
    evaluator: Evaluator, tasks: i64, tableau: Tableau, card: i64, later: i64, wanted: i64, budget: Budget, rng: Rng
) -> list[PlanFollower]:
    """The plans that do best in trials. `card` comes next, unless it is 0, and then the `later` cards in any order."""
    part = budget.share(200)
    trials = PlanTrials(card, later, rng)
    for follower in _likely_plans(evaluator, tasks, tableau, later | bit(card) if card else later, part, rng):
        trials.add(follower, UNCHOSEN)
    budget.absorb(part)
    return [trials.followers[option] for option in trials.run(len(trials.followers), wanted, budget)]


def undrawn(state: SoloState) -> i64:
    return ALL_CARDS & ~(state.tasks | state.played | bit(state.turned_up()))


def expert(evaluator: Evaluator, state: SoloState, budget: Budget, rng: Rng) -> i64:
    later = count(undrawn(state))
    if later > 3:
        return _by_trial(evaluator, state, 1, budget, rng)[0]
    # With three cards to come there may be no time to work out every move, so trials say which to start with.
    part = budget.share(300 if later == 3 else 50)
    likely = _by_trial(evaluator, state, 8, part, rng) if later else []
    budget.absorb(part)
    return exactly(evaluator, state, likely, budget)


def club(evaluator: Evaluator, state: SoloState, budget: Budget, rng: Rng) -> i64:
    """Tries out a few plans, takes the obvious step in the best, and looks only one card ahead at the end."""
    card = state.turned_up()
    later = undrawn(state)
    part = budget.share(300)
    follower = best_plans(evaluator, state.tasks, state.tableau, card, later, 1, part, rng)[0]
    budget.absorb(part)
    move = evaluator.spots.move_on(follower.start, card, follower.best_spot(follower.start, card))
    return exactly(evaluator, state, [move], budget) if count(later) < 2 else move


def _by_trial(evaluator: Evaluator, state: SoloState, wanted: i64, budget: Budget, rng: Rng) -> list[int]:
    """The best moves found by building the best plans, best first."""
    card = state.turned_up()
    part = budget.share(500)
    followers = best_plans(evaluator, state.tasks, state.tableau, card, undrawn(state), _FINALISTS, part, rng)
    budget.absorb(part)
    trials = PlanTrials(card, undrawn(state), rng)
    choices = [_different_spots(follower, card) for follower in followers]
    for rank in range(_SPOTS_PER_PLAN):
        for follower, spots in zip(followers, choices, strict=True):
            if rank < len(spots):
                trials.add(follower, spots[rank])
    options = trials.run(len(trials.followers), wanted, budget)
    return [evaluator.spots.move_on(trials.followers[option].start, card, trials.spots[option]) for option in options]


def _different_spots(follower: PlanFollower, card: i64) -> list[int]:
    """The spots that leave the plan in different states, most promising first."""
    allowed = follower.spots.allowed(follower.start)
    after = Tableau()
    found: dict[int, int] = {}
    for spot in ranking(follower.gains(card)):
        if has(allowed, spot % FOOTPRINTS):
            follower.spots.lay(follower.start, card, spot, after)
            found.setdefault(spot if len(follower.plan.global_goals) else follower.plan.met(after), spot)
    return list(found.values())


def exactly(evaluator: Evaluator, state: SoloState, likely: list[int], budget: Budget) -> i64:
    """The move with the best chance among those that the budget reaches, starting with the `likely` ones."""
    moves = state.moves(0)
    nearness = vec[i64]([_nearness(evaluator, state, move) for move in moves])
    order = list(dict.fromkeys(likely + [moves[index] for index in ranking(nearness)]))
    endgame = Endgame(evaluator, state.tasks, budget)
    best: i64 = order[0]
    most: i64 = 0
    for move in order:
        chance = endgame.chance(state.components.after(state.tableau, move), undrawn(state))
        if chance > most:
            best = move
            most = chance
        if most == WIN or budget.over:
            break
    if most == 0 and not budget.over:  # The game is lost, but each task still scores.
        return moves[ranking(nearness)[0]]
    return best


def _nearness(evaluator: Evaluator, state: SoloState, move: i64) -> i64:
    after = evaluator.after(state.tableau, move)
    nearness: i64 = 0
    for card in members(state.tasks):
        distance = evaluator.goal(card).distance(after)
        nearness -= distance + 1000 if distance else 0
    return nearness
