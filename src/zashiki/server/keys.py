"""The server's own secrets. Each is made when it is first needed, and kept in the database so that a backup has it."""

import secrets

from zashiki.service.storage.interface import Sql
from zashiki.sqlite import SqliteSql, SqliteStorage


def load(db: Sql, name: str) -> str:
    """32 random bytes, in URL-safe base 64."""
    if rows := db.execute("SELECT secret FROM server_keys WHERE name = ?", name):
        return str(rows[0]["secret"])
    db.execute("INSERT INTO server_keys VALUES (?, ?)", name, secret := secrets.token_urlsafe(32))
    return secret


def load_now(storage: SqliteStorage, name: str) -> str:
    """For use before the event loop runs."""
    with storage.connection:
        return load(SqliteSql(storage.connection), name)
