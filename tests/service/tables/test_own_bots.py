"""Bots that a host offers besides the levels."""

import pytest

from tests.server.client import HANDS, PERSON, Visitor
from tests.service.routes.test_transfer import bring, export
from zashiki.bots.entrants import entrant
from zashiki.service.tables import bot_seats

OWN = "tests.support.own_bots"
OFFER = {"MyFlat": entrant(f"{OWN}:Flat(width=3)")}
SEATS = [PERSON, {"bot": "MyFlat"}]


def test_it_is_offered_by_its_name_alone_and_plays_with_its_settings(serve):
    with Visitor(serve(own_bots=OFFER)) as visitor:
        assert visitor.json("games")["own_bots"] == ["MyFlat"]
        table = visitor.table("ukiyo", SEATS, deal=HANDS)
        (tab := visitor.sit(table)).finish()
        record = visitor.json(f"tables/{table}/record")
        assert record["names"] == ["You", "MyFlat bot"]
        assert record["moves"][1][1] == visitor.json(f"tables/{table}/seats/1/positions/1")["view"]["legal_moves"][3]
        assert OWN not in str([visitor.json("games"), visitor.json(f"tables/{table}"), tab.heard, export(visitor)])


@pytest.mark.parametrize("bot", [f"{OWN}:Flat", "Tests.support.own_bots:Flat", "Flat", "myflat", "Club", "expert:99"])
def test_a_visitor_can_name_nothing_else(serve, bot):
    with Visitor(serve(own_bots=OFFER)) as visitor:
        refusal = visitor.post("/api/tables", json={"game": "ukiyo", "seats": [PERSON, {"bot": bot}]}).json()
        assert (refusal["code"], f"no “{bot}” bot" in refusal["message"]) == ("invalid", True)
        assert visitor.json("tables")["tables"] == []


@pytest.mark.parametrize("bot", ["Faulty", "Faulty(move='x')"])
def test_a_faulty_one_does_not_stop_the_game(serve, monkeypatch, bot):
    monkeypatch.setattr(bot_seats, "SECONDS_BEFORE_RETRY", 0)
    with Visitor(serve(own_bots={"MyFlat": entrant(f"{OWN}:{bot}")})) as visitor:
        tab = visitor.sit(visitor.table("ukiyo", SEATS, deal=HANDS))
        tab.play()
        tab.hear_until(lambda: tab.problem)
        assert "played that turn at random" in tab.problem
        assert tab.await_turn()


def test_games_move_to_a_host_without_it_and_say_so_there(serve, visitor):
    with Visitor(serve(own_bots=OFFER)) as owner:
        owner.sit(owner.table("ukiyo", SEATS)).finish()
        owner.table("ukiyo", SEATS, deal=HANDS)
        assert bring(visitor, export(owner)) == {"added games": 2, "added results": 1}
    (unfinished,), (finished,) = (visitor.json(f"tables?finished={over}")["tables"] for over in (False, True))

    tab = visitor.sit(unfinished["id"])
    tab.play()
    assert tab.catch_up()["to_move"] == [1]
    assert tab.problem.startswith("The MyFlat bot is not offered here now.")

    tab = visitor.sit(finished["id"])
    assert tab.catch_up()["result"]
    assert tab.problem is None
    retried = visitor.post(f"/api/tables/{finished['id']}/retry", json={"seat": 0, "moves": 0}).json()["id"]
    assert visitor.json(f"tables/{retried}")["seats"][1] == {"name": "Club bot", "bot": "club", "token": None}
