"""Reads the networks' weights, when they are first needed."""

import json
from functools import cache
from pathlib import Path

from zashiki.games.ukiyo.strategy.learned.network import Network


def path_of(name: str) -> Path:
    return Path(__file__).with_name(f"{name}.json")


@cache
def network(name: str) -> Network:
    """Either "table" or "solo"."""
    weights = json.loads(path_of(name).read_text(encoding="utf-8"))
    return Network(weights["features"], weights["heads"])
