"""The packs that training plays."""

import random
from functools import cache

import zashiki
from tests.support.packs import SYMBOLS, generate
from zashiki.games.ukiyo.pack.compile import components

KINDS = 400
"""How many packs of each generated kind there are. Those that measure the bots have higher seeds."""
SHAPES = "XX/X. XX/XX XXX/.X. XXX/X.. XX./.XX X.X/.X. X.X/XXX X.X/.../X.X .X./XXX/.X. XYX XY/YX XXYY XX/YY XXX/XXX"


def designed_task(rng):
    symbol, other = rng.sample(SYMBOLS, 2)
    shape = rng.choice(SHAPES.split()).replace("X", symbol[0].upper()).replace("Y", other[0].upper())
    direction = rng.choice(["any", "straight", "diagonal"])
    kinds = [
        {"kind": "line", "symbol": symbol, "length": rng.randint(3, 5), "direction": direction},
        {"kind": "line", "symbol": symbol, "length": 3, "times": rng.randint(2, 3)},
        {"kind": "shape", "rows": shape.split("/")},
        {"kind": "group", "symbol": symbol, "size": rng.randint(4, 8)},
        {"kind": "count", "symbol": symbol, **rng.choice([{"at_least": rng.randint(8, 13)}, {"at_most": 4}])},
        {"kind": "count", "symbol": symbol, "at_least": rng.randint(2, 3), "place": rng.choice(["centre", "corners"])},
        {"kind": "more", "symbol": symbol, "than": other, "by": rng.randint(1, 5)},
        {"kind": rng.choice(["every_line", "apart"]), "symbol": symbol},
        rng.choice([{"kind": "full"}, {"kind": "count", "symbol": "filled", "at_least": rng.randint(28, 34)}]),
    ]
    return rng.choices(kinds, [6, 2, 9, 2, 2, 1.5, 1, 1, 1])[0]


@cache
def generated(seed, designed):
    """A generated pack's tasks are often trivial or impossible. A `designed` one has those that a person might set."""
    data, rng = generate("ukiyo", seed, additions=True), random.Random(seed)
    if designed:
        for card in data["cards"]:
            card["task"] = designed_task(rng)
        data["challenges"] = [{"tier": "Hard", "tasks": rng.sample(range(1, 17), rng.randint(3, 5))} for _ in range(9)]
    return zashiki.load_pack(data)


@cache
def built_in():
    return list(zashiki.packs("ukiyo").values())


def any_pack(rng):
    """A pack and its components. Most are built in."""
    pack = rng.choice(built_in()) if rng.random() < 0.6 else generated(rng.randrange(KINDS), rng.random() < 0.5)
    return pack, components(pack)
