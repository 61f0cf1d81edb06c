"""Rate limits."""

from tests.server.client import Visitor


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
