"""The error for any request that is turned down, and its HTTP status."""

from typing import Literal

Code = Literal[
    "invalid", "illegal", "forbidden", "missing", "stale", "too_large", "too_many", "damaged", "busy", "storage"
]

STATUS: dict[Code, int] = {
    "invalid": 400,
    "illegal": 400,
    "forbidden": 403,
    "missing": 404,
    "stale": 409,
    "too_large": 413,
    "too_many": 429,
    "damaged": 500,
    "busy": 503,
    "storage": 507,
}


class Refusal(Exception):
    """A request that changed nothing, with a code for the page and a sentence for the player."""

    def __init__(self, code: Code, message: str) -> None:
        super().__init__(code, message)
        self.code = code
        self.message = message

    def __str__(self) -> str:
        return self.message

    def to_data(self) -> dict[str, str]:
        return {"code": self.code, "message": self.message}
