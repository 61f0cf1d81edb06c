"""Trains MaskablePPO on solo Ukiyo, and compares it with random play on deals that it has not seen.

    pip install '.[research]' sb3-contrib
    python examples/maskable_ppo.py

To learn in minutes on one core, it plays the easiest game: the only task is the standard pack's card 1, a full grid.
In training it is also paid for each cell that it fills. The comparison counts only wins.
"""

import gymnasium
import numpy as np
import torch
from sb3_contrib import MaskablePPO
from stable_baselines3.common.env_util import make_vec_env

import zashiki.envs  # noqa: F401

STEPS, GAMES = 150_000, 1000
PLACEMENTS = 4 * 9 * 9
UNSEEN_SEEDS = range(10**6, 10**6 + GAMES)


class FillTheGrid(gymnasium.Wrapper):
    """Only one card can be placed at a time, so an action need say only where, and what is learnt holds for all."""

    def __init__(self):
        super().__init__(gymnasium.make("zashiki/UkiyoSolo-v0", tasks=[1]))
        self.action_space = gymnasium.spaces.Discrete(PLACEMENTS)
        self.observation_space = gymnasium.spaces.Box(0, 1, (100,))

    def action_masks(self):
        return self.unwrapped.action_masks()[1:].reshape(16, PLACEMENTS)[self.card]

    def look(self, observation):
        fields = self.unwrapped.unpack(observation)
        self.card, self.filled = fields["hand"].argmax(), fields["tableau"].sum(axis=0).ravel()
        return self.filled

    def reset(self, **settings):
        observation, info = self.env.reset(**settings)
        return self.look(observation), info

    def step(self, action):
        before = self.filled.sum()
        observation, won, terminated, truncated, _ = self.env.step(1 + self.card * PLACEMENTS + action)
        filled = self.look(observation)
        return filled, won + (filled.sum() - before) / 6, terminated, truncated, {"won": won == 1}


def report(name, choose):
    env, wins = FillTheGrid(), 0
    for seed in UNSEEN_SEEDS:
        observation, over = env.reset(seed=seed)[0], False
        while not over:
            observation, _, over, _, info = env.step(choose(observation, env.action_masks()))
        wins += info["won"]
    centre = (wins + 1.96**2 / 2) / (GAMES + 1.96**2)  # Wilson's interval.
    margin = 1.96 * (wins * (GAMES - wins) / GAMES + 1.96**2 / 4) ** 0.5 / (GAMES + 1.96**2)
    low, high = centre - margin, centre + margin
    print(f"{name} wins {wins / GAMES:.1%} of {GAMES} games (95% interval {low:.1%} to {high:.1%})", flush=True)


if __name__ == "__main__":
    torch.set_num_threads(1)
    luck = np.random.default_rng(0)
    report("Random", lambda _, mask: luck.choice(np.flatnonzero(mask)))
    envs = make_vec_env(FillTheGrid, 32, seed=0)
    model = MaskablePPO(
        "MlpPolicy", envs, learning_rate=2e-3, n_steps=60, batch_size=480, n_epochs=4, gamma=0.7, seed=0
    )
    model.learn(STEPS)
    report(
        "MaskablePPO", lambda observation, mask: model.predict(observation, action_masks=mask, deterministic=True)[0]
    )
