"""Web Push, against a stand-in on loopback. No test contacts a real push service."""

import sqlite3
from contextlib import closing

import pytest

from tests.server.client import PERSON, Party
from tests.server.hosting.push_service import PushService, to_text
from tests.server.process import until
from zashiki.server.folder import DATABASE
from zashiki.server.push.subscriptions import is_known_service

PUBLIC = "https://games.example.org"


@pytest.fixture
def push():
    with PushService() as service:
        yield service


def subscribed(server):
    with closing(sqlite3.connect(server.data / DATABASE)) as db:
        return {endpoint.rpartition("/")[2] for (endpoint,) in db.execute("SELECT endpoint FROM push_subscriptions")}


class Duel:
    """An Ukiyo table. The mover has it open, and the waiter, who is subscribed, does not."""

    def __init__(self, visitors, push, name="waiter"):
        party = Party(visitors)
        self.table = party.table
        tabs = party.sit()
        self.seat = next(seat for seat, tab in enumerate(tabs) if not tab.view["legal_moves"])
        self.mover, self.waiter = tabs[1 - self.seat], visitors[self.seat]
        self.waiter.put("/api/push", json=push.subscription(name)).raise_for_status()
        self.leave(tabs[self.seat])

    def leave(self, tab):
        tab.socket.close()
        until(lambda: not self.mover.look_round()["seats"][self.seat]["online"])

    def come_back(self):
        tab = self.waiter.sit(self.table, self.seat)
        self.mover.catch_up()
        return tab

    def answer(self):
        """The waiter moves and leaves, and the mover moves again."""
        (tab := self.come_back()).play()
        self.leave(tab)
        self.mover.play()


@pytest.mark.slow
def test_an_absent_player_is_told_of_each_turn_and_of_nothing_secret(serve, people, push):
    server = serve("--public-url", f"{PUBLIC}:8443", **push.limits)
    duel = Duel(visitors := people(2, server), push)
    key = duel.waiter.json("push")["key"]
    duel.mover.play()
    message = ("waiter", {"game": "Ukiyo", "path": f"/tables/{duel.table}"})
    assert push.next_message() == message
    assert (push.signed_by, push.claims["aud"], push.claims["sub"]) == (key, push.url, PUBLIC)
    assert [push.headers[name] for name in ("Content-Encoding", "TTL", "Topic")] == ["aes128gcm", "86400", duel.table]
    duel.answer()
    assert push.next_message() == message

    server.stop()
    server.start()
    duel.mover = visitors[1 - duel.seat].sit(duel.table, 1 - duel.seat)
    duel.answer()
    assert (push.next_message(), push.signed_by) == (message, key)


def test_there_is_no_nagging(serve, people, push):
    server = serve(SECONDS_BEFORE_A_PUSH_IF_HERE=0, PUSH_THREADS=1, **push.limits)
    present, told, declined, last = (
        Duel(people(2, server), push, name) for name in ("present", "told", "declined", "last")
    )
    told.mover.play()
    assert push.next_message()[0] == "told"
    assert told.mover.undo()["type"] == "done"
    told.mover.play()

    present.come_back()
    present.mover.play()
    declined.waiter.delete("/api/push").raise_for_status()
    declined.mover.play()
    last.mover.play()
    assert push.next_message()[0] == "last"
    assert push.received.empty()


@pytest.mark.slow
def test_a_phone_that_only_seemed_to_be_there_is_told_once_it_is_gone(serve, people, push):
    server = serve(SECONDS_BEFORE_A_PUSH_IF_HERE=5, **push.limits)
    duel = Duel(people(2, server), push)
    tab = duel.come_back()
    duel.mover.play()
    tab.socket.close()
    assert push.next_message()[0] == "waiter"


def test_a_slow_service_holds_up_no_move_and_no_redirect_is_followed_and_a_dead_subscription_goes(serve, people, push):
    server = serve(**push.limits)
    duel = Duel(people(2, server), push)
    push.status = 307
    push.may_answer.clear()
    duel.mover.play()
    push.next_message()
    push.status = 500
    duel.answer()
    push.next_message()
    assert "did not take" not in server.errors()
    push.may_answer.set()
    until(lambda: "TooManyRedirects" in server.errors() and "status 500" in server.errors())
    assert (subscribed(server), push.received.empty(), "waiter" in server.errors()) == ({"waiter"}, True, False)

    push.status = 410
    duel.answer()
    until(lambda: not subscribed(server))


def test_subscriptions_are_for_players_and_are_bounded(serve, people, push):
    server = serve(PUSH_SUBSCRIPTIONS=2, **push.limits)
    first, second, third = people(3, server)

    def subscribe(visitor, name, **changes):
        return visitor.put("/api/push", json=push.subscription(name) | changes).status_code

    assert subscribe(first, "a") == 403
    tables = [visitor.table(seats=[PERSON, PERSON], shared={}) for visitor in (first, second, third)]
    assert subscribe(first, "a", endpoint=f"{server.url}/health") == subscribe(first, "a", endpoint="") == 403
    assert subscribe(first, "a" * 2000) == subscribe(first, "a", keys={"p256dh": "AAAA", "auth": "A"}) == 400
    assert [subscribe(*each) for each in ((first, "a"), (first, "b"), (second, "c"), (third, "d"))] == [204] * 3 + [503]
    second.delete(f"/api/tables/{tables[1]}")
    assert (subscribe(third, "d"), subscribed(server)) == (204, {"b", "d"})


def test_a_key_that_cannot_encrypt_ends_its_subscription(serve, people, push):
    server = serve(**push.limits)
    duel, subscription = Duel(people(2, server), push), push.subscription("bad")
    subscription["keys"]["p256dh"] = to_text(b"\4" * 65)
    duel.waiter.put("/api/push", json=subscription).raise_for_status()
    duel.mover.play()
    until(lambda: not subscribed(server))


@pytest.mark.parametrize(
    ("endpoint", "is_known"),
    [
        ("https://fcm.googleapis.com/fcm/send/c1:APA91-x_y", True),
        ("https://updates.push.services.mozilla.com/wpush/v2/gAAAA", True),
        ("https://web.push.apple.com/QGuQ", True),
        ("https://wns2-par02p.notify.windows.com/w/?token=BQYA%2bx%3d", True),
        ("http://fcm.googleapis.com/a", False),
        ("https://fcm.googleapis.com:8443/a", False),
        ("https://fcm.googleapis.com.example.org/a", False),
        ("https://fcm.googleapis.com@example.org/a", False),
        ("https://example.org\\.push.apple.com/a", False),
        ("https://example.org/.push.apple.com/a", False),
        ("https://storage.googleapis.com/a", False),
        ("https://fcm.googleapis.com/a\n", False),
    ],
)
def test_only_the_browsers_own_services_are_known(endpoint, is_known):
    """This only matches text."""
    assert is_known_service(endpoint) == is_known
