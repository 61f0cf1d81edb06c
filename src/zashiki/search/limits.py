"""Checks the limits that a user sets on a search."""

import math
import operator

from zashiki.formats.validation import quote


def checked_limits(seconds: float | None, effort: int | None) -> tuple[float | None, int | None]:
    """At most one of the two, as the plain numbers that a `Budget` takes, or ValueError."""
    if seconds is not None and effort is not None:
        raise ValueError("give seconds or effort, not both")
    if seconds is not None and not (hasattr(seconds, "__float__") and 0 < seconds < math.inf):
        raise ValueError(f"seconds: should be a number above 0, not {quote(seconds)}")
    if effort is not None and not (hasattr(effort, "__index__") and effort > 0):
        raise ValueError(f"effort: should be a whole number above 0, not {quote(effort)}")
    return None if seconds is None else float(seconds), None if effort is None else operator.index(effort)
