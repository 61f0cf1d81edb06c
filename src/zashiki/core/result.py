"""How a game ended."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Result:
    winners: tuple[int, ...]
    """Ascending seats; empty for a solo loss."""
    scores: tuple[int, ...]
    target: int | None = None
    """The score to beat, in a solo game that has one."""


@dataclass(frozen=True)
class SheetRow:
    """One line of the final score sheet."""

    label: str
    values: tuple[int | str, ...]
    """By seat."""
    is_total: bool = False
    """Marks the total where other rows, such as a target, may follow it."""
