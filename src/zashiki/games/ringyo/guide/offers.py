"""An offer: one thing a player might want to do, with the moves that do it or the reason it cannot be done."""

from dataclasses import dataclass


# Never changed once made, but not frozen: a guide makes a hundred, and frozen ones take three times as long.
@dataclass
class Offer:
    text: str
    moves: tuple[str, ...] = ()
    why_not: str = ""
    sawing: str = ""
    """The wood that it is paid with, and the splits and joins that `moves` begin with."""
    final: str = ""
    """Says so if the moves cannot be undone."""
    warnings: tuple[str, ...] = ()
    """What the player may regret."""


@dataclass
class Act:
    action: str
    structure: int | None
    offer: Offer
    """Its moves follow those of a crew's spot."""
