"""The service's `Storage` in a browser: SQLite on a file in memory, whose changes are saved in IndexedDB."""

from pathlib import Path
from typing import Literal, Protocol

from zashiki.service.model.refusal import Refusal
from zashiki.sqlite import SqliteStorage

Failure = Literal["conflict", "full", "blocked"]

EXPLANATIONS: dict[Failure, str] = {
    "conflict": "Another tab changed your games at the same moment. Nothing was lost, so try again.",
    "full": "That could not be saved: this browser has no storage left for Zashiki. Free some space, then try again.",
    "blocked": "This browser is not letting Zashiki store your games. Allow cookies and site data, then try again.",
}


class SavedFile(Protocol):
    """web/browser/saved-file.js. Every save raises the file's version by one."""

    path: str

    async def refresh(self) -> int | Failure:
        """Makes the file in memory match the saved one, and returns its version."""

    async def save(self, version: int) -> int | Failure:
        """Saves the changes if the saved file is still at `version`, and returns the next. Otherwise drops them."""


def checked(outcome: int | Failure) -> int:
    if isinstance(outcome, str):
        raise Refusal("storage", EXPLANATIONS[outcome])
    return outcome


class BrowserStorage(SqliteStorage):
    # IndexedDB makes each save atomic and durable, so SQLite needs no journal file of its own.
    PRAGMAS = "PRAGMA journal_mode = MEMORY; PRAGMA synchronous = OFF;"

    def __init__(self, file: SavedFile, version: int) -> None:
        super().__init__(Path(file.path))
        self.version = version
        self._file = file

    async def commit(self) -> None:
        self.connection.commit()
        self.version = checked(await self._file.save(self.version))
