"""The data folder, which only one server may use at a time because each keeps open tables in memory."""

import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from zashiki.server.database import Database
from zashiki.sqlite import DataError

DATABASE = "zashiki.sqlite3"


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
            # SQLite's own lock works on every system, and goes with the process however that ends.
            self._lock = sqlite3.connect(path / "server.lock", timeout=1, isolation_level=None)
            self._lock.execute("BEGIN EXCLUSIVE")
        except (OSError, sqlite3.Error) as error:
            if getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_BUSY and self._address.exists():
                raise AlreadyServed(self._address.read_text(encoding="utf-8")) from error
            raise DataError(f"Games cannot be kept in {path}: {error}. Choose another folder with --data.") from error
        self.database = Database(path / DATABASE)

    def announce(self, address: str) -> None:
        """Leave word for a second server of where this one is."""
        self._address.write_text(address, encoding="utf-8")

    def close(self) -> None:
        self.database.close()
        self._lock.close()


def back_up(folder: Path, copy: Path) -> int:
    """Copy the games as they stand at one moment, even while a server plays on, and return how many there are."""
    source = folder / DATABASE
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
