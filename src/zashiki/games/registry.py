"""The one place where shared code learns which games exist."""

from typing import TYPE_CHECKING

from zashiki.core.description import AnyDescription
from zashiki.games.ringyo.description import RingyoDescription
from zashiki.games.ukiyo.description import UkiyoDescription

if TYPE_CHECKING:
    from zashiki.core.ruleset import AnyRuleset

GAMES: dict[str, AnyDescription] = {game.name: game for game in (UkiyoDescription(), RingyoDescription())}
NAMES = GAMES.keys()


def register(game: AnyDescription) -> None:
    """Adds a game from outside this package, for this process only."""
    if game.name in GAMES:
        raise ValueError(f"there is already a game called {game.name!r}")
    GAMES[game.name] = game


def get(name: object) -> AnyDescription:
    """The game with this name, however it is spelt ("Ringyō" is "ringyo"), or ValueError."""
    if isinstance(name, str) and name in GAMES:
        return GAMES[name]
    from zashiki.formats.problems import quote
    from zashiki.formats.spelling import match_word

    if found := match_word(name, NAMES):
        return GAMES[found]
    raise ValueError(f"{quote(name)} is not one of the games: {', '.join(NAMES)}")


def ruleset(name: str) -> "type[AnyRuleset]":
    return get(name).ruleset()
