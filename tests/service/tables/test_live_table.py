"""Moves, undo, revisions and bots, over a table's socket."""

import pytest

import zashiki
from tests.server.client import CASUAL, HANDS, PERSON, RANDOM


@pytest.fixture
def pair(visitor):
    """Two people at Ukiyo, the first to move."""
    table = visitor.table(seats=[PERSON, PERSON], deal=HANDS)
    return visitor.sit(table, 0), visitor.sit(table, 1)


@pytest.fixture
def provinces(visitor):
    """Two people at Ringyō, both at work in their provinces."""
    table = visitor.table("ringyo", [PERSON, PERSON])
    tabs = [visitor.sit(table, seat) for seat in (0, 1)]
    while not all("done" in tab.catch_up()["legal_moves"] for tab in tabs):
        next(tab for tab in tabs if tab.catch_up()["legal_moves"]).play()
    return tabs


def worker(tab):
    return next(move for move in tab.view["legal_moves"] if move.startswith("place"))


@pytest.mark.parametrize(("game", "bot"), [("ukiyo", CASUAL), ("ringyo", RANDOM)])
def test_a_game_against_a_bot_ends_as_its_record_does(visitor, game, bot):
    table = visitor.table(game, [PERSON, bot])
    tab = visitor.sit(table)
    result = tab.finish()
    replayed = zashiki.load_game(visitor.json(f"tables/{table}/record")).view(0).to_data()
    assert result == replayed["result"]
    assert tab.history == replayed["history"]


def test_bots_alone_play_a_game_out_for_an_onlooker(visitor):
    assert visitor.sit(visitor.table(seats=[RANDOM, RANDOM]), None).finish()["winners"]


def test_a_move_is_pushed_to_the_other_seat(pair):
    first, second = pair
    first.play("place 3 0,0 0")
    assert second.await_turn()
    assert second.history[-1]["move"] == "place 3 0,0 0"
    assert len(second.frame["steps"]) == 1


def test_moves_are_played_all_or_none(pair):
    first, _ = pair
    reply = first.ask(first.request("play", moves=["place 3 0,0 0", "place 4 0,0 0"]))
    assert reply["code"] == "illegal"
    assert first.catch_up()["placed"] == []


def test_a_request_sent_twice_counts_once(visitor):
    tab = visitor.sit(visitor.table())
    request = tab.request("play", moves=tab.view["legal_moves"][:1])
    assert [tab.ask(request)["type"] for _ in range(2)] == ["done", "done"]
    assert len(tab.view["placed"]) == 1


def test_a_stale_tab_is_refused_and_has_caught_up_by_then(visitor):
    table = visitor.table()
    fresh, stale = visitor.sit(table), visitor.sit(table)
    request = stale.request("play", moves=stale.view["legal_moves"][:1])
    fresh.play()
    assert stale.ask(request)["code"] == "stale"
    assert stale.view == fresh.view


def test_undo_takes_the_move_back_but_not_the_revision(pair):
    first, second = pair
    before = first.frame
    first.play()
    assert first.undo()["type"] == "done"
    assert first.view == before["view"]
    assert first.frame["revision"] == before["revision"] + 2
    assert second.catch_up()["placed"] == []
    assert len(second.history) == 1


def test_a_move_made_for_a_position_since_undone_is_refused(pair):
    first, second = pair
    first.play("place 3 0,0 0")
    second.await_turn()
    outdated = second.request("play", moves=["place 8 0,0 0"])
    first.undo()
    first.play("place 4 0,0 0")
    assert second.ask(outdated)["code"] == "stale"


def test_a_move_is_replaced_in_one_request_or_not_at_all(pair):
    first, _ = pair
    first.play("place 3 0,0 0")
    revision = first.frame["revision"]
    assert first.ask(first.request("play", undo=1, moves=["place 8 0,0 0"]))["code"] == "illegal"
    assert [placed["card"] for placed in first.catch_up()["placed"]] == [3]
    assert first.ask(first.request("play", undo=1, moves=["place 4 0,0 0"]))["type"] == "done"
    assert [placed["card"] for placed in first.view["placed"]] == [4]
    assert first.frame["revision"] == revision + 1


def test_undo_says_why_not(pair):
    first, second = pair
    first.play()
    second.await_turn()
    second.play()
    first.catch_up()
    assert first.undo()["message"] == "Another player has moved since."


def test_simultaneous_moves_from_one_snapshot_both_land(provinces):
    requests = [tab.request("play", moves=[worker(tab)]) for tab in provinces]
    assert [tab.ask(request)["type"] for tab, request in zip(provinces, requests, strict=True)] == ["done", "done"]


def test_a_seat_undoes_while_its_rival_plays_on(provinces):
    first, second = provinces
    before = len(first.history)
    first.play(worker(first))
    move = worker(second)
    second.play(move)
    assert first.undo()["type"] == "done"
    second.catch_up()
    for tab in provinces:
        assert [(step["seat"], step["move"]) for step in tab.history[before:]] == [(1, move)]


@pytest.mark.parametrize("seat", [0, None])
def test_nothing_sent_depends_on_cards_the_seat_cannot_see(visitor, seat):
    def received(rival_hand):
        deal = {"first": 0, "hands": [HANDS["hands"][0], rival_hand]}
        table = visitor.table(seats=[PERSON, PERSON], deal=deal, moves=[[0, "place 1 0,0 0"], [1, "place 8 1,1 0"]])
        tab = visitor.sit(table, seat)
        if seat is not None:
            tab.ask(tab.request("play", id="x", moves=["place 15 0,0 0"]))
        return tab.heard

    assert received([8, 9, 10, 11, 12, 13, 14]) == received([8, 11, 12, 13, 14, 15, 16])


def test_a_match_deals_its_next_game_once_and_moves_the_start_on(visitor):
    first = visitor.table(seats=[PERSON, RANDOM], options={"match": True})
    assert visitor.post(f"/api/tables/{first}/next").status_code == 400
    opening = visitor.sit(first)
    opening.finish()
    assert [table["id"] for table in visitor.json("tables")["tables"]] == [first]

    second, again = (visitor.post(f"/api/tables/{first}/next").json()["id"] for _ in range(2))
    assert second == again
    assert [table["id"] for table in visitor.json("tables")["tables"]] == [second]
    closing = visitor.sit(second)
    closing.finish()
    assert closing.view["first"] == 1 - opening.view["first"]
    assert closing.view["match"]["winners"]
    assert visitor.json("tables")["tables"] == []
