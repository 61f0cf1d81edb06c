"""A server's database, as a test reaches it from outside."""

import sqlite3
from contextlib import closing
from pathlib import Path

from zashiki.server.folder import DATABASE
from zashiki.service.storage import table_queries
from zashiki.sqlite import SqliteSql

SAMPLES = sorted(Path(__file__).parent.glob("storage/samples/schema-*.sql"))


def restore(sample, folder):
    with closing(sqlite3.connect(folder / DATABASE)) as db:
        db.executescript(sample.read_text(encoding="utf-8"))


def edit(server, statement, *values):
    with closing(sqlite3.connect(server.data / DATABASE)) as db, db:
        db.execute(statement, values)


def stored_game(server, table):
    with closing(sqlite3.connect(server.data / DATABASE)) as db:
        db.execute("BEGIN")
        return table_queries.load(SqliteSql(db), table).replay().game
