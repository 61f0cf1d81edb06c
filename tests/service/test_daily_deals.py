"""Which solo games are under way, and which tries at a daily deal count as hinted."""

import pytest

import zashiki
from tests.server.client import PERSON, RANDOM
from tests.service.routes.test_coach import DAY, ask_hint, poll


def hinted(visitor):
    return [outcome["hinted"] for outcome in visitor.json("games/ukiyo/outcomes")]


@pytest.fixture
def lost(visitor):
    table = visitor.table(daily=DAY)
    assert visitor.sit(table).finish()["winners"] == []
    return table


@pytest.mark.parametrize("already_begun", [False, True])
def test_a_try_after_seeing_the_solution_is_hinted(visitor, lost, already_begun):
    if already_begun:
        visitor.table(daily=DAY)
    solution = poll(visitor, f"tables/{lost}/solution")
    visitor.delete(f"/api/tables/{lost}").raise_for_status()
    visitor.sit(visitor.table(daily=DAY)).play(*solution["moves"])
    assert hinted(visitor) == [False, True]


def test_hints_in_a_deleted_try_count_for_the_next(visitor):
    table = visitor.table(daily=DAY)
    tab = visitor.sit(table)
    while len(tab.view["placed"]) < 12:
        tab.play()
    ask_hint(visitor, table, tab).raise_for_status()
    visitor.delete(f"/api/tables/{table}").raise_for_status()
    visitor.sit(visitor.table(daily=DAY)).finish()
    assert hinted(visitor) == [True]


def test_a_try_after_seeing_the_solution_of_an_uploaded_record_is_hinted(visitor, stranger, lost):
    upload = stranger.post("/api/records", json=visitor.json(f"tables/{lost}/record")).json()["id"]
    solution = poll(stranger, f"tables/{upload}/solution")
    stranger.sit(stranger.table(daily=DAY)).play(*solution["moves"])
    assert hinted(stranger) == [True]


def test_an_unaided_second_try_is_not_hinted(visitor, lost):
    visitor.sit(visitor.table(daily=DAY)).finish()
    assert hinted(visitor) == [False, False]


def test_a_retry_is_practice_and_its_hints_count_for_the_day(visitor, lost):
    retry = visitor.post(f"/api/tables/{lost}/retry", json={"seat": 0, "moves": 12}).json()["id"]
    assert visitor.json("games/ukiyo/unfinished") == []
    tab = visitor.sit(retry)
    ask_hint(visitor, retry, tab).raise_for_status()
    second = visitor.table(daily=DAY)
    assert second != retry
    tab.finish()
    visitor.sit(second).finish()
    assert hinted(visitor) == [False, True]


def test_unfinished_solo_games_are_listed_by_pack(visitor):
    pack = zashiki.new_game("ukiyo").record()["pack"]
    pack["challenges"] = pack["challenges"][:5]
    saved = visitor.post("/api/packs", json={"draft": pack | {"name": "Renamed"}}).json()["id"]
    standard = visitor.table(options={"challenge": 3})
    own = visitor.table(options={"challenge": 2}, pack=pack)
    visitor.table(pack=pack | {"challenges": pack["challenges"][:4]})
    visitor.table(seats=[PERSON, RANDOM])
    visitor.table("ringyo")
    assert visitor.json("games/ukiyo/unfinished") == [{"table": standard, "daily": None, "options": {"challenge": 3}}]
    assert [game["table"] for game in visitor.json(f"games/ukiyo/unfinished?pack={saved}")] == [own]
    assert [game["table"] for game in visitor.json(f"games/ukiyo/unfinished?like={own}")] == [own]
