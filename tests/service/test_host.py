"""The service with the least that a host can give, and with what a host may replace."""

import json
import random
import threading

import pytest

import zashiki
from tests.server.client import PERSON, RANDOM
from tests.support.playing import random_move
from zashiki.formats import json_codec
from zashiki.games import packs, registry
from zashiki.server.app import encode
from zashiki.service.model import frames


def test_with_no_network_it_plays_but_refuses_online_tables(serve, people):
    [visitor] = people(1, serve(network=None, off_loop=None))
    assert visitor.sit(visitor.table(seats=[PERSON, RANDOM])).finish()
    response = visitor.post("/api/tables", json={"game": "ukiyo", "seats": [PERSON] * 2, "shared": {}})
    assert "Online tables need a server" in response.json()["message"]


@pytest.mark.parametrize("players", [1, 3])
@pytest.mark.parametrize("name", registry.NAMES)
def test_the_native_hosts_encoder_gives_the_same_json(name, players):
    game, rng = zashiki.new_game(name, players, seed=1), random.Random(1)
    values = [frames.components(game.view(0).pack)]
    while not game.result:
        game.play(*random_move(game, rng))
        if game.result or len(game.moves) % 7 == 0:
            view = game.view(0)
            values += [frames.shown(view), frames.guide(view), view.history[-7:]]
    for value in values:
        assert json.loads(encode(value)) == json.loads(json_codec.encode(value))


@pytest.mark.parametrize("name", registry.NAMES)
def test_no_work_on_a_visitors_pack_is_done_on_the_event_loop(server, visitor, monkeypatch, name):
    """Each of these takes seconds, or a good part of one, with a large enough pack."""
    ruleset, description, called, on_loop = registry.ruleset(name), type(registry.get(name)), set(), set()

    def watch(owner, method):
        original = getattr(owner, method)

        def watched(*args, **kwargs):
            called.add(method)
            if threading.current_thread() is server.thread:
                on_loop.add(method)
            return original(*args, **kwargs)

        monkeypatch.setattr(owner, method, watched)

    draft = ruleset.standard_pack().to_data() | {"name": "Mine"}
    slow = {ruleset: ["start", "narrate"], description: ["guide", "catalogue"], packs: ["examine"]}
    for owner, methods in slow.items():
        for method in methods:
            watch(owner, method)

    pack = visitor.post("/api/packs", json={"draft": draft}).json()["id"]
    visitor.json(f"games/{name}?pack={pack}")
    visitor.sit(table := visitor.table(name, pack=draft)).finish()
    visitor.json(f"tables/{table}/seats/0/positions/1")
    visitor.post(f"/api/tables/{table}/retry", json={"seat": 0, "moves": 1}).raise_for_status()
    visitor.post("/api/records", json=visitor.json(f"tables/{table}/record")).raise_for_status()
    assert (len(called), on_loop) == (5, set())
