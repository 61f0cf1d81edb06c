"""Transactions and migrations in the SQLite storage that hosts share."""

import asyncio
from contextlib import closing

import pytest

from zashiki.service.storage.migrations import MIGRATIONS
from zashiki.sqlite import DataError, SqliteStorage


def query(database, statement):
    return asyncio.run(database.run(lambda db: [tuple(row.values()) for row in db.execute(statement)]))


def test_work_that_shares_a_commit_does_not_share_a_failure(tmp_path):
    def insert(db, *values):
        for value in values:
            db.execute("INSERT INTO t VALUES (?)", value)

    async def together(database):
        jobs = (database.run(insert, *values) for values in ([1], [2, None], [3]))
        return await asyncio.gather(*jobs, return_exceptions=True)

    with closing(SqliteStorage(tmp_path / "db", ["CREATE TABLE t (a NOT NULL)"])) as database:
        assert [getattr(result, "code", None) for result in asyncio.run(together(database))] == [None, "storage", None]
        assert query(database, "SELECT * FROM t") == [(1,), (3,)]


def test_a_migration_keeps_the_rows_and_one_that_fails_changes_nothing(tmp_path):
    first = "CREATE TABLE t (a); INSERT INTO t VALUES (1)"
    second = "ALTER TABLE t ADD b DEFAULT 2"
    SqliteStorage(tmp_path / "db", [first]).close()
    with pytest.raises(DataError, match="nonsense"):
        SqliteStorage(tmp_path / "db", [first, f"{second}; nonsense"])
    with closing(SqliteStorage(tmp_path / "db", [first, second])) as database:
        assert query(database, "SELECT * FROM t") == [(1, 2)]
        assert query(database, "PRAGMA user_version") == [(2,)]


def test_a_newer_database_is_left_alone(tmp_path):
    SqliteStorage(tmp_path / "db", [*MIGRATIONS, "CREATE TABLE later (a)"]).close()
    with pytest.raises(DataError, match="newer Zashiki"):
        SqliteStorage(tmp_path / "db")


def test_commits_reach_the_disk(tmp_path):
    with closing(SqliteStorage(tmp_path / "db")) as database:
        assert query(database, "PRAGMA synchronous") == [(2,)]
        assert query(database, "PRAGMA fullfsync") == [(1,)]
