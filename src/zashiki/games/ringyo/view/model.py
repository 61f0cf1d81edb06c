"""What a seat knows in Ringyō."""

from dataclasses import dataclass, field

from zashiki.core.view import View
from zashiki.games.ringyo.pack.deal import Partial, RingyoOptions, SeenDeal
from zashiki.games.ringyo.pack.model import RingyoPack
from zashiki.games.ringyo.view.parts import GiftView, SeatView, SetupView, SoloView, TileView


@dataclass(frozen=True, kw_only=True)
class RingyoView(View):
    pack: RingyoPack = field(repr=False)
    """With the boards that were dealt as its `province`, `structures`, `structure_bonuses` and `forestry`."""
    options: RingyoOptions
    setup: SetupView | None
    round: int
    """From 1 to 5."""
    phase: str
    """One of "diplomat", "gift", "province", "demands" and "over"."""
    order: tuple[int, ...]
    gifts: tuple[GiftView, ...]
    forecast: int
    weather: Partial
    """This round's cards; None for one that the seat has not seen."""
    weather_left: tuple[int, ...]
    """The weather cards that the seat has not seen since they were last shuffled, in pack order."""
    demands: tuple[TileView, ...]
    """In solo, places 1 to 8."""
    solo: SoloView | None
    seats: tuple[SeatView, ...]
    seen: SeenDeal = field(repr=False)
