import asyncio
from concurrent.futures import ThreadPoolExecutor

from tests.server.client import PERSON
from tests.server.process import until
from zashiki.service.tables.live_table import LiveTable


def test_guests_who_ask_for_one_seat_get_any_that_is_free(people):
    host, *guests = people(4)
    table = host.table(seats=[{"name": "Aiko"}, PERSON, PERSON], shared={})
    answers = []
    for guest, name in zip(guests, ("Ben", "{1}", "Dan"), strict=True):
        guest.join(table, host.key(table)).raise_for_status()
        answers.append(guest.order(table, 1, "sit", name=name, or_any=True))
    assert [answer.status_code for answer in answers] == [200, 200, 403]
    assert "last seat" in answers[-1].json()["message"]
    room = host.sit(table).look_round()
    assert [seat["name"] for seat in room["seats"]] == ["Aiko", "Ben", "{1}"]
    assert [notice["text"] for notice in room["notices"]] == ["Ben sat down.", "{1} sat down."]


def test_guests_who_sit_at_the_same_moment_both_get_a_seat(server, people, monkeypatch):
    host, *guests = people(3)
    table = host.table(seats=[{"name": "Aiko"}, PERSON, PERSON], shared={})
    for guest in guests:
        guest.join(table, host.key(table)).raise_for_status()
    arrived, both_arrived, change, commit = [], asyncio.Event(), LiveTable.change, server.storage.commit

    async def counted_change(self, make):
        arrived.append(make)
        await change(self, make)

    async def held_commit():
        await both_arrived.wait()
        await commit()

    monkeypatch.setattr(LiveTable, "change", counted_change)
    monkeypatch.setattr(server.storage, "commit", held_commit)
    with ThreadPoolExecutor() as threads:
        names = zip(guests, ("Ben", "Chie"), strict=True)
        answers = [threads.submit(guest.order, table, 1, "sit", name=name, or_any=True) for guest, name in names]
        until(lambda: len(arrived) == 2)
        server.loop.call_soon_threadsafe(both_arrived.set)
    assert [answer.result().status_code for answer in answers] == [200, 200]
    assert sorted(seat["name"] for seat in host.json(f"tables/{table}")["seats"]) == ["Aiko", "Ben", "Chie"]
