"""Plausible variations on a Ringyō pack, so that weights fitted on them also suit other packs."""

import random

import zashiki


def vary(pack, seed):
    rng = random.Random(seed)
    data = pack.to_data()
    letters = list(data["species"])

    def other_logs(logs):
        return [f"{rng.choice(letters)}{min(max(int(log[1]) + rng.choice((-1, 0, 0, 1)), 1), 5)}" for log in logs]

    marks = list(data["province"]["map"])
    areas = [index for index, mark in enumerate(marks) if mark in letters]
    for index, mark in zip(areas, rng.sample([marks[index] for index in areas], len(areas)), strict=True):
        marks[index] = mark
    if rng.random() < 0.3:  # A smaller province, with more reason to expand.
        marks[areas[-1]] = marks[areas[-2]] = "+"
    data["province"]["map"] = "".join(marks)
    things = ["tree 1", "tree 1", "tree 2", "flood", "flood", "paddy"]
    names = ["B1", "B2", "C1", "C2", "C3", "D1", "D2", "D3", "D4"]
    data["province"]["start"] = {name: rng.choice(things) for name in rng.sample(names, rng.randint(2, 5))}

    data["start"] |= {"rice": rng.randint(1, 5), "artisan": rng.randint(0, 2), "military": rng.choice((0, 0, 2))}
    data["weather_per_round"] = rng.choice((3, 3, 4, 4))
    for card in rng.sample(data["weather"], rng.randrange(8)):
        card["event"] = rng.choice(("rain", "flood", "flood"))
    data["rules"] |= {
        "rain_feeds": rng.choice(("all", "all", "all", "matching")),
        "reopen": rng.choice(("again", "again", "again", "reach")),
        "solo_favors_score": rng.random() < 0.2,
    }
    building, demanding = rng.uniform(0.7, 1.6), rng.uniform(0.7, 1.4)
    for structure in data["structures"]:
        structure |= {"logs": other_logs(structure["logs"]), "hp": round(structure["hp"] * building)}
    for demand in data["demands"]:
        demand["cost"]["logs"] = other_logs(demand["cost"]["logs"])
        demand["spots"] = [round(hp * demanding) for hp in demand["spots"]]
    if rng.random() < 0.5:  # An easier track, on which standing trees pay.
        for step in data["forestry"]:
            step["tree"] = f"{rng.choice(letters)}{max(int(step['tree'][1]) - rng.randrange(3), 1)}"
    return zashiki.load_pack(data)
