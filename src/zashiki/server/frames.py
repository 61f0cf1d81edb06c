"""A view as the page receives it. Nothing here reads a game, so nothing here can give away a secret."""

from collections.abc import Callable
from dataclasses import fields

from pydantic_core import to_jsonable_python

from zashiki.core import wire
from zashiki.core.history import Step
from zashiki.core.pack import Pack
from zashiki.core.view import View
from zashiki.games import registry
from zashiki.server.model import Json, shared_prefix


def frame(view: View) -> Json:
    """A whole frame, as plain values."""
    return wire.plain(update(view, ()) | {"guide": guide(view)})


def update(view: View, history: tuple[Step, ...]) -> Json:
    """For `wire.encode`: the view without its pack, and only the steps that follow the first `kept` of `history`."""
    kept = shared_prefix(history, view.history)
    values = ((field.name, getattr(view, field.name)) for field in fields(view))
    shown = {name: value for name, value in values if name[0] != "_" and name not in ("pack", "history")}
    return {"view": shown, "kept": kept, "steps": view.history[kept:]}


def guide(view: View) -> Json:
    """For `wire.encode`. A game with a large guide has `unencoded`, which saves making it plain values first."""
    unencoded: Callable[[View], Json] = getattr(registry.part(view.game, "guide"), "unencoded", registry.guide)
    return unencoded(view)


def components(pack: Pack) -> Json:
    """A pack, and its game's own account of it for rules and look-ups."""
    catalogue = getattr(registry.part(pack.game, "guide"), "catalogue", None)
    return {"pack": to_jsonable_python(pack), "catalogue": catalogue and catalogue(pack)}
