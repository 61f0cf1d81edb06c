"""The data folder, which only one server may use at a time because each keeps open tables in memory."""

import sqlite3
from pathlib import Path

from zashiki.server.database import Database, DataError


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
        self.database = Database(path / "zashiki.sqlite3")

    def announce(self, address: str) -> None:
        """Leave word for a second server of where this one is."""
        self._address.write_text(address, encoding="utf-8")

    def close(self) -> None:
        self.database.close()
        self._lock.close()
