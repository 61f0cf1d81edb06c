"""The one place where shared code learns which games exist.

A game is a package here, with the parts that docs/architecture.md lists. Each is imported on first use.
"""

from importlib import import_module
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from zashiki.core.ruleset import AnyRuleset
    from zashiki.core.view import View

NAMES = ("ukiyo", "ringyo")


def canonical(name: object) -> str:
    """The game's name as `NAMES` has it ("Ringyō" is "ringyo"), or ValueError."""
    if isinstance(name, str) and name in NAMES:
        return name
    from zashiki.formats.problems import quote
    from zashiki.formats.spelling import meant

    if found := meant(name, NAMES):
        return found
    raise ValueError(f"{quote(name)} is not one of the games: {', '.join(NAMES)}")


def part(name: str, module: str) -> Any:
    """One of a game's modules."""
    return import_module(f"zashiki.games.{canonical(name)}.{module}")


def has_part(name: str, module: str) -> bool:
    """Whether there is such a game, and it has a module that not all games do."""
    return name in NAMES and find_spec(f"zashiki.games.{name}.{module}") is not None


def ruleset(name: str) -> "type[AnyRuleset]":
    found: type[AnyRuleset] = part(name, "ruleset").RULESET
    return found


def guide(view: "View") -> dict[str, Any]:
    """What the game's board in the browser needs beyond the view, worked out from the view alone."""
    found: dict[str, Any] = part(view.game, "guide").guide(view)
    return found
