"""The quota, and the expiry of abandoned games."""

import asyncio
import datetime
import sqlite3
from contextlib import closing

import pytest
from typer.testing import CliRunner

from tests.server.client import PERSON, Party
from tests.server.process import until
from zashiki.cli import app
from zashiki.server.folder import DATABASE
from zashiki.server.quota import FULL, QuotaStorage, bytes_used
from zashiki.service.model.refusal import Refusal
from zashiki.service.storage import puzzle_queries
from zashiki.sqlite import SqliteSql, SqliteStorage

UNHURRIED = {"VISITOR_RATE": (10_000, 10_000)}


def restart(server, *arguments):
    server.stop()
    server.arguments = arguments
    server.start()


def database(server):
    return closing(sqlite3.connect(server.data / DATABASE, isolation_level=None, timeout=60))


def is_over(view):
    return view["result"]


@pytest.mark.slow
def test_past_the_quota_nothing_new_is_saved_but_a_match_is_played_to_its_end(serve, people):
    server = serve(**UNHURRIED)
    host, guest, stranger = people(3, server)
    party, solo = Party([host, guest], options={"match": 2}), host.table()
    host.sit(solo).finish()
    draft = host.json("games/ukiyo")["pack"]
    pack = host.post("/api/packs", json={"draft": draft}).json()["id"]
    record, everything = host.get(f"/api/tables/{solo}/record"), host.post("/api/everything/export", json={})
    restart(server, "--quota", "1kB")

    refused = [
        stranger.post("/api/tables", json={"game": "ukiyo", "seats": [PERSON]}),
        stranger.post("/api/records", json=record.json()),
        stranger.post("/api/packs", json={"draft": draft}),
        host.put(f"/api/packs/{pack}", json={"draft": draft | {"name": "Longer"}, "revision": 1}),
        host.post(f"/api/tables/{solo}/retry", json={"seat": 0, "moves": 0}),
    ]
    assert [(answer.status_code, answer.json()["message"]) for answer in refused] == [(507, FULL)] * len(refused)
    report = stranger.post("/api/everything/import", content=everything.content).json()
    assert not any(report["added"].values())
    assert len(report["left_out"]) >= 3
    assert all(FULL in reason for reason in report["left_out"])
    assert server.errors().count("--quota") == 1

    party.sit()
    party.play_until(is_over)
    party.table = host.post(f"/api/tables/{party.table}/next").raise_for_status().json()["id"]
    party.sit()
    party.play_until(is_over)
    assert host.post(f"/api/tables/{party.table}/next").json()["message"] == FULL
    assert host.post("/api/everything/export", json={}).status_code == 200


def test_deleting_makes_room_again(serve, people):
    server = serve(**UNHURRIED)
    with database(server) as db:
        restart(server, "--quota", f"{bytes_used(SqliteSql(db)) // 1024 + 100} KiB")
    [visitor] = people(1, server)
    answers = [visitor.post("/api/tables", json={"game": "ukiyo", "seats": [PERSON]}) for _ in range(40)]
    assert (answers[0].status_code, answers[-1].status_code) == (201, 507)
    for answer in answers[:8]:
        visitor.delete(f"/api/tables/{answer.json()['id']}").raise_for_status()
    visitor.table()


def test_a_full_server_notes_solved_puzzles_until_it_is_a_tenth_over(tmp_path):
    async def play(storage):
        used, puzzle = await storage.run(bytes_used), ("visitor", "ukiyo", "id")
        full, over = QuotaStorage(storage, used), QuotaStorage(storage, int(used / 1.11))
        now = datetime.datetime(2027, 1, 1, tzinfo=datetime.UTC)
        with pytest.raises(Refusal, match=FULL):
            await full.run(puzzle_queries.add_own, *puzzle, "{}", now)
        with pytest.raises(Refusal, match=FULL):
            await over.run(puzzle_queries.note_solved, *puzzle, now)
        await full.run(puzzle_queries.note_solved, *puzzle, now)
        assert (await storage.run(puzzle_queries.find, "visitor", "id"))["solved"]

    with closing(SqliteStorage(tmp_path / DATABASE)) as storage:
        asyncio.run(play(storage))


@pytest.mark.parametrize("size", ["500", "1,5GB", "lots", "-1GB", ""])
def test_a_quota_that_is_no_size_is_refused(tmp_path, size):
    result = CliRunner().invoke(app, ["serve", "--data", str(tmp_path), f"--quota={size}"])
    assert (result.exit_code, "with its unit" in result.output) == (2, True)


@pytest.mark.slow
def test_only_an_unfinished_game_that_nobody_has_open_expires_and_only_if_the_owner_says(serve, people):
    server = serve(SECONDS_BETWEEN_EXPIRIES=0.05, **UNHURRIED)
    host, guest = people(2, server)

    def age(days, *tables):
        with database(server) as db:
            query = "UPDATE tables SET updated = strftime('%Y-%m-%dT%H:%M:%f', 'now', ?) WHERE id = ?"
            db.executemany(query, [(f"-{days} days", table) for table in tables])

    def exists(table):
        with database(server) as db:
            return db.execute("SELECT 1 FROM tables WHERE id = ?", (table,)).fetchone()

    match = Party([host, guest], options={"match": 2})
    match.sit()
    match.play_until(is_over)
    finished, abandoned, recent, watched, loaded = (host.table() for _ in range(5))
    host.sit(finished).finish()
    age(31, match.table, finished, abandoned)
    age(29, recent)
    restart(server)
    assert host.json(f"tables/{abandoned}")

    restart(server, "--expire-after", "30")
    until(lambda: not exists(abandoned))
    tab = host.sit(watched)
    host.json(f"tables/{loaded}")
    age(31, watched, loaded)
    until(lambda: not exists(loaded))
    assert host.get(f"/api/tables/{loaded}").status_code == 404
    tab.play()
    assert all(map(exists, (match.table, finished, recent, watched)))


def test_health_fails_when_the_games_cannot_be_read(serve, people):
    server = serve()
    with database(server) as db:
        db.execute("ALTER TABLE tables RENAME TO lost")
    assert people(1, server)[0].get("/health").status_code == 503
