"""OpenSpiel's ISMCTS as an entrant in the lab's arena.

zashiki lab arena ukiyo expert:0.03 'benchmarks.rivals:OpenSpielIsmcts(seconds=0.03)' --jobs 1
"""

import json
import tempfile
import time
from functools import cache
from pathlib import Path

import zashiki
from zashiki.base.rng import Rng
from zashiki.search import ismcts


class OpenSpielIsmcts(zashiki.Bot):
    """Searches for `seconds` a move. Setting up its position takes more, which the arena's times include."""

    def __init__(self, seed, seconds):
        self.rng, self.seconds = Rng(seed), seconds

    def choose(self, view):
        from zashiki.envs.episode import redeal_actions

        game = _spiel_game(view.pack, view.players, view.options)
        state = game.new_initial_state()
        for action in redeal_actions(game.encoding, view, self.rng):
            state.apply_action(action)
        state.episode.view(view.seat)  # Caches the view that the resampler needs.
        searcher = self._searcher(game, self.seconds)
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
