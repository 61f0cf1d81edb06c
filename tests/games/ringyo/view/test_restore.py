import random

import pytest

import zashiki
from tests.support.packs import generate
from tests.support.playing import random_move
from zashiki.base.rng import Rng
from zashiki.core.view import rules_of, sample_state
from zashiki.games.ringyo.pack.compile import components
from zashiki.games.ringyo.view.restore import can_restore, restore

TABLE = ("round", "phase", "finished", "turn", "gifts_taken", "claims", "order")
SEAT = (
    *("logs", "rice", "military", "research", "villagers", "artisans", "yellow", "green", "all_yellow", "all_green"),
    *("taken_low", "taken_high", "actions", "built", "studied", "favors", "favors_drawn", "lands_drawn", "tile"),
    *("foreseen", "diplomats", "claimed", "spots", "demand_hp", "reward_hp", "choices", "favor_pile", "land_pile"),
)
PROVINCE = ("woods", "land", "floods", "paddies", "farms", "fortresses", "trees", "tall2", "tall3", "tall4", "tall5")
DECKS = ("gifts", "weather", "forecasts", "demands")


def read(thing, names):
    values = {name: getattr(thing, name) for name in names}
    return {name: value if isinstance(value, int) else list(value) for name, value in values.items()}


def contents(state):
    seats = [
        read(daimyo, (*SEAT, *("worker", "reach") * bool(daimyo.actions)))
        | read(daimyo.province, PROVINCE)
        | {"has bid": bool(daimyo.bid), "moves": list(state.moves(seat))}
        for seat, daimyo in enumerate(state.seats)
    ]
    return read(state, TABLE), read(state.decks, DECKS), seats


@pytest.mark.parametrize(("players", "seed"), [(2, 1), (3, 2), (4, 3), (4, None)])
def test_a_restored_state_is_the_one_that_a_replay_reaches(players, seed):
    pack = None if seed is None else generate("ringyo", seed, additions=True)
    game, rng, phases = zashiki.new_game("ringyo", players, pack=pack, seed=1), random.Random(players), set()
    while game.to_move:
        game.play(*random_move(game, rng))
        view = game.view(rng.choice([None, *range(players)]))
        if can_restore(view):
            names = rules_of(view).names
            restored = restore(names, components(names.pack), view, Rng(0))
            assert contents(restored) == contents(sample_state(view, Rng(0)))
            phases.add(view.phase)
    assert phases == {"diplomat", "gift", "province", "demands", "over"}
