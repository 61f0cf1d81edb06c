"""JSON for the page, from dataclasses, pydantic models and plain values."""

from typing import Any

from pydantic_core import from_json, to_json


def encode(value: object) -> bytes:
    return to_json(value, inf_nan_mode="null")


def plain(value: dict[str, Any]) -> dict[str, Any]:
    """The value as the page will see it, in dicts, lists, strings and numbers."""
    data: dict[str, Any] = from_json(encode(value))
    return data
