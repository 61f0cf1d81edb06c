"""A job stops once nobody wants its answer."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.server.client import CASUAL, HANDS, PERSON
from tests.server.process import until
from tests.service.host import PausedJobs
from zashiki.service.jobs import long_jobs


def ask_hint(visitor, table, tab):
    return visitor.post(f"/api/tables/{table}/hint", json={"token": tab.token, "revision": tab.frame["revision"]})


def test_deleting_a_table_stops_its_bot(serve, people):
    [visitor] = people(1, serve(jobs=(jobs := PausedJobs())))
    table = visitor.table(seats=[CASUAL, PERSON], deal=HANDS)
    visitor.sit(table, 1)
    until(lambda: jobs.held == ["plan"])
    visitor.delete(f"/api/tables/{table}")
    until(lambda: not jobs.held)


@pytest.mark.parametrize("code", ["stale", "missing"])
def test_a_move_or_deleting_the_table_stops_a_hint(serve, people, code):
    [visitor] = people(1, serve(jobs=(jobs := PausedJobs())))
    tab = visitor.sit(table := visitor.table())
    with ThreadPoolExecutor() as threads:
        answer = threads.submit(ask_hint, visitor, table, tab)
        until(lambda: jobs.held == ["hint"])
        tab.play() if code == "stale" else visitor.delete(f"/api/tables/{table}")
        assert answer.result().json()["code"] == code
    until(lambda: not jobs.held)


def test_hanging_up_stops_a_hint_and_leaves_no_mark(serve, people):
    server = serve(jobs=(jobs := PausedJobs()))
    [visitor] = people(1, server)
    tab = visitor.sit(table := visitor.table())
    server.hang_up_when = lambda: jobs.held
    ask_hint(visitor, table, tab)
    server.hang_up_when = None
    until(lambda: not jobs.held)
    assert not visitor.json("tables")["tables"][0]["summary"]["hinted"]


def test_a_hint_that_runs_out_of_time_says_so(serve, people):
    [visitor] = people(1, serve(jobs=(jobs := PausedJobs()), SECONDS_FOR_A_JOB={"bots": 0.01}))
    tab = visitor.sit(table := visitor.table())
    assert ask_hint(visitor, table, tab).json()["message"] == "That was taking too long, so it was stopped."
    assert not jobs.held


@pytest.mark.parametrize("deleted", [True, False], ids=["deleted", "abandoned"])
def test_a_review_stops_when_it_is_not_wanted(serve, people, monkeypatch, deleted):
    monkeypatch.setattr(long_jobs, "SECONDS_UNTIL_ABANDONED", 1_000 if deleted else 0.1)
    [visitor] = people(1, serve(jobs=(jobs := PausedJobs("reviews"))))
    visitor.sit(table := visitor.table()).finish()
    assert visitor.get(f"/api/tables/{table}/seats/0/review").status_code == 202
    if deleted:
        assert jobs.held == ["review"]
        visitor.delete(f"/api/tables/{table}")
    until(lambda: not jobs.held)
