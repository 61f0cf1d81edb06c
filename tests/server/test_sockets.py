"""Real connections that fail, fall silent or stop reading."""

import contextlib
import json
import random
import socket
import time

import pytest

from tests.server.client import Party, Tab, Visitor
from tests.server.process import until
from tests.server.relay import Relay
from tests.service.tables.test_simultaneous import in_province_phase, placement
from zashiki.server import limits


def test_a_resend_after_a_lost_acknowledgement_counts_once(server, people):
    party = in_province_phase(people, 2)
    rival, rng = party.tabs[1], random.Random(0)
    before = len(rival.history)
    with Relay(server) as relay, Visitor(relay, cookies=party.visitors[0].cookies) as phone:
        tab = phone.sit(party.table)
        request = tab.request("play", moves=[placement(tab, rng)])
        relay.losing_replies = True
        tab.socket.send(json.dumps(request))
        rival.hear_until(lambda: len(rival.history) > before)
        rival.play(placement(rival, rng))
        relay.cut()
        again = Tab(phone.socket(party.table), tab.token)
        assert again.ask(request)["type"] == "done"
    assert [step["seat"] for step in again.history[before:]] == [0, 1]


@pytest.mark.slow
def test_a_silent_link_shows_as_offline_and_the_seat_is_there_to_come_back_to(serve, people):
    assert limits.SECONDS_BETWEEN_PINGS + limits.SECONDS_TO_ANSWER_A_PING < 12
    server = serve(SECONDS_BETWEEN_PINGS=0.1, SECONDS_TO_ANSWER_A_PING=2)
    aiko, ben = people(2, server)
    party = Party([aiko, ben], "ringyo")
    host = aiko.sit(party.table)
    with Relay(server) as relay, Visitor(relay, cookies=ben.cookies) as phone:
        token = phone.sit(party.table, 1).token
        assert host.look_round()["seats"][1]["online"]
        relay.passing.clear()
        host.hear_until(lambda: not host.room["seats"][1]["online"])
        host.play("diplomat 1")
        relay.cut()
        Tab(phone.socket(party.table), token).play("diplomat 2")
        assert host.look_round()["seats"][1]["online"]
        assert host.view["phase"] == "gift"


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


@pytest.mark.slow
def test_a_client_that_never_reads_is_dropped(serve, people):
    server = serve(
        VISITOR_RATE=(1e6, 1e6), ADDRESS_RATE=(1e6, 1e6), SECONDS_BETWEEN_PINGS=1, SECONDS_TO_ANSWER_A_PING=1
    )
    *players, deaf = people(3, server)
    party = Party(players, "ringyo")
    host, _ = party.sit()
    deaf.join(party.table, party.invitation)
    with deaf_socket(server, deaf, party.table) as (link, _):
        host.hear_until(lambda: host.room["onlookers"] == 1)
        for _ in range(1_000):
            link.send('{"type": "watch"}')
        host.hear_until(lambda: host.room["onlookers"] == 0)
