"""A caller's whole numbers as plain ints, which are all that compiled code and strict models take."""

import operator
from typing import Any

from zashiki.formats.problems import quote


def plain(value: Any) -> Any:
    """A NumPy integer as an int; anything else as it is."""
    is_integer = hasattr(value, "__index__") and not isinstance(value, int) and not hasattr(value, "__len__")
    return operator.index(value) if is_integer else value


def checked_seed(seed: Any) -> int | None:
    try:
        return None if seed is None else operator.index(seed)
    except TypeError:
        raise ValueError(f"seed: should be a whole number, not {quote(seed)}") from None
