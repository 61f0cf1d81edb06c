"""What the Ringyō board needs beyond a view. The browser runs no rules, so it is all worked out here.

`web/ringyo/types.js` describes the result as the page sees it.
"""

from typing import Any

from zashiki.formats import json_codec
from zashiki.games.ringyo.guide.actions import actions
from zashiki.games.ringyo.guide.building import structures
from zashiki.games.ringyo.guide.captions import catalogue
from zashiki.games.ringyo.guide.court import court
from zashiki.games.ringyo.guide.crews import crews
from zashiki.games.ringyo.guide.paying import payments
from zashiki.games.ringyo.guide.position import Position
from zashiki.games.ringyo.guide.progress import progress
from zashiki.games.ringyo.guide.risk import risks
from zashiki.games.ringyo.guide.undo import undo_counts
from zashiki.games.ringyo.view.model import RingyoView

__all__ = ["catalogue", "guide", "unencoded"]


def guide(view: RingyoView) -> dict[str, Any]:
    return json_codec.plain(unencoded(view))


def unencoded(view: RingyoView) -> dict[str, Any]:
    position = Position.of(view)
    acts = actions(position)
    return {
        "offers": court(position) | structures(position, acts),
        "acts": acts,
        **crews(position),
        "payments": payments(position),
        "risks": risks(position),
        "progress": progress(position),
        "undo": undo_counts(view),
    }
