"""Uploading a record, retrying a finished game, and who has which seat afterwards."""

import pytest

import zashiki
from tests.server.client import CASUAL, PERSON, RANDOM, Party


def seats_of(visitor, response):
    seats = visitor.json(f"tables/{response.raise_for_status().json()['id']}")["seats"]
    return [(seat["name"], seat["bot"]) for seat in seats]


def retry(visitor, table, seat):
    return seats_of(visitor, visitor.post(f"/api/tables/{table}/retry", json={"seat": seat, "moves": 0}))


def test_a_retry_from_a_bots_seat_makes_the_player_you(visitor):
    table = visitor.table(seats=[PERSON, RANDOM])
    visitor.sit(table).finish()
    assert retry(visitor, table, 0) == [("You", None), ("Random bot", "random")]
    assert retry(visitor, table, 1) == [("Club bot", "club"), ("You", None)]


def test_a_retry_gives_nobody_a_friends_name(people):
    party = Party(people(2))
    party.sit()
    party.play_until(lambda view: view["result"])
    aiko = party.visitors[0]
    assert retry(aiko, party.table, 0) == [("Aiko", None), ("Club bot", "club")]
    assert retry(aiko, party.table, 1) == [("Club bot", "club"), ("You", None)]


def test_the_uploader_says_who_plays_each_seat(visitor):
    record = zashiki.new_game("ukiyo", 3, seed=1, names=["Aiko", "Casual bot 1", "Tanuki"]).record()

    def upload(*players):
        return visitor.post("/api/records", json=record, params={"players": players})

    preview = visitor.post("/api/records/preview", json=record).json()
    assert (preview["finished"], [seat["bot"] for seat in preview["seats"]]) == (False, [None, "casual", "club"])
    assert visitor.json("tables")["tables"] == []
    kept = [("Aiko", None), ("Casual bot 1", "casual"), ("Tanuki", "club")]
    assert seats_of(visitor, upload("person", "casual", "club")) == kept
    swapped = [("Random bot", "random"), ("You", None), ("Tanuki", "club")]
    assert seats_of(visitor, upload("random", "person", "club")) == swapped
    assert seats_of(visitor, upload()) == [("Aiko", None), ("Casual bot 1", None), ("Tanuki", None)]
    assert "has 3 seats" in upload("person").json()["message"]
    assert "no “wizard” bot" in upload("person", "wizard", "club").json()["message"]


@pytest.mark.parametrize(
    ("route", "body", "message"),
    [
        ("records", [1], "That is not a game record."),
        ("records/preview", "text", "That is not a game record."),
        ("tables", [], "That request cannot be used: it is not in the form expected."),
        ("tables", {"game": "ukiyo"}, "That request cannot be used: “seats” is missing."),
        (
            "tables",
            {"game": "ukiyo", "seats": [CASUAL | {"name": "a\tb"}]},
            "That request cannot be used: a name or a message can",
        ),
    ],
)
def test_a_malformed_request_is_refused_in_plain_words(visitor, route, body, message):
    response = visitor.post(f"/api/{route}", json=body)
    assert response.status_code == 400
    assert response.json()["message"].startswith(message)
