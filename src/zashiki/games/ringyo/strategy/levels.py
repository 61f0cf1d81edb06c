"""How each level plays Ringyō."""

import json
import tomllib
from functools import cache
from pathlib import Path

from zashiki.games.ringyo.strategy.evaluation.network import Networks
from zashiki.games.ringyo.strategy.evaluation.weights import WeightTable
from zashiki.games.ringyo.strategy.search.planner import Skill


def fitted_weights(players: int) -> WeightTable:
    tables: dict[str, WeightTable] = tomllib.loads(Path(__file__).with_name("weights.toml").read_text(encoding="utf-8"))
    return tables["solo" if players == 1 else "table"]


@cache
def trained_networks(players: int) -> Networks:
    return Networks(json.loads(Path(__file__).with_name("networks.json").read_bytes()), players)


def without_floods(fitted: WeightTable) -> WeightTable:
    """The weights of a player who ignores floods. With no `risk`, the networks are told of no threat either."""
    return fitted | {"risk": [0, 0, 0], "exposure": [0, 0, 0]}


@cache
def skill(level: str, players: int) -> Skill:
    fitted = fitted_weights(players)
    without_saving = fitted | {"saving": [0, 0, 0]}  # Only strong and the expert save rice for diplomat 6.
    if level == "casual":  # Greedy, a little random, and ignoring floods.
        return Skill(without_floods(without_saving), widest=1, samples=6, noise=900, foresees=False)
    if level == "club":
        return Skill(without_saving, widest=10, samples=24, noise=150, foresees=False)
    if level == "flood-blind":  # The lab's: an expert that ignores floods, which shows how much they matter.
        # It makes no trials, since floods would strike in them.
        return Skill(without_floods(fitted), widest=4000, samples=120, networks=trained_networks(players))
    return Skill(fitted, widest=4000, samples=120, networks=trained_networks(players), trials=narrow_skill(players, 1))


@cache
def narrow_skill(players: int, width: int) -> Skill:
    """The expert's evaluation, with a beam no wider than this."""
    return Skill(fitted_weights(players), widest=width, samples=24, foresees=False, networks=trained_networks(players))
