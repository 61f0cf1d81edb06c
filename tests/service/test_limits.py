"""Past each stated limit the answer is a refusal, and other tables play on."""

import gc
import json

from tests.server.client import CASUAL, HANDS, PERSON, Party
from tests.server.process import until
from tests.service.host import PausedJobs
from zashiki.service.tables.live_table import LiveTable


def refusal(visitor, seats=(PERSON,)):
    return visitor.post("/api/tables", json={"game": "ukiyo", "seats": list(seats)}).json().get("code")


def test_open_tables_are_limited_for_a_visitor_and_for_the_server(serve, people):
    first, second = people(2, serve(OPEN_TABLES_A_VISITOR=2, TABLES_IN_PLAY=3))
    tabs = [first.sit(first.table()) for _ in range(2)]
    assert refusal(first) == "too_many"
    second.sit(second.table())
    assert refusal(second) == "busy"
    tabs[0].finish()
    tabs[0].socket.close()
    until(lambda: refusal(first) is None)


def test_idle_tables_are_kept_in_memory_only_up_to_a_size(serve, people):
    [visitor] = people(1, serve(IDLE_TABLE_BYTES=10_000))  # Ukiyo's pack is over 3,000 bytes.
    tables = [visitor.table() for _ in range(5)]
    for table in tables:
        visitor.json(f"tables/{table}")
    gc.collect()
    in_memory = {each.state.id for each in gc.get_objects() if type(each) is LiveTable}
    assert [table in in_memory for table in tables] == [False, False, True, True, True]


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
    jobs = PausedJobs()
    server = serve(QUEUED_JOBS=3, QUEUED_JOBS_A_VISITOR=2, jobs=jobs)
    first, second, third = people(3, server)
    tabs = []
    for visitor, expected in ((first, None), (first, "too_many"), (second, "busy")):
        tabs.append(visitor.sit(visitor.table(seats=[CASUAL, PERSON], deal=HANDS), 1))
        assert refusal(visitor, [PERSON, CASUAL]) == expected
    alone = third.sit(third.table())
    alone.play()
    asking = {"token": alone.token, "revision": alone.frame["revision"]}
    assert third.post(f"/api/tables/{third.json('tables')['tables'][0]['id']}/hint", json=asking).status_code == 503
    jobs.resume(server)
    assert all(tab.await_turn() for tab in tabs)
