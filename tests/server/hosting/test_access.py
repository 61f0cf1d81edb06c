"""A private server."""

import json

import pytest
from typer.testing import CliRunner

from tests.server.client import PERSON, Party, Visitor
from tests.server.process import ForkedServer
from zashiki.cli import app

CODE = "Plum Rain 42"


@pytest.fixture(scope="module")
def private(tmp_path_factory):
    arguments = ("--access-code", CODE)
    with ForkedServer(tmp_path_factory.mktemp("private"), 0, arguments, CODE_TRIES_AN_ADDRESS=(1, 100)) as server:
        yield server
        assert "Traceback" not in server.errors()


def enter(visitor, code=CODE, **headers):
    return visitor.post(
        "/api/access", content=json.dumps({"code": code}), headers={"Content-Type": "application/json"} | headers
    )


def test_without_the_code_there_is_only_the_form(private, people):
    [stranger] = people(1, private)
    for path in ("/", "/history", "/join/abc", "/favicon.ico"):
        page = stranger.get(path)
        assert (page.status_code, "access.js" in page.text, "set-cookie" in page.headers) == (403, True, False)
    assert stranger.get("/web/server/access.js").status_code == 200
    for method, path in (("GET", "games"), ("GET", "access"), ("POST", "tables"), ("PUT", "push")):
        assert "is private" in stranger.request(method, f"/api/{path}").json()["message"]
    assert "is private" in json.loads(stranger.socket("abc").recv())["message"]


@pytest.mark.parametrize("code", ["plum rain 41", "", "\ud800", "雨"])
def test_a_wrong_code_earns_nothing_as_a_try_or_as_a_cookie(private, people, code):
    [stranger] = people(1, private)
    assert enter(stranger, code).status_code in (400, 403)
    assert stranger.get("/api/games").status_code == 403
    assert stranger.get("/api/games", headers={"Cookie": "zashiki_access=plumrain42"}).status_code == 403


def test_the_code_as_a_phone_types_it_opens_pages_and_sockets(private, people):
    [visitor] = people(1, private)
    assert enter(visitor, " plumrain ４２\n").status_code == 204
    renewed = visitor.get("/").raise_for_status().headers.get_list("set-cookie")
    assert [("HttpOnly" in cookie, "Secure" in cookie) for cookie in renewed] == [(True, False)] * 2
    assert all("Secure" in c for c in enter(visitor, **{"X-Forwarded-Proto": "https"}).headers.get_list("set-cookie"))
    enter(visitor)
    visitor.sit(visitor.table()).play()


def test_a_tables_link_lets_a_friend_in_without_telling_the_code(private, people):
    host, friend = people(2, private)
    enter(host)
    key = host.key(host.table(seats=[PERSON, PERSON], shared={}))
    assert "plum" not in key.lower()
    assert enter(friend, key.partition(".")[2]).status_code == 204
    assert all(tab.view["hand"] for tab in Party([host, friend]).sit())


def test_a_restart_keeps_people_in_and_a_new_code_shuts_them_out_but_keeps_their_games(tmp_path):
    with ForkedServer(tmp_path, 0, ("--access-code", CODE)) as server, Visitor(server) as visitor:
        enter(visitor)
        table, key = visitor.table(), visitor.cookies["zashiki_access"]
        server.stop()
        server.start()
        assert visitor.get("/api/games").status_code == 200
        server.stop()
        server.arguments = ("--access-code", "another code")
        server.start()
        assert visitor.get("/api/games").status_code == enter(visitor, key).status_code == 403
        enter(visitor, "another code")
        assert visitor.json(f"tables/{table}")["id"] == table


def test_guessing_is_limited_by_address_and_in_all_but_a_link_still_works(serve, people):
    server = serve("--access-code", CODE, CODE_TRIES_AN_ADDRESS=(1e-4, 2), CODE_TRIES_IN_ALL=(1e-4, 5))
    member, guesser = people(2, server)
    enter(member)

    def statuses(code, *addresses):
        return [enter(guesser, code, **{"X-Forwarded-For": address}).status_code for address in addresses]

    assert statuses("wrong", "2001:db8::1", "2001:db8::2", "2001:db8::3") == [403, 403, 429]
    assert statuses(CODE, "2001:db8::4") == [429]
    assert statuses("wrong", "192.0.2.7", "192.0.2.8", "192.0.2.9") == [403, 403, 429]
    assert statuses(member.cookies["zashiki_access"], "2001:db8::1") == [204]


@pytest.mark.parametrize("method", ["GET", "HEAD"])
def test_health_needs_no_code_or_name_and_makes_no_visitor(private, people, method):
    [monitor] = people(1, private)
    answer = monitor.request(method, "/health", headers={"Host": "zashiki:8642"})
    assert (answer.status_code, answer.text) == (200, '{"status":"ok"}' if method == "GET" else "")
    assert not {"set-cookie", "zashiki-new-visitor"} & set(answer.headers)


@pytest.mark.parametrize("code", ["", "a b c d e", "x" * 101])
def test_a_code_of_the_wrong_length_is_refused(tmp_path, code):
    result = CliRunner().invoke(app, ["serve", "--data", str(tmp_path), "--access-code", code])
    assert (result.exit_code, "8 to 100" in result.output) == (2, True)
