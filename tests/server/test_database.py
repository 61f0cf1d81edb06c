"""The schema's version and its migrations."""

import asyncio
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from zashiki.server.database import Database
from zashiki.server.folder import DATABASE
from zashiki.server.guards import COOKIE
from zashiki.service.storage.migrations import MIGRATIONS
from zashiki.sqlite import DataError

SAMPLES = sorted(Path(__file__).with_name("samples").glob("schema-*.sql"))
TABLE, SHARED_TABLE = "0123456789abcdef", "fedcba9876543210"


def query(database, statement):
    return asyncio.run(database.run(lambda db: [tuple(row.values()) for row in db.execute(statement)]))


def test_every_version_has_a_sample():
    assert len(SAMPLES) == len(MIGRATIONS)


def restore(sample, folder):
    with closing(sqlite3.connect(folder / DATABASE)) as db:
        db.executescript(sample.read_text(encoding="utf-8"))


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda path: path.stem)
def test_a_game_in_a_database_of_each_version_is_still_its_players_to_finish(tmp_path, serve, people, sample):
    restore(sample, tmp_path)
    visitor, stranger = people(2, serve())
    visitor.cookies.set(COOKIE, "a" * 32, domain="127.0.0.1")
    assert stranger.get(f"/api/tables/{TABLE}").status_code == 404
    assert TABLE in [table["id"] for table in visitor.json("tables")["tables"]]
    assert visitor.json(f"tables/{TABLE}")["seats"] == [
        {"name": "Aiko", "bot": None, "token": "token-0"},
        {"name": "Bot", "bot": "casual", "token": None},
    ]
    tab = visitor.sit(TABLE)
    assert (tab.history[1]["move"], tab.frame["request"], tab.frame["hinted"]) == ("place 3 0,0 0", "request", True)
    assert tab.finish()


def test_an_online_table_in_a_stored_database_keeps_its_seats_and_links(tmp_path, serve, people):
    restore(SAMPLES[1], tmp_path)
    [guest] = people(1, serve())
    guest.join(SHARED_TABLE, "token-ben").raise_for_status()
    tab = guest.sit(SHARED_TABLE, 1)
    assert (guest.key(SHARED_TABLE), tab.room["notices"][0]["text"]) == ("invitation", "Ben sat down.")
    assert len(tab.view["hand"]) == 7


def test_work_that_shares_a_commit_does_not_share_a_failure(tmp_path):
    def insert(db, *values):
        for value in values:
            db.execute("INSERT INTO t VALUES (?)", value)

    async def together(database):
        jobs = (database.run(insert, *values) for values in ([1], [2, None], [3]))
        return await asyncio.gather(*jobs, return_exceptions=True)

    with closing(Database(tmp_path / "db", ["CREATE TABLE t (a NOT NULL)"])) as database:
        assert [getattr(result, "code", None) for result in asyncio.run(together(database))] == [None, "storage", None]
        assert query(database, "SELECT * FROM t") == [(1,), (3,)]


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
