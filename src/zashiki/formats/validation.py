"""The base of every checked document, and its problems put in words."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from itertools import chain
from typing import Annotated, Any, Self, TypeVar

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, ValidationError, model_validator
from pydantic_core import ErrorDetails, PydanticCustomError

from zashiki.base.english import counted
from zashiki.formats.problems import Finding, Path, Problem, locate, nearest
from zashiki.formats.problems import quote as quote
from zashiki.formats.spelling import Reading

M = TypeVar("M", bound="Model")

MAX_PROBLEMS = 50

_WANTED = {
    "int_type": "a whole number",
    **dict.fromkeys(("float_type", "finite_number"), "a number"),
    "bool_type": "true or false",
    "string_type": "text",
    "string_unicode": "valid Unicode text",
    "tuple_type": "a list",
    **dict.fromkeys(("model_type", "dict_type", "mapping_type", "model_attributes_type"), "a table of keys and values"),
}


def _printable(text: str) -> str:
    """Control characters would let a name rewrite a terminal."""
    if any(unicodedata.category(character) in ("Cc", "Cs") for character in text):
        raise ValueError("must not hold control characters")
    return text


def whole(low: int, high: int) -> Any:
    """The constraint for a whole number in a range. `true` and "3" are not numbers."""
    return Field(strict=True, ge=low, le=high)


def sized(low: int, high: int) -> Any:
    return Field(min_length=low, max_length=high)


def format_number(latest: int) -> Any:
    """The annotations of a document's `format`, which refuse versions after `latest`."""

    def known(number: int) -> int:
        if number > latest:
            raise ValueError(f"{quote(number)} is newer than this version of Zashiki reads ({latest}); upgrade Zashiki")
        return number

    return Field(strict=True, ge=1), AfterValidator(known)


Text = Annotated[str, Field(strict=True)]
Name = Annotated[str, Field(strict=True, min_length=1, max_length=120), AfterValidator(_printable)]
Switch = Annotated[bool, Field(strict=True)]
ItemNumber = Annotated[int, whole(1, 10_000)]
SeatNumber = Annotated[int, whole(0, 3)]


class Model(BaseModel):
    """Immutable, and refuses keys that it does not know."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    def problems(self) -> Iterable[str]:
        """What is wrong between fields that are each valid."""
        return ()

    @classmethod
    def conflicts(cls, data: dict[str, Any]) -> Iterable[Finding]:
        """What is wrong across a whole document. `data` is not yet validated, so that no problem hides another."""
        return ()

    @model_validator(mode="after")
    def _refuse_problems(self) -> Self:
        if found := list(self.problems()):
            raise PydanticCustomError("problems", "{lines}", {"lines": "\n".join(found)})
        return self


def examine(model: type[M], given: object, *, forgiving: bool = False) -> tuple[M | None, list[Problem]]:
    """`given` as a `model`, or None and all its problems. `forgiving` corrects spelling first: see `spelling`."""
    reading = Reading(model, given, forgiving)
    data, document, details = reading.data, None, []
    try:
        document = model.model_validate(data)
    except ValidationError as failure:
        details = failure.errors(include_url=False)
    refused = (finding for detail in details if not _is_side_effect(detail) for finding in _describe(detail, data))
    problems = locate(chain(reading.findings, refused, model.conflicts(data) if isinstance(data, dict) else ()), data)
    return None if problems else document, sorted(problems, key=lambda problem: _position(problem.path, data))


def parse(model: type[M], given: object, error: type[ValueError], within: str = "", *, forgiving: bool = False) -> M:
    """`given` as a `model`, or an `error` that lists its problems, each under the place `within`."""
    document, problems = examine(model, given, forgiving=forgiving)
    if document is None:
        raise error(summarise([str(problem) for problem in problems], within))
    return document


def _position(path: Path, data: Any) -> tuple[int, int]:
    """A sort key that lists problems in the order of the file's keys and their items."""
    if not path or path[0] not in data:
        return len(data) if isinstance(data, dict) else 0, 0
    return list(data).index(path[0]), path[1] if len(path) > 1 and isinstance(path[1], int) else 0


def summarise(problems: list[str], within: str = "") -> str:
    """The first problems, one a line, each under the place `within`."""
    lines = [_under(within, line) for line in problems[:MAX_PROBLEMS]]
    if len(problems) > MAX_PROBLEMS:
        lines.append(f"… and {len(problems) - MAX_PROBLEMS} more")
    return "\n".join(lines)


def _under(within: str, problem: str) -> str:
    """As in "deal, hands: …", or "deal: …" for a problem with no place of its own."""
    has_place = re.match(r"[\w ,]+: ", problem)
    return f"{within}{',' if has_place else ':'} {problem}" if within else problem


def repeats(items: Iterable[object]) -> list[object]:
    """The items that occur more than once."""
    return [item for item, times in Counter(items).items() if times > 1]


def bounds_problems(at_least: int | None, at_most: int | None) -> Iterable[str]:
    if at_least is None and at_most is None:
        yield "needs a number for “at least”, “at most” or both"


def _is_side_effect(detail: ErrorDetails) -> bool:
    """Whether pydantic calls a list too short only because it refused some of the items."""
    return detail["type"] == "too_short" and len(detail["input"]) >= detail["ctx"]["min_length"]


def _describe(detail: ErrorDetails, data: object) -> Iterator[Finding]:
    if detail["type"] == "missing" and isinstance(detail["loc"][-1], str):
        yield _path(detail["loc"][:-1], data), f"{quote(detail['loc'][-1])} is missing"
    else:
        yield from ((_path(detail["loc"], data), cause) for cause in _cause(detail).split("\n"))


def _path(location: Path, data: Any) -> Path:
    """The location without the tags of unions, which pydantic puts among the keys."""
    path: list[str | int] = []
    for key in location:
        if isinstance(key, int) and isinstance(data, list | tuple):
            path.append(key)
            data = data[key] if key < len(data) else None
        elif isinstance(data, Mapping) and key in data:
            path.append(key)
            data = data[key]
    return tuple(path)


def _guess(given: object, expected: str) -> str:
    close = nearest(given, re.findall(r"'(\w+)'", expected))
    return f" (did you mean {close!r}?)" if close else ""


def _cause(detail: ErrorDetails) -> str:
    context, value = detail.get("ctx", {}), detail["input"]
    instead = f", not {str(value).lower() if isinstance(value, bool) else quote(value)}"
    if value is None or (isinstance(value, str) and not value):  # As an emptied field in the editor arrives.
        instead = ", but is empty"
    match detail["type"]:
        case "problems":
            return detail["msg"]
        case "value_error":
            return str(context["error"])
        case "too_short":
            return f"needs at least {counted(context['min_length'], 'item')}, not {len(value)}"
        case "too_long":
            return f"may have at most {context['max_length']} items, not {len(value)}"
        case "union_tag_invalid" if isinstance(value, Mapping) and isinstance(value.get("kind"), str) and value["kind"]:
            tag, kinds = context["tag"], context["expected_tags"]
            return f"kind {quote(tag)} is not one of {kinds}{_guess(tag, kinds)}"
        case "union_tag_invalid" | "union_tag_not_found":
            return "'kind' is missing"
        case "literal_error":
            return f"should be {context['expected']}{instead}{_guess(value, context['expected'])}"
        case "tuple_type" if isinstance(value, str | int | Mapping) and value != "":
            return f"should be a list{instead}; put [ ] round it"
        case "string_too_short":
            return "should not be empty"
        case "string_too_long":
            return f"may have at most {context['max_length']} characters, not {len(value)}"
        case "missing":
            return "is missing"
        case "greater_than":
            return f"should be above {context['gt']:g}{instead}"
        case "greater_than_equal":
            return f"should be at least {context['ge']}{instead}"
        case "less_than_equal":
            return f"should be at most {context['le']}{instead}"
    return f"should be {_WANTED.get(detail['type'], 'another kind of value')}{instead}"
