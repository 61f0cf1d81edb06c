import copy
import json
import pickle
import random
from collections import Counter
from itertools import islice

import numpy as np
import pyspiel
import pytest
from open_spiel.python.algorithms import ismcts, mcts

from tests.envs.driving import look, make, replay
from tests.support.packs import generate
from zashiki.envs.openspiel import resampler

TABLES = [(game, players) for game in ("ukiyo", "ringyo") for players in (1, 2, 4)]


def load(game, players=2, **params):
    return pyspiel.load_game(f"zashiki_{game}", {"players": players, **params})


def random_states(game, seed):
    """Each state of a random game in which a seat is to move. It is one object, changed in place."""
    rng, state = random.Random(seed), game.new_initial_state()
    while not state.is_terminal():
        if not state.is_chance_node():
            yield state
        state.apply_action(rng.choice(state.legal_actions()))


@pytest.mark.parametrize(("game", "players"), [("ukiyo", 1), ("ukiyo", 3), ("ringyo", 1)])
def test_openspiels_own_checks_pass(game, players):
    pyspiel.random_sim_test(load(game, players), num_sims=1, serialize=game == "ukiyo", verbose=False)


@pytest.mark.parametrize(("game", "players"), TABLES)
def test_a_resample_keeps_what_the_seat_knows_and_actions_are_the_legal_moves(game, players):
    resample = resampler(1)
    for number, state in enumerate(random_states(load(game, players), 1)):
        if number < 8 or number % 101 == 0:
            seat = state.current_player()
            other = resample(state, seat)
            assert other.information_state_string(seat) == state.information_state_string(seat)
            assert other.episode.view(seat) == state.episode.view(seat)
            spelt = [state.action_to_string(seat, action) for action in state.legal_actions()]
            assert sorted(spelt) == sorted(state.episode.view(seat).legal_moves)


@pytest.mark.parametrize("size", ["varied", "dealt"])
def test_a_pack_with_every_addition_is_dealt_played_and_resampled(tmp_path, size):
    (tmp_path / "pack.json").write_text(json.dumps(generate("ringyo", 1, size, additions=True)))
    verbs = set()
    for number, state in enumerate(random_states(load("ringyo", pack=str(tmp_path / "pack.json")), 1)):
        seat = state.current_player()
        verbs |= {word for action in state.legal_actions() for word in state.action_to_string(seat, action).split()}
        if number % 50 == 0:
            assert resampler(1)(state, seat).episode.view(seat) == state.episode.view(seat)
            assert pickle.loads(pickle.dumps(state)).observation_tensor(seat) == state.observation_tensor(seat)
    assert {"choose", "with"} <= verbs


def test_a_resample_owes_nothing_to_the_real_secrets():
    state = next(random_states(load("ukiyo"), 2))
    seat = state.current_player()
    twin = resampler(0)(state, seat)
    assert str(twin) != str(state)
    assert str(resampler(5)(twin, seat)) == str(resampler(5)(state, seat))
    resample = resampler(1)
    held = Counter(card for _ in range(450) for card in resample(state, seat).episode.view(1 - seat).hand)
    assert set(held) == set(state.episode.view(seat).unseen)
    assert all(310 < times < 390 for times in held.values())  # Each is in 7 of 9 hands.


def test_a_bid_is_hidden_until_the_reveal():
    start = next(random_states(load("ringyo"), 3))
    bids = [action for action in start.legal_actions() if start.action_to_string(0, action).startswith("diplomat")]
    low, high = start.child(bids[0]), start.child(bids[1])
    assert low.information_state_string(1) == high.information_state_string(1)
    assert low.information_state_string(0) != high.information_state_string(0)
    assert low.child(bids[2]).information_state_string(1) != high.child(bids[2]).information_state_string(1)


def test_an_illegal_action_is_refused():
    state = next(random_states(load("ukiyo"), 1))
    before = str(state)
    with pytest.raises(ValueError, match="not legal"):
        state.apply_action(0)
    assert str(state) == before


def test_parameters_reach_the_rules():
    assert next(random_states(load("ukiyo", 1, challenge=2), 1)).episode.view(0).options.challenge == 2
    assert next(random_states(load("ringyo", 1, hard=True), 1)).episode.view(0).options.hard
    with pytest.raises(ValueError, match="one player only"):
        load("ringyo", 2, hard=True)


@pytest.mark.parametrize("game", ["ukiyo", "ringyo"])
def test_its_python_ismcts_plays(game):
    spiel, luck = load(game), np.random.RandomState(1)
    bot = ismcts.ISMCTSBot(spiel, mcts.RandomRolloutEvaluator(random_state=luck), 1.0, 4, random_state=luck)
    bot.set_resampler(resampler(np.int64(1)))
    for state, _ in zip(random_states(spiel, 4), range(5), strict=False):
        assert bot.step(state) in state.legal_actions()


@pytest.mark.parametrize("game", ["ukiyo", "ringyo"])
def test_an_observation_tensor_is_the_environments_array(game):
    spiel, env = load(game), make(game, 2)
    assert not any(spiel.new_initial_state().observation_tensor(0))
    state = next(islice(random_states(spiel, 1), 5, None))
    replay(env, state.episode.game())
    assert [state.observation_tensor(seat) for seat in (0, 1)] == [look(env, seat)[0].tolist() for seat in (0, 1)]


@pytest.mark.parametrize("duplicate", [copy.copy, copy.deepcopy, lambda value: pickle.loads(pickle.dumps(value))])
@pytest.mark.parametrize(("name", "params"), [("ukiyo", {"challenge": 3}), ("ringyo", {"hard": True})])
def test_games_and_states_can_be_copied_and_pickled(name, params, duplicate):
    game = load(name, 1, **params)
    other = duplicate(game)
    assert (str(other), other.encoding.rules) == (str(game), game.encoding.rules)
    state = next(random_states(game, 1))
    for same in (next(random_states(other, 1)), duplicate(state)):
        assert (same.observation_string(0), same.legal_actions()) == (
            state.observation_string(0),
            state.legal_actions(),
        )
