"""A view as the page receives it. Nothing here reads a game, so nothing here can give away a secret."""

from dataclasses import fields

from pydantic_core import to_jsonable_python

from zashiki.core.history import Step
from zashiki.core.pack import Pack
from zashiki.core.view import View
from zashiki.games import registry
from zashiki.server.model import Json, shared_prefix


def frame(view: View) -> Json:
    """A whole frame, as plain values."""
    data: Json = to_jsonable_python(update(view, ()) | {"guide": registry.guide(view)})
    return data


def update(view: View, history: tuple[Step, ...]) -> Json:
    """For `to_json`: the view without its pack, and only the steps that follow the first `kept` of `history`."""
    kept = shared_prefix(history, view.history)
    values = ((field.name, getattr(view, field.name)) for field in fields(view))
    shown = {name: value for name, value in values if name[0] != "_" and name not in ("pack", "history")}
    return {"view": shown, "kept": kept, "steps": view.history[kept:]}


def components(pack: Pack) -> Json:
    """A pack, and its game's own account of it for rules and look-ups."""
    catalogue = getattr(registry.part(pack.game, "guide"), "catalogue", None)
    return {"pack": to_jsonable_python(pack), "catalogue": catalogue and catalogue(pack)}
