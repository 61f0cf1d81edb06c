"""Ukiyo moves as text."""

import re
from functools import cache

from zashiki.core.errors import IllegalMove, NotationError
from zashiki.formats.validation import quote
from zashiki.games.ukiyo.pack.model import CARDS
from zashiki.games.ukiyo.rules import moves

HELP = """\
place 7 -1,2 90   card 7, its top left at x = -1 and y = 2, turned 0, 90, 180 or 270 degrees clockwise
pass              keep your last card, in the tie-break"""

_PLACE = re.compile(r"place\s*([0-9]+)\s+(-?[0-9]+)\s*,\s*(-?[0-9]+)\s+([0-9]+)")


@cache
def spell(move: int) -> str:
    if move == moves.PASS:
        return "pass"
    return f"place {moves.card_of(move)} {moves.x_of(move)},{moves.y_of(move)} {90 * moves.turns_of(move)}"


def parse(text: str) -> int:
    words = text.strip().lower()
    if words == "pass":
        return moves.PASS
    found = _PLACE.fullmatch(words)
    if not found:
        raise NotationError(f"{quote(text)} is not an Ukiyo move. Write one like 'place 7 -1,2 90' or 'pass'.")
    card, x, y, degrees = map(int, found.groups())
    if degrees not in (0, 90, 180, 270):
        raise NotationError(f"A card turns by 0, 90, 180 or 270 degrees, not {degrees}.")
    if not 1 <= card <= CARDS:
        raise IllegalMove(f"There is no card {card}: they run from 1 to {CARDS}.")
    # Anything further off is as illegal as the furthest cell that a move can name, and for the same reason.
    x, y = (max(-moves.REACH, min(moves.REACH, value)) for value in (x, y))
    return moves.placement(card, x, y, degrees // 90)
