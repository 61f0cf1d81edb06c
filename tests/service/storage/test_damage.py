"""A damaged row harms only its own game."""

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
