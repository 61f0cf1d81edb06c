"""Laying the rest of a solo deck once its challenge is as good as won."""

from collections import defaultdict

from zashiki.base import bits
from zashiki.games.ukiyo.guide.lookahead import Lookahead
from zashiki.games.ukiyo.guide.preview import affordable
from zashiki.games.ukiyo.pack import notation
from zashiki.games.ukiyo.rules import moves
from zashiki.games.ukiyo.rules.state import UkiyoState
from zashiki.games.ukiyo.view.model import UkiyoView


def safe_move(view: UkiyoView, state: UkiyoState) -> str | None:
    """A placement of the card turned up that begins a sure win, if every task already holds.

    It looks for a spot of six cells where each remaining card, turned one way or the other, leaves every task holding.
    A card laid there hides the one before it wholly, so after each the tableau is today's with just that card added,
    whatever their order. The spot stays legal, since it is then part of the tableau, and it still passes this test, so
    there is a safe move again for the next card.
    """
    components, tableau = state.components, state.tableau
    tasks = bits.from_members(list(view.tasks))
    if not (tasks and view.legal_moves and view.placed) or components.holding(tasks, tableau) != tasks:
        return None
    remaining = [*view.hand, *view.unseen]
    placements = list(components.placements(tableau, bits.from_members(remaining)))
    # The work falls as cards are laid, so a finish that has begun is never cut off.
    if affordable(components, view.tasks, len(placements)) != tasks:
        return None
    harmless: dict[tuple[int, int, int], dict[int, int]] = defaultdict(dict)
    for move, holding in zip(placements, Lookahead(components, tableau).holding_after(placements, tasks), strict=True):
        if holding == tasks:
            harmless[moves.x_of(move), moves.y_of(move), moves.turns_of(move) % 2][moves.card_of(move)] = move
    spots = [spot for spot, by_card in harmless.items() if len(by_card) == len(remaining)]
    if not spots:
        return None
    last = view.placed[-1]
    spot = min(spots, key=lambda spot: (abs(spot[0] - last.x) + abs(spot[1] - last.y), spot[2] != last.turn // 90 % 2))
    return notation.spell(harmless[spot][view.hand[0]])
