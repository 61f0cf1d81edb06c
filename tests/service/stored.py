"""A server's database, as a test reaches it from outside."""

import sqlite3
from contextlib import closing
from pathlib import Path

from zashiki.server.folder import DATABASE
from zashiki.service.storage import table_queries
from zashiki.service.storage.migrations import MIGRATIONS
from zashiki.sqlite import SqliteSql

SAMPLES = sorted(Path(__file__).parent.glob("storage/samples/schema-*.sql"))


def restore(sample, folder):
    with closing(sqlite3.connect(folder / DATABASE)) as db:
        db.executescript(sample.read_text(encoding="utf-8"))


def downgrade(folder, version):
    """Keeps only the tables and columns that an earlier schema had. No server may be running."""
    newer = (folder / DATABASE).rename(folder / "newer")
    with closing(sqlite3.connect(folder / DATABASE)) as db, db:
        db.executescript(f"{''.join(MIGRATIONS[:version])} PRAGMA user_version = {version};")
        db.execute("ATTACH ? AS newer", [str(newer)])
        for (table,) in db.execute("SELECT name FROM main.sqlite_master WHERE type = 'table'").fetchall():
            columns = ", ".join(row[1] for row in db.execute(f"PRAGMA main.table_info({table})"))
            db.execute(f"INSERT INTO main.{table} SELECT {columns} FROM newer.{table}")


def edit(server, statement, *values):
    with closing(sqlite3.connect(server.data / DATABASE)) as db, db:
        db.execute(statement, values)


def stored_game(server, table):
    with closing(sqlite3.connect(server.data / DATABASE)) as db:
        db.execute("BEGIN")
        return table_queries.load(SqliteSql(db), table).replay().game
