"""What the PettingZoo and Gymnasium environments share."""

import operator
from collections.abc import Mapping
from io import BytesIO
from typing import Any, NamedTuple

import numpy as np
from gymnasium import spaces
from gymnasium.error import ResetNeeded
from PIL import Image
from resvg_py import svg_to_bytes

from zashiki.base.rng import Rng
from zashiki.core.game import Game
from zashiki.core.pack import Pack
from zashiki.envs.episode import Episode
from zashiki.envs.games import encode
from zashiki.envs.layout import Observation
from zashiki.formats import files
from zashiki.formats.validation import quote

PackSource = Pack | files.Source | None
METADATA: dict[str, Any] = {"render_modes": ["ansi", "rgb_array"], "render_fps": 2}
ILLEGAL_REWARD = -1.0
"""Less than a loss returns, so that giving up never pays."""


class Ending(NamedTuple):
    """How an episode ended, with a reward and an `info` for each seat."""

    rewards: list[float]
    infos: list[dict[str, Any]]
    truncated: bool = False


class BaseEnv:
    def __init__(self, game: str, players: int, pack: PackSource, mode: str | None, options: Mapping[str, Any]) -> None:
        if mode not in (None, *METADATA["render_modes"]):
            raise ValueError(f"render_mode: should be 'ansi', 'rgb_array' or None, not {quote(mode)}")
        self.render_mode = mode
        self._encoding = encode(game, players, pack, options)
        self._current: Episode | None = None
        self._seat = 0
        """The seat to move, or at the end the one that moved last."""
        self._mask = np.zeros(len(self._encoding.moves), np.int8)

    @property
    def moves(self) -> tuple[str, ...]:
        """The move that each action stands for."""
        return self._encoding.texts

    def game(self) -> Game:
        """A copy of the game so far, including every secret."""
        return self._episode.game().copy()

    def unpack(self, observation: Observation) -> dict[str, Observation]:
        """The fields of an observation, or of a batch of them, by name and in their own shapes."""
        return self._encoding.layout.unpack(observation)

    def render(self) -> Any:
        """The table as the seat to move sees it."""
        if self.render_mode is None:
            return None
        view = self._episode.view(self._seat)
        if self.render_mode == "ansi":
            return view.to_text()
        return np.array(Image.open(BytesIO(svg_to_bytes(svg_string=view.to_svg()))).convert("RGB"))

    def close(self) -> None:
        """There is no window or process to close."""

    @property
    def _episode(self) -> Episode:
        if self._current is None:
            raise ResetNeeded("call reset() first")
        return self._current

    def _observation_box(self) -> Any:
        return spaces.Box(np.float32(0), self._encoding.layout.highest, dtype=np.float32)

    def _begin(self, rng: Rng, options: Mapping[str, Any] | None) -> None:
        """Starts an episode. The game's own options, such as `challenge`, hold for this one only."""
        encoding, given = self._encoding, {key: value for key, value in (options or {}).items() if value is not None}
        own = {key: given[key] for key in encoding.rules.options_model.model_fields if key in given}
        if own and encoding.rules.players == 1:
            encoding = encoding.with_options(own)
        deal = encoding.rules.read_deal(given["deal"]) if "deal" in given else encoding.rules.deal(rng)
        self._current = Episode(encoding)
        self._current.start(deal)
        self._mask.fill(0)
        self._next_turn()

    def _act(self, action: Any) -> Ending | None:
        episode, moves = self._episode, self._episode.encoding.moves
        try:
            index = operator.index(action)
        except TypeError:
            index = -1
        if not 0 <= index < len(moves):
            raise ValueError(f"an action is a whole number from 0 to {len(moves) - 1}, not {quote(action)}")
        seats, state, is_legal = range(self._encoding.rules.players), episode.state, self._mask[index]
        assert state is not None
        self._mask.fill(0)
        if not is_legal:
            rewards = [ILLEGAL_REWARD if seat == self._seat else 0.0 for seat in seats]
            return Ending(rewards, [{"illegal": seat == self._seat} for seat in seats])
        episode.play(self._seat, moves[index])
        if episode.is_over():
            return Ending(episode.returns(), [{"score": state.score(seat)} for seat in seats])
        if episode.is_too_long():
            return Ending(episode.returns(), [{} for _ in seats], truncated=True)
        self._next_turn()
        return None

    def _next_turn(self) -> None:
        """Selects the seat to move, and marks its legal actions in the mask, which must be clear."""
        state = self._episode.state
        assert state is not None
        self._seat = state.mover()
        self._mask[self._episode.encoding.number(state.moves(self._seat))] = 1
