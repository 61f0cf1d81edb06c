"""What the service needs of a host's database."""

from collections.abc import Callable
from typing import Any, Protocol, TypeVar, TypeVarTuple

T = TypeVar("T")
Args = TypeVarTuple("Args")

Row = dict[str, Any]
"""A row's values, by column name."""


class Sql(Protocol):
    def execute(self, statement: str, *values: object) -> list[Row]:
        """Runs one SQLite statement, with a value for each `?`. Bytes that are not UTF-8 read as U+FFFD."""


class Storage(Protocol):
    async def run(self, work: Callable[[Sql, *Args], T], *args: *Args) -> T:
        """Runs `work(sql, *args)` as one transaction, which is durable when this returns.

        If storage fails, nothing changes and this raises a `Refusal` with the code "storage". `work` may be run more
        than once, so it must have no other effect.
        """
