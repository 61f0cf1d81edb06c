"""Solo play: chooses where the tasks will lie, builds towards that, and plays the last cards exactly. Compiled."""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from zashiki.base.bits import bit, count, members, nth
from zashiki.base.rng import Rng
from zashiki.games.ukiyo.rules.state import ALL_CARDS, SoloState
from zashiki.games.ukiyo.rules.tableau import Tableau
from zashiki.games.ukiyo.strategy.evaluation.evaluator import Evaluator
from zashiki.games.ukiyo.strategy.evaluation.spots import frame_count, framed
from zashiki.games.ukiyo.strategy.evaluation.win_chance import WIN
from zashiki.games.ukiyo.strategy.learned.network import Network, chance_of
from zashiki.games.ukiyo.strategy.search.endgame import Endgame
from zashiki.games.ukiyo.strategy.search.halving import SuccessiveHalving, ranking
from zashiki.games.ukiyo.strategy.search.plan import Plan, random_plan
from zashiki.games.ukiyo.strategy.search.plan_follower import PlanFollower
from zashiki.games.ukiyo.strategy.search.plan_value import PlanValue
from zashiki.search.budget import Budget

_MAX_PLANS: Final = 20_000
_NOISE: Final = 16
_FINALISTS: Final = 200
_TRIED_PLANS: Final = 6
_SPOTS_A_PLAN: Final = 5
_PRIOR_TRIALS: Final = 12
"""How many trials a learned chance counts as."""

_Framed = tuple[Plan, Tableau]
"""A plan, with the tableau in the frame that it is for."""
_Choice = tuple[PlanValue, int, int]
"""A plan, a spot in its frame for the card in hand, and the learned log-odds after that."""


@final
class PlanTrials(SuccessiveHalving):
    """Each option is a plan. A trial builds it greedily, with the card in hand and then a shuffled deck."""

    def __init__(self, card: i64, later: i64, rng: Rng) -> None:
        super().__init__(rng)
        self.card = card
        self.followers = vec[PlanFollower]()
        self._later = vec[i64](members(later))
        self._tableau = Tableau()

    def trial(self, option: i64, budget: Budget) -> i64:
        follower = self.followers[option]
        tableau = self._tableau
        follower.spots.lay(follower.start, self.card, follower.best_spot(follower.start, self.card), tableau)
        deck = self._later[:]
        self.trial_rng.shuffle(deck)
        for card in deck:
            follower.spots.lay(tableau, card, follower.best_spot(tableau, card), tableau)
        budget.spend(1 + len(deck))
        return follower.outcome(tableau)


@final
class MoveTrials(SuccessiveHalving):
    """Each option is a placement of the card in hand, with the plans that it suits.

    A trial turns up a card, and follows the plan that this suits best through a shuffled deck. Its result is the mean
    of the learned chances over the second half of that deck, which varies less than winning or losing does.
    """

    def __init__(self, card: i64, later: i64, options: list[list[_Choice]], rng: Rng) -> None:
        super().__init__(rng)
        self.card = card
        self.later = later
        self.options = options
        self.first_trials = count(later)
        self._number: i64 = 0
        self._tableau = Tableau()

    def prior(self, option: i64) -> i64:
        return _PRIOR_TRIALS * chance_of(self.options[option][0][2])

    def sample(self, option: i64, number: i64, budget: Budget) -> i64:
        self._number = number  # Each card takes its turn at coming next, which leaves less to chance.
        return super().sample(option, number, budget)

    def trial(self, option: i64, budget: Budget) -> i64:
        card = nth(self.later, self._number % count(self.later))
        later = self.later & ~bit(card)
        tableau = self._tableau
        best, first_spot, _ = self.options[option][0]
        next_spot: i64 = 0
        most: i64 = -(1 << 50)
        for value, spot, _ in self.options[option]:
            value.spots.lay(value.start, self.card, spot, tableau)
            choice = value.best_spot(tableau, card, later)
            budget.spend(value.spent())
            if value.worth > most:
                best, first_spot, next_spot, most = value, spot, choice, value.worth
        best.spots.lay(best.start, self.card, first_spot, tableau)
        counted = count(later) // 2 + 1
        total = chance_of(most) if later == 0 else i64(0)
        while later:
            best.spots.lay(tableau, card, next_spot, tableau)
            card = nth(later, self.trial_rng.below(count(later)))
            later &= ~bit(card)
            next_spot = best.best_spot(tableau, card, later)
            if count(later) < counted:
                total += chance_of(best.worth)
        budget.spend(best.spent())
        return total // counted


def _likely_plans(evaluator: Evaluator, tasks: i64, tableau: Tableau, budget: Budget, rng: Rng) -> list[_Framed]:
    """Different plans, those that look easiest first."""
    goals = [evaluator.goal(card) for card in members(tasks)]
    starts = [framed(tableau, frame) for frame in range(frame_count(tableau))]
    seen: set[tuple[int, int, int, int, int, int]] = set()
    found: list[_Framed] = []
    merits = vec[i64]()
    for _ in range(_MAX_PLANS):
        frame = rng.below(len(starts))
        plan = random_plan(goals, starts[frame], 4 + rng.below(_NOISE), rng)
        wanted = plan.wanted
        key = (frame, wanted.crane, wanted.sakura, wanted.acorn, wanted.butterfly, plan.cost(starts[frame]))
        if key not in seen:
            seen.add(key)
            found.append((plan, starts[frame]))
            merits = append(merits, -key[5])
        if not budget.spend(4 * len(goals)):
            break
    return [found[index] for index in ranking(merits)]


def best_plans(
    evaluator: Evaluator, network: Network, tasks: i64, tableau: Tableau, cards: i64, budget: Budget, rng: Rng
) -> list[PlanValue]:
    """The plans with the best learned chance, best first, if the `cards` come in any order."""
    part = budget.share(600)
    plans = _likely_plans(evaluator, tasks, tableau, part, rng)
    budget.absorb(part)
    values: list[PlanValue] = []
    merits = vec[i64]()
    least: i64 = -(1 << 50)
    for plan, start in plans:
        value = PlanValue(evaluator.spots, network, plan, start, cards)
        merit = value.log_odds(start, cards)
        if merit > least:
            values.append(value)
            merits = append(merits, merit)
        if len(values) == 2 * _FINALISTS:  # Each holds tables, so thousands are not kept.
            order = ranking(merits)[:_FINALISTS]
            values = [values[index] for index in order]
            merits = vec[i64]([merits[index] for index in order])
            least = merits[-1]
        if not budget.spend(value.spent()):
            break
    return [values[index] for index in ranking(merits)[:_FINALISTS]]


def undrawn(state: SoloState) -> i64:
    return ALL_CARDS & ~(state.tasks | state.played | bit(state.turned_up()))


def expert(evaluator: Evaluator, network: Network, state: SoloState, budget: Budget, rng: Rng) -> i64:
    later = count(undrawn(state))
    if later > 3:
        return _by_trial(evaluator, network, state, 1, budget, rng)[0]
    # With three cards to come there may be no time to work out every move, so trials say which to start with.
    part = budget.share(300 if later == 3 else 100)
    likely = _by_trial(evaluator, network, state, 4, part, rng) if later else []
    budget.absorb(part)
    return exactly(evaluator, state, likely, budget)


def club(evaluator: Evaluator, state: SoloState, budget: Budget, rng: Rng) -> i64:
    """Tries out a few plans, takes the obvious step in the best, and looks only one card ahead at the end."""
    card = state.turned_up()
    later = undrawn(state)
    part = budget.share(300)
    trials = PlanTrials(card, later, rng)
    listing = part.share(200)
    drawing = listing.share(700)
    plans = _likely_plans(evaluator, state.tasks, state.tableau, drawing, rng)
    listing.absorb(drawing)
    for plan, start in plans:
        trials.followers = append(trials.followers, PlanFollower(evaluator.spots, plan, start, later | bit(card)))
        if not listing.spend(1 + count(later)):
            break
    part.absorb(listing)
    follower = trials.followers[trials.run(len(trials.followers), 1, part)[0]]
    budget.absorb(part)
    move = evaluator.spots.move_on(follower.start, card, follower.best_spot(follower.start, card))
    return exactly(evaluator, state, [move], budget) if count(later) < 2 else move


def _by_trial(
    evaluator: Evaluator, network: Network, state: SoloState, wanted: i64, budget: Budget, rng: Rng
) -> list[int]:
    """The best moves found by following the best plans, best first."""
    card = state.turned_up()
    later = undrawn(state)
    part = budget.share(350)
    values = best_plans(evaluator, network, state.tasks, state.tableau, later | bit(card), part, rng)
    budget.absorb(part)
    part = budget.share(600)
    values = _tried_plans(values, card, later, part, rng)
    budget.absorb(part)
    choices = [[(value, spot, odds) for spot, odds in value.choices(value.start, card, later)] for value in values]
    for each in choices:
        each.sort(key=_odds_of, reverse=True)
    options: dict[int, list[_Choice]] = {}
    for rank in range(_SPOTS_A_PLAN):
        for each in choices:
            if rank < len(each):
                value, spot, _ = each[rank]
                options.setdefault(evaluator.spots.move_on(value.start, card, spot), []).append(each[rank])
    moves = list(options)
    trials = MoveTrials(card, later, list(options.values()), rng)
    return [moves[option] for option in trials.run(len(moves), wanted, budget)]


def _tried_plans(values: list[PlanValue], card: i64, later: i64, budget: Budget, rng: Rng) -> list[PlanValue]:
    """The few plans that do best in trials, each starting with the spot that looks best for it."""
    choices: list[_Choice] = []
    part = budget.share(300)
    for value in values:
        spot = value.best_spot(value.start, card, later)
        choices.append((value, spot, value.worth))
        if not part.spend(value.spent()):
            break
    budget.absorb(part)
    choices.sort(key=_odds_of, reverse=True)
    trials = MoveTrials(card, later, [[choice] for choice in choices], rng)
    return [choices[option][0] for option in trials.run(len(choices), _TRIED_PLANS, budget)]


def _odds_of(choice: _Choice) -> int:
    return choice[2]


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
