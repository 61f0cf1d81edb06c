"""Trial games kept move by move, as the evidence for reasons and the lines that a review shows."""

from dataclasses import dataclass

from zashiki.base import bits
from zashiki.base.rng import Rng
from zashiki.core.game import Game
from zashiki.core.view import rules_of
from zashiki.games.ukiyo.pack import notation
from zashiki.games.ukiyo.pack.deal import SoloDeal, TableDeal
from zashiki.games.ukiyo.rules.moves import PASS
from zashiki.games.ukiyo.rules.state import OVER, PLAY, SoloState, TableState, UkiyoState
from zashiki.games.ukiyo.strategy import solo
from zashiki.games.ukiyo.strategy.evaluation.evaluator import Evaluator
from zashiki.games.ukiyo.strategy.evaluation.spots import fix_frame, frame_count
from zashiki.games.ukiyo.strategy.search.plan_value import PlanValue
from zashiki.games.ukiyo.strategy.search.playout import PlayoutPolicy
from zashiki.games.ukiyo.strategy.search.tiebreak import Tiebreak
from zashiki.games.ukiyo.view.model import UkiyoView
from zashiki.search.budget import Budget
from zashiki.search.coaching import Line


@dataclass(frozen=True)
class Ending:
    """One way for the game to go on. It starts with a move of the coached seat's."""

    start: UkiyoState
    """A redeal of the seat's view."""
    moves: tuple[tuple[int, int], ...]
    """Each with its seat."""
    end: UkiyoState

    @property
    def won(self) -> bool:
        return bits.has(self.end.winners(), self.start.turn)

    @property
    def winning_card(self) -> int:
        """At a table, the winner's last card."""
        assert isinstance(self.end, TableState)
        return bits.lowest(self.end.hands[self.end.winner])

    def holds(self, card: int) -> bool:
        return _is_locked_in(self.end, card) or self.end.components.task(card).holds(self.end.tableau)

    def settled_by(self, card: int) -> tuple[int, int] | None:
        """The last move, with its seat, that completed or broke this card's task."""
        state, task, found = self.start.copy(), self.start.components.task(card), None
        assert isinstance(state, UkiyoState)
        for seat, move in self.moves:
            if _is_locked_in(state, card):
                break
            held = task.holds(state.tableau)
            state.apply(seat, move)
            if held != task.holds(state.tableau):
                found = seat, move
        return found

    def line(self, view: UkiyoView) -> Line:
        deal: SoloDeal | TableDeal
        if isinstance(self.start, TableState):
            hands = list(self.start.hands)
            for placed in view.placed:
                hands[placed.seat] |= bits.bit(placed.card)
            deal = TableDeal(first=view.first, hands=tuple(tuple(bits.members(hand)) for hand in hands))
        else:
            assert isinstance(self.start, SoloState)
            deal = SoloDeal(deck=tuple(self.start.deck))
        redeal = Game(rules_of(view), deal)
        for step in view.history:
            if step.seat is not None and step.move:
                redeal.play(step.seat, step.move)
        return Line(tuple((seat, notation.spell(move)) for seat, move in self.moves), redeal)


def _is_locked_in(state: UkiyoState, card: int) -> bool:
    return isinstance(state, TableState) and any(
        bits.has(hand & state.locked(seat), card) for seat, hand in enumerate(state.hands)
    )


def at_table(policy: PlayoutPolicy, start: TableState, move: int, rng: Rng) -> Ending:
    state, moves = start.copy(), [(start.turn, move)]
    state.apply(state.turn, move)
    while state.phase == PLAY:
        moves.append((state.turn, policy.choose(state)))
        state.apply(*moves[-1])
    fix_frame(state.tableau, rng.below(frame_count(state.tableau)))
    while state.phase != OVER:
        moves.append((state.turn, _tiebreak_move(policy.tiebreak, state)))
        state.apply(*moves[-1])
    return Ending(start, tuple(moves), state)


def _tiebreak_move(tiebreak: Tiebreak, state: TableState) -> int:
    """A move that wins, or else a pass."""
    seat = state.turn
    moves = (PASS, *state.moves(seat)) if tiebreak.winner(state) == seat else ()
    return next((move for move in moves if tiebreak.winner_after(state, move) == seat), PASS)


def in_solo(evaluator: Evaluator, plan: PlanValue, start: SoloState, move: int, effort: int) -> Ending:
    """Follows the plan, and works out the last two cards with this effort each."""
    state, framed, moves, spots = start.copy(), plan.start.copy(), [(0, move)], evaluator.spots
    state.apply(0, move)
    while state.phase != OVER:
        card = state.turned_up()
        spot = plan.best_spot(framed, card, solo.undrawn(state))
        move = spots.move_on(framed, card, spot)
        spots.lay(framed, card, spot, framed)
        if bits.count(solo.undrawn(state)) < 2:
            move = solo.exactly(evaluator, state, [], Budget(effort=effort))
        moves.append((0, move))
        state.apply(0, move)
    return Ending(start, tuple(moves), state)
