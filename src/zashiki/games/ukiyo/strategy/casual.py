"""A beginner: builds its own tasks a card at a time, judges roughly, and ignores rivals. Compiled."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from zashiki.base.bits import bit, lowest
from zashiki.base.rng import Rng
from zashiki.games.ukiyo.rules.moves import PASS, card_of
from zashiki.games.ukiyo.rules.state import TIEBREAK, SoloState, TableState, UkiyoState
from zashiki.games.ukiyo.rules.tableau import Tableau
from zashiki.games.ukiyo.strategy.frame import fix, middle_frame
from zashiki.games.ukiyo.strategy.goals import CELL
from zashiki.games.ukiyo.strategy.kit import Kit
from zashiki.search.budget import Budget

_BLUR: Final = 6
"""How far its sense of distance may be out: a cell and a half. It never overlooks that a task holds."""


def choose(kit: Kit, state: UkiyoState, budget: Budget, rng: Rng) -> i64:
    moves: vec[i64] = state.moves(state.turn)
    rng.shuffle(moves)
    after = Tableau()
    best = moves[0]
    least: i64 = 1 << 60
    for move in moves:
        after.become(state.tableau)
        if move != PASS:
            kit.components.lay(after, move)
        fix(after, middle_frame(after))
        cost = _cost(kit, state, move, after) + rng.below(_BLUR)
        if cost < least:
            best = move
            least = cost
        if not budget.spend():
            break
    return best


def _cost(kit: Kit, state: UkiyoState, move: i64, after: Tableau) -> i64:
    if isinstance(state, SoloState):
        return _all_tasks(kit, state.tasks, after)
    assert isinstance(state, TableState)
    hand = state.hands[state.turn]
    if state.phase == TIEBREAK:
        # The last cards are face up now, and even a beginner sees a rival's finished task.
        rival_holds = kit.components.holding(state.in_hand() & ~hand, after) != 0
        return _distance(kit, lowest(hand), after) + (2 * _BLUR if rival_holds else 0)
    return _nearest_task(kit, hand & ~bit(card_of(move)), after)


def _distance(kit: Kit, card: i64, tableau: Tableau) -> i64:
    distance = kit.goal(card).distance(tableau)
    return distance + 2 * _BLUR if distance else 0


def _all_tasks(kit: Kit, cards: i64, tableau: Tableau) -> i64:
    total: i64 = 0
    while cards:
        total += _distance(kit, lowest(cards), tableau)
        cards &= cards - 1
    return total


def _nearest_task(kit: Kit, cards: i64, tableau: Tableau) -> i64:
    """A high number counts for a little: less than it should."""
    least: i64 = 1 << 30
    while cards:
        card = lowest(cards)
        least = min(least, _distance(kit, card, tableau) - card * CELL // 8)
        cards &= cards - 1
    return least
