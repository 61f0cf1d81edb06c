"""An online table's pace, on a clock that the tests move."""

import sqlite3
from contextlib import closing

import pytest

from tests.server.client import RANDOM
from tests.server.process import until
from tests.service.actions.acts import Table
from zashiki.server.folder import DATABASE

LIVE = {"seconds": 300, "increment": 30}
DAY = 86_400


class Clock:
    seconds = 5000

    def __call__(self):
        return self.seconds


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def server(serve, clock):
    return serve(clock=clock, SECONDS_BETWEEN_UPTIME_SAVES=0.02)


def left(table):
    """As a page that opens now is told."""
    return table.visitors[0].sit(table.table).clocks["left"]


def test_only_the_movers_clock_runs_and_a_turn_tops_it_up_but_an_undo_does_not(people, clock):
    table = Table(people(2), pace=LIVE)
    first = table.mover()
    assert table.tabs[0].clocks["running"] == [seat == first for seat in (0, 1)]
    clock.seconds += 100
    table.move()
    clock.seconds += 10
    assert table.tab(first).undo()["type"] == "done"
    assert (left(table)[first], left(table)[1 - first]) == (200, 290)
    table.move(), table.move()
    assert (left(table)[first], left(table)[1 - first]) == (230, 300)


def test_in_a_simultaneous_phase_each_clock_stops_with_its_own_move(people, clock):
    table = Table(people(2), "ringyo", bots=[RANDOM], pace={"seconds": DAY, "increment": DAY})
    clock.seconds += 1000
    table.tab(0).play()
    clock.seconds += 500
    assert left(table) == [DAY - 1000, DAY - 1500, None]
    assert table.tab(0).clocks["running"] == [False, True, False]


def test_when_time_runs_out_another_player_waits_or_seats_a_bot(people, clock):
    table = Table(people(2), pace=LIVE)
    late = table.mover()
    other = 1 - late
    clock.seconds += 299
    assert table.act(other, "out-of-time", seat=late, choice="bot").json()["code"] == "stale"
    clock.seconds += 1000
    assert table.act(late, "out-of-time", seat=late, choice="wait").status_code == 403
    assert table.act(other, "out-of-time", seat=7, choice="wait").status_code == 404
    table.act(other, "out-of-time", seat=late, choice="wait").raise_for_status()
    assert left(table)[late] == table.tab(other).clocks["wait"] == 60
    clock.seconds += 60
    table.act(other, "out-of-time", seat=late, choice="bot").raise_for_status()
    assert table.tabs[other].await_turn()
    assert "ran out of time" in table.tab(late).room["notices"][-1]["text"]
    table.visitors[late].order(table.table, late, "resume").raise_for_status()
    table.move()
    assert left(table)[late] == 30


def test_downtime_costs_nobody_time(server, people, clock):
    def saved():
        with closing(sqlite3.connect(server.data / DATABASE)) as db:
            return db.execute("SELECT seconds FROM uptime").fetchone()[0]

    clock.seconds += 40
    table = Table(people(2), pace=LIVE)
    first = table.mover()
    for uptime in (140, 240):
        clock.seconds += 100
        until(lambda uptime=uptime: saved() == uptime)
        server.stop()
        clock.seconds += 30 * DAY
        server.start()
        assert left(table)[first] == 340 - uptime


def test_a_rematch_has_full_clocks_and_a_table_without_a_pace_has_none(people, clock):
    table = Table(people(2), pace=LIVE)
    clock.seconds += 100
    table.act(0, "resign").raise_for_status()
    assert table.tab(0).clocks["running"] == [False, False]
    rematch = table.visitors[0].post(f"/api/tables/{table.table}/next").json()["id"]
    clock.seconds += 5
    assert sorted(table.visitors[0].sit(rematch).clocks["left"]) == [295, 300]
    plain = Table(table.visitors)
    plain.move()
    assert {message["type"] for message in plain.tab(0).heard} == {"room", "frame", "done", "pong"}
