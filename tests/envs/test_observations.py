import doctest
import random
import re
from itertools import islice
from pathlib import Path

import numpy as np
import pytest

from tests.envs import from_views
from tests.envs.driving import look, make, replay, steps
from tests.support.packs import generate
from tests.support.secrets import twin

GAMES = ("ukiyo", "ringyo")
ROOT = Path(__file__).parents[2]
PAGE = (ROOT / "docs/research.md").read_text(encoding="utf-8")
REFERENCE = (ROOT / "src/zashiki/envs/README.md").read_text(encoding="utf-8")


def check_against_views(env, players, seed, every=1):
    def check(seat):
        game = env.game()
        view, (observation, mask) = game.view(seat), look(env, seat)
        found, wanted = env.unpack(observation), from_views.fields(view, env.moves, game.pack)
        assert found.keys() == wanted.keys()
        for name, array in found.items():
            assert array.tolist() == np.array(wanted[name], float).tolist(), name
        legal = view.legal_moves if game.to_move[:1] == [seat] else ()
        assert sorted(env.moves[action] for action in mask.nonzero()[0]) == sorted(legal)

    for number, _ in enumerate(islice(steps(env, seed), 400)):
        if number % every == 0:
            check(number // every % players)
    check(0)


@pytest.mark.parametrize("players", [1, 2, 3, 4])
@pytest.mark.parametrize("game", GAMES)
def test_an_observation_is_the_view_and_the_mask_is_its_legal_moves(game, players):
    check_against_views(make(game, players), players, players)


@pytest.mark.parametrize(("size", "players"), [("varied", 1), ("varied", 3), ("smallest", 2), ("largest", 2)])
@pytest.mark.parametrize("game", GAMES)
def test_so_too_on_packs_with_every_addition(game, size, players):
    env = make(game, players, pack=generate(game, players, size, additions=True))
    check_against_views(env, players, 1, every={"largest": 41, "varied": 3}.get(size, 1) if game == "ringyo" else 1)


@pytest.mark.parametrize("players", [1, 2])
def test_actions_and_observations_mean_the_same_whichever_boards_are_dealt(players):
    env, dealt = make("ringyo", players, pack=generate("ringyo", 1, "dealt", additions=True)), set()
    moves = env.moves
    for seed in range(4):
        check_against_views(env, players, seed, every=17)
        dealt.add(env.game().view(0).setup)
        assert env.moves == moves
    assert len({each.province for each in dealt}) > 1 < len({each.structure_board for each in dealt})


@pytest.mark.parametrize("players", [1, 3])
@pytest.mark.parametrize("game", GAMES)
def test_twin_deals_look_the_same(game, players):
    env, other, rng, told_apart = make(game, players), make(game, players), random.Random(1), 0
    for number, _ in enumerate(steps(env, 5)):
        if number < 12 or number % 23 == 0:
            seat = rng.randrange(players)
            double = twin(env.game(), seat, rng)
            replay(other, double)
            assert all(map(np.array_equal, look(env, seat), look(other, seat)))
            told_apart += double.record() != env.game().record()
    assert told_apart > 8


@pytest.mark.parametrize("game", GAMES)
def test_the_page_lists_every_field_in_order_with_its_shape(game):
    section = re.search(rf"### {game[:-1]}[oō] observations(.*?)(\n#|\Z)", REFERENCE, re.DOTALL | re.IGNORECASE)[1]
    listed = dict(re.findall(r"^\| `(\w+)` \| ([^|]*?) \|", section, re.MULTILINE))
    for players in (1, 2, 3, 4):
        env = make(game, players)
        next(steps(env, 0))
        fields, axes = env.unpack(look(env, 0)[0]), {"P": str(players)}
        assert [name for name in listed if name in fields] == list(fields)
        for name, array in fields.items():
            for axis, length in zip(listed[name].split(" × "), array.shape or (1,), strict=True):
                assert (axis if axis.isdigit() else axes.setdefault(axis, str(length))) == str(length), name


def test_the_pages_examples_run():
    results = doctest.DocTestRunner().run(doctest.DocTestParser().get_doctest(PAGE, {}, "research.md", None, 0))
    assert results.attempted
    assert not results.failed


def test_ukiyos_actions_follow_the_pages_formula():
    moves = make("ukiyo", 2).moves
    assert moves[0] == "pass"
    assert moves[1 + 324 * (7 - 1) + 81 * 3 + 9 * (-2 + 4) + (1 + 4)] == "place 7 1,-2 270"


def test_a_batch_unpacks_and_a_wrong_array_is_refused():
    env = make("ukiyo", 1)
    observation, _ = env.reset(seed=1)
    assert env.unpack(np.stack([observation] * 3))["tableau"].shape == (3, 4, 10, 10)
    with pytest.raises(ValueError, match="an array of 483 numbers"):
        env.unpack(observation[1:])
