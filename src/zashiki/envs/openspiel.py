"""Importing this registers `zashiki_ukiyo` and `zashiki_ringyo` with OpenSpiel.

Their parameters are `players`, `pack` (a path), and for solo play `challenge` or `hard`. Chance deals every card before
the first move, and at the end the winners share a return of 1.
"""

from collections.abc import Callable
from typing import Any, ClassVar

import numpy as np

try:
    import pyspiel
except ModuleNotFoundError:
    raise ModuleNotFoundError("OpenSpiel is missing. In Zashiki's folder, run: pip install '.[research]'") from None

from zashiki.base.rng import Rng
from zashiki.core.ruleset import MAX_PLAYERS
from zashiki.envs.encoding import Encoding
from zashiki.envs.episode import Episode, redeal_actions
from zashiki.envs.games import ENCODINGS, encode
from zashiki.formats.integers import plain
from zashiki.games import registry

__all__ = ["resampler"]

_CHANCE = int(pyspiel.PlayerId.CHANCE)
_TERMINAL = int(pyspiel.PlayerId.TERMINAL)


class SpielGame(pyspiel.Game):  # type: ignore[misc]
    name: ClassVar[str]

    def __init__(self, params: dict[str, Any] | None = None, encoding: Encoding[Any] | None = None) -> None:
        params = {**_parameters(self.name), **(params or {})}
        options = {key: params[key] for key, unset in ENCODINGS[self.name].options.items() if params[key] != unset}
        self.encoding = encoding or encode(self.name, params["players"], params["pack"] or None, options)
        info = pyspiel.GameInfo(
            num_distinct_actions=len(self.encoding.moves),
            max_chance_outcomes=1 + max(card for pile in self.encoding.piles for card in pile.cards),
            num_players=self.encoding.rules.players,
            min_utility=0.0,
            max_utility=1.0,
            max_game_length=self.encoding.longest_game(),
        )
        super().__init__(_game_type(self.name), info, params)

    def __reduce__(self) -> tuple[Any, ...]:
        """For pickles and copies. The encoding holds the pack, whose file may since have changed."""
        return _restore, (self.name, self.get_parameters(), self.encoding)

    def new_initial_state(self) -> "SpielState":
        return SpielState(self)

    def max_chance_nodes_in_history(self) -> int:
        return sum(pile.size for pile in self.encoding.piles)

    def make_py_observer(self, iig_obs_type: Any = None, params: dict[str, Any] | None = None) -> "SpielObserver":
        kind = iig_obs_type or pyspiel.IIGObservationType(perfect_recall=False)
        if params or not kind.public_info or kind.private_info != pyspiel.PrivateInfoType.SINGLE_PLAYER:
            raise ValueError("an observer takes no parameters, and sees what is public and one player's secrets")
        return SpielObserver(self.encoding, kind.perfect_recall)


class SpielState(pyspiel.State):  # type: ignore[misc]
    def __init__(self, game: SpielGame) -> None:
        super().__init__(game)
        self.episode = Episode(game.encoding)

    def current_player(self) -> int:
        state = self.episode.state
        if state is None:
            return _CHANCE
        seat = state.mover()
        return _TERMINAL if seat < 0 else seat

    def is_terminal(self) -> bool:
        return self.current_player() == _TERMINAL

    def chance_outcomes(self) -> list[tuple[int, float]]:
        return self.episode.chances()

    def _legal_actions(self, player: int) -> list[int]:
        return self.episode.legal_actions(player)

    def _apply_action(self, action: int) -> None:
        self.episode.apply(action)

    def _action_to_string(self, player: int, action: int) -> str:
        return f"draw {action}" if player == _CHANCE else self.episode.encoding.texts[action]

    def returns(self) -> list[float]:
        return self.episode.returns()

    def resample_from_infostate(self, player: int, sampler: Callable[[], float]) -> "SpielState":
        """A state that the player could not tell from this one, with all that it has not seen drawn evenly."""
        episode, game = self.episode, self.get_game()
        rng = Rng(repr(sampler()))
        other: SpielState = game.new_initial_state()
        if episode.state is None:  # Nobody has looked at a card yet.
            for _ in self.history():
                other.apply_action(rng.choice(list(other.episode.undrawn().elements())))
            return other
        for action in redeal_actions(episode.encoding, episode.view(player), rng):
            other.apply_action(action)
        return other

    def __str__(self) -> str:
        return str(self.episode)


class SpielObserver:
    """An information state lists the cards seen and the moves; an observation is the table, as text or an array."""

    def __init__(self, encoding: Encoding[Any], perfect_recall: bool) -> None:
        self.perfect_recall = perfect_recall
        self.tensor = None if perfect_recall else np.zeros(encoding.layout.size, np.float32)
        self.dict = {} if perfect_recall else {"observation": self.tensor}

    def set_from(self, state: SpielState, player: int) -> None:
        if self.tensor is not None:
            self.tensor[:] = 0 if state.episode.state is None else state.episode.observe(player)

    def string_from(self, state: SpielState, player: int) -> str:
        episode = state.episode
        if self.perfect_recall or episode.state is None:
            return episode.information(player)
        return episode.view(player).to_text()


def resampler(seed: int | None = None) -> Callable[[SpielState, int], SpielState]:
    """For `ISMCTSBot.set_resampler`, when a run must be repeatable."""
    rng = Rng(plain(seed))
    return lambda state, player: state.resample_from_infostate(player, lambda: rng.next() / 2**32)


def _parameters(name: str) -> dict[str, Any]:
    return {"players": 2, "pack": "", **ENCODINGS[name].options}


def _game_type(name: str) -> Any:
    kinds = pyspiel.GameType
    return kinds(
        short_name=f"zashiki_{name}",
        long_name=f"Zashiki {registry.ruleset(name).title}",
        dynamics=kinds.Dynamics.SEQUENTIAL,
        chance_mode=kinds.ChanceMode.EXPLICIT_STOCHASTIC,
        information=kinds.Information.IMPERFECT_INFORMATION,
        utility=kinds.Utility.GENERAL_SUM,  # A solo loss returns nothing.
        reward_model=kinds.RewardModel.TERMINAL,
        max_num_players=MAX_PLAYERS,
        min_num_players=1,
        provides_information_state_string=True,
        provides_information_state_tensor=False,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification=_parameters(name),
    )


def _restore(name: str, params: dict[str, Any], encoding: Encoding[Any]) -> Any:
    return _CLASSES[name](params, encoding)


_CLASSES = {name: type(f"{name.title()}Game", (SpielGame,), {"name": name}) for name in ENCODINGS}
for _name, _class in _CLASSES.items():
    pyspiel.register_game(_game_type(_name), _class)
