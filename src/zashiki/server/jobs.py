"""What worker processes are asked to do. Arguments and results are pickled."""

import zashiki
from zashiki.core.view import View


def warm_up() -> None:
    """Have the worker started and its imports done before the first bot's turn."""
    zashiki.bot("casual")


def plan(level: str, seed: int, view: View) -> list[str]:
    return zashiki.bot(level, seed=seed).plan(view)
