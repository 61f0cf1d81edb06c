"""A server's database, as a test reaches it from outside."""

import sqlite3
from contextlib import closing

from zashiki.server.folder import DATABASE
from zashiki.service.storage import table_queries
from zashiki.sqlite import SqliteSql


def edit(server, statement, *values):
    with closing(sqlite3.connect(server.data / DATABASE)) as db, db:
        db.execute(statement, values)


def stored_game(server, table):
    with closing(sqlite3.connect(server.data / DATABASE)) as db:
        db.execute("BEGIN")
        return table_queries.load(SqliteSql(db), table).replay().game
