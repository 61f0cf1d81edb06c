import copy
import os
import pickle
import subprocess
import sys
import warnings
from itertools import islice
from pathlib import Path

import gymnasium
import numpy as np
import pytest
from gymnasium.error import ResetNeeded
from gymnasium.utils.env_checker import check_env

import zashiki
from tests.envs.driving import look, make, steps
from zashiki.envs.ringyo import RingyoEncoding

with warnings.catch_warnings(action="ignore", category=DeprecationWarning):  # It imports its own old connect_four_v3.
    from pettingzoo.test import api_test, seed_test

GAMES = ("ukiyo", "ringyo")
each_game = pytest.mark.parametrize("game", GAMES)
each_interface = pytest.mark.parametrize("players", [1, 2])


# It advises against a mask beside the observation in every game but its own.
@pytest.mark.filterwarnings("ignore:Observation (is not a NumPy|space for each agent)")
@pytest.mark.parametrize("players", [2, 3, 4])
@each_game
def test_pettingzoos_checks_pass(game, players):
    api_test(make(game, players), num_cycles=100)
    seed_test(lambda: make(game, players), num_cycles=20)


@pytest.mark.filterwarnings("error")
@each_game
def test_gymnasiums_checks_pass(game):
    check_env(make(game, 1))


@each_interface
@each_game
def test_an_episode_is_the_game_that_its_seed_deals_and_pays_its_winners(game, players):
    env = make(game, players)
    for _ in steps(env, 7):
        pass
    played, again = env.game(), make(game, players)
    assert played.record()["deal"] == zashiki.new_game(game, players, seed=7).record()["deal"]
    again.reset(seed=7)
    outcomes = [again.step(env.moves.index(move)) for _, move in played.moves]
    winners, scores = played.result.winners, played.result.scores
    if players == 1:
        assert [outcome[1:4] for outcome in outcomes[-2:]] == [(0, False, False), (len(winners), True, False)]
        assert outcomes[-1][4]["score"] == scores[0]
        assert np.array_equal(outcomes[-1][0], look(env, 0)[0])
        return
    for agent in again.agent_iter():
        seat = again.possible_agents.index(agent)
        assert again.last()[1:] == ((seat in winners) / len(winners), True, False, {"score": scores[seat]})
        again.step(None)


def test_a_solo_win_returns_one():
    env = make("ukiyo", 1, tasks=[1])
    env.reset(seed=1)
    rewards = [env.step(env.moves.index(move))[1] for move in zashiki.solve(env.game(), effort=10**6).moves]
    assert rewards == [0] * 14 + [1]


def fingerprints(seed):
    """Of each environment's first episode, and of the deal that follows it."""
    found = []
    for env in (make(game, players) for game in GAMES for players in (1, 2)):
        seen = sum(int(look(env, 0)[0].nonzero()[0].sum()) for _ in steps(env, seed))
        env.reset()
        found += [seen, str(env.game().record()["deal"])]
    return found


def test_a_seed_gives_one_episode_in_every_process_and_another_seed_another():
    code = "from tests.envs.test_interfaces import fingerprints; print(ascii(fingerprints(3)))"
    settings = {"cwd": Path(__file__).parents[2], "env": os.environ | {"PYTHONHASHSEED": "17"}, "text": True}
    ours = fingerprints(3)
    assert subprocess.check_output([sys.executable, "-c", code], **settings).splitlines()[-1] == ascii(ours)
    assert all(one != other for one, other in zip(ours, fingerprints(4), strict=True))


@each_interface
def test_unseeded_resets_deal_anew(players):
    env, deals = make("ringyo", players), set()
    for seed in (None, None, 1, None, None):
        env.reset(seed=seed)
        deals.add(str(env.game().record()["deal"]))
    assert len(deals) == 5


@each_game
def test_an_illegal_action_forfeits(game):
    solo, table = make(game, 1), make(game, 3)
    before, _ = solo.reset(seed=1)
    after, reward, terminated, truncated, info = solo.step(0)
    assert (reward, terminated, truncated, info["illegal"], info["action_mask"].any()) == (-1, True, False, True, False)
    assert np.array_equal(before, after)

    table.reset(seed=1)
    offender = table.agent_selection
    table.step(0)
    assert table.game().moves == ()
    for agent in table.agent_iter():
        assert table.last()[1:] == (-(agent == offender), True, False, {"illegal": agent == offender})
        table.step(None)
    for env in (solo, table):
        with pytest.raises(ResetNeeded):
            env.step(0)


@each_interface
@pytest.mark.parametrize("action", [-1, 5185, None, 1.0, "pass"])
def test_what_is_no_action_is_refused_and_changes_nothing(players, action):
    env = make("ukiyo", players)
    env.reset(seed=1)
    with pytest.raises(ValueError, match="a whole number from 0 to 5184"):
        env.step(action)
    assert any(look(env, seat)[1].any() for seat in range(players))


def test_a_game_that_goes_on_too_long_is_truncated(monkeypatch):
    monkeypatch.setattr(RingyoEncoding, "longest_game", lambda _: 1)
    solo, table = make("ringyo", 1), make("ringyo", 2)
    for env in (solo, table):
        env.reset(seed=1)
    assert solo.step(solo.moves.index("diplomat 1"))[1:4] == (0, False, True)
    table.step(table.moves.index("diplomat 1"))
    assert table.last()[1:4] == (0, False, True)


@pytest.mark.parametrize(
    ("players", "settings", "cause"),
    [
        (5, {}, "players"),
        (2, {"render_mode": "film"}, "render_mode"),
        (2, {"pack": {"game": "ukiyo"}}, "cards"),
        (1, {"challenge": 999}, "no challenge 999"),
        (1, {"seed": 1}, "'seed' is not an option of Ukiyo"),
    ],
)
def test_a_bad_set_up_is_refused(players, settings, cause):
    with pytest.raises(ValueError, match=cause):
        make("ukiyo", players, **settings)


def test_one_player_is_sent_to_gymnasium():
    with pytest.raises(ValueError, match="zashiki/RingyoSolo-v0"):
        zashiki.envs.ringyo_v0.env(players=1)


@each_interface
@each_game
def test_a_copy_plays_on_by_itself(game, players):
    env = make(game, players)
    list(islice(steps(env, 1), 5))
    seat = env.game().to_move[0]
    before = look(env, seat)
    for other in (copy.deepcopy(env), pickle.loads(pickle.dumps(env))):
        assert all(map(np.array_equal, look(other, seat), before))
        other.step(before[1].argmax())
        assert other.game().moves[:-1] == env.game().moves
    assert all(map(np.array_equal, look(env, seat), before))


def test_vector_environments_carry_the_masks():
    envs = gymnasium.make_vec("zashiki/UkiyoSolo-v0", 3, tasks=[1])
    _, info = envs.reset(seed=1)
    for _ in range(15):
        _, rewards, terminated, _, info = envs.step(info["action_mask"].argmax(axis=1))
    assert terminated.all()
    assert rewards.min() >= 0


@each_game
def test_rendering_shows_the_seat_to_move(game):
    text, film = make(game, 2, render_mode="ansi"), make(game, 2, render_mode="rgb_array")
    frames = [film.render() for _ in islice(steps(film, 1), 2)]
    assert {(frame.shape, frame.dtype.name) for frame in frames} == {((640, len(frames[0][0]), 3), "uint8")}
    assert (frames[0] != frames[1]).any()
    for _ in islice(steps(text, 1), 3):
        assert text.render() == text.game().view(text.game().to_move[0]).to_text()


def test_a_frame_shows_the_card_where_it_was_laid():
    env = make("ukiyo", 1, render_mode="rgb_array")
    env.reset(seed=1)
    card = env.game().view(0).hand[0]
    env.step(env.action_masks().argmax())
    tints = {"C": "c9dbee", "S": "fbdfda", "A": "cfdba9", "B": "fbecb4"}
    frame = env.render()  # Cells are 52 pixels across, and the corner of 0,0 is at 226,300.
    corners = [[bytes(frame[300 + 52 * y + 44, 226 + 52 * x + 6]).hex() for x in range(3)] for y in range(2)]
    assert corners == [[tints[letter] for letter in row] for row in env.game().view(0).pack.card(card).face]


@pytest.mark.parametrize(
    ("game", "made_with", "options"),
    [
        ("ukiyo", {}, {"challenge": 18}),
        ("ukiyo", {"challenge": 2}, {"tasks": [3, 9]}),
        ("ukiyo", {"tasks": [1]}, {"challenge": 5}),
        ("ringyo", {}, {"hard": True}),
        ("ringyo", {"hard": True}, {"hard": False}),
    ],
)
def test_reset_honours_the_games_options_for_one_episode_and_ignores_other_keys(game, made_with, options):
    env = make(game, 1, **made_with)
    observation, _ = env.reset(seed=4, options={**options, "colour": "red"})
    assert env.game().record() == zashiki.new_game(game, seed=4, **options).record()
    assert (observation == make(game, 1, **options).reset(seed=4)[0]).all()
    env.reset(seed=4)
    assert env.game().record() == zashiki.new_game(game, seed=4, **made_with).record()


def test_a_refused_reset_leaves_the_episode_as_it_was():
    env = make("ukiyo", 1)
    env.reset(seed=4)
    for options, cause in (({"challenge": 99}, "there is no challenge 99"), ({"deal": {"deck": []}}, "deal")):
        with pytest.raises(ValueError, match=cause):
            env.reset(options=options)
        assert env.game().record() == zashiki.new_game("ukiyo", seed=4).record()
