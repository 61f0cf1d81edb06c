"""Several players at once, over links that fail."""

import json
import random

from tests.server.client import Party, Tab, Visitor
from tests.server.relay import Relay
from tests.server.storage import stored_game
from zashiki.games import registry
from zashiki.server import limits


def at_work(people, count):
    party = Party(people(count), "ringyo")
    party.sit()
    party.play_until(lambda view: view["phase"] == "province")
    return party


def placement(tab, rng):
    return rng.choice([move for move in tab.view["legal_moves"] if move.startswith("place")])


def test_four_seats_move_from_the_same_snapshot_200_times_and_all_land(server, people):
    party, rng = at_work(people, 4), random.Random(0)
    before, standing = len(party.tabs[0].history), [[] for _ in party.tabs]
    for _ in range(200):
        # Nobody has heard of a rival's move when they send their own. Workers are few, so some take one back.
        for tab, mine in zip(party.tabs, standing, strict=True):
            if mine and (len(mine) == 2 or rng.random() < 0.5):
                tab.socket.send(json.dumps(tab.request("undo", count=1)))
                mine.pop()
            else:
                mine.append(placement(tab, rng))
                tab.socket.send(json.dumps(tab.request("play", moves=mine[-1:])))
        assert [tab.reply()["type"] for tab in party.tabs] == ["done"] * 4
    played = stored_game(server, party.table).moves[before - 1 :]
    assert [[move for mover, move in played if mover == seat] for seat in range(4)] == standing
    for tab in party.tabs:
        tab.catch_up()
        assert [(step["seat"], step["move"]) for step in tab.history[before:]] == list(played)


def test_what_a_page_has_pieced_together_is_always_its_seats_view_and_guide(server, people):
    party, rng = Party(people(3), "ringyo"), random.Random(3)
    for seat, visitor in enumerate(party.visitors):
        visitor.order(party.table, seat, "auto_pass", on=False)
    tabs, game = party.sit(), stored_game(server, party.table)
    while tabs[0].view["round"] < 2:
        seat = rng.choice(game.to_move)
        moves = game.legal_moves(seat)
        tabs[seat].play(game.play(seat, "done" if "done" in moves and rng.random() < 0.25 else rng.choice(moves)))
        for number, tab in enumerate(tabs):
            view = game.view(number)
            assert tab.catch_up() | {"history": tab.history} == view.to_data(exclude={"pack"})
            assert tab.guide == json.loads(json.dumps(registry.guide(view)))
    first, *later = (len(json.dumps(message)) for message in tabs[0].heard if message["type"] == "frame")
    assert sum(later) / len(later) < first / 4


def test_a_double_tap_counts_once(people):
    tab = at_work(people, 2).tabs[0]
    before, move = len(tab.history), placement(tab, random.Random(0))
    first, second = tab.request("play", moves=[move]), tab.request("play", moves=[move])
    for request in (first, first, second):
        tab.socket.send(json.dumps(request))
    assert [tab.reply().get("code") for _ in range(3)] == [None, None, "stale"]
    assert len(tab.history) == before + 1


def test_a_resend_after_a_lost_acknowledgement_counts_once(server, people):
    party = at_work(people, 2)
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
