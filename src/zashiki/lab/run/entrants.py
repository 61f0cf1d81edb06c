"""Bots by name: a level, or a user's own `module:Class`."""

import inspect
import random
import sys
from contextlib import redirect_stdout
from importlib import import_module
from itertools import cycle
from pathlib import Path

from zashiki.bots.player import LEVELS, LevelBot, seed_from_view, strategy_of
from zashiki.core.view import View
from zashiki.formats.validation import quote

HINDERED = "hindered"


class _Hindered:
    """Alternates casual and random moves, as if a rival were getting in its way."""

    def __init__(self, seed: int) -> None:
        self._turns = cycle([LevelBot(level, seed) for level in ("casual", "random")])

    def plan(self, view: View) -> list[str]:
        return next(self._turns).plan(view)


def is_own(name: str) -> bool:
    """Whether the name is that of a user's class."""
    return ":" in name


def check_entrant(name: str, folder: str) -> None:
    if is_own(name):
        _find_class(name, folder)
    elif name not in LEVELS:
        raise ValueError(f"{quote(name)} is neither a level ({', '.join(LEVELS)}) nor a bot of your own, module:Class")


def source_of(name: str, folder: str) -> bytes:
    """The file that defines a user's bot, to tell when it has been edited."""
    path = getattr(sys.modules[_find_class(name, folder).__module__], "__file__", None)
    return Path(path).read_bytes() if path else b""


class _OwnBot:
    """A user's bot. Its `seed`, and the state of `random` when it runs, come only from what its seat sees."""

    def __init__(self, bot_class: type, view: View) -> None:
        self._seed = seed_from_view(view)
        random.seed(self._seed)
        self._bot = bot_class(seed=self._seed) if "seed" in inspect.signature(bot_class).parameters else bot_class()

    def plan(self, view: View) -> object:
        random.seed(f"{self._seed}/{len(view.history)}")  # Each time, or a state left by a rival would show its hand.
        return self._bot.plan(view) if hasattr(self._bot, "plan") else [self._bot.choose(view)]


def make_bot(name: str, seed: int, effort: int | None, view: View, folder: str) -> "_OwnBot | _Hindered | LevelBot":
    """`seed` and `effort` are for Zashiki's own bots. `view` is the seat's first."""
    if is_own(name):
        return _OwnBot(_find_class(name, folder), view)
    if name == HINDERED:
        return _Hindered(seed)
    # Casual and club keep the budgets that they have in real games, unless those depend on the clock.
    own_budget = name == "random" or (name in ("casual", "club") and not strategy_of(view).budget(view, name).timed)
    return LevelBot(name, seed, effort=None if own_budget else effort)


def _find_class(name: str, folder: str) -> type:
    module, _, attribute = name.partition(":")
    if not all(part.isidentifier() for part in (*module.split("."), attribute)):
        raise ValueError(f"{quote(name)} should be written module:Class, as in mybot:Greedy for mybot.py")
    if folder not in sys.path:
        sys.path.insert(0, folder)
    try:
        with redirect_stdout(sys.stderr):
            found = getattr(import_module(module), attribute, None)
    except (Exception, SystemExit) as failure:
        raise ValueError(f"{name}: importing {module} raised {type(failure).__name__}: {failure}") from None
    if not isinstance(found, type):
        raise ValueError(f"{name}: {module} has no class {attribute}")
    if not hasattr(found, "choose") and not hasattr(found, "plan"):
        raise ValueError(f"{name}: a bot needs a method choose(view) that returns a move")
    return found
