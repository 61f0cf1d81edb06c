"""Several players moving at once."""

import json
import random

import pytest

from tests.server.client import Party
from tests.service.stored import stored_game
from zashiki.formats import json_codec
from zashiki.games import registry


def in_province_phase(people, count):
    party = Party(people(count), "ringyo")
    party.sit()
    party.play_until(lambda view: view["phase"] == "province")
    return party


def placement(tab, rng):
    return rng.choice([move for move in tab.view["legal_moves"] if move.startswith("place")])


@pytest.mark.parametrize("times", [20, pytest.param(200, marks=pytest.mark.slow)])
def test_four_seats_move_from_the_same_snapshot_and_all_land(server, people, times):
    party, rng = in_province_phase(people, 4), random.Random(0)
    before, standing = len(party.tabs[0].history), [[] for _ in party.tabs]
    for _ in range(times):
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
            assert tab.guide == json.loads(json_codec.encode(registry.get(view.game).guide(view)))
    first, *later = (len(json.dumps(message)) for message in tabs[0].heard if message["type"] == "frame")
    assert sum(later) / len(later) < first / 4


def test_a_double_tap_counts_once(people):
    tab = in_province_phase(people, 2).tabs[0]
    before, move = len(tab.history), placement(tab, random.Random(0))
    first, second = tab.request("play", moves=[move]), tab.request("play", moves=[move])
    for request in (first, first, second):
        tab.socket.send(json.dumps(request))
    assert [tab.reply().get("code") for _ in range(3)] == [None, None, "stale"]
    assert len(tab.history) == before + 1
