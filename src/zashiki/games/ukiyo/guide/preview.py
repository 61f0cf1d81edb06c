"""What each legal placement would do, so that the board can show it before the player confirms."""

from collections.abc import Iterable, Iterator
from typing import Any

from zashiki.base import bits
from zashiki.games.ukiyo.pack import notation
from zashiki.games.ukiyo.rules import moves
from zashiki.games.ukiyo.rules.state import Components, UkiyoState
from zashiki.games.ukiyo.rules.tableau import SIZE, Tableau
from zashiki.games.ukiyo.view.model import UkiyoView, holding

MOST_WORK = 5_000_000
"""Task cost times legal moves. The standard pack needs a twentieth of this, and it keeps any pack's guide quick."""

Box = tuple[int, int, int, int]
"""Left, top, width and height."""


def room(tableau: Tableau) -> Box | None:
    """The box of all cells that a card could still cover. An empty table has no limit yet."""
    if tableau.width == 0:
        return None
    return tableau.first_x(), tableau.first_y(), 2 * SIZE - tableau.width, 2 * SIZE - tableau.height


def rooms_after(view: UkiyoView, state: UkiyoState) -> dict[str, Box | None]:
    """The room that a placement would leave, by "x,y,turn", since it is the same for every card."""
    return {
        f"{moves.x_of(move)},{moves.y_of(move)},{90 * moves.turns_of(move)}": room(after)
        for move, after in _trials(view, state, view.hand[:1])
    }


def affordable(components: Components, cards: Iterable[int], placements: int) -> int:
    """The set of the cards, cheapest first, whose tasks there is time to judge after so many placements."""
    chosen, work = 0, 0
    for cost, card in sorted((components.task(card).cost(), card) for card in cards):
        work += cost * placements
        if work <= MOST_WORK:
            chosen |= bits.bit(card)
    return chosen


def effects(view: UkiyoView, state: UkiyoState, watched: tuple[int, ...]) -> tuple[dict[str, Any], list[int]]:
    """By move, the watched tasks that it would complete or break; and the tasks that were too costly to include."""
    cards = affordable(state.components, watched, len(view.legal_moves))
    before = state.components.holding(cards, state.tableau)
    found = {}
    for move, after in _trials(view, state, view.hand):
        # A card gives up its task when it is placed, except in the tie-break.
        kept = cards & ~bits.bit(moves.card_of(move)) if view.phase == "play" else cards
        now = state.components.holding(kept, after)
        if now != before & kept:
            found[notation.spell(move)] = {
                "completes": [vars(holding(state.components, after, card)) for card in bits.members(now & ~before)],
                "breaks": bits.members(before & kept & ~now),
            }
    return found, [card for card in watched if not bits.has(cards, card)]


def _trials(view: UkiyoView, state: UkiyoState, cards: tuple[int, ...]) -> Iterator[tuple[int, Tableau]]:
    """Each legal placement of the cards, with the tableau after it."""
    if view.legal_moves:
        for move in state.components.placements(state.tableau, bits.from_members(list(cards))):
            yield move, state.components.after(state.tableau, move)
