import pickle

import gymnasium
import numpy as np
import pytest
from gymnasium.error import ResetNeeded
from gymnasium.utils.env_checker import check_env

import zashiki
from tests.envs.driving import look, make, replay
from tests.support.own_bots import Spy
from zashiki.bots.player import seed_from_view

OWN = "tests.support.own_bots"
each_game = pytest.mark.parametrize("game", ["ukiyo", "ringyo"])


def versus(game, **settings):
    return gymnasium.make(f"zashiki/{game.title()}Versus-v0", **settings).unwrapped


def finish(env, seed):
    """Plays an episode at random. Returns each step's outcome."""
    env.reset(seed=seed)
    env.action_space.seed(1)
    outcomes = []
    while not outcomes or not outcomes[-1][2]:
        outcomes.append(env.step(env.action_space.sample(env.action_masks())))
    return outcomes


@pytest.mark.filterwarnings("error")
@each_game
def test_gymnasiums_checks_pass(game):
    check_env(versus(game, rivals="random", seat=1), skip_render_check=True)


@pytest.mark.parametrize(
    ("rivals", "seat"), [("casual", 1), (["random", "casual", "random"], 2), (["random"], 0), ("strong", 0)]
)
@each_game
def test_the_agent_plays_its_seat_alone_and_is_paid_for_it(game, rivals, seat):
    env = versus(game, rivals=rivals, seat=seat, render_mode="ansi")
    *during, (observation, reward, _, truncated, info) = finish(env, 7)
    played = env.game()
    assert played.record()["deal"] == zashiki.new_game(game, played.players, seed=7).record()["deal"]
    assert sum(mover == seat for mover, _ in played.moves) == len(during) + 1
    assert {outcome[1] for outcome in during} == {0}
    winners = played.result.winners
    assert (reward, truncated, info["score"]) == ((seat in winners) / len(winners), False, played.result.scores[seat])
    replay(table := make(game, played.players), played)
    assert np.array_equal(observation, look(table, seat)[0])
    assert env.render() == played.view(seat).to_text()
    with pytest.raises(ResetNeeded):
        env.step(0)


def test_the_rivals_are_the_bots_named():
    env = versus("ukiyo", rivals=f"{OWN}:Flat(width=3)")
    finish(env, 1)
    game = env.game()
    ply = [seat for seat, _ in game.moves].index(1)
    assert game.moves[ply][1] == game.after(ply).legal_moves(1)[3]


def test_a_win_pays_one():
    env = versus("ukiyo", rivals="random", seat=1)
    assert {finish(env, seed)[-1][1] for seed in range(12)} == {0, 1}


def test_a_seed_repeats_the_episodes_that_follow_and_a_pickle_goes_on_alike():
    def games(env):
        return [finish(env, seed) and env.game().moves for seed in (3, None)]

    env = versus("ukiyo")
    first = games(env)
    assert first == games(env) == games(pickle.loads(pickle.dumps(env)))
    assert first[0] != first[1]


def test_a_rivals_seed_comes_from_its_view_and_the_episodes_number(monkeypatch):
    monkeypatch.setattr(Spy, "seeds", [])
    env = versus("ukiyo", rivals=f"{OWN}:Spy")
    own = [1, 2, 3, 4, 5, 6, 7]
    for seed, agents in [(1, range(8, 15)), (2, range(10, 17)), (None, range(8, 15))]:
        env.reset(seed=seed, options={"deal": {"first": 1, "hands": [list(agents), own]}})
    first = seed_from_view(env.game().after(0).view(1))
    assert Spy.seeds == [first, first, first + 1]


def test_a_masked_action_ends_the_episode():
    env = versus("ukiyo", seat=1)
    env.reset(seed=1)
    _, reward, terminated, _, info = env.step(0)
    assert (reward, terminated, info["illegal"]) == (-1, True, True)


def test_a_faulty_rival_is_named_and_ends_the_episode():
    env = versus("ringyo", rivals=f"{OWN}:Faulty(move='done')")
    env.reset(seed=1)
    with pytest.raises(ValueError, match=r"Faulty\(move='done'\) played an illegal move"):
        env.step(env.moves.index("diplomat 1"))
    with pytest.raises(ResetNeeded):
        env.step(0)


@pytest.mark.parametrize(
    ("settings", "complaint"),
    [
        ({"rivals": []}, "rivals: should name 1 to 3 bots"),
        ({"rivals": ["club"] * 4}, "rivals: should name 1 to 3 bots"),
        ({"rivals": 2}, "rivals: should name 1 to 3 bots"),
        ({"rivals": "wizard"}, "'wizard' is neither a level"),
        ({"seat": 2}, "seat: should be from 0 to 1"),
    ],
)
def test_a_bad_set_up_is_refused(settings, complaint):
    with pytest.raises(ValueError, match=complaint):
        versus("ukiyo", **settings)
