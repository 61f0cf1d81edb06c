"""Timed bots for the lab's arena: a quick expert, and two plain searches to measure it against.

zashiki lab arena ukiyo benchmarks.rivals:QuickExpert benchmarks.rivals:PlainIsmcts --jobs 1
"""

import json
import tempfile
import time
from functools import cache
from pathlib import Path

import zashiki
from zashiki.base.rng import Rng
from zashiki.core.view import rules_of, sample_state
from zashiki.search import ismcts
from zashiki.search.budget import Budget

PLAN_SECONDS = 0.02
# The expert plans several Ringyō moves at once, and the searches choose one at a time.
MOVES_A_PLAN = {"ukiyo": 1, "ringyo": 3}


class QuickExpert(zashiki.Bot):
    def __init__(self, seed):
        self.expert = zashiki.bot("expert", seed, seconds=PLAN_SECONDS)

    def choose(self, view):
        return self.expert.choose(view)

    def plan(self, view):
        return self.expert.plan(view)


class PlainIsmcts(zashiki.Bot):
    """Our own ISMCTS, with about ten times the quick expert's time over a game."""

    def __init__(self, seed):
        self.rng = Rng(seed)

    def choose(self, view):
        if len(view.legal_moves) == 1:
            return view.legal_moves[0]
        state, budget = sample_state(view, self.rng), Budget(10 * PLAN_SECONDS / MOVES_A_PLAN[view.game])
        return rules_of(view).spell(ismcts.search(state, view.seat, budget, self.rng))


class OpenSpielIsmcts(zashiki.Bot):
    """OpenSpiel's Python ISMCTS, with about the quick expert's time. Setting up its position is not counted."""

    def __init__(self, seed):
        self.rng = Rng(seed)

    def choose(self, view):
        from zashiki.envs.episode import redeal_actions

        game = _spiel_game(view.pack, view.players, view.options)
        state = game.new_initial_state()
        for action in redeal_actions(game.encoding, view, self.rng):
            state.apply_action(action)
        state.episode.view(view.seat)  # Caches the view that the resampler needs.
        searcher = self._searcher(game, PLAN_SECONDS / MOVES_A_PLAN[view.game])
        return state.action_to_string(view.seat, searcher.step(state))

    def _searcher(self, game, seconds):
        import numpy as np
        from open_spiel.python.algorithms import ismcts as spiel
        from open_spiel.python.algorithms.mcts import RandomRolloutEvaluator

        from zashiki.envs.openspiel import resampler

        class Timed(spiel.ISMCTSBot):
            """OpenSpiel's bot has no time limit, so an exception ends its loop."""

            def run_search(self, state):
                self.deadline = time.perf_counter() + seconds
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
            max_simulations=10**9,
            random_state=luck,
            final_policy_type=spiel.ISMCTSFinalPolicyType.MAX_VISIT_COUNT,
            child_selection_policy=spiel.ChildSelectionPolicy.UCT,
        )
        searcher.set_resampler(resampler(self.rng.next()))
        return searcher


@cache
def _spiel_game(pack, players, options):
    import pyspiel

    import zashiki.envs.openspiel  # noqa: F401

    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "pack.json"
        path.write_text(json.dumps(pack.to_data()), encoding="utf-8")
        parameters = {"players": players, "pack": str(path), **options.model_dump(exclude_none=True)}
        return pyspiel.load_game(f"zashiki_{pack.game}", parameters)
