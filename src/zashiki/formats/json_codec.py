"""JSON for the page, from dataclasses, pydantic models and plain values."""

from pydantic_core import to_json


def encode(value: object) -> bytes:
    return to_json(value, inf_nan_mode="null")
