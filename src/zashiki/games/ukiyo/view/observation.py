"""What a seat's view holds, as numbers. Compiled. A view itself costs far more than a step of an environment."""

from typing import Final

from mypy_extensions import i64

from zashiki.base.bits import bit, count
from zashiki.core.observer import Observer, seats_from
from zashiki.games.ukiyo.rules.moves import PASS, card_of
from zashiki.games.ukiyo.rules.state import ALL_CARDS, OVER, PLAY, SoloState, TableState, UkiyoState
from zashiki.games.ukiyo.rules.tableau import ROW, SIZE, STRIDE, Tableau

MARGIN: Final = 4
"""How far a card can lie from the first, at 0,0: each is at least two cells across."""
_SPAN: Final = MARGIN + SIZE
_CARDS: Final = 16


def observe(out: Observer, state: UkiyoState, seat: i64, played: list[tuple[int, int]]) -> None:
    tableau = state.tableau
    out.flags("tableau", 4, _SPAN, _SPAN)
    for cells in (tableau.crane, tableau.sakura, tableau.acorn, tableau.butterfly):
        _plane(out, tableau, cells)
    _cards(out, "hand", state.hand(seat))
    _cards(out, "unseen", state.unseen(seat))
    _cards(out, "holding", state.components.holding(ALL_CARDS, tableau))
    out.flags("placed", state.players, _CARDS)
    for other in seats_from(seat, state.players):
        placed: i64 = 0
        for mover, move in played:
            if mover == other and move != PASS:
                placed |= bit(card_of(move))
        out.bits(placed >> 1)
    out.flags("phase", OVER + 1)
    out.mark(state.phase)
    if isinstance(state, SoloState):
        _cards(out, "tasks", state.tasks)
    elif isinstance(state, TableState):
        _table(out, state, seat)


def _plane(out: Observer, tableau: Tableau, cells: i64) -> None:
    for y in range(-MARGIN, SIZE):
        row: i64 = y - tableau.top
        shown: i64 = (cells >> (STRIDE * row)) & ROW if 0 <= row < SIZE else 0
        out.bits(shown << (tableau.left + MARGIN))


def _cards(out: Observer, name: str, cards: i64) -> None:
    out.flags(name, _CARDS)
    out.bits(cards >> 1)


def _table(out: Observer, state: TableState, seat: i64) -> None:
    players, seats = state.players, seats_from(seat, state.players)
    out.flags("last_cards", players, _CARDS)
    for other in seats:
        out.bits(i64(0) if state.phase == PLAY else state.hands[other] >> 1)
    out.flags("first", players)
    out.mark((state.first - seat + players) % players)
    out.flags("to_move", players)
    out.mark(i64(-1) if state.phase == OVER else (state.turn - seat + players) % players)
    out.counts("hand_sizes", players)
    for other in seats:
        out.count(count(state.hand(other)))
