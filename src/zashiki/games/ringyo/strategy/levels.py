"""How each level plays Ringyō."""

import tomllib
from functools import cache
from pathlib import Path

from zashiki.games.ringyo.strategy.planner import Skill
from zashiki.games.ringyo.strategy.weights import Anchors


def fitted_weights(players: int) -> Anchors:
    tables: dict[str, Anchors] = tomllib.loads(Path(__file__).with_name("weights.toml").read_text(encoding="utf-8"))
    return tables["solo" if players == 1 else "table"]


def without_floods(anchors: Anchors) -> Anchors:
    """For a player who takes no notice of floods."""
    return anchors | {"risk": [0, 0, 0], "exposure": [0, 0, 0]}


@cache
def skill(level: str, players: int) -> Skill:
    anchors = fitted_weights(players)
    if level == "casual":  # One step at a time, a little carelessly, and blind to the weather.
        return Skill(without_floods(anchors), widest=1, samples=6, blur=900, foresees=False)
    if level == "club":
        return Skill(anchors, widest=10, samples=24, blur=150, foresees=False)
    # The lab sets "flood-blind", an expert in all else, against the expert to learn whether floods matter.
    return Skill(without_floods(anchors) if level == "flood-blind" else anchors, widest=4000, samples=120)
