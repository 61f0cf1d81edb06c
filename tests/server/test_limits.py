"""Past each stated limit the answer is a refusal, and other tables play on."""

import contextlib
import json
import socket
import time

import pytest

from tests.server.client import CASUAL, HANDS, PERSON, Party, Visitor
from tests.server.process import until


def refusal(visitor, seats=(PERSON,)):
    return visitor.post("/api/tables", json={"game": "ukiyo", "seats": list(seats)}).json().get("code")


def test_a_flood_of_requests_is_refused_and_others_play_on(serve, people):
    flooder, other = people(2, serve(VISITOR_RATE=(0.01, 10)))
    tab = flooder.sit(flooder.table())
    assert [flooder.get("/api/tables").status_code for _ in range(8)] == [200] * 6 + [429] * 2
    reply = tab.ask(tab.request("play", id="mine", moves=tab.view["legal_moves"][:1]))
    assert (reply["id"], reply["code"], tab.view["placed"]) == ("mine", "too_many", [])
    assert flooder.get("/").status_code == 200
    other.sit(other.table()).play()


def test_new_cookies_do_not_get_round_the_rate(serve):
    server = serve(ADDRESS_RATE=(0.01, 5))
    with Visitor(server, headers={"X-Forwarded-For": "192.0.2.1"}) as flooder, Visitor(server) as other:
        statuses = []
        for _ in range(6):
            flooder.cookies.clear()
            statuses.append(flooder.get("/api/tables").status_code)
        assert statuses == [200] * 5 + [429]
        other.sit(other.table()).play()


def test_open_tables_are_limited_for_a_visitor_and_for_the_server(serve, people):
    first, second = people(2, serve(OPEN_TABLES_A_VISITOR=2, TABLES_IN_PLAY=3))
    tabs = [first.sit(first.table()) for _ in range(2)]
    assert refusal(first) == "too_many"
    second.sit(second.table())
    assert refusal(second) == "busy"
    tabs[0].finish()
    tabs[0].socket.close()
    until(lambda: refusal(first) is None)


def test_sockets_and_onlookers_are_limited(serve, people):
    *players, onlooker, late, phone = people(5, serve(SOCKETS=3, SOCKETS_A_VISITOR=1, VISITORS_A_TABLE=1))
    party = Party(players)
    party.sit()
    assert json.loads(players[0].socket(party.table).recv())["code"] == "too_many"
    party.admit(onlooker)
    assert late.join(party.table, party.invitation).status_code == 429
    assert json.loads(phone.socket(phone.table()).recv())["code"] == "busy"
    party.play_until(lambda view: view["placed"])


def test_queued_bot_work_is_limited_and_people_play_on(serve, people):
    server = serve(BOT_JOBS=3, BOT_JOBS_A_VISITOR=2, WORKERS=1)
    first, second, third = people(3, server)
    first.sit(first.table(seats=[CASUAL, PERSON], deal=HANDS), 1).await_turn()
    [worker] = server.workers()
    worker.suspend()
    tabs = []
    for visitor, expected in ((first, None), (first, "too_many"), (second, "busy")):
        tabs.append(visitor.sit(visitor.table(seats=[CASUAL, PERSON], deal=HANDS), 1))
        assert refusal(visitor, [PERSON, CASUAL]) == expected
    alone = third.sit(third.table())
    alone.play()
    asking = {"token": alone.token, "revision": alone.frame["revision"]}
    assert third.post(f"/api/tables/{third.json('tables')['tables'][0]['id']}/hint", json=asking).status_code == 503
    worker.resume()
    assert all(tab.await_turn() for tab in tabs)


@contextlib.contextmanager
def deaf_socket(server, visitor, table):
    """One that has a small buffer, and reads nothing after its first few messages."""
    with socket.socket() as raw:
        raw.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
        raw.connect(("127.0.0.1", server.port))
        yield visitor.socket(table, sock=raw, max_queue=1, ping_interval=None, close_timeout=0), raw


@pytest.mark.parametrize("asking", ["frames", "pongs"])
def test_a_client_that_stops_reading_cannot_grow_the_servers_memory(serve, people, asking):
    server = serve(VISITOR_RATE=(1e6, 1e6), ADDRESS_RATE=(1e6, 1e6), SECONDS_TO_ANSWER_A_PING=600)
    *players, deaf = people(3, server)
    party = Party(players, "ringyo")
    host, _ = party.sit()
    deaf.join(party.table, party.invitation)
    before = server.process.memory_info().rss
    with deaf_socket(server, deaf, party.table) as (link, raw):
        watch = b'{"type": "watch"}'
        for _ in range(3):
            link.send(watch.decode())
        # Masked frames, written straight to the socket. If all were answered, the answers would fill over 40 MB.
        frame = b"\x81\x91\0\0\0\0" + watch if asking == "frames" else b"\x89\xfd\0\0\0\0" + bytes(125)
        with contextlib.suppress(OSError):
            raw.sendall(frame * (4_000 if asking == "frames" else 320_000))

        def has_gone_quiet():
            spent = sum(server.process.cpu_times()[:2])
            for _ in range(20):
                host.look_round()
            time.sleep(0.2)
            return sum(server.process.cpu_times()[:2]) - spent < 0.04

        until(has_gone_quiet)
        party.play_until(lambda view: view["phase"] == "province")
        assert server.process.memory_info().rss - before < 20_000_000
