"""An online table's chat."""

import itertools

import pytest

from tests.service.actions.acts import Table


def say(table, visitor, text):
    return visitor.post(f"/api/tables/{table.table}/talk", json={"text": text})


def test_players_talk_and_watchers_only_read(people):
    aiko, ben, watcher = people(3)
    table = Table([aiko, ben])
    watching = table.admit(watcher)
    say(table, ben, " <b>よろしく</b> ").raise_for_status()
    assert say(table, watcher, "Aiko holds 16").status_code == 403
    for tab in (watching, *table.tabs):
        tab.catch_up()
        assert [(each["seat"], each["text"]) for each in tab.remarks] == [(1, "<b>よろしく</b>")]


@pytest.mark.parametrize("text", ["", "  ", "x" * 201, "two\nlines", "\u202egnp.exe", 5])
def test_a_remark_is_one_short_line_of_text(people, text):
    table = Table(people(2))
    assert say(table, table.visitors[0], text).json()["code"] == "invalid"


def test_a_seat_that_floods_the_chat_is_slowed_and_the_others_are_not(serve, people):
    now = [0]
    aiko, ben = people(2, serve(clock=lambda: now[0]))
    table = Table([aiko, ben])
    assert [say(table, aiko, "Hi").status_code for _ in range(6)] == [204] * 5 + [429]
    assert say(table, ben, "Hush").status_code == 204
    now[0] += 3
    assert [say(table, aiko, "Hi").status_code for _ in range(2)] == [204, 429]


def test_the_latest_remarks_outlast_a_restart_and_go_on_to_the_rematch(serve, people):
    server = serve(REMARKS_KEPT=3, clock=itertools.count(step=10).__next__)
    aiko, ben = people(2, server)
    table = Table([aiko, ben])
    for text in "abcde":
        say(table, aiko, text).raise_for_status()
    table.act(0, "resign").raise_for_status()
    rematch = ben.post(f"/api/tables/{table.table}/next").json()["id"]
    server.stop()
    server.start()
    for each in (table.table, rematch):
        assert [remark["text"] for remark in ben.sit(each, 1).remarks] == ["c", "d", "e"]
