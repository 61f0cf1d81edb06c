"""Makes a review's curve agree with its moments, which are measured far more accurately than its points."""

import statistics
from bisect import bisect_left, bisect_right
from operator import attrgetter

from zashiki.search.coaching import Measure, Moment, Point

_AT = attrgetter("at")


def reconciled(curve: list[Point], moments: list[Moment], measure: Measure) -> tuple[Point, ...]:
    """Each moment becomes a step of its own size, with the points around it moved as little as that allows."""
    points = list(curve)
    for moment in moments:
        if moment.kind == "mistake":
            _ensure_point(points, moment.at)
            _ensure_point(points, moment.at + 1)
    # Each step, by the index of the point after it. Luck comes before its move's last point, and a mistake after.
    steps = {bisect_right(points, each.at, key=_AT) - (each.kind == "luck"): each.change for each in moments}
    settled: list[Point] = []
    heights: list[float] = []
    for index in range(len(points)):
        heights.append(heights[-1] + steps[index] if heights else 0)
        if index + 1 not in steps:
            is_result = index + 1 == len(points)
            settled += _fitted(points[len(settled) : index + 1], heights, is_result, measure)
            heights = []
    return tuple(settled)


def _ensure_point(points: list[Point], at: int) -> None:
    """Inserts an interpolated point at this move, unless there is one."""
    index = bisect_left(points, at, key=_AT)
    before, after = points[max(index - 1, 0)], points[index]
    if after.at != at:
        part = (at - before.at) / (after.at - before.at or 1)
        points.insert(index, Point(at, before.value + part * (after.value - before.value)))


def _fitted(points: list[Point], heights: list[float], is_result: bool, measure: Measure) -> list[Point]:
    """The points with these heights above a common base. A last point that is the game's result stays where it is."""
    bases = [point.value - height for point, height in zip(points, heights, strict=True)]
    base = bases[-1] if is_result else statistics.fmean(bases)
    values = [base + height for height in heights]
    if measure == "chance":
        lift = 0 if is_result else max(-min(values), 0) - max(max(values) - 1, 0)
        values = [min(max(value + lift, 0), 1) for value in values]
    return [Point(point.at, round(value, 3)) for point, value in zip(points, values, strict=True)]
