"""Words for a draft in the editor, which may have problems elsewhere."""

from contextlib import suppress
from typing import Any

from pydantic import TypeAdapter, ValidationError

from zashiki.formats.problems import select
from zashiki.games.ukiyo.pack.model import TaskSpec
from zashiki.games.ukiyo.text.phrases import task_sentence

_TASK: TypeAdapter[TaskSpec] = TypeAdapter(TaskSpec)


def captions(draft: dict[str, Any]) -> dict[str, str]:
    """A sentence for each task that can be read, under its card's path: "cards.0"."""
    found = {}
    for path, task in select(draft, "cards.*.task", dict):
        with suppress(ValidationError):
            found[f"cards.{path[1]}"] = task_sentence(_TASK.validate_python(task))
    return found
