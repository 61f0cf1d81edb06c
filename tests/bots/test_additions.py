"""Any pack that loads can be played to the end by every bot, whichever optional parts of the format it uses."""

import random

import pytest

import zashiki
from tests.support.packs import ADDITIONS, generate
from tests.support.playing import play_by_plans
from zashiki.bots import LEVELS
from zashiki.games import registry


def play(name, seed, size, additions, level, players):
    game = zashiki.new_game(name, players, pack=generate(name, seed, size, additions), seed=seed)
    return play_by_plans(game, zashiki.bot(level, seed=seed, effort=200))


@pytest.mark.parametrize("name", registry.NAMES)
@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("players", [1, 2, 3, 4])
@pytest.mark.slow
def test_every_level_finishes_a_pack_with_some_additions(name, level, players):
    seed = 4 * LEVELS.index(level) + players
    additions = random.Random(seed).sample(ADDITIONS[name], len(ADDITIONS[name]) * 3 // 4)
    assert play(name, seed, "varied", additions, level, players).result


@pytest.mark.parametrize("name", registry.NAMES)
@pytest.mark.parametrize("size", ["varied", "smallest"])
@pytest.mark.parametrize(("level", "players"), [("casual", 2), ("expert", 1)])
def test_all_the_additions_at_once(name, size, level, players):
    assert play(name, 0, size, True, level, players).result
