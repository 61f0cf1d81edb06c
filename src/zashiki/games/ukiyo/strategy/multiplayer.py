"""The club and expert bots in games of two to four players. Compiled."""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from zashiki.base.bits import bit, count
from zashiki.base.rng import Rng
from zashiki.games.ukiyo.rules.moves import card_of
from zashiki.games.ukiyo.rules.state import PLAY, TableState
from zashiki.games.ukiyo.strategy.evaluation.evaluator import Evaluator
from zashiki.games.ukiyo.strategy.evaluation.spots import SPOTS, fix_frame, frame_count
from zashiki.games.ukiyo.strategy.evaluation.weights import Weights, expert_weights_for, weights_for
from zashiki.games.ukiyo.strategy.evaluation.win_chance import WIN, WinEstimator
from zashiki.games.ukiyo.strategy.search.halving import SuccessiveHalving, ranking
from zashiki.games.ukiyo.strategy.search.hand_belief import HandBelief
from zashiki.games.ukiyo.strategy.search.playout import PlayoutPolicy
from zashiki.search.budget import Budget

_SAME_CARD: Final = 20
"""A move's penalty in `candidates` for each better placement of the same card."""


@final
class MoveTrials(SuccessiveHalving):
    """Each option is a move. A trial deals the rivals likely hands and plays the game out."""

    def __init__(self, evaluator: Evaluator, state: TableState, moves: list[int], belief: HandBelief, rng: Rng) -> None:
        super().__init__(rng)
        self.state = state
        self.moves = vec[i64](moves)
        self.belief = belief
        self.policy = PlayoutPolicy(evaluator, expert_weights_for(state.players), self.trial_rng)
        if state.phase != PLAY or count(state.in_hand()) == state.players + 1:  # Few moves are left.
            self.policy.tries = SPOTS if state.players == 2 else 40
            self.max_trials = 32

    def trial(self, option: i64, budget: Budget) -> i64:
        seat = self.state.turn
        world = self.state.copy()
        self.belief.redeal(world, self.trial_rng)
        world.apply(seat, self.moves[option])
        fix_frame(world.tableau, self.trial_rng.below(frame_count(world.tableau)))
        self.policy.steps = 1
        winner = self.policy.play_out(world)
        budget.spend(self.policy.steps)
        return WIN if winner == seat else 0


def evaluate_moves(
    evaluator: Evaluator, weights: Weights, state: TableState, budget: Budget, rng: Rng
) -> tuple[list[int], vec[i64]]:
    """As many of the legal moves as the budget allows, in random order, with the worth of each."""
    moves = state.moves(state.turn)
    rng.shuffle(moves)
    hand = state.hands[state.turn]
    estimator = WinEstimator(evaluator, weights)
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


def club(evaluator: Evaluator, state: TableState, budget: Budget, rng: Rng) -> i64:
    moves, worths = evaluate_moves(evaluator, weights_for(state.players), state, budget, rng)
    return moves[ranking(worths)[0]]


def candidates(evaluator: Evaluator, state: TableState, budget: Budget, rng: Rng) -> list[int]:
    """Moves, most promising first. Further placements of one card are ranked lower, for variety."""
    moves, worths = evaluate_moves(evaluator, expert_weights_for(state.players), state, budget, rng)
    listed = vec[i64]([0] * 17)
    for index in ranking(worths):
        card = card_of(moves[index])
        worths[index] -= _SAME_CARD * min(listed[card], 16)
        listed[card] += 1
    return [moves[index] for index in ranking(worths)]


def infer_hands(evaluator: Evaluator, state: TableState, history: list[int], budget: Budget, rng: Rng) -> HandBelief:
    belief = HandBelief(evaluator, state)
    if state.phase == PLAY:
        part = budget.share(200)
        belief.update(history, len(history) // state.players + count(state.hands[state.turn]) - 1, part, rng)
        budget.absorb(part)
    return belief


def expert(evaluator: Evaluator, state: TableState, history: list[int], budget: Budget, rng: Rng) -> i64:
    part = budget.share(500)
    moves = candidates(evaluator, state, part, rng)
    budget.absorb(part)
    trials = MoveTrials(evaluator, state, moves, infer_hands(evaluator, state, history, budget, rng), rng)
    if state.players == 2:
        trials.first_trials = 4  # A fork is rare but plain once tried, so it pays to try many moves.
    elif count(state.hands[state.turn]) > 2:
        trials.first_trials = 32
    return moves[trials.run(len(moves), 1, budget)[0]]
