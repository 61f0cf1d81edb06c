"""A view as the page receives it. Nothing here reads a game, so nothing here can give away a secret."""

from pydantic_core import to_jsonable_python

from zashiki.core.pack import Pack
from zashiki.core.view import View
from zashiki.games import registry
from zashiki.server.model import Json, shared_prefix


def frame(view: View, earlier: View | None = None) -> Json:
    """The view without its pack, and with only the steps of history that follow the first `kept` of `earlier`."""
    kept = shared_prefix(earlier.history, view.history) if earlier else 0
    return {
        "view": view.to_data(exclude={"pack", "history"}),
        "guide": registry.guide(view),
        "kept": kept,
        "steps": to_jsonable_python(view.history[kept:]),
    }


def components(pack: Pack) -> Json:
    """A pack, and its game's own account of it for rules and look-ups."""
    catalogue = getattr(registry.part(pack.game, "guide"), "catalogue", None)
    return {"pack": to_jsonable_python(pack), "catalogue": catalogue and catalogue(pack)}
