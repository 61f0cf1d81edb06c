"""Databases written by earlier releases."""

import pytest

from tests.service.routes.test_coach import DAY
from tests.service.stored import SAMPLES, downgrade, edit, restore
from zashiki.server.guards import COOKIE
from zashiki.service.storage.migrations import MIGRATIONS

TABLE, SHARED_TABLE = "0123456789abcdef", "fedcba9876543210"


def test_every_version_has_a_sample():
    assert len(SAMPLES) == len(MIGRATIONS)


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


def test_hints_taken_at_a_daily_deal_before_version_4_count_for_later_tries(server, visitor):
    table = visitor.table(daily=DAY)
    edit(server, "UPDATE seats SET hints = 1")
    server.stop()
    downgrade(server.data, 3)
    server.start()
    visitor.delete(f"/api/tables/{table}").raise_for_status()
    assert visitor.sit(visitor.table(daily=DAY)).frame["hinted"]


def test_an_online_table_in_a_stored_database_keeps_its_seats_and_links(tmp_path, serve, people):
    restore(SAMPLES[1], tmp_path)
    [guest] = people(1, serve())
    guest.join(SHARED_TABLE, "token-ben").raise_for_status()
    tab = guest.sit(SHARED_TABLE, 1)
    assert (guest.key(SHARED_TABLE), tab.room["notices"][0]["text"]) == ("invitation", "Ben sat down.")
    assert len(tab.view["hand"]) == 7


def test_version_5_keeps_clocks_talk_and_a_resigned_rated_game(tmp_path, serve, people):
    restore(SAMPLES[4], tmp_path)
    visitor, guest = people(2, serve(clock=lambda: 0))
    guest.join(SHARED_TABLE, "token-ben").raise_for_status()
    tab = guest.sit(SHARED_TABLE, 1)
    assert (tab.clocks["left"], tab.remarks[0]["text"]) == ([500, 600], "Good luck!")
    visitor.cookies.set(COOKIE, "a" * 32, domain="127.0.0.1")
    [loss] = visitor.json("games/ukiyo/outcomes?pack=ukiyo-table")
    table = visitor.json(f"tables/{loss['table']}")
    assert (table["rating"], table["resigned"], table["result"]["winners"]) == ("rated", [0], [1])
