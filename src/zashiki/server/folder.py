"""The data folder, which only one server may use at a time because each keeps open tables in memory."""

import os
import sqlite3
import tempfile
from contextlib import closing, suppress
from pathlib import Path

from zashiki.server.database import Database
from zashiki.sqlite import DataError

DATABASE = "zashiki.sqlite3"
SMALLEST_DATABASE = 512
"""In bytes: one page of SQLite's smallest size."""


class AlreadyServed(DataError):
    """Another server is using the folder."""

    def __init__(self, address: str) -> None:
        super().__init__(f"Zashiki is already running at {address}")
        self.address = address


class DataFolder:
    def __init__(self, path: Path) -> None:
        self._address = path / "address.txt"
        try:
            path.mkdir(mode=0o700, parents=True, exist_ok=True)
            if not all(os.access(each, os.W_OK) for each in (path, *path.glob(f"{DATABASE}*"))):
                raise PermissionError("it is read-only")
            # SQLite's own lock works on every system, and is released however the process ends.
            self._lock = sqlite3.connect(path / "server.lock", timeout=1, isolation_level=None)
            self._lock.execute("BEGIN EXCLUSIVE")
        except (OSError, sqlite3.Error) as error:
            if getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_BUSY and self._address.exists():
                raise AlreadyServed(self._address.read_text(encoding="utf-8")) from error
            raise DataError(f"Games cannot be kept in {path}: {error}. Choose another folder with --data.") from error
        _require_whole(path / DATABASE)
        self.database = Database(path / DATABASE)

    def announce(self, address: str) -> None:
        """Saves the server's address, for a second server to point to. A full disk must not stop this one."""
        with suppress(OSError):
            self._address.write_text(address, encoding="utf-8")

    def close(self) -> None:
        self.database.close()
        self._lock.close()


def _require_whole(database: Path) -> None:
    """SQLite would take an emptied or missing file for a new database, and discard the log of its latest changes."""
    log = database.with_name(f"{database.name}-wal")
    if database.stat().st_size < SMALLEST_DATABASE if database.exists() else log.exists():
        raise DataError(
            f"{database} is empty or missing, so its games cannot be opened. Nothing was changed. "
            "Restore a backup in an empty folder, or start afresh in one, with --data."
        )


def back_up(folder: Path, copy: Path) -> int:
    """Copy the games as they stand at one moment, even while a server plays on, and return how many there are."""
    source = folder / DATABASE
    _require_whole(source)
    if not source.is_file():
        raise DataError(f"No games are kept in {folder}. Name the folder with --data.")
    if copy.exists():
        raise DataError(f"{copy} is there already. Name a new file.")
    try:
        # The copy holds every deal and token, so only its owner may read it. It gets its name once it is whole.
        with tempfile.TemporaryDirectory(dir=copy.parent) as scratch:
            partial = Path(scratch, DATABASE)
            partial.touch(0o600)
            with closing(sqlite3.connect(source)) as games, closing(sqlite3.connect(partial)) as db:
                games.backup(db)
                db.execute("PRAGMA journal_mode = DELETE")
                count: int = db.execute("SELECT count(*) FROM tables").fetchone()[0]
            partial.replace(copy)
    except (OSError, sqlite3.Error) as error:
        cause = error.strerror if isinstance(error, OSError) else error
        raise DataError(f"{source} could not be copied to {copy}: {cause}.") from error
    return count
