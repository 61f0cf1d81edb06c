"""When a task holds, worked out from the manual in the plainest way. A tableau is a dict of (x, y) to letter."""

from itertools import product

LETTERS = {"crane": "C", "sakura": "S", "acorn": "A", "butterfly": "B"}
SQUARE = set(product(range(6), repeat=2))
STEPS = {"straight": [(1, 0), (0, 1)], "diagonal": [(1, 1), (1, -1)], "any": [(1, 0), (0, 1), (1, 1), (1, -1)]}


def cells_where(test):
    return {(x, y) for x, y in SQUARE if test(x, y)}


PLACES = {
    None: [SQUARE],
    "corners": [cells_where(lambda x, y: x in (0, 5) and y in (0, 5))],
    "edge": [cells_where(lambda x, y: x in (0, 5) or y in (0, 5))],
    "centre": [cells_where(lambda x, y: x in (2, 3) and y in (2, 3))],
    "inside": [cells_where(lambda x, y: 0 < x < 5 and 0 < y < 5)],
    "diagonals": [cells_where(lambda x, y: x in (y, 5 - y))],
    "side": [{cell for cell in SQUARE if cell[axis] == end} for axis in (0, 1) for end in (0, 5)],
    "quarter": [{(x, y) for x, y in SQUARE if (x // 3, y // 3) == corner} for corner in product((0, 1), repeat=2)],
}


def holds(task, tableau):
    kind = task["kind"]
    if kind == "not":
        return not holds(task["task"], tableau)
    if kind in ("any_of", "all_of"):
        held = sum(holds(part, tableau) for part in task["tasks"])
        return held >= (task.get("at_least", 1) if kind == "any_of" else len(task["tasks"]))
    if kind == "full":
        return len(tableau) == 36
    fixed = all({cell[axis] for cell in tableau} >= {0, 5} for axis in (0, 1))
    if not fixed and ("place" in task or "hole" in task.values()):
        return False
    return any(
        _plain(task, {cell: tableau.get(cell, ".") for cell in area}, letter)
        for area in PLACES[task.get("place")]
        for letter in "CSAB"
    )


def _letters(name, chosen):
    if isinstance(name, list):
        return "".join(LETTERS[each] for each in name)
    return {**LETTERS, "any": chosen, "filled": "CSAB", "hole": "."}[name]


def _plain(task, seen, chosen):
    """`chosen` is the letter that "any" stands for."""
    own = _letters(task.get("symbol", "any"), chosen)
    cells = {cell for cell, letter in seen.items() if letter in own}
    match task["kind"]:
        case "count":
            return task.get("at_least", 0) <= len(cells) <= task.get("at_most", 36)
        case "more":
            rivals = set("CSAB") - set(own) if task["than"] == "any" else [_letters(task["than"], chosen)]
            if task["symbol"] == "any" and any(chosen in rival for rival in rivals):
                return False
            most = max(sum(letter in rival for letter in seen.values()) for rival in rivals)
            return len(cells) - most >= task.get("by", 1)
        case "apart":
            return all(len(group) == 1 for group in _groups(cells))
        case "every_line":
            return all(len({cell[axis] for cell in cells}) == 6 for axis in (0, 1))
        case "group":
            return sum(len(group) >= task["size"] for group in _groups(cells)) >= task.get("times", 1)
        case "line":
            steps = STEPS[task.get("direction", "any")]
            pictures = [{(dx * at, dy * at): own for at in range(task["length"])} for dx, dy in steps]
        case _:
            pictures = _images([row.replace("X", chosen) for row in task["rows"]], task.get("mirror", True))
    copies = {
        frozenset((x + dx, y + dy) for dx, dy in picture)
        for picture in pictures
        for x, y in SQUARE
        if all(seen.get((x + dx, y + dy)) == letter for (dx, dy), letter in picture.items())
    }
    return _separate(list(copies), task.get("times", 1))


def _images(rows, mirror):
    images = []
    for _ in range(4):
        rows = ["".join(column) for column in zip(*reversed(rows), strict=True)]
        images += [rows, [row[::-1] for row in rows]] if mirror else [rows]
    return [{(x, y): c for y, row in enumerate(each) for x, c in enumerate(row) if c != "."} for each in images]


def _separate(copies, times):
    return times == 0 or any(
        _separate([other for other in copies[index + 1 :] if not other & copy], times - 1)
        for index, copy in enumerate(copies)
    )


def _groups(cells):
    groups = []
    for x, y in cells:
        touching = [group for group in groups if group & {(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)}]
        groups = [group for group in groups if group not in touching] + [{(x, y)}.union(*touching)]
    return groups
