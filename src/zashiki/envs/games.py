"""The games that have research interfaces."""

from collections.abc import Mapping
from typing import Any

from zashiki.core.view import rules_of
from zashiki.envs.encoding import Encoding
from zashiki.envs.ringyo_setup import SetupEncoding
from zashiki.envs.ukiyo import UkiyoEncoding
from zashiki.games import registry
from zashiki.games.api import new_game

ENCODINGS: dict[str, type[Encoding[Any]]] = {"ukiyo": UkiyoEncoding, "ringyo": SetupEncoding}


def encode(game: str, players: int, pack: Any, options: Mapping[str, Any]) -> Encoding[Any]:
    """Raises ValueError for a set-up that cannot be played."""
    ruleset = registry.ruleset(game)
    if unknown := options.keys() - ruleset.options_model.model_fields.keys():
        raise ValueError(f"{min(unknown)!r} is not an option of {ruleset.title}")
    return ENCODINGS[ruleset.name].of(rules_of(new_game(game, players, pack=pack, seed=0, **options).view(None)))
