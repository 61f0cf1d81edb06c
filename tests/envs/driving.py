"""One way to drive both kinds of environment."""

import random

import gymnasium

import zashiki.envs


def make(game, players, **settings):
    if players == 1:
        return gymnasium.make(f"zashiki/{game.title()}Solo-v0", **settings).unwrapped
    return getattr(zashiki.envs, f"{game}_v0").env(players=players, **settings)


def look(env, seat):
    """The seat's observation and mask."""
    if isinstance(env, gymnasium.Env):
        return env._episode.observe(0), env.action_masks()
    seen = env.observe(f"player_{seat}")
    return seen["observation"], seen["action_mask"]


def steps(env, seed):
    """Resets, and stops at every position of a random game. Verbs are drawn evenly, so that rare ones are played."""
    rng = random.Random(seed)
    env.reset(seed=seed)
    yield
    while (seat := env._episode.state.mover()) >= 0:
        by_verb = {}
        for action in look(env, seat)[1].nonzero()[0]:
            by_verb.setdefault(env.moves[action].split()[0], []).append(action)
        env.step(rng.choice(rng.choice(list(by_verb.values()))))
        yield


def replay(env, game):
    """Brings the environment to the game's position."""
    env.reset(options={"deal": game.record()["deal"]})
    for _, move in game.moves:
        env.step(env.moves.index(move))
