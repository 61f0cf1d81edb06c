"""What the page shows of a pack's tasks, in play and in the editor."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from pydantic import TypeAdapter, ValidationError

from zashiki.base.english import capitalised
from zashiki.formats.problems import select
from zashiki.games.ukiyo.pack.model import UkiyoPack
from zashiki.games.ukiyo.pack.tasks import TaskSpec
from zashiki.games.ukiyo.text.tasks import SAMPLES, TaskDescription, describe, describe_card

_TASK: TypeAdapter[TaskSpec] = TypeAdapter(TaskSpec)


def catalogue(pack: UkiyoPack) -> dict[str, Any]:
    """Each list is in card order. A label is the sentence without its full stop, or the card's own wording."""
    tasks = [describe_card(pack, card.number) for card in pack.cards]
    return {
        "sentences": [task.sentence for task in tasks],
        "labels": [task.phrase if task.generated else capitalised(task.phrase) for task in tasks],
        "tasks": [
            {"picture": _picture(task), "explanation": _explanation(task), "generated": task.generated}
            for task in tasks
        ],
    }


def _picture(task: TaskDescription) -> dict[str, Any]:
    return {"marks": task.picture, "shapes": task.shapes}


def _explanation(task: TaskDescription) -> dict[str, Any]:
    if task.parts:
        return {"text": task.meaning, "parts": [_explanation(part) for part in task.parts]}
    return {"text": task.meaning, "picture": _picture(task)}


def captions(draft: dict[str, Any]) -> dict[str, str]:
    return {path: task.sentence for path, task in _readable_tasks(draft)}


def pictures(draft: dict[str, Any]) -> dict[str, Any]:
    """Also a sample of each kind of task, as "kinds.line"."""
    samples = [(f"kinds.{kind}", describe(_TASK.validate_python({"kind": kind, **SAMPLES[kind]}))) for kind in SAMPLES]
    return {path: _picture(task) for path, task in (*samples, *_readable_tasks(draft))}


def _readable_tasks(draft: dict[str, Any]) -> Iterator[tuple[str, TaskDescription]]:
    """Each valid task, whatever else is wrong with the draft, with its card's path: "cards.0"."""
    for path, task in select(draft, "cards.*.task", dict):
        with suppress(ValidationError):
            yield f"cards.{path[1]}", describe(_TASK.validate_python(task))
