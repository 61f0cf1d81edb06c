"""The players of a match: Zashiki's levels, its plain ISMCTS, and OpenSpiel's Python ISMCTS."""

import time
from dataclasses import dataclass
from functools import cache

import zashiki
from zashiki.base.rng import Rng
from zashiki.bots import LEVELS
from zashiki.core.view import rules_of, sample_state
from zashiki.search import ismcts
from zashiki.search.budget import Budget

KINDS = (*LEVELS, "ismcts", "openspiel")


@dataclass(frozen=True)
class Entrant:
    """Written as a kind, or as `expert:0.1` (seconds a decision), `expert:5000e` (effort) or `ismcts:10x`.

    The last thinks ten times as long over a whole game as the first entrant does.
    """

    kind: str
    seconds: float | None = None
    effort: int | None = None
    ratio: float | None = None

    @classmethod
    def parse(cls, text):
        kind, _, limit = text.partition(":")
        if kind not in KINDS or (not limit and kind not in LEVELS):
            raise ValueError(text)
        if limit.endswith("e"):
            return cls(kind, effort=int(limit[:-1]))
        if limit.endswith("x"):
            return cls(kind, ratio=float(limit[:-1]))
        return cls(kind, seconds=float(limit) if limit else None)

    def bot(self, seed, seconds=None, pack=None):
        """`seconds` stands in for a ratio; `pack` is the path that the game was given."""
        seconds = seconds if self.ratio else self.seconds
        if self.kind == "ismcts":
            return PlainIsmcts(seed, seconds, self.effort)
        if self.kind == "openspiel":
            return OpenSpielIsmcts(seed, seconds, self.effort, pack)
        return zashiki.bot(self.kind, seed, seconds=seconds, effort=self.effort)


class PlainIsmcts(zashiki.Bot):
    def __init__(self, seed, seconds, effort):
        self.rng = Rng(seed)
        self.limits = seconds, effort

    def choose(self, view):
        if len(view.legal_moves) == 1:
            return view.legal_moves[0]
        state = sample_state(view, self.rng)
        return rules_of(view).spell(ismcts.search(state, view.seat, Budget(*self.limits), self.rng))


class OpenSpielIsmcts(zashiki.Bot):
    """As OpenSpiel ships it, with UCT and the move most visited. Setting up its position is not charged to it."""

    def __init__(self, seed, seconds, effort, pack):
        self.seed, self.seconds, self.effort, self.pack = seed, seconds, effort, pack
        self.rng = Rng(seed)
        self.uncharged = 0.0

    def choose(self, view):
        from zashiki.envs.episode import redeal_actions

        start = time.perf_counter()
        options = view.options.model_dump(exclude_none=True).items()
        game = _spiel_game(view.game, view.players, str(self.pack or ""), tuple(options))
        state = game.new_initial_state()
        for action in redeal_actions(game.encoding, view, self.rng):
            state.apply_action(action)
        state.episode.view(view.seat)  # Its resampler will find this cached.
        searcher = self._searcher(game)
        self.uncharged += time.perf_counter() - start
        return state.action_to_string(view.seat, searcher.step(state))

    def _searcher(self, game):
        import numpy as np
        from open_spiel.python.algorithms import ismcts as spiel
        from open_spiel.python.algorithms.mcts import RandomRolloutEvaluator

        from zashiki.envs.openspiel import resampler

        seconds = self.seconds

        class Timed(spiel.ISMCTSBot):
            """It counts only simulations, so the clock ends its loop by an exception."""

            def run_search(self, state):
                self.deadline = time.perf_counter() + (seconds or float("inf"))
                try:
                    return super().run_search(state)
                except TimeoutError:
                    return self.get_final_policy(state, self._root_node)

            def sample_root_state(self, state):
                if self._root_node.total_visits > 0 and time.perf_counter() > self.deadline:
                    raise TimeoutError
                return super().sample_root_state(state)

        luck = np.random.RandomState(self.rng.next())
        searcher = Timed(
            game,
            RandomRolloutEvaluator(random_state=luck),
            uct_c=ismcts.EXPLORATION,
            max_simulations=max(self.effort or 10**9, 2),
            random_state=luck,
            final_policy_type=spiel.ISMCTSFinalPolicyType.MAX_VISIT_COUNT,
            child_selection_policy=spiel.ChildSelectionPolicy.UCT,
        )
        searcher.set_resampler(resampler(self.rng.next()))
        return searcher


@cache
def _spiel_game(name, players, pack, options):
    import pyspiel

    import zashiki.envs.openspiel  # noqa: F401

    return pyspiel.load_game(f"zashiki_{name}", {"players": players, "pack": pack, **dict(options)})
