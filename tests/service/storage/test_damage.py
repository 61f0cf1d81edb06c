"""A damaged row harms only its own game."""

import pytest

from tests.server.client import HANDS, PERSON, Party, Visitor
from tests.service.stored import edit


def test_a_damaged_game_is_refused_and_the_rest_play_on(server):
    with Visitor(server) as visitor:
        bad_move = visitor.table(seats=[PERSON, PERSON], deal=HANDS, moves=[[0, "place 3 0,0 0"]])
        bad_deal, sound = visitor.table(), visitor.table()
        edit(server, "UPDATE moves SET move = 'place 9 0,0 0' WHERE table_id = ?", bad_move)
        edit(server, "UPDATE deals SET record = '{' WHERE table_id = ?", bad_deal)
        edit(server, "UPDATE tables SET summary = '{' WHERE id = ?", bad_deal)

        assert len(visitor.json("tables")["tables"]) == 3
        visitor.sit(sound).play()
        for table in (bad_move, bad_deal):
            assert visitor.get(f"/api/tables/{table}").json()["code"] == "damaged"
            assert visitor.delete(f"/api/tables/{table}").status_code == 204


def test_a_damaged_online_table_is_left_by_each_player_in_turn(server, people):
    party = Party(people(2, server))
    server.stop()
    edit(server, "UPDATE tables SET sharing = '[]'")
    server.start()
    for visitor in party.visitors:
        assert visitor.get(f"/api/tables/{party.table}").json()["code"] == "damaged"
        assert visitor.delete(f"/api/tables/{party.table}").status_code == 204
        assert visitor.json("tables")["tables"] == []


def spoil(server, table, column, after):
    """Replaces the byte that follows `after` with one that is not UTF-8."""
    blob = f"CAST({column} AS BLOB)"
    at = f"instr({blob}, CAST(?1 AS BLOB)) + length(?1)"
    edit(
        server, f"UPDATE {table} SET {column} = substr({blob}, 1, {at} - 1) || x'ff' || substr({blob}, {at} + 1)", after
    )


def test_a_bad_byte_in_a_deal_shows_no_hand_and_the_game_can_be_deleted(visitor, stranger, server):
    table = visitor.table(seats=[PERSON, PERSON], deal=HANDS)
    spoil(server, "deals", "record", '"hands": [[')
    assert visitor.get(f"/api/tables/{table}").json() == {
        "code": "damaged",
        "message": "This game's save is damaged and cannot be opened. Others are safe.",
    }
    assert stranger.get(f"/api/tables/{table}").json() == stranger.get("/api/tables/none").json()
    assert visitor.delete(f"/api/tables/{table}").status_code == 204
    assert visitor.json("tables")["tables"] == []


@pytest.mark.parametrize("after", ['"players":', '"to_', '"seats":[{"n'])
def test_a_bad_byte_in_a_summary_spoils_only_its_own_line_of_the_list(visitor, server, after):
    spoilt = visitor.table()
    spoil(server, "tables", "summary", after)
    sound = visitor.table()
    listed = {table["id"]: table["summary"] is not None for table in visitor.json("tables")["tables"]}
    assert listed == {sound: True, spoilt: False}
    assert [game["table"] for game in visitor.json("games/ukiyo/unfinished")] == [sound]
    visitor.sit(spoilt).play()


@pytest.mark.parametrize("after", ['"players":', '"win'])
def test_a_bad_byte_in_an_outcome_loses_only_that_outcome(visitor, server, after):
    visitor.sit(visitor.table()).finish()
    spoil(server, "outcomes", "summary", after)
    visitor.sit(sound := visitor.table()).finish()
    assert [outcome["table"] for outcome in visitor.json("games/ukiyo/outcomes")] == [sound]


def test_a_bad_byte_in_a_pack_leaves_it_listed_and_deletable(visitor, server):
    pack = visitor.post("/api/packs", json={"draft": {"game": "ukiyo", "name": "Mine"}}).json()["id"]
    spoil(server, "packs", "name", "M")
    spoil(server, "packs", "draft", '"game":')
    assert [each["id"] for each in visitor.json("packs")["packs"]] == [pack]
    assert visitor.get(f"/api/packs/{pack}").json()["code"] == "damaged"
    assert visitor.delete(f"/api/packs/{pack}").status_code == 204


def test_no_database_error_is_quoted(visitor, server):
    edit(server, "DROP TABLE members")
    assert visitor.get("/api/tables").json() == {
        "code": "storage",
        "message": "Zashiki could not read or write its saved games. Nothing changed.",
    }
    assert "no such table" in server.errors()
