"""One seat behind Gymnasium's interface, and the solo games."""

from collections.abc import Mapping
from typing import Any

import gymnasium
import numpy as np
from gymnasium.error import ResetNeeded
from numpy.typing import NDArray

from zashiki.base.rng import Rng
from zashiki.envs.layout import Observation
from zashiki.envs.shared import METADATA, BaseEnv, Ending, PackSource


class SeatEnv(BaseEnv, gymnasium.Env[Observation, np.int64]):
    metadata = METADATA
    _own_seat = 0

    def __init__(self, game: str, players: int, pack: PackSource, mode: str | None, options: Mapping[str, Any]) -> None:
        super().__init__(game, players, pack, mode, options)
        self.observation_space = self._observation_box()
        self.action_space = gymnasium.spaces.Discrete(len(self._mask))
        self._playing = False

    def action_masks(self) -> NDArray[np.int8]:
        """The legal actions, under the name that sb3-contrib looks for."""
        return self._mask.copy()

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """A seed deals as it does in `new_game`, and fixes the deals of the unseeded resets that follow."""
        super().reset(seed=seed)
        self._begin(Rng(int(self.np_random.integers(2**63)) if seed is None else seed), options)
        self._playing = True
        self._play_rivals()
        return self._episode.observe(self._own_seat), {"action_mask": self.action_masks()}

    def step(self, action: np.int64) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        if not self._playing:
            raise ResetNeeded("call reset() first")
        ending, seat = self._act(action) or self._play_rivals(), self._own_seat
        observation, info = self._episode.observe(seat), {"action_mask": self.action_masks()}
        if ending is None:
            return observation, 0.0, False, False, info
        self._playing = False
        return observation, ending.rewards[seat], not ending.truncated, ending.truncated, info | ending.infos[seat]

    def _play_rivals(self) -> Ending | None:
        """Plays the other seats until the agent is to move, or the episode ends."""
        return None


class SoloEnv(SeatEnv):
    def __init__(self, game: str, *, pack: PackSource = None, render_mode: str | None = None, **options: Any) -> None:
        super().__init__(game, 1, pack, render_mode, options)
