"""Seeded generators of valid packs, as the dicts that `load_pack` takes.

`varied` packs are ones a designer might write. `smallest` and `largest` lie on the limits of the format. With
`additions` (True, or some names from `ADDITIONS`) a pack also uses those optional parts of the format. A `dealt`
Ringyō pack is a varied one whose set-up deals the boards.
"""

import random
from string import ascii_uppercase

SYMBOLS = ("crane", "sakura", "acorn", "butterfly")
SIZES = ("varied", "smallest", "largest")
UKIYO_FORMAT_1 = ("not", "times", "more", "mirror")
"""With only these additions, each seed gives the pack that it always has, and an earlier Zashiki can read it."""
UKIYO_FORMS = ("any", "place", "sums", "holes", "margin", "some_of")
PLACES = ("corners", "edge", "centre", "inside", "diagonals", "side", "quarter")
ADDITIONS = {
    "ukiyo": (*UKIYO_FORMAT_1, *UKIYO_FORMS, "wording"),
    "ringyo": ("hp", "choice", "any_wood", "next_to", "stores", "either", "by_players", "short_decks", "provinces"),
}


def generate(game, seed, size="varied", additions=()):
    rng = random.Random(f"{game}/{seed}/{size}")
    additions = set(ADDITIONS[game] if additions is True else additions or ())
    assert additions <= set(ADDITIONS[game])
    parts = (_Ukiyo if game == "ukiyo" else _Ringyo)(rng, size, additions)
    return {"format": 1, "game": game, "name": f"Generated, {size} {seed}", **parts.pack()}


def with_forms(task, rng, forms=UKIYO_FORMS):
    """An Ukiyo task, now and then with each of these forms of format 2 that its kind may take."""
    task, kind = dict(task), task["kind"]

    def takes(form, kinds, chance):
        return form in forms and kind in kinds and rng.random() < chance

    if takes("any", ("line", "group", "count", "more", "apart", "every_line"), 0.2):
        task["symbol"] = "any"
    if takes("any", ("shape",), 0.25):
        task["rows"] = [row.replace("".join(task["rows"]).strip(".")[0], "X") for row in task["rows"]]
    if takes("any", ("more",), 0.3):
        task["than"] = "any"
    for key in {"count": ["symbol"], "more": ["symbol", "than"]}.get(kind, []):
        if takes("sums", (kind,), 0.2):
            task[key] = rng.sample(SYMBOLS, rng.randint(2, 3))
        if takes("holes", (kind,), 0.2):
            task[key] = "hole" if "any" in task.values() else rng.choice(["hole", "filled"])
    if takes("margin", ("more",), 0.4):
        task["by"] = rng.randint(1, 4)
    if takes("some_of", ("any_of",), 0.6):
        task["at_least"] = min(2, len(task["tasks"]))
    if takes("place", ("line", "shape", "group", "count", "more", "apart"), 0.35):
        task["place"] = rng.choice(PLACES)
        task |= {key: (task[key] + 1) // 2 for key in ("at_least", "at_most", "size") if key in task}
    return task


class _Generator:
    def __init__(self, rng, size, additions):
        self.rng = rng
        self.size = size
        self.additions = additions

    def adds(self, addition, chance=0.4):
        """Draws no number unless the addition was asked for, so that other packs stay as they are."""
        return addition in self.additions and self.rng.random() < chance

    def number(self, least, low, high, most):
        """From `low` to `high` in a varied pack; otherwise the format's own limit."""
        return {"smallest": least, "largest": most}.get(self.size, self.rng.randint(low, high))

    def several(self, make, *limits):
        return [make() for _ in range(self.number(*limits))]

    def bounds(self, high):
        low, top = sorted(self.rng.choices(range(high + 1), k=2))
        return self.rng.choice([{"at_least": low}, {"at_most": top}, {"at_least": low, "at_most": top}])

    def switch(self, *values):
        return self.rng.choice(values)


class _Ukiyo(_Generator):
    def pack(self):
        letters = self.rng.choice("CSAB") if self.size == "smallest" else "CSAB"
        cards = [{"number": number, "face": self.rows(letters, 2, 3), "task": self.task()} for number in range(1, 17)]
        for card in cards:
            if self.adds("wording", 0.25):
                card["wording"] = self.switch('A "garden" & its path!', "庭を完成させる", "Wide " * 23)
        return {
            "cards": self.rng.sample(cards, 16),
            "challenges": self.several(self.challenge, 1, 2, 10, 1000),
            "rules": {
                "must_touch": self.switch(False, True),
                "tiebreak": self.switch("after_all", "first_to_complete"),
            },
        }

    def challenge(self):
        return {"tier": self.switch("Easy", "Hard"), "tasks": self.rng.sample(range(1, 17), self.number(1, 2, 5, 15))}

    def rows(self, letters, height, width):
        return ["".join(self.rng.choices(letters, k=width)) for _ in range(height)]

    def picture(self):
        letters = "".join(self.rng.sample("CSAB", self.rng.randint(1, 2))) + "."
        height, width = self.number(1, 1, 3, 6), self.number(1, 2, 3, 6)
        while True:
            rows = self.rows(letters, height, width)
            edges = (rows[0], rows[-1], [row[0] for row in rows], [row[-1] for row in rows])
            if all(set(edge) != {"."} for edge in edges):
                return rows

    def task(self, depth=0):
        kinds = ["full", "line", "line", "shape", "shape", "count", "group", "apart", "every_line"]
        kinds += ["more"] * ("more" in self.additions) + ["not", "not"] * ("not" in self.additions and depth < 2)
        kind, symbol = self.rng.choice(kinds + ["any_of", "all_of"] * (depth < 2)), self.rng.choice(SYMBOLS)
        match kind:
            case "full":
                fields = {}
            case "line":
                direction = self.switch("any", "straight", "diagonal")
                fields = {"symbol": symbol, "length": self.number(1, 2, 5, 6), "direction": direction}
            case "shape":
                fields = {"rows": self.picture()}
            case "count":
                fields = {"symbol": symbol, **self.bounds(self.number(0, 8, 14, 36))}
            case "group":
                fields = {"symbol": symbol, "size": self.number(1, 3, 9, 36)}
            case "any_of" | "all_of":
                fields = {"tasks": self.several(lambda: self.task(depth + 1), 1, 2, 3, 16)}
            case "not":
                fields = {"task": self.task(depth + 1)}
            case "more":
                fields = {"symbol": symbol, "than": self.rng.choice(SYMBOLS)}
            case _:
                fields = {"symbol": symbol}
        if kind in ("line", "shape", "group") and self.adds("times", 0.5 if depth == 0 else 0.1):
            fields["times"] = self.number(1, 2, 3, 6)
            fields |= {key: min(fields[key], 3) for key in ("length", "size") if key in fields}
        if kind == "shape" and self.adds("mirror", 0.6):
            fields["mirror"] = False
        forms = self.additions
        if depth and (self.size == "largest" or "times" in fields):
            forms = forms - {"any", "place"}  # They count as several parts, which would pass the limits.
        return with_forms({"kind": kind, **fields}, self.rng, forms)


class _Ringyo(_Generator):
    def pack(self):
        pack = self.plain_pack()
        if self.size == "dealt":
            pack = {key: value for key, value in pack.items() if not key.startswith(("province", "struct", "forestry"))}
            pack["setup"] = {
                "provinces": self.named("Province", self.province, 1, 3, 4, 12),
                "structure_boards": self.named("Board", self.structure_board, 1, 2, 4, 12),
                "forestry_tracks": self.named("Track", lambda: {"steps": self.steps()}, 1, 2, 4, 12),
            }
        elif self.adds("provinces", 1):
            pack["provinces"] = [pack.pop("province"), *self.several(self.province, 1, 1, 3, 3)]
        if self.adds("by_players", 1):
            pack["players"] = {"1": {"spots": self.number(1, 1, 3, 12)}} | {
                str(players): {
                    "gifts": self.number(players, players, 7, 12),
                    "demands": min(self.number(1, 3, 12, 15), len(pack["demands"])),
                    "spots": self.number(1, 1, 4, 12),
                }
                for players in (2, 3, 4)
            }
        if self.adds("short_decks", 1):
            offered = max(pack.get("players", {}).get(players, {}).get("gifts", 5) for players in "234")
            for deck, least in (("gifts", offered), ("weather", pack["weather_per_round"]), ("forecasts", 1)):
                del pack[deck][self.number(least, least, 3 * least, 4 * least + 1) :]
        return pack

    def plain_pack(self):
        rng = self.rng
        self.letters = rng.sample(ascii_uppercase, self.number(1, 2, 5, 12))
        province = self.province()
        per_round = self.number(0, 1, 5, 20)
        structures = self.structures()
        return {
            "species": {letter: f"wood {letter.lower()}" for letter in self.letters},
            "province": province,
            "lands": self.several(self.letter, 0, 1, 5, 60),
            "start": {} if self.size == "smallest" else self.start(),
            "gifts": self.named("Gift", lambda: {"reward": self.reward()}, 25, 25, 30, 500),
            "weather_per_round": per_round,
            "weather": self.several(self.weather, 0, 5 * per_round, 5 * per_round + 6, 500),
            "forecasts": self.several(self.forecast, 5, 5, 9, 500),
            "structures": structures,
            "structure_bonuses": self.several(lambda: self.bonus(len(structures)), 0, 1, 6, 60),
            "forestry": self.steps(),
            "demands": self.named("Demand", self.demand, 8, 8, 12, 500),
            "favors": self.named("Favor", lambda: {"hp": self.points(), **self.needs()}, 0, 3, 24, 60),
            "goals": self.named("Goal", self.needs, 10, 10, 13, 40),
            "solo": {"normal": self.side(), "hard": self.side()},
            "rules": {
                "rain_feeds": self.switch("all", "matching"),
                "reopen": self.switch("again", "reach"),
                "solo_favors_score": self.switch(False, True),
            },
        }

    def named(self, title, make, *limits):
        return [{"name": f"{title} {at}", **card} for at, card in enumerate(self.several(make, *limits), 1)]

    def letter(self):
        return self.rng.choice(self.letters)

    def wood(self, longest=3):
        return f"{self.letter()}{self.rng.randint(1, longest)}"

    def points(self):
        return self.number(0, 1, 10, 999)

    def province(self):
        lines, start = [], {}
        self.rows = ascii_uppercase[: self.number(1, 3, 6, 6)]
        for row, name in enumerate(self.rows):
            marks = self.several(lambda: "+" if self.rng.random() < 0.2 else self.letter(), 1, 2, 5, 10)
            lines.append(" " * (row % 2 + 2 * self.number(0, 0, 1, 0)) + " ".join(marks))
            for number, mark in enumerate(marks, 1):
                if mark != "+" and self.rng.random() < 0.4:
                    start[f"{name}{number}"] = self.switch("flood", "paddy", "tree 1", "tree 2", "tree 4", "tree 5")
        row_costs = self.several(lambda: self.rng.randint(0, 2), 0, 0, 3, 26)
        return {"map": "\n".join(lines), "row_costs": row_costs, "start": start}

    def start(self):
        goods = {kind: self.number(0, 0, 5, 99) for kind in ("rice", "military", "research")}
        workers = {kind: self.number(0, 0, 2, 20) for kind in ("villager", "artisan", "upgrade")}
        return goods | workers | {
            "samurai": self.number(0, 1, 3, 20),
            "favor": self.number(0, 0, 3, 60),
            "logs": self.several(lambda: self.wood(5), 0, 2, 10, 60),
        } | self.choice()  # fmt: skip

    def choice(self):
        return {"one_of": self.several(self.gain, 2, 2, 3, 6)} if self.adds("choice") else {}

    def reward(self):
        return self.gain() | self.choice()

    def gain(self):
        kinds = ["rice", "military", "research", "villager", "artisan", "samurai", "upgrade", "favor", "logs"]
        chosen = self.rng.sample(kinds, self.number(0, 1, 3, 9))
        gain = {kind: [self.wood(5)] if kind == "logs" else self.rng.randint(1, 2) for kind in chosen}
        return gain | ({"hp": self.points()} if self.adds("hp") else {})

    def weather(self):
        return {"event": self.switch("rain", "flood"), **self.switch({}, {"species": self.letter()})}

    def forecast(self):
        return {"species": self.letter(), "slide": self.switch("left", "right")}

    def price(self):
        logs = [self.wood() for _ in range(self.rng.randint(0, self.number(0, 2, 2, 10)))]
        if self.adds("any_wood", 0.03 if self.size == "largest" else 0.5):
            logs = [*logs[2:], *(f"*{self.rng.randint(1, 3)}" for _ in range(self.rng.randint(1, 2)))]
        return logs

    def structures(self):
        rows, columns = self.number(0, 1, 3, 3), self.number(0, 2, 4, 20)
        places = [{"row": row + 1, "column": column + 1} for row in range(rows) for column in range(columns)]
        return [
            {**place, "kind": self.switch("farm", "fortress"), "logs": self.price(), "hp": self.points()}
            for place in self.rng.sample(places, len(places))
        ]

    def structure_board(self):
        structures = self.structures()
        return {"structures": structures, "bonuses": self.several(lambda: self.bonus(len(structures)), 0, 1, 6, 60)}

    def steps(self):
        return self.several(self.study, 0, 2, 7, 60)

    def bonus(self, structures):
        return {"needs": self.rng.sample(range(1, structures + 1), self.rng.randint(1, 2)), "reward": self.reward()}

    def study(self):
        scoring = self.switch({}, {"scores_height": self.rng.randint(1, 5)})
        return {"tree": self.wood(2), "reward": self.reward(), **scoring}

    def demand(self):
        tokens = self.switch({}, {}, {self.switch("rice", "military", "research"): self.rng.randint(1, 2)})
        return {"cost": {"logs": self.price(), **tokens}, "spots": self.several(self.points, 0, 1, 4, 12)}

    def needs(self):
        return {"needs": self.several(self.need, 0, 1, 2, 12)}

    def need(self, depth=0):
        if depth < 2 and self.adds("either", 0.03 if self.size == "largest" else 0.3):
            return {"all_of" if depth else "any_of": self.several(lambda: self.need(depth + 1), 1, 2, 3, 12)}
        if self.adds("stores", 0.3):
            count = self.switch("rice", "military", "research", "forestry", "logs", "wood")
            narrowed = self.switch({}, {"species": self.letter()}) if count in ("logs", "wood") else {}
            return {"count": count, **self.bounds(4), **narrowed} | ({"min_length": 2} if count == "logs" else {})
        count = self.switch("paddies", "farms", "fortresses", "floods", "trees", "species", "grove")
        need = {"count": count, **self.bounds(3)}
        need |= self.switch({}, {}, {"species": self.letter()}, {"rows": self.rng.sample(self.rows, 2)})
        if count in ("trees", "species", "grove"):
            need |= self.switch({}, {"min_height": self.rng.randint(1, 4)})
        if self.adds("next_to"):
            need["next_to"] = self.switch("paddies", "farms", "fortresses", "floods", "trees")
            need |= self.switch({}, {"next_to_species": self.letter()})
        return need

    def side(self):
        spokes = [[0, place] for place in range(1, 5)] + [[place, place + 4] for place in range(1, 5)]
        links = self.several(lambda: self.rng.sample(range(9), 2), 0, 0, 8, 92)
        return {"diplomat_penalty": self.number(0, 1, 8, 99), "links": links + spokes * (self.size != "smallest")}
