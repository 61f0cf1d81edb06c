"""The schema's version and its migrations."""

import asyncio
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from zashiki.server import store
from zashiki.server.database import Database, DataError
from zashiki.server.schema import MIGRATIONS

SAMPLES = sorted(Path(__file__).with_name("samples").glob("schema-*.sql"))


def query(database, statement):
    return asyncio.run(database.run(lambda db: [tuple(row) for row in db.execute(statement)]))


def test_every_version_has_a_sample():
    assert len(SAMPLES) == len(MIGRATIONS)


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda path: path.stem)
def test_a_database_of_each_version_still_opens(tmp_path, sample):
    with closing(sqlite3.connect(tmp_path / "db")) as db:
        db.executescript(sample.read_text(encoding="utf-8"))
    with closing(Database(tmp_path / "db")) as database:
        sitting = asyncio.run(database.run(store.load, "0123456789abcdef")).replay()
    assert sitting.game.moves == ((0, "place 3 0,0 0"),)
    assert sitting.game.hints == (1, 0)
    assert [(seat.name, seat.bot, seat.revision) for seat in sitting.seats] == [("Aiko", None, 1), ("Bot", "casual", 1)]


def test_a_migration_keeps_the_rows_and_one_that_fails_changes_nothing(tmp_path):
    first = "CREATE TABLE t (a); INSERT INTO t VALUES (1)"
    second = "ALTER TABLE t ADD b DEFAULT 2"
    Database(tmp_path / "db", [first]).close()
    with pytest.raises(DataError, match="nonsense"):
        Database(tmp_path / "db", [first, f"{second}; nonsense"])
    with closing(Database(tmp_path / "db", [first, second])) as database:
        assert query(database, "SELECT * FROM t") == [(1, 2)]
        assert query(database, "PRAGMA user_version") == [(2,)]


def test_a_newer_database_is_left_alone(tmp_path):
    Database(tmp_path / "db", [*MIGRATIONS, "CREATE TABLE later (a)"]).close()
    with pytest.raises(DataError, match="newer Zashiki"):
        Database(tmp_path / "db")


def test_commits_reach_the_disk(tmp_path):
    with closing(Database(tmp_path / "db")) as database:
        assert query(database, "PRAGMA synchronous") == [(2,)]
