"""The club and expert bots in games of two to four players. Compiled."""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from zashiki.base.bits import bit, count
from zashiki.base.rng import Rng
from zashiki.games.ukiyo.rules.moves import card_of
from zashiki.games.ukiyo.rules.state import PLAY, TableState
from zashiki.games.ukiyo.strategy.evaluation.evaluator import Evaluator
from zashiki.games.ukiyo.strategy.evaluation.weights import weights_for
from zashiki.games.ukiyo.strategy.evaluation.win_chance import WinEstimator
from zashiki.games.ukiyo.strategy.learned.network import SURE
from zashiki.games.ukiyo.strategy.learned.table_value import TableValue
from zashiki.games.ukiyo.strategy.search.halving import SuccessiveHalving, ranking
from zashiki.games.ukiyo.strategy.search.hand_belief import HandBelief
from zashiki.games.ukiyo.strategy.search.playout import PlayoutPolicy
from zashiki.search.budget import Budget

_ALIKE: Final = SURE // 64
"""A move's penalty in `candidates` for each earlier one that has the same card and worth."""
_LISTED_HAND: Final = 3
"""A single rival's hands are all tried once they have so few cards."""


@final
class MoveTrials(SuccessiveHalving):
    """Each option is a move. A trial deals the rivals likely hands, and plays on to the seat's next move or the end."""

    def __init__(self, value: TableValue, state: TableState, moves: list[int], belief: HandBelief, rng: Rng) -> None:
        super().__init__(rng)
        self.state = state
        self.moves = vec[i64](moves)
        self.belief = belief
        self.policy = PlayoutPolicy(value, self.trial_rng)
        self.first_trials = 3 if state.players == 2 else 4
        self._prior_trials: i64 = 2 if state.players == 2 else 10
        """How many trials the learned value of a move counts as."""
        if is_last_placement(state):
            self.policy.tiebreak.tries = 40
            self.first_trials = 8
            self.max_trials = 32
            self._prior_trials = 1

    def worth(self, option: i64) -> i64:
        """The move's learned value, which there is none of in the tie-break."""
        if self.state.phase != PLAY:
            return 0
        self.policy.value.set_mover(self.state)
        return self.policy.value.after(self.moves[option])

    def prior(self, option: i64) -> i64:
        return self._prior_trials * self.worth(option)

    def trial(self, option: i64, budget: Budget) -> i64:
        world = self.state.copy()
        self.belief.redeal(world, self.trial_rng)
        return self._play(world, option, budget)

    def _play(self, world: TableState, option: i64, budget: Budget) -> i64:
        seat = world.turn
        world.apply(seat, self.moves[option])
        worth = self.policy.next_worth(world, seat)
        budget.spend(self.policy.spent())
        return worth

    def best_over_hands(self, budget: Budget) -> i64:
        """With two players: the option that does best over all the hands that the rival may hold, weighed by belief.

        The likeliest hands come first, so that a poor move is soon out of reach of the best. The learned value has a
        share, since a rival may not reply as the simulated one does.
        """
        rival = 1 - self.state.turn
        hands, weights = self.belief.hands_of(rival, count(self.state.hands[rival]))
        total: i64 = sum(weights)
        prior_weight = total // (32 if is_last_placement(self.state) else 3)
        best: i64 = 0
        most: i64 = -1
        for option in range(len(self.moves)):
            reach = prior_weight * self.worth(option) + total * SURE
            for hand, weight in zip(hands, weights, strict=True):
                if reach <= most:
                    break
                if budget.over:
                    return best
                world = self.state.copy()
                world.hands[rival] = hand
                reach -= weight * (SURE - self._play(world, option, budget))
            if reach > most:
                best = option
                most = reach
        return best


def is_last_placement(state: TableState) -> bool:
    """Whether only the tie-break can follow this move."""
    return state.phase != PLAY or count(state.in_hand()) == state.players + 1


def _estimates(evaluator: Evaluator, state: TableState, budget: Budget, rng: Rng) -> tuple[list[int], vec[i64]]:
    """As many of the legal moves as the budget allows, in random order, with the static estimate of each."""
    moves = state.moves(state.turn)
    rng.shuffle(moves)
    hand = state.hands[state.turn]
    estimator = WinEstimator(evaluator, weights_for(state.players))
    estimator.set_mover(state)
    if state.phase != PLAY:
        estimator.set_stage(state.in_hand() & ~hand, state.players, 0, (state.turn - state.first) % state.players)
    worths = vec[i64]()
    for move in moves:
        kept = hand & ~bit(card_of(move)) if state.phase == PLAY else hand
        worths = append(worths, estimator.evaluate(evaluator.after(state.tableau, move), kept, estimator.unseen))
        if not budget.spend():
            break
    return list(moves[: len(worths)]), worths


def _values(value: TableValue, state: TableState, budget: Budget, rng: Rng) -> tuple[list[int], vec[i64]]:
    """The same, with the learned value of each."""
    moves = state.moves(state.turn)
    rng.shuffle(moves)
    value.set_mover(state)
    worths = vec[i64]()
    for move in moves:
        value.steps = 2
        worths = append(worths, value.after(move))
        if not budget.spend(value.steps // 2):
            break
    return list(moves[: len(worths)]), worths


def club(evaluator: Evaluator, state: TableState, budget: Budget, rng: Rng) -> i64:
    moves, worths = _estimates(evaluator, state, budget, rng)
    return moves[ranking(worths)[0]]


def candidates(value: TableValue, state: TableState, budget: Budget, rng: Rng) -> list[int]:
    """Moves, most promising first. Those that the value cannot tell apart are spread out, for variety."""
    if state.phase != PLAY:
        moves, worths = _estimates(value.evaluator, state, budget, rng)
        return [moves[index] for index in ranking(worths)]
    moves, worths = _values(value, state, budget, rng)
    listed: dict[int, int] = {}
    for index, move in enumerate(moves):
        kind = 17 * worths[index] + card_of(move)
        listed[kind] = listed.get(kind, 0) + 1
        worths[index] -= _ALIKE * min(listed[kind], 8)
    return [moves[index] for index in ranking(worths)]


def infer_hands(evaluator: Evaluator, state: TableState, history: list[int], budget: Budget, rng: Rng) -> HandBelief:
    belief = HandBelief(evaluator, state)
    if state.phase == PLAY:
        part = budget.share(200)
        belief.update(history, len(history) // state.players + count(state.hands[state.turn]) - 1, part, rng)
        budget.absorb(part)
    return belief


def expert(value: TableValue, state: TableState, history: list[int], budget: Budget, rng: Rng) -> i64:
    part = budget.share(800)
    moves = candidates(value, state, part, rng)
    budget.absorb(part)
    trials = MoveTrials(value, state, moves, infer_hands(value.evaluator, state, history, budget, rng), rng)
    if state.players == 2 and state.phase == PLAY and count(state.hands[1 - state.turn]) <= _LISTED_HAND:
        return moves[trials.best_over_hands(budget)]
    return moves[trials.run(len(moves), 1, budget)[0]]
