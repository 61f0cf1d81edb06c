"""Ukiyo moves as integers. Compiled."""

from typing import Final

from mypy_extensions import i64

PASS: Final = 0
REACH: Final = 7
"""Coordinates from -REACH to REACH can be written; every legal one is well inside."""


def placement(card: i64, x: i64, y: i64, turns: i64) -> i64:
    """`turns` counts quarter turns clockwise."""
    return (card << 10) | (turns << 8) | ((y + REACH) << 4) | (x + REACH)


def with_card(way: i64, card: i64) -> i64:
    """Turns a placement of card 0 into the same placement of `card`."""
    return way | (card << 10)


def card_of(move: i64) -> i64:
    return move >> 10


def turns_of(move: i64) -> i64:
    return (move >> 8) & 3


def y_of(move: i64) -> i64:
    return ((move >> 4) & 15) - REACH


def x_of(move: i64) -> i64:
    return (move & 15) - REACH
