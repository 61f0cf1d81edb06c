"""Zashiki: an unofficial digital edition of the board games Ukiyo and Ringyō.

The names in `__all__` are the public API. Everything else is internal and may change.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from zashiki.bots import Bot, bot
    from zashiki.core.errors import IllegalMove, NotationError, PackError, RecordError
    from zashiki.core.game import Game
    from zashiki.core.result import Result
    from zashiki.core.view import View
    from zashiki.games.api import load_game, load_pack, new_game
    from zashiki.games.built_in import packs
    from zashiki.games.ukiyo.strategy.solver import Solution, solve

__all__ = [
    "Bot",
    "Game",
    "IllegalMove",
    "NotationError",
    "PackError",
    "RecordError",
    "Result",
    "Solution",
    "View",
    "bot",
    "load_game",
    "load_pack",
    "new_game",
    "packs",
    "solve",
]

# Imported on first use, so that `zashiki --help` does not wait for pydantic and the rules.
_HOMES = {
    "bots": ("Bot", "bot"),
    "core.errors": ("IllegalMove", "NotationError", "PackError", "RecordError"),
    "core.game": ("Game",),
    "core.result": ("Result",),
    "core.view": ("View",),
    "games.api": ("load_game", "load_pack", "new_game"),
    "games.built_in": ("packs",),
    "games.ukiyo.strategy.solver": ("Solution", "solve"),
}


def __dir__() -> list[str]:
    return list(__all__)


if not TYPE_CHECKING:  # A type checker should still report a misspelt name.

    def __getattr__(name: str) -> object:
        for home, names in _HOMES.items():
            if name in names:
                return getattr(import_module(f"zashiki.{home}"), name)
        raise AttributeError(f"module 'zashiki' has no attribute {name!r}")
