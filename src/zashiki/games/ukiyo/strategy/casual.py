"""A beginner: builds its own tasks a card at a time, judges roughly, and ignores rivals. Compiled."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from zashiki.base.bits import bit, lowest, members
from zashiki.base.rng import Rng
from zashiki.games.ukiyo.rules.moves import card_of
from zashiki.games.ukiyo.rules.state import TIEBREAK, SoloState, TableState, UkiyoState
from zashiki.games.ukiyo.rules.tableau import Tableau
from zashiki.games.ukiyo.strategy.evaluation.evaluator import Evaluator
from zashiki.games.ukiyo.strategy.evaluation.goals import CELL
from zashiki.search.budget import Budget

_NOISE: Final = 6
"""The random error in its distances: up to a cell and a half. It never overlooks that a task holds."""


def choose(evaluator: Evaluator, state: UkiyoState, budget: Budget, rng: Rng) -> i64:
    moves: vec[i64] = state.moves(state.turn)
    rng.shuffle(moves)
    best = moves[0]
    least: i64 = 1 << 60
    for move in moves:
        cost = _cost(evaluator, state, move, evaluator.after(state.tableau, move)) + rng.below(_NOISE)
        if cost < least:
            best = move
            least = cost
        if not budget.spend():
            break
    return best


def _cost(evaluator: Evaluator, state: UkiyoState, move: i64, after: Tableau) -> i64:
    if isinstance(state, SoloState):
        return sum(_distance(evaluator, card, after) for card in members(state.tasks))
    assert isinstance(state, TableState)
    hand = state.hands[state.turn]
    if state.phase == TIEBREAK:
        # The last cards are face up now, and even a beginner sees a rival's finished task.
        rival_holds = evaluator.components.holding(state.in_hand() & ~hand, after) != 0
        return _distance(evaluator, lowest(hand), after) + (2 * _NOISE if rival_holds else 0)
    return _nearest_task(evaluator, hand & ~bit(card_of(move)), after)


def _distance(evaluator: Evaluator, card: i64, tableau: Tableau) -> i64:
    distance = evaluator.goal(card).distance(tableau)
    return distance + 2 * _NOISE if distance else 0


def _nearest_task(evaluator: Evaluator, cards: i64, tableau: Tableau) -> i64:
    """Favours high cards a little, and deliberately less than good play would."""
    least: i64 = 1 << 30
    for card in members(cards):
        least = min(least, _distance(evaluator, card, tableau) - card * CELL // 8)
    return least
