"""What follows a finished game: a match's next game, a rematch, and leaving."""

import pytest

from tests.server.client import PERSON, RANDOM, Party


def next_game(visitor, table):
    return visitor.post(f"/api/tables/{table}/next").raise_for_status().json()["id"]


def stand_ins(visitor, table, seat=0):
    return [each["stand_in"] for each in visitor.sit(table, seat).look_round()["seats"]]


@pytest.fixture
def finished(people):
    party = Party(people(2))
    party.sit()
    party.play_until(lambda view: view["result"])
    return party


def test_a_deleted_next_game_is_dealt_again(visitor):
    table = visitor.table(seats=[PERSON, RANDOM], options={"match": 2})
    visitor.sit(table).finish()
    deleted = next_game(visitor, table)
    visitor.delete(f"/api/tables/{deleted}").raise_for_status()
    again = next_game(visitor, table)
    assert visitor.sit(again).view["match"]["number"] == 2
    assert next_game(visitor, table) == again != deleted


def test_a_stand_in_does_not_play_the_rematch(people):
    party = Party(people(2))
    aiko, ben = party.visitors
    ben.order(party.table, 1, "bot", level="random").raise_for_status()
    aiko.sit(party.table).finish()
    assert stand_ins(aiko, next_game(ben, party.table)) == [None, None]


def test_a_bot_plays_the_rematch_for_someone_who_left_until_they_come_back(finished):
    (aiko, ben), table = finished.visitors, finished.table
    link = ben.key(table, 1)
    ben.delete(f"/api/tables/{table}").raise_for_status()
    rematch = next_game(aiko, table)
    assert stand_ins(aiko, rematch) == [None, "club"]
    ben.join(table, link).raise_for_status()
    assert stand_ins(ben, next_game(ben, table), 1) == [None, None]


def test_a_new_link_reaches_the_rematch(finished, stranger):
    (aiko, ben), table = finished.visitors, finished.table
    rematch = next_game(aiko, table)
    link = aiko.order(table, 1, "reissue").json()["url"].partition("#")[2]
    stranger.join(table, link).raise_for_status()
    assert next_game(stranger, table) == rematch
    assert stranger.sit(rematch, 1).view["seat"] == 1
    assert ben.get(f"/api/tables/{rematch}").status_code == 404


def test_a_seat_lost_at_the_rematch_is_not_regained_through_the_game_before(finished):
    (aiko, ben), table = finished.visitors, finished.table
    rematch = next_game(aiko, table)
    aiko.order(rematch, 1, "reissue").raise_for_status()
    ben.order(table, 1, "reissue").raise_for_status()
    assert ben.post(f"/api/tables/{table}/next").status_code == 404
    assert ben.get(f"/api/tables/{rematch}").status_code == 404


def test_a_finished_game_keeps_its_date(finished):
    aiko, ben = finished.visitors
    [before] = aiko.json("tables?finished=true")["tables"]
    next_game(aiko, finished.table)
    ben.delete(f"/api/tables/{finished.table}").raise_for_status()
    [after] = aiko.json("tables?finished=true")["tables"]
    assert after["updated"] == before["updated"]
