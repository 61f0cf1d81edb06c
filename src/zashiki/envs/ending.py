"""How an environment's episode ended."""

from dataclasses import dataclass
from typing import Any, Self

from zashiki.envs.episode import Episode

ILLEGAL_REWARD = -1.0
"""Less than a loss returns, so that giving up never pays."""


@dataclass(frozen=True)
class Ending:
    rewards: list[float]
    infos: list[dict[str, Any]]
    truncated: bool = False

    @classmethod
    def of(cls, episode: Episode) -> Self:
        state, rewards = episode.state, episode.returns()
        if state is None or not episode.is_over():
            return cls(rewards, [{} for _ in rewards], truncated=True)
        return cls(rewards, [{"score": state.score(seat)} for seat in range(state.players)])

    @classmethod
    def forfeit(cls, offender: int, players: int) -> Self:
        rewards = [ILLEGAL_REWARD if seat == offender else 0.0 for seat in range(players)]
        return cls(rewards, [{"illegal": seat == offender} for seat in range(players)])
