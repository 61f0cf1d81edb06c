"""A view as the page receives it. Nothing here reads a game, so nothing here can give away a secret."""

from dataclasses import fields
from functools import cache
from itertools import pairwise

from pydantic_core import to_jsonable_python

from zashiki.core.history import Step
from zashiki.core.pack import Pack
from zashiki.core.view import View
from zashiki.games import registry
from zashiki.service.model.table_state import Json, shared_prefix


def frame(view: View, history: tuple[Step, ...] = ()) -> Json:
    """A whole frame, less the steps of `history`, which the page has."""
    return {"view": shown(view), "guide": guide(view), **steps(view, history)}


def stops(movers: list[int], seat: int) -> list[int]:
    """The move counts at which stepping through stops: after each of the seat's moves, and each run of a rival's."""
    pairs = enumerate(pairwise([*movers, None]), 1)
    return [0, *(count for count, (mover, following) in pairs if mover == seat or mover != following)]


def shown(view: View) -> Json:
    """The view's fields, without its pack and history, which are sent separately."""
    return {name: getattr(view, name) for name in _shown_fields(type(view))}


@cache
def _shown_fields(kind: type[View]) -> list[str]:
    return [field.name for field in fields(kind) if field.name[0] != "_" and field.name not in ("pack", "history")]


def steps(view: View, history: tuple[Step, ...]) -> Json:
    """For a page that has `history`: how many of its steps to keep, the steps after them, and their sentences."""
    kept = shared_prefix(history, view.history)
    new = view.history[kept:]
    return {"kept": kept, "steps": new, "sentences": [[event.sentence_parts for event in step.events] for step in new]}


def guide(view: View) -> Json:
    return registry.get(view.game).guide(view)


def guide_to_rivals(view: View) -> Json:
    return registry.get(view.game).guide_to_rivals(view)


def components(pack: Pack) -> Json:
    """A pack and its catalogue, from which the page describes the components."""
    return {"pack": to_jsonable_python(pack), "catalogue": registry.get(pack.game).catalogue(pack)}
