"""Converts callers' numbers to Python's own types, the only ones that compiled code and strict models accept."""

import operator
from typing import Any

from zashiki.formats.problems import quote


def plain(value: Any) -> Any:
    """A NumPy number or array as Python's own, any other kind of integer as an int, and anything else unchanged."""
    if hasattr(value, "tolist") and not isinstance(value, type):
        return value.tolist()
    return operator.index(value) if hasattr(type(value), "__index__") and not isinstance(value, int) else value


def checked_seed(seed: Any) -> int | None:
    try:
        return None if seed is None else operator.index(seed)
    except TypeError:
        raise ValueError(f"seed: should be a whole number, not {quote(seed)}") from None
