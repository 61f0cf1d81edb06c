"""Random Ukiyo packs with every kind of task."""

import random

import zashiki
from tests.support.packs import with_forms
from zashiki.games.ukiyo.pack.symbols import LETTERS, NAMES

PLAIN = ("full", "line", "shape", "count", "group", "apart", "every_line", "more", "times")
KINDS = (*PLAIN, "any_of", "all_of", "not", "not", "not")


def odd_task(rng, kind, nested=False):
    """A nested `times` takes no form that multiplies it, which could pass the format's limit."""
    task = _plain_task(rng, kind)
    return task if nested and "times" in task else with_forms(task, rng)


def _plain_task(rng, kind):
    symbol, other = rng.sample(NAMES, 2)
    if kind in ("any_of", "all_of"):
        parts = rng.choices((*PLAIN, "any_of", "not"), k=3 if kind == "any_of" and rng.random() < 0.5 else 2)
        return {"kind": kind, "tasks": [odd_task(rng, part, True) for part in parts]}
    if kind == "not":
        return {"kind": kind, "task": odd_task(rng, rng.choice((*PLAIN, "any_of", "all_of", "not")), True)}
    if kind == "times":
        small = rng.choice(
            [
                {"kind": "line", "symbol": symbol, "length": rng.randint(1, 3)},
                {"kind": "group", "symbol": symbol, "size": rng.randint(1, 3)},
                {"kind": "shape", "rows": [rng.choice(LETTERS) + rng.choice(["", "."]) + rng.choice(LETTERS)]},
            ]
        )
        return {**small, "times": rng.randint(2, 3)}
    if kind == "shape":
        rows = [[rng.choice(LETTERS + "..") for _ in range(3)] for _ in range(rng.randint(1, 3))]
        rows[0][0] = rows[-1][-1] = rng.choice(LETTERS)
        return {"kind": kind, "rows": ["".join(row) for row in rows], "mirror": rng.random() < 0.5}
    least = rng.randint(0, 11)
    fields = {
        "line": {"length": rng.randint(1, 5), "direction": rng.choice(["any", "straight", "diagonal"])},
        "count": rng.choice([{"at_least": least}, {"at_most": least // 2}, {"at_least": least, "at_most": least + 1}]),
        "group": {"size": rng.randint(2, 8)},
        "more": {"than": other},
    }
    return {"kind": kind} if kind == "full" else {"kind": kind, "symbol": symbol, **fields.get(kind, {})}


def pack_of(tasks, faces, **rules):
    cards = [{"number": at + 1, "face": faces[at], "task": tasks[at]} for at in range(16)]
    return zashiki.load_pack({"format": 1, "game": "ukiyo", "name": "Odd", "cards": cards, "rules": rules})


def odd_pack(seed):
    rng = random.Random(seed)
    kinds = rng.sample([*KINDS, *rng.choices(KINDS, k=16 - len(KINDS))], 16)
    faces = [["".join(rng.choices(LETTERS, k=3)) for _ in range(2)] for _ in range(16)]
    tiebreak = rng.choice(["after_all", "first_to_complete"])
    return pack_of([odd_task(rng, kind) for kind in kinds], faces, must_touch=seed % 2 == 1, tiebreak=tiebreak)
