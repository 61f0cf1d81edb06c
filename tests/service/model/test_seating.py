from tests.server.client import PERSON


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
