"""The base of every checked document, and problems put in words with their place."""

import difflib
import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Annotated, Any, Self, TypeVar

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, ValidationError, model_validator
from pydantic_core import ErrorDetails, PydanticCustomError

from zashiki.core.words import counted

M = TypeVar("M", bound=BaseModel)

MAX_PROBLEMS = 50

_WANTED = {
    "int_type": "a whole number",
    "bool_type": "true or false",
    "string_type": "text",
    "string_unicode": "valid Unicode text",
    "tuple_type": "a list",
    **dict.fromkeys(("model_type", "dict_type", "model_attributes_type"), "a table of keys and values"),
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


Name = Annotated[str, Field(strict=True, min_length=1, max_length=120), AfterValidator(_printable)]
Switch = Annotated[bool, Field(strict=True)]
Position = Annotated[int, whole(1, 10_000)]
Seat = Annotated[int, whole(0, 3)]


class Model(BaseModel):
    """Immutable, and refuses keys that it does not know."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    def problems(self) -> Iterable[str]:
        """What is wrong between fields that are each valid."""
        return ()

    @model_validator(mode="after")
    def _refuse_problems(self) -> Self:
        if found := list(self.problems()):
            raise PydanticCustomError("problems", "{lines}", {"lines": "\n".join(found)})
        return self


def parse(model: type[M], data: object, error: type[ValueError], within: str = "") -> M:
    """`data` as a `model`, or an `error` that lists its problems, each under the place `within`."""
    try:
        return model.model_validate(data)
    except ValidationError as failure:
        details = failure.errors(include_url=False)
        lines = [line for detail in details if not _is_echo(detail) for line in _describe(detail, data, model)]
        raise error(summarise(lines, within)) from None


def summarise(problems: list[str], within: str = "") -> str:
    lines = [_under(within, line) for line in problems[:MAX_PROBLEMS]]
    if len(problems) > MAX_PROBLEMS:
        lines.append(f"… and {len(problems) - MAX_PROBLEMS} more")
    return "\n".join(lines)


def _under(within: str, problem: str) -> str:
    """As in "deal, hands: …", or "deal: …" for a problem with no place of its own."""
    has_place = re.match(r"[\w ,]+: ", problem)
    return f"{within}{',' if has_place else ':'} {problem}" if within else problem


def quote(value: object) -> str:
    """A user's value, safe and short enough for a message."""
    if isinstance(value, Mapping | list | tuple):
        return "a table" if isinstance(value, Mapping) else "a list"
    if isinstance(value, int) and abs(value) > 10**18:
        return "a huge number"
    text = repr(value)
    return text if len(text) <= 40 else f"{text[:39]}…"


def repeats(items: Iterable[object]) -> list[object]:
    """The items that occur more than once."""
    return [item for item, times in Counter(items).items() if times > 1]


def bounds_problems(at_least: int | None, at_most: int | None) -> Iterable[str]:
    if at_least is None and at_most is None:
        yield "needs 'at_least', 'at_most' or both"


def _is_echo(detail: ErrorDetails) -> bool:
    """Pydantic also calls a list too short when it is only that its items were refused."""
    return detail["type"] == "too_short" and len(detail["input"]) >= detail["ctx"]["min_length"]


def _describe(detail: ErrorDetails, data: object, model: type[BaseModel]) -> list[str]:
    path = detail["loc"]
    if detail["type"] == "extra_forbidden":
        path, causes = path[:-1], [_unknown_key(str(path[-1]), model)]
    elif detail["type"] == "missing" and isinstance(path[-1], str):
        path, causes = path[:-1], [f"{quote(path[-1])} is missing"]
    else:
        causes = _cause(detail).split("\n")
    place = _place(path, data)
    return [f"{place}: {cause}" if place else cause for cause in causes]


def _unknown_key(key: str, model: type[BaseModel]) -> str:
    schema = model.model_json_schema()
    known = {name for part in (schema, *schema.get("$defs", {}).values()) for name in part.get("properties", ())}
    close = [] if key in known else difflib.get_close_matches(key[:40].lower(), sorted(known), n=1)
    return f"unknown key {quote(key)}" + (f" (did you mean {close[0]!r}?)" if close else "")


def _cause(detail: ErrorDetails) -> str:
    context, given = detail.get("ctx", {}), quote(detail["input"])
    match detail["type"]:
        case "problems":
            return detail["msg"]
        case "value_error":
            return str(context["error"])
        case "too_short":
            return f"needs at least {counted(context['min_length'], 'item')}, not {len(detail['input'])}"
        case "too_long":
            return f"may have at most {context['max_length']} items, not {len(detail['input'])}"
        case "union_tag_invalid":
            return f"kind {quote(context['tag'])} is not one of {context['expected_tags']}"
        case "union_tag_not_found":
            return "'kind' is missing"
        case "missing":
            return "is missing"
        case "greater_than_equal":
            return f"should be at least {context['ge']}, not {given}"
        case "less_than_equal":
            return f"should be at most {context['le']}, not {given}"
        case kind if kind in _WANTED:
            return f"should be {_WANTED[kind]}, not {given}"
    return f"{detail['msg'].removeprefix('Input ').removeprefix('String ')}, not {given}"


def _place(path: tuple[int | str, ...], data: Any) -> str:
    """("cards", 6, "face") as "card 7, face"."""
    parts: list[str] = []
    for key in path:
        if isinstance(key, int) and isinstance(data, list | tuple) and parts:
            name = parts.pop()
            parts.append(f"{name}, item {key + 1}" if name[-1].isdigit() else f"{_singular(name)} {key + 1}")
            data = data[key] if key < len(data) else None
        elif isinstance(data, Mapping) and key in data:  # Any other key is a union's tag.
            parts.append(key if isinstance(key, str) and key.isidentifier() else quote(key))
            data = data[key]
    return ", ".join(parts)


def _singular(name: str) -> str:
    return name.removesuffix("es" if name.endswith("uses") else "s")
