"""The options that the lab's commands share."""

import inspect
import json
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, is_dataclass
from functools import wraps
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from typer import Option

if TYPE_CHECKING:
    from zashiki.lab.commands.request import Request

_PARTS = "Ukiyo: tasks, table, challenges, skill. Ringyō: table, solo, floods, skill."


@dataclass(frozen=True)
class RunOptions:
    pack: Annotated[Path | None, Option(help="A file or a built-in pack. The standard one by default.")] = None
    seed: Annotated[int, Option(help="Decides the deals and the bots' luck.")] = 0
    games: Annotated[int | None, Option(min=1, max=10**8, help="About how many games: in all, or a trial.")] = None
    effort: Annotated[int | None, Option(min=1, help="The expert's search steps a plan. Fast by default.")] = None
    full_strength: Annotated[bool, Option("--full-strength", help="Let the expert take its own time.")] = False
    jobs: Annotated[int | None, Option(min=1, max=1024, help="Local processes. One a core by default.")] = None
    cluster: Annotated[str | None, Option(metavar="ADDRESS", help="Play on this Dask scheduler's workers.")] = None
    out: Annotated[Path | None, Option(help="The folder for the rows and the page. In zashiki-lab by default.")] = None
    fresh: Annotated[bool, Option("--fresh", help="Discard the folder's games, and do not resume.")] = False
    records: Annotated[bool, Option("--records", help="Keep each game's whole record.")] = False
    moves: Annotated[bool, Option("--moves", help="Keep the records, and a table with a row for each move.")] = False
    option: Annotated[
        list[str] | None, Option(metavar="NAME=VALUE", help="For games of two or more, as in lock_in=true.")
    ] = None
    as_json: Annotated[bool, Option("--json", help="Print the results as JSON.")] = False

    def request(self, **more: Any) -> "Request":
        from zashiki.lab.commands.request import Request

        shared = ("seed", "games", "out", "effort", "full_strength", "records", "moves")
        options = dict(map(_option, self.option or ()))
        return Request(**{name: getattr(self, name) for name in shared}, options=options, **more)


def _option(text: str) -> tuple[str, object]:
    """A name alone turns a switch on."""
    name, _, value = text.partition("=")
    with suppress(ValueError):
        return name, json.loads(value or "true")
    return name, value


@dataclass(frozen=True)
class StudyOptions:
    parts: Annotated[str, Option(help=f"Only these, with commas between. {_PARTS}")] = ""
    players: Annotated[str, Option(help="Only these player counts, as in 1,2.")] = ""
    level: Annotated[str, Option(help="The bot that plays: a level, or any that the arena takes.")] = "expert"

    def request(self, run: RunOptions) -> "Request":
        parts, counts = (text.replace(",", " ").split() for text in (self.parts, self.players))
        if not all(count.isdecimal() for count in counts):
            raise ValueError(f"--players: should be numbers with commas between, as in 1,2, not {self.players!r}")
        return run.request(parts=parts, players=[int(count) for count in counts], level=self.level)


def grouped(command: Callable[..., None]) -> Callable[..., None]:
    """Lets a command take a dataclass of options as one parameter, which Typer cannot do by itself."""
    own = inspect.signature(command).parameters
    groups: dict[str, Any] = {name: it.annotation for name, it in own.items() if is_dataclass(it.annotation)}
    members = {name: inspect.signature(group).parameters for name, group in groups.items()}
    flat = [each for name, it in own.items() for each in members.get(name, {name: it}).values()]

    @wraps(command)
    def regrouping(**values: Any) -> None:
        packed = {name: group(**{key: values.pop(key) for key in members[name]}) for name, group in groups.items()}
        command(**values, **packed)

    vars(regrouping)["__signature__"] = inspect.Signature([it.replace(kind=it.KEYWORD_ONLY) for it in flat])
    regrouping.__annotations__ = {it.name: it.annotation for it in flat}
    return regrouping
