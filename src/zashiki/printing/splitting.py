"""Splits a board that is too large for a sheet into labelled parts, to be taped together."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import pairwise

from zashiki.printing.colours import SOFT
from zashiki.printing.geometry import HEIGHT, WIDTH, Box, Size
from zashiki.printing.kit import Drawing, Pieces
from zashiki.printing.pen import Pen
from zashiki.printing.text import Style

_STRIP = 6.0
"""The height of the strip below each part, which says where the part goes."""
_SMALLEST_PART = 45.0
_STEPS_PER_MM = 2


def split(board: Pieces, front: Drawing) -> Iterator[tuple[Size, Drawing]]:
    """The size and drawing of each part, in reading order."""
    width, height = board.size
    columns = list(pairwise(_cuts(width, WIDTH, [(box.x, box.right) for box in board.kept_whole])))
    rows = list(pairwise(_cuts(height, HEIGHT - _STRIP, [(box.y, box.bottom) for box in board.kept_whole])))
    for row, (top, bottom) in enumerate(rows, 1):
        for column, (left, right) in enumerate(columns, 1):
            window = Box(left, top, right - left, bottom - top)
            place = [f"row {row} of {len(rows)}"] * (len(rows) > 1)
            place += [f"column {column} of {len(columns)}"] * (len(columns) > 1)
            label = f"{board.label or board.name}: {', '.join(place)}"
            yield (window.width, window.height + _STRIP), partial(_part, front, board.size, window, label)


def _cuts(length: float, longest: float, kept_whole: Sequence[tuple[float, float]]) -> list[float]:
    """From 0 to `length`. Each cut crosses the fewest `kept_whole` spans, and then makes the longest part."""
    cuts = [0.0]
    while length - cuts[-1] > longest:
        furthest = min(cuts[-1] + longest, length - _SMALLEST_PART)
        steps = range(int(furthest * _STEPS_PER_MM), int((cuts[-1] + _SMALLEST_PART) * _STEPS_PER_MM), -1)
        candidates = (step / _STEPS_PER_MM for step in steps)
        cuts.append(min(candidates, key=lambda cut: sum(start < cut < end for start, end in kept_whole)))
    return [*cuts, length]


def _part(board: Drawing, size: Size, window: Box, label: str, pen: Pen, box: Box) -> None:
    with pen.clipped(box.part(0, 0, window.width, window.height)):
        pen.place(board, Box(-window.x, -window.y, *size))
    pen.path([(0, window.height), (box.width, window.height)], line=SOFT, weight=0.15, dashes=(1, 1))
    pen.text(label, box.part(2, window.height, box.width - 4, _STRIP), Style(8, colour=SOFT))
