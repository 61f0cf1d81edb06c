"""Setting up, listing and deleting tables, and the records that go in and out."""

import pytest

import zashiki
from tests.server.client import CASUAL, HANDS, PERSON, RANDOM


def names(visitor, table):
    return [seat["name"] for seat in visitor.json(f"tables/{table}")["seats"]]


def test_seats_get_names_that_tell_them_apart(visitor):
    assert names(visitor, visitor.table(seats=[PERSON, CASUAL, CASUAL])) == ["You", "Tanuki", "Kitsune"]
    assert names(visitor, visitor.table(seats=[{"name": "Ben"}, {"name": "Ben"}, CASUAL])) == [
        "Ben 1",
        "Ben 2",
        "Casual bot",
    ]
    assert names(visitor, visitor.table(seats=[{"name": " Aiko "}, PERSON])) == ["Aiko", "Player 2"]


@pytest.mark.parametrize(
    ("setup", "cause"),
    [
        ({"game": "chess"}, "not one of the games"),
        ({"seats": []}, "seats"),
        ({"seats": [PERSON] * 5}, "players"),
        ({"seats": [{"bot": "genius"}]}, "no “genius” bot"),
        ({"seats": [{"name": "x" * 25}]}, "seats.0.name"),
        ({"seats": [{"name": "a\x1b[2J"}]}, "control characters"),
        ({"seats": [{"name": "a\N{RIGHT-TO-LEFT OVERRIDE}"}]}, "control characters"),
        ({"options": {"seed": 1}}, "“seed” is not an option"),
        ({"options": {"challenge": 99}}, "challenge"),
        ({"options": {"colour": "red"}}, "colour"),
        ({"deal": {"deck": [1]}}, "deal"),
        ({"pack": {"game": "ukiyo"}}, "cards"),
        ({"pack": "standard.toml"}, "pack"),
        ({"moves": [[0, "pass"]]}, "pass"),
        ({"seed": 1}, "seed"),
    ],
)
def test_a_bad_setup_is_refused_with_its_cause(visitor, setup, cause):
    response = visitor.post("/api/tables", json={"game": "ukiyo", "seats": [PERSON], **setup})
    assert response.status_code == 400
    assert cause in response.json()["message"]
    assert visitor.json("tables")["tables"] == []


def test_a_finished_game_moves_to_the_history_and_its_outcome_outlives_it(visitor):
    table = visitor.table(options={"challenge": 2})
    assert [each["id"] for each in visitor.json("tables")["tables"]] == [table]
    result = visitor.sit(table).finish()
    assert visitor.json("tables")["tables"] == []
    assert [each["summary"]["result"] for each in visitor.json("tables?finished=true")["tables"]] == [result]

    assert visitor.delete(f"/api/tables/{table}").status_code == 204
    assert visitor.get(f"/api/tables/{table}").status_code == 404
    [outcome] = visitor.json("games/ukiyo/outcomes")
    assert (outcome["options"], outcome["result"], outcome["hinted"]) == ({"challenge": 2}, result, False)


def test_a_game_with_a_chosen_deal_is_practice_and_leaves_no_outcome(visitor):
    table = visitor.table(seats=[PERSON, RANDOM], deal=HANDS)
    visitor.sit(table).finish()
    assert visitor.json(f"tables/{table}")["origin"] == "practice"
    assert visitor.json("games/ukiyo/outcomes") == []


def test_a_long_list_comes_in_pages(visitor):
    made = [visitor.table() for _ in range(52)]
    first = visitor.json("tables")
    second = visitor.get("/api/tables", params={"before": first["tables"][-1]["updated"]}).json()
    assert (first["more"], second["more"]) == (True, False)
    assert [table["id"] for table in first["tables"] + second["tables"]] == made[::-1]


def test_a_page_is_told_when_its_table_is_deleted(visitor):
    table = visitor.table()
    tab = visitor.sit(table)
    visitor.delete(f"/api/tables/{table}")
    assert tab.hear()["type"] == "closed"


@pytest.mark.parametrize("route", ["GET record", "GET seats/0/positions/0", "POST retry"])
def test_the_deal_stays_on_the_server_until_the_end(visitor, route):
    method, path = route.split()
    response = visitor.request(method, f"/api/tables/{visitor.table()}/{path}", json={"seat": 0, "moves": 0})
    assert response.status_code == 403


def test_a_record_goes_out_and_comes_back_the_same_but_earns_nothing(visitor, stranger):
    table = visitor.table(seats=[{"name": 'Aiko "<b>'}, RANDOM])
    visitor.sit(table).finish()
    download = visitor.get(f"/api/tables/{table}/record")
    assert download.headers["content-disposition"] == f'attachment; filename="ukiyo-{table[:8]}.json"'

    copy = stranger.post("/api/records", json=download.json()).json()["id"]
    assert stranger.json(f"tables/{copy}/record") == download.json()
    assert stranger.json("games/ukiyo/outcomes") == []


def test_an_unfinished_record_can_be_played_on(visitor):
    game = zashiki.new_game("ukiyo", players=2, deal=HANDS)
    game.play(0, "place 3 0,0 0")
    table = visitor.post("/api/records", json=game.record()).json()["id"]
    assert visitor.sit(table, 1).view["legal_moves"] == game.legal_moves(1)


def test_a_bad_record_is_refused_with_its_place(visitor):
    record = zashiki.new_game("ukiyo", players=2, deal=HANDS).record() | {"moves": [[0, "place 9 0,0 0"]]}
    assert "move 1" in visitor.post("/api/records", json=record).json()["message"]


def test_a_finished_game_is_stepped_through_and_taken_up_again(visitor):
    table = visitor.table()
    tab = visitor.sit(table)
    tab.play()
    then = tab.view
    tab.finish()
    assert visitor.json(f"tables/{table}/seats/0/positions/1")["view"] == then
    assert visitor.get(f"/api/tables/{table}/seats/1/positions/1").status_code == 404
    assert visitor.get(f"/api/tables/{table}/seats/0/positions/99").status_code == 404

    retry = visitor.post(f"/api/tables/{table}/retry", json={"seat": 0, "moves": 1}).json()["id"]
    assert visitor.sit(retry).view == then
    assert visitor.json(f"tables/{retry}")["origin"] == "practice"
