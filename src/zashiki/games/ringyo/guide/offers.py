"""An offer: one thing a player might want to do, with the moves that do it or the reason it cannot be done."""

from dataclasses import dataclass

WORKER = "{worker}"
"""Stands in an action's sentence for whoever does it. The page puts in the `phrase` of the worker chosen."""


# Never changed once made, but not frozen: a guide makes a hundred, and frozen ones take three times as long.
@dataclass
class Offer:
    text: str
    moves: tuple[str, ...] = ()
    why_not: str = ""
    sawing: str = ""
    """A sentence on the splits and joins that `moves` begin with."""
    final: str = ""
    """A sentence that says so, if the moves cannot be undone."""
    warnings: tuple[str, ...] = ()
    """What the player may regret."""


@dataclass
class Act:
    """An action on one area. Its moves follow those that place a worker there."""

    action: str
    structure: int | None
    offer: Offer
