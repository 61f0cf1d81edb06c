"""JSON for the page. orjson is several times as quick as pydantic with the many small dataclasses of a frame."""

from typing import Any

import orjson
from pydantic_core import to_jsonable_python


def encode(value: object) -> bytes:
    return orjson.dumps(value, default=to_jsonable_python, option=orjson.OPT_NON_STR_KEYS)


def plain(value: dict[str, Any]) -> dict[str, Any]:
    """As the page will see it."""
    data: dict[str, Any] = orjson.loads(encode(value))
    return data
