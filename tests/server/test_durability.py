"""Games outlive the server, and one another's damage."""

import sqlite3
from contextlib import closing

from tests.server.client import CASUAL, HANDS, PERSON, Visitor


def edit(server, statement, *values):
    with closing(sqlite3.connect(server.data / "zashiki.sqlite3")) as db, db:
        db.execute(statement, values)


def test_a_killed_server_resumes_every_acknowledged_move_undo_and_bot(own_server):
    with Visitor(own_server) as visitor:
        solo, pair = visitor.table(), visitor.table(seats=[PERSON, PERSON], deal=HANDS)
        bots_turn = visitor.table(seats=[CASUAL, PERSON], deal=HANDS)
        alone, first = visitor.sit(solo), visitor.sit(pair)
        first.play("place 3 0,0 0")
        first.undo()
        first.play("place 4 0,0 90")
        request = alone.request("play", moves=alone.view["legal_moves"][:1])
        alone.ask(request)

        own_server.stop(kill=True)
        own_server.start()

        for table, before in ((pair, first), (solo, alone)):
            after = visitor.sit(table)
            assert (after.view, after.history) == (before.view, before.history)
            assert after.frame["revision"] == before.frame["revision"]
        assert after.ask(request)["type"] == "done"
        assert len(after.view["placed"]) == 1
        assert visitor.sit(bots_turn, 1).await_turn()


def test_a_damaged_game_is_refused_and_the_rest_play_on(own_server):
    with Visitor(own_server) as visitor:
        bad_move = visitor.table(seats=[PERSON, PERSON], deal=HANDS, moves=[[0, "place 3 0,0 0"]])
        bad_deal, sound = visitor.table(), visitor.table()
        edit(own_server, "UPDATE moves SET move = 'place 9 0,0 0' WHERE table_id = ?", bad_move)
        edit(own_server, "UPDATE deals SET record = '{' WHERE table_id = ?", bad_deal)
        edit(own_server, "UPDATE tables SET summary = '{' WHERE id = ?", bad_deal)

        assert len(visitor.json("tables")["tables"]) == 3
        visitor.sit(sound).play()
        for table in (bad_move, bad_deal):
            assert visitor.get(f"/api/tables/{table}").json()["code"] == "damaged"
            assert visitor.delete(f"/api/tables/{table}").status_code == 204


def test_a_move_that_cannot_be_saved_is_refused_and_never_shown(own_server):
    with Visitor(own_server) as visitor:
        tab = visitor.sit(visitor.table())
        edit(own_server, "CREATE TRIGGER no_room BEFORE INSERT ON moves BEGIN SELECT raise(FAIL, 'disk is full'); END")
        reply = tab.ask(tab.request("play", moves=tab.view["legal_moves"][:1]))
        assert reply["code"] == "storage"
        assert "disk is full" in reply["message"]
        assert tab.catch_up()["placed"] == []

        edit(own_server, "DROP TRIGGER no_room")
        tab.play()
        assert len(tab.view["placed"]) == 1
