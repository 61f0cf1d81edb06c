"""A game that no shared code has heard of plays through the service, once it is registered."""

import pytest

import zashiki
from tests.server.client import PERSON, RANDOM, Party
from tests.service.tiny_game import TricksDescription
from zashiki.games import registry

DEAL = {"hands": [[2, 5, 7], [1, 4, 8]]}


@pytest.fixture(autouse=True)
def registered():
    registry.register(TricksDescription())
    yield
    del registry.GAMES["tricks"]


def test_two_people_play_it_with_undo_and_across_a_restart(server, visitor):
    assert "tricks" in visitor.json("games")["games"]
    table = visitor.table("tricks", [PERSON, PERSON], deal=DEAL)
    first, second = visitor.sit(table, 0), visitor.sit(table, 1)
    assert first.ask(first.request("play", moves=["8"]))["message"] == "You do not hold card 8."
    first.play("7")
    assert first.undo()["type"] == "done"
    first.play("2")
    assert (second.catch_up()["hand"], second.guide) == ([1, 4, 8], {"taking": [4, 8]})

    visitor.sockets.close()
    server.stop()
    server.start()
    tabs = visitor.sit(table, 0), visitor.sit(table, 1)
    for seat, card in ((1, "8"), (0, "5"), (1, "4"), (0, "7"), (1, "1")):
        tabs[seat].catch_up()
        tabs[seat].play(card)
    assert tabs[1].view["result"] == {"winners": [0], "scores": [2, 1], "target": None}
    assert visitor.json(f"tables/{table}/seats/1/positions/2")["view"]["laid"] == [2, 8]


def test_a_game_against_a_bot_with_the_visitors_pack_leaves_a_record_and_an_outcome(visitor):
    draft = visitor.json("games/tricks")["pack"] | {"hand_size": 5}
    pack = visitor.post("/api/packs", json={"draft": draft}).json()["id"]
    table = visitor.table("tricks", [PERSON, RANDOM], pack=visitor.json(f"games/tricks?pack={pack}")["pack"])
    result = visitor.sit(table).finish()
    assert sum(result["scores"]) == 5
    assert [outcome["result"] for outcome in visitor.json(f"games/tricks/outcomes?pack={pack}")] == [result]
    view = zashiki.load_game(visitor.json(f"tables/{table}/record")).after(3).view(0)
    assert view.redeal(1).view(0) == view


def test_it_plays_online_and_an_onlooker_sees_no_hand(people):
    *players, onlooker = people(3)
    party = Party(players, "tricks")
    assert [len(tab.view["hand"]) for tab in (*party.sit(), party.admit(onlooker))] == [3, 3, 0]
    party.play_until(lambda view: view["result"])
    assert players[1].post(f"/api/tables/{party.table}/next").json()["id"] != party.table
