"""Who and what the server turns away."""

import pytest
from websockets.exceptions import ConnectionClosedError, InvalidStatus

from tests.server.client import CASUAL, PERSON, Tab
from zashiki.server import limits


@pytest.mark.parametrize(
    ("host", "status"),
    [("localhost:9", 200), ("127.0.0.1", 200), ("[::1]:9", 200), ("other.example", 403), ("[", 403)],
)
def test_only_its_own_names_are_answered(visitor, host, status):
    assert visitor.get("/", headers={"Host": host}).status_code == status


@pytest.mark.parametrize("origin", ["http://other.example", "http://127.0.0.1:9", "null"])
def test_another_site_can_neither_post_nor_connect(visitor, origin):
    table = visitor.table()
    assert visitor.delete(f"/api/tables/{table}", headers={"Origin": origin}).status_code == 403
    with pytest.raises(InvalidStatus, match="403"):
        visitor.socket(table, origin=origin)


def test_a_stranger_cannot_list_open_or_delete_a_table(visitor, stranger):
    table = visitor.table()
    assert stranger.json("tables")["tables"] == []
    assert stranger.get(f"/api/tables/{table}").status_code == 404
    assert stranger.delete(f"/api/tables/{table}").status_code == 404
    assert '"closed"' in stranger.socket(table).recv()
    assert visitor.get(f"/api/tables/{table}").status_code == 200


def test_a_seat_needs_its_token_and_a_bots_is_never_given_out(visitor):
    table = visitor.table(seats=[PERSON, CASUAL])
    assert visitor.json(f"tables/{table}")["seats"][1]["token"] is None
    tab = Tab(visitor.socket(table), "wröng")
    assert [message["type"] for message in tab.heard] == ["refused"]
    move = {"type": "play", "id": "a", "token": "wrong", "revision": 0, "moves": ["pass"]}
    assert tab.ask(move)["code"] == "forbidden"


@pytest.mark.parametrize(
    "message",
    [b"\x00", "", "[" * 10_000, '{"type": "shout"}', '{"type": "watch", "seat": 1}', '{"type": "\\ud800"}'],
    ids=["binary", "empty", "deep", "unknown type", "unknown key", "surrogate"],
)
def test_a_malformed_message_is_refused_and_the_link_lives_on(visitor, message):
    tab = visitor.sit(visitor.table())
    assert tab.ask(message)["code"] == "invalid"
    tab.play()


def test_an_oversized_message_ends_the_link(visitor):
    tab = visitor.sit(visitor.table())
    with pytest.raises(ConnectionClosedError, match="1009"):
        tab.ask(" " * (limits.MESSAGE_BYTES + 1))


@pytest.mark.parametrize("route", ["records", "tables"])
@pytest.mark.parametrize(
    ("body", "status"),
    [
        (b" " * (limits.BODY_BYTES + 1), 413),
        (b"[" * 100_000, 400),
        (b'"standard.toml"', 400),
        (b"\xff", 400),
        (b'{"game": "ukiyo", "seats": [{}], "options": {"\\ud800": 1}, "\\ud800": 1}', 400),
    ],
    ids=["large", "deep", "text", "binary", "surrogate"],
)
def test_a_malformed_body_is_refused(visitor, route, body, status):
    response = visitor.post(f"/api/{route}", content=body, headers={"Content-Type": "application/json"})
    assert response.status_code == status
    assert response.json()["message"]


def test_a_body_of_unstated_length_is_refused(visitor):
    assert "Content-Length" in visitor.post("/api/records", content=iter([b"{}"])).json()["message"]


def test_the_page_may_load_nothing_from_elsewhere_and_scripts_cannot_read_the_cookie(visitor):
    headers = visitor.get("/").headers
    assert "default-src 'self'" in headers["content-security-policy"]
    assert "HttpOnly" in headers["set-cookie"]


@pytest.mark.parametrize(
    ("path", "status"),
    [("/web/icon.svg", 200), ("/web/shell/main.js", 200), ("/art/shell.svg", 200), ("/favicon.ico", 404)],
)
def test_a_file_that_arrives_late_cannot_change_who_the_visitor_is(visitor, path, status):
    asked_with_no_cookie = visitor.build_request("GET", path)
    assert "cookie" not in asked_with_no_cookie.headers
    table = visitor.table()
    assert visitor.send(asked_with_no_cookie).status_code == status
    assert visitor.json(f"tables/{table}")["id"] == table
