"""A game for two to four, behind PettingZoo's turn-based interface."""

import operator
from collections.abc import Mapping
from typing import Any

import numpy as np
from gymnasium import spaces
from gymnasium.error import ResetNeeded
from pettingzoo import AECEnv

from zashiki.base.rng import Rng
from zashiki.envs.shared import METADATA, BaseEnv, PackSource


class TableEnv(BaseEnv, AECEnv):  # type: ignore[misc]
    def __init__(self, game: str, players: int = 2, *, pack: PackSource = None, render_mode: str | None = None) -> None:
        if players == 1:
            raise ValueError(f"players: should be 2 to 4. For one, use Gymnasium's zashiki/{game.title()}Solo-v0")
        super().__init__(game, players, pack, render_mode, {})
        self.metadata = {**METADATA, "name": f"{game}_v0", "is_parallelizable": False}
        self.possible_agents = [f"player_{seat}" for seat in range(self._encoding.rules.players)]
        self.action_spaces = {agent: spaces.Discrete(len(self._mask)) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=self._observation_box(), action_mask=spaces.Box(0, 1, self._mask.shape, np.int8)
            )
            for agent in self.possible_agents
        }
        self._next_seed: str | None = None

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> "spaces.Discrete[np.int64]":
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: Mapping[str, Any] | None = None) -> None:
        """A seed deals as it does in `new_game`, and fixes the deals of the unseeded resets that follow."""
        rng = Rng(self._next_seed if seed is None else operator.index(seed))
        self._begin(rng, options)
        self._next_seed = f"{rng.next()} {rng.next()}"  # An Rng would not pickle.
        self.agents = self.possible_agents[:]
        self.agent_selection = self.agents[self._seat]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}

    def observe(self, agent: str) -> dict[str, Any]:
        seat = self.possible_agents.index(agent)
        mask = self._mask.copy() if seat == self._seat else np.zeros_like(self._mask)
        return {"observation": self._episode.observe(seat), "action_mask": mask}

    def step(self, action: Any) -> None:
        if self._current is None or not self.agents:
            raise ResetNeeded("call reset() first")
        if self.terminations[self.agent_selection] or self.truncations[self.agent_selection]:
            self._was_dead_step(action)
            return
        ending = self._act(action)
        self.agent_selection = self.agents[self._seat]
        if ending:
            self.rewards = dict(zip(self.agents, ending.rewards, strict=True))
            self._cumulative_rewards = dict(self.rewards)
            self.terminations = dict.fromkeys(self.agents, not ending.truncated)
            self.truncations = dict.fromkeys(self.agents, ending.truncated)
            self.infos = dict(zip(self.agents, ending.infos, strict=True))
