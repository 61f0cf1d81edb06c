"""Hints, reviews, solutions and the daily deal, as routes."""

import datetime
import threading

import pytest

from tests.server.client import HANDS, PERSON, RANDOM
from zashiki.bots import coach
from zashiki.search.coaching import Line, Moment, Point

DAY = "2026-01-05"


def ask_hint(visitor, table, tab, **changes):
    return visitor.post(
        f"/api/tables/{table}/hint", json={"token": tab.token, "revision": tab.frame["revision"]} | changes
    )


def poll(visitor, path):
    while (response := visitor.get(f"/api/{path}")).status_code == 202:
        assert 0 <= response.json()["progress"] <= 1
    return response.raise_for_status().json()


def test_a_hint_can_be_played_and_marks_the_game(visitor):
    table = visitor.table()
    tab = visitor.sit(table)
    while len(tab.view["placed"]) < 10:  # A hint near the end takes little search.
        tab.play()
    hint = ask_hint(visitor, table, tab).json()
    assert hint["reason"]
    tab.play(*hint["moves"])
    tab.finish()
    assert visitor.json(f"tables/{table}/record")["hints"] == [1]
    assert visitor.json("games/ukiyo/outcomes")[0]["hinted"]


def test_a_hint_that_is_refused_leaves_no_mark(visitor):
    table = visitor.table(seats=[PERSON, PERSON], deal=HANDS)
    first, second = visitor.sit(table, 0), visitor.sit(table, 1)
    assert ask_hint(visitor, table, second).json()["code"] == "illegal"
    assert ask_hint(visitor, table, first, revision=9).json()["code"] == "stale"
    assert ask_hint(visitor, table, first, token="wrong").json()["code"] == "forbidden"
    assert not visitor.json("tables")["tables"][0]["summary"]["hinted"]


@pytest.mark.slow
def test_a_review_comes_for_a_seat_of_a_finished_game(visitor):
    table = visitor.table(seats=[PERSON, RANDOM], deal=HANDS)
    assert visitor.get(f"/api/tables/{table}/seats/0/review").status_code == 403
    visitor.sit(table).finish()
    assert visitor.get(f"/api/tables/{table}/seats/2/review").status_code == 404
    assert visitor.get(f"/api/tables/{table}/solution").status_code == 404
    review = poll(visitor, f"tables/{table}/seats/0/review")
    stops = visitor.json(f"tables/{table}/seats/0/positions")
    assert review["curve"]
    assert {moment["at"] for moment in review["moments"]} <= set(stops)


def test_a_running_review_shows_what_it_has_found_and_marks_further_tries_at_the_deal(visitor, monkeypatch):
    may_end = threading.Event()

    def stages(game, seat, **_):
        redeal = game.after(1).view(seat).redeal(1)
        end = redeal.copy()
        played = [(0, end.play(0, move or end.legal_moves(0)[0])) for move in (game.moves[1][1], None)]
        better = (redeal.legal_moves(0)[-1],)
        mistake = Moment(1, "mistake", -0.5, (played[0][1],), better, "", played_line=Line(tuple(played), redeal))
        found = coach.Review("chance", "So.", (Point(0, 0.5),), (mistake,))
        yield 0.25, found
        may_end.wait(60)
        yield 1.0, found

    monkeypatch.setattr(coach, "review_in_stages", stages)
    table = visitor.table(daily=DAY)
    visitor.sit(table).finish()
    route = f"tables/{table}/seats/0/review"
    try:
        shown = poll(visitor, f"{route}/mistake/1")
        running = visitor.get(f"/api/{route}")
        assert visitor.get(f"/api/{route}/mistake/2").status_code == 202
        assert visitor.sit(visitor.table(daily=DAY)).frame["hinted"]
    finally:
        may_end.set()
    assert (running.status_code, running.json()) == (202, {"progress": 0.25, "so_far": poll(visitor, route)})
    assert shown["moment"] == running.json()["so_far"]["moments"][0]
    assert [[len(frame["view"]["placed"]) for frame in line] for line in shown["lines"]] == [[1, 2, 3], [1, 2]]
    assert visitor.get(f"/api/{route}/mistake/2").status_code == 404


def test_the_daily_deal_is_the_same_for_all_and_can_be_won(visitor, stranger):
    assert list(visitor.json(f"games/ukiyo/daily/{DAY}")) == ["options"]
    table = visitor.table(daily=DAY)
    assert visitor.table(daily=DAY) == table
    assert visitor.get(f"/api/tables/{table}/solution").status_code == 403
    assert visitor.sit(table).finish()["winners"] == []
    solution = poll(visitor, f"tables/{table}/solution")
    assert solution["positions"][-1]["view"]["result"]["winners"] == [0]

    tab = stranger.sit(stranger.table(daily=DAY))
    tab.play(*solution["moves"])
    assert [(each["daily"], each["result"]["winners"]) for each in stranger.json("games/ukiyo/outcomes")] == [
        (DAY, [0])
    ]


@pytest.mark.parametrize(
    ("setup", "cause"),
    [
        ({"seats": [PERSON, PERSON]}, "for one person"),
        ({"seats": [RANDOM]}, "for one person"),
        ({"options": {"challenge": 1}}, "its own options"),
        ({"game": "chess"}, "no daily deal"),
        ({"daily": datetime.date.max.isoformat()}, "has not come yet"),
    ],
)
def test_the_daily_deal_is_for_one_person_on_a_day_that_has_come(visitor, setup, cause):
    response = visitor.post("/api/tables", json={"game": "ukiyo", "seats": [PERSON], "daily": DAY} | setup)
    assert cause in response.json()["message"]
