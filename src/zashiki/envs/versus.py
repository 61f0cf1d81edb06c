"""One seat of a game against bots, behind Gymnasium's interface."""

from collections.abc import Sequence
from typing import Any

from zashiki.bots.entrants import BotError, entrant, play_move
from zashiki.bots.player import Bot, seed_from_view
from zashiki.core.ruleset import MAX_PLAYERS
from zashiki.envs.layout import Observation
from zashiki.envs.shared import Ending, PackSource
from zashiki.envs.solo import SeatEnv
from zashiki.formats.validation import quote


class VersusEnv(SeatEnv):
    def __init__(
        self,
        game: str,
        *,
        rivals: str | Sequence[str] = "casual",
        seat: int = 0,
        pack: PackSource = None,
        render_mode: str | None = None,
    ) -> None:
        names = [rivals] if isinstance(rivals, str) else rivals
        if not isinstance(names, Sequence) or not 1 <= len(names) < MAX_PLAYERS:
            raise ValueError(f"rivals: should name 1 to {MAX_PLAYERS - 1} bots, as in ['club'], not {quote(rivals)}")
        if seat not in range(len(names) + 1):
            raise ValueError(f"seat: should be from 0 to {len(names)}, not {quote(seat)}")
        super().__init__(game, len(names) + 1, pack, render_mode, {})
        self._own_seat = int(seat)
        others = (other for other in range(len(names) + 1) if other != seat)
        self._rivals = dict(zip(others, map(entrant, names), strict=True))
        self._bots: dict[int, Bot] = {}
        self._episodes = 0
        """Since the last seeded reset."""

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        self._bots, self._episodes = {}, self._episodes + 1 if seed is None else 0
        return super().reset(seed=seed, options=options)

    def _play_rivals(self) -> Ending | None:
        self._playing = False  # It stays so if a rival fails, or ends the episode.
        try:
            while (seat := self._seat) != self._own_seat:
                for move in self._plan(seat):
                    if ending := self._act(self._episode.encoding.actions[move]):
                        return ending
                    if self._seat != seat:
                        break
        finally:
            self._seat = self._own_seat  # `render` must never draw a rival's view.
        self._playing = True
        return None

    def _plan(self, seat: int) -> list[int]:
        game, rival = self.game(), self._rivals[seat]
        view, known = game.view(seat), len(game.moves)
        try:
            if seat not in self._bots:  # The episode's number varies a rival's luck, and tells it nothing of the deal.
                self._bots[seat] = rival.bot(seed_from_view(view) + self._episodes)
            for move in self._bots[seat].plan(view):
                play_move(game.play, seat, move)
        except BotError as failure:
            raise ValueError(f"{rival.name} {failure}") from failure
        return [self._episode.encoding.rules.parse(move) for _, move in game.moves[known:]]
