"""What the Ukiyo board in the browser needs beyond the view. The browser runs no rules, so they are asked here."""

from typing import Any

from zashiki.base.rng import Rng
from zashiki.core.view import sample_state
from zashiki.games.ukiyo.guide import preview
from zashiki.games.ukiyo.guide.contest import contest
from zashiki.games.ukiyo.guide.finish import safe_move
from zashiki.games.ukiyo.guide.progress import progress
from zashiki.games.ukiyo.rules.state import TableState, UkiyoState
from zashiki.games.ukiyo.view.model import UkiyoView


def guide(view: UkiyoView) -> dict[str, Any]:
    # Any redeal will do: only its tableau and the seat's own moves are looked at.
    state = sample_state(view, Rng(0))
    assert isinstance(state, UkiyoState)
    watched = view.tasks or view.last_cards or view.hand
    in_play = view.tasks or view.last_cards or (*view.hand, *view.unseen)
    effects, unpreviewed = preview.effects(view, state, watched)
    return {
        "watched": list(watched),
        "room": preview.room(state.tableau),
        "progress": {str(card): _standing(view, state, card) for card in in_play},
        "rooms_after": preview.rooms_after(view, state),
        "effects": effects,
        "unpreviewed": unpreviewed,
        "contest": contest(view, state) if isinstance(state, TableState) else None,
        "finish": safe_move(view, state),
    }


def _standing(view: UkiyoView, state: UkiyoState, card: int) -> dict[str, Any]:
    found = progress(state.components.task(card), state.tableau)
    sentence = "Complete, for now." if found.share == 1 else f"Now: {found.text}."
    if card in view.locked_in:
        sentence = "Locked in: no card can break it now."
    return found.to_data(state.tableau) | {"sentence": sentence}
