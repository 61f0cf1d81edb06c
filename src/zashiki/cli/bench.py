"""`zashiki bench`"""


def bench() -> None:
    """Measure the rules."""
