"""What the Ringyō board needs beyond a view. The page runs no rules, so it is all worked out here.

`web/ringyo/types.js` describes the result as the page sees it.
"""

from typing import Any

from zashiki.games.ringyo.guide.actions import actions
from zashiki.games.ringyo.guide.building import structure_offers
from zashiki.games.ringyo.guide.captions import catalogue
from zashiki.games.ringyo.guide.contest import rivals_afford
from zashiki.games.ringyo.guide.other_moves import other_offers
from zashiki.games.ringyo.guide.paying import payments
from zashiki.games.ringyo.guide.position import Position
from zashiki.games.ringyo.guide.progress import progress, target_text
from zashiki.games.ringyo.guide.risk import risks
from zashiki.games.ringyo.guide.staffing import staffing
from zashiki.games.ringyo.guide.undo import undo_counts, undoable
from zashiki.games.ringyo.view.model import RingyoView

__all__ = ["catalogue", "guide", "guide_to_rivals"]


def guide(view: RingyoView) -> dict[str, Any]:
    """It holds dataclasses, which `json_codec` encodes."""
    position = Position.of(view)
    acts, played = actions(position), undoable(view)
    return {
        "offers": other_offers(position) | structure_offers(position, acts),
        "acts": acts,
        **staffing(position, played),
        "payments": payments(position),
        **guide_to_rivals(view, position),
        "risks": risks(position),
        "progress": progress(position),
        "target": target_text(position),
        "undo": undo_counts(played),
    }


def guide_to_rivals(view: RingyoView, position: Position | None = None) -> dict[str, Any]:
    return {"rivals_afford": rivals_afford(view, position)}
