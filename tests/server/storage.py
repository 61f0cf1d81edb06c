"""A server's database, as a test reaches it from outside."""

import sqlite3
from contextlib import closing

from zashiki.server import store
from zashiki.server.folder import DATABASE


def edit(server, statement, *values):
    with closing(sqlite3.connect(server.data / DATABASE)) as db, db:
        db.execute(statement, values)


def stored_game(server, table):
    with closing(sqlite3.connect(server.data / DATABASE)) as db:
        db.row_factory = sqlite3.Row
        db.execute("BEGIN")
        return store.load(db, table).replay().game
