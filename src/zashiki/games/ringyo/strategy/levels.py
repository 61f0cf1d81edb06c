"""How each level plays Ringyō."""

import tomllib
from functools import cache
from pathlib import Path

from zashiki.games.ringyo.strategy.evaluation.weights import WeightTable
from zashiki.games.ringyo.strategy.search.planner import Skill


def fitted_weights(players: int) -> WeightTable:
    tables: dict[str, WeightTable] = tomllib.loads(Path(__file__).with_name("weights.toml").read_text(encoding="utf-8"))
    return tables["solo" if players == 1 else "table"]


def without_floods(fitted: WeightTable) -> WeightTable:
    """The weights of a player who ignores floods."""
    return fitted | {"risk": [0, 0, 0], "exposure": [0, 0, 0]}


@cache
def skill(level: str, players: int) -> Skill:
    fitted = fitted_weights(players)
    without_saving = fitted | {"saving": [0, 0, 0]}  # Only the expert saves rice for diplomat 6.
    if level == "casual":  # Greedy, a little random, and ignoring floods.
        return Skill(without_floods(without_saving), widest=1, samples=6, noise=900, foresees=False)
    if level == "club":
        return Skill(without_saving, widest=10, samples=24, noise=150, foresees=False)
    # "flood-blind" is the lab's: an expert that ignores floods, which shows how much they matter.
    return Skill(without_floods(fitted) if level == "flood-blind" else fitted, widest=4000, samples=120)
