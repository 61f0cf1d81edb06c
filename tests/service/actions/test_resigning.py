"""Resigning, and the rules of a rated game."""

import pytest

import zashiki
from tests.server.client import CASUAL, HANDS, PERSON, RANDOM
from tests.server.process import until
from tests.service.actions.acts import Table, act
from tests.service.host import PausedJobs
from zashiki.service.tables.live_table import LiveTable

CHALLENGE = {"options": {"challenge": 1}}
RATED = {"rated": True, "pack": "ukiyo-table"}


def outcomes(visitor, pack="ukiyo-standard"):
    return visitor.json(f"games/ukiyo/outcomes?pack={pack}")


def test_resigning_a_duel_ends_the_match_and_a_rematch_starts_afresh(server, people):
    table = Table(people(2), options={"match": 2})
    resigner = table.move()
    for _ in range(2):
        table.act(resigner, "resign").raise_for_status()
    winner = table.tab(1 - resigner)
    assert winner.standing["conceded"]["winners"] == [1 - resigner]
    assert winner.ask(winner.request("play", moves=winner.view["legal_moves"][:1]))["message"] == "The game is over."
    assert table.act(1 - resigner, "resign").status_code == 400
    server.stop()
    server.start()
    for visitor in table.visitors:
        [outcome] = outcomes(visitor)
        assert (outcome["resigned"], outcome["result"]["winners"]) == ([resigner], [1 - resigner])
        assert visitor.json("tables")["tables"] == []
    assert len(zashiki.load_game(visitor.json(f"tables/{table.table}/record")).moves) == 1
    rematch = visitor.post(f"/api/tables/{table.table}/next").json()["id"]
    tab = visitor.sit(rematch, 1)
    assert (tab.standing, tab.view["match"]["number"]) == (None, 1)


def test_with_three_a_bot_plays_on_for_the_whole_match_and_the_loss_stands(people):
    table = Table(people(3), options={"match": 3})
    table.act(2, "resign").raise_for_status()
    [loss] = outcomes(table.visitors[2])
    assert loss["result"]["winners"] == [0, 1]
    assert table.visitors[2].order(table.table, 2, "resume").status_code == 400
    assert table.visitors[2].get(f"/api/tables/{table.table}/record").status_code == 403
    resigner = table.tabs.pop()
    assert resigner.ask(resigner.request("undo", count=1))["message"] == "You have resigned."
    table.play_until(lambda view: view["result"])
    assert outcomes(table.visitors[2]) == [loss]
    assert outcomes(table.visitors[0])[0]["result"] == table.tabs[0].view["result"]
    following = table.visitors[2].post(f"/api/tables/{table.table}/next").json()["id"]
    seat = table.visitors[0].sit(following).room["seats"][2]
    assert (seat["resigned"], seat["stand_in"]) == (True, "club")


@pytest.mark.parametrize(
    ("game", "setup", "moves"),
    [("ukiyo", CHALLENGE, 0), ("ukiyo", CHALLENGE, 2), pytest.param("ringyo", {}, 2, marks=pytest.mark.slow)],
)
def test_a_resigned_solo_game_can_be_reviewed_and_taken_up_again(visitor, game, setup, moves):
    deal = zashiki.new_game(game, 1, seed=1, **setup.get("options", {})).record()["deal"]
    table = visitor.table(game, deal=deal, **setup)
    tab = visitor.sit(table)
    for _ in range(moves):
        tab.play()
    act(visitor, tab, table, "resign").raise_for_status()
    assert visitor.json(f"tables/{table}")["result"]["winners"] == []

    def answered(route):
        return until(lambda: (got := visitor.get(f"/api/tables/{table}/{route}")).status_code != 202 and got)

    curve = answered("seats/0/review").json()["curve"]
    assert [point["at"] for point in curve][-1:] == ([moves] if moves else [])
    retry = visitor.post(f"/api/tables/{table}/retry", json={"seat": 0, "moves": moves}).json()["id"]
    assert visitor.sit(retry).view == tab.view
    if game == "ukiyo":
        assert answered("solution").json()["verdict"] == "win"


@pytest.mark.parametrize(
    ("setup", "cause"),
    [
        ({"seats": [PERSON], **CHALLENGE}, "one person against"),
        ({"seats": [PERSON, PERSON, CASUAL]}, "one person against"),
        ({"seats": [CASUAL, CASUAL]}, "one person against"),
        ({"seats": [PERSON, {"bot": "Mine"}]}, "one person against"),
        ({"shared": {}}, "one person against"),
        ({"deal": HANDS}, "shuffles"),
        ({"pack": None}, "“Zashiki table”"),
    ],
)
def test_only_one_person_against_the_measured_bots_is_rated(visitor, setup, cause):
    response = visitor.post("/api/tables", json={"game": "ukiyo", "seats": [PERSON, CASUAL], **RATED, **setup})
    assert cause in response.json()["message"]


@pytest.mark.parametrize("bots", [1, 2])
def test_a_rated_game_has_no_help_and_deleting_it_is_a_loss(serve, people, bots):
    [visitor] = people(1, serve(jobs=PausedJobs()))
    table = visitor.table("ukiyo", [PERSON, *[CASUAL] * bots], **RATED)
    tab = visitor.sit(table)
    assert act(visitor, tab, table, "hint", revision=0).json()["message"] == "A rated game has no hints."
    assert act(visitor, tab, table, "take-back", keep=0).json()["message"] == "A rated game has no take-backs."
    visitor.delete(f"/api/tables/{table}").raise_for_status()
    [loss] = outcomes(visitor, "ukiyo-table")
    assert (loss["rating"], loss["resigned"], loss["seats"][0]["bot"]) == ("rated", [0], None)
    assert 0 not in loss["result"]["winners"]


def test_a_game_whose_bot_was_cut_short_is_unrated_and_the_matchs_next_is_rated(visitor, monkeypatch):
    play = LiveTable.play

    def hurried(table, seat, *args, cut_short=False):
        return play(table, seat, *args, cut_short=seat == 1)

    monkeypatch.setattr(LiveTable, "play", hurried)
    table = visitor.table("ukiyo", [PERSON, RANDOM], options={"match": 2}, **RATED)
    tab = visitor.sit(table)
    tab.finish()
    assert tab.standing["rating"] == outcomes(visitor, "ukiyo-table")[0]["rating"] == "cut_short"
    visitor.post(f"/api/tables/{table}/next").raise_for_status()
    assert [each["summary"]["rating"] for each in visitor.json("tables")["tables"]] == ["rated"]


def test_deleting_an_unrated_game_is_no_loss(visitor):
    visitor.delete(f"/api/tables/{visitor.table('ukiyo', [PERSON, RANDOM])}").raise_for_status()
    assert outcomes(visitor) == []
