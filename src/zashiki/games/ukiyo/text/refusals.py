"""Why an Ukiyo move is illegal, in a player's words."""

from zashiki.base import bits
from zashiki.games.ukiyo.rules import moves
from zashiki.games.ukiyo.rules.state import TIEBREAK, SoloState, TableState, UkiyoState


def refusal(state: UkiyoState, seat: int, move: int) -> str:
    if not state.may_move(seat):
        return "It is not your turn."
    if move == moves.PASS:
        return "You must place a card; passing is only for the tie-break."
    return _wrong_card(state, seat, moves.card_of(move)) or _wrong_place(state, move)


def _wrong_card(state: UkiyoState, seat: int, card: int) -> str:
    if isinstance(state, SoloState) and card != state.turned_up():
        return f"You must place the card that is turned up, which is card {state.turned_up()}."
    if isinstance(state, TableState) and not bits.has(state.hands[seat], card):
        if state.phase == TIEBREAK:
            return f"Your last card is card {bits.lowest(state.hands[seat])}: place it or pass."
        if bits.has(state.played, card):
            return f"Card {card} has already been played."
        return f"Card {card} is not in your hand."
    return ""


def _wrong_place(state: UkiyoState, move: int) -> str:
    tableau = state.tableau
    face = state.components.face(moves.card_of(move), moves.turns_of(move))
    if tableau.width == 0:
        return "The first card always goes at 0,0."
    if not 0 <= moves.x_of(move) - tableau.first_x() < tableau.columns_for(face):
        return "There the tableau would be more than six symbols wide."
    if not 0 <= moves.y_of(move) - tableau.first_y() < tableau.rows_for(face):
        return "There the tableau would be more than six symbols tall."
    return "A card must overlap the tableau or touch it by an edge or a corner."
