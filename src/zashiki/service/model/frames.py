"""A view as the page receives it. Nothing here reads a game, so nothing here can give away a secret."""

from collections.abc import Callable
from dataclasses import fields
from functools import cache
from typing import Any

from pydantic_core import to_jsonable_python

from zashiki.core.history import Step
from zashiki.core.pack import Pack
from zashiki.core.view import View
from zashiki.formats import json_codec
from zashiki.games import registry
from zashiki.service.model.table_state import Json, shared_prefix


def frame(view: View) -> Json:
    """A whole frame, as plain values."""
    return json_codec.plain({"view": shown(view), "guide": guide(view), **steps(view, ())})


def shown(view: View) -> Json:
    """For `wire.encode`: the view without its pack and history."""
    return {name: getattr(view, name) for name in _shown_fields(type(view))}


@cache
def _shown_fields(kind: Any) -> list[str]:
    return [field.name for field in fields(kind) if field.name[0] != "_" and field.name not in ("pack", "history")]


def steps(view: View, history: tuple[Step, ...]) -> Json:
    """Only the steps that follow the first `kept` of `history`."""
    kept = shared_prefix(history, view.history)
    return {"kept": kept, "steps": view.history[kept:]}


def guide(view: View) -> Json:
    """For `wire.encode`. A game with a large guide has `unencoded`, which saves making it plain values first."""
    return _guide_of(view.game)(view)


@cache
def _guide_of(game: str) -> Callable[[View], Json]:
    return getattr(registry.part(game, "guide"), "unencoded", registry.guide)


def components(pack: Pack) -> Json:
    """A pack, and its game's own account of it for rules and look-ups."""
    catalogue = getattr(registry.part(pack.game, "guide"), "catalogue", None)
    return {"pack": to_jsonable_python(pack), "catalogue": catalogue and catalogue(pack)}
