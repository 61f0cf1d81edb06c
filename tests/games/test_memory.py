"""Work that is done again must leave no more memory in use.

This catches both a reference that compiled code never releases and a cache that keeps something of every game.
"""

import gc
import random
import tracemalloc

import pytest

import zashiki
from tests.support.playing import play_randomly, random_move
from zashiki.bots import coach
from zashiki.games import registry

# Less than the smallest object that could leak.
BYTES_A_RUN = 24

both_games = pytest.mark.parametrize("name", ["ringyo", "ukiyo"])


def assert_no_growth(work, runs=10):
    """Runs three batches. A leak grows memory in both the last two; a cache that is filling does not."""
    in_use = []
    work()
    tracemalloc.start()
    try:
        for _ in range(3):
            for _ in range(runs):
                work()
            gc.collect()
            in_use.append(tracemalloc.get_traced_memory()[0])
    finally:
        tracemalloc.stop()
    assert min(in_use[1] - in_use[0], in_use[2] - in_use[1]) < max(BYTES_A_RUN * runs, 100), in_use


def test_a_leak_is_noticed():
    kept = []
    with pytest.raises(AssertionError):
        assert_no_growth(lambda: kept.append(bytes(8)))


@both_games
def test_playing_viewing_and_guiding(name):
    def work():
        game, rng = zashiki.new_game(name, 2, seed=1), random.Random(1)
        while game.to_move and len(game.moves) < 14:
            seat, move = random_move(game, rng)
            registry.get(game.name).guide(game.view(seat))
            game.play(seat, move)
        game.view(0).redeal(1)

    assert_no_growth(work, 4)


@both_games
def test_a_bot(name):
    game = play_randomly(zashiki.new_game(name, 2, seed=1), 6)
    view = game.view(game.to_move[0])
    assert_no_growth(lambda: zashiki.bot("expert", 1, effort=200).plan(view))


@pytest.mark.slow
@both_games
def test_the_coach(name):
    game = play_randomly(zashiki.new_game(name, 2, seed=1), 1000)
    light, replay = registry.get(name).coach(False), coach.replay_of(game, 0)
    view = next(view for view in map(replay.view, range(6, 99)) if view.legal_moves)
    assert_no_growth(lambda: (light.hint(view), list(light.survey(replay))), 1)


@both_games
def test_an_environment(name):
    env = pytest.importorskip(f"zashiki.envs.{name}_v0").env(players=2)

    def work():
        env.reset(seed=1)
        for _ in range(10):
            env.step(env.last()[0]["action_mask"].argmax())

    assert_no_growth(work)
