"""The one description of a task, in words and as a picture, that the page, the SVG, print and the terminal all show."""

import math
from dataclasses import dataclass, replace
from functools import lru_cache

from zashiki.base.english import bounds, listing, sentence
from zashiki.games.ukiyo.pack import tasks as spec
from zashiki.games.ukiyo.pack.model import UkiyoPack
from zashiki.games.ukiyo.pack.symbols import ANYTHING, BY_NAME, SYMBOLS, Rows, noun
from zashiki.games.ukiyo.text.marks import Mark, arrow, grid, inset, label, stroke, tile

_BUTTERFLY, _ACORN = ({"kind": "shape", "rows": [letter]} for letter in "BA")
SAMPLES: dict[str, dict[str, object]] = {
    "line": {"symbol": "sakura", "length": 4},
    "shape": {"rows": ["S.", "SS"]},
    "group": {"symbol": "sakura", "size": 6},
    "count": {"symbol": "sakura", "at_least": 10},
    "more": {"symbol": "sakura", "than": "crane"},
    "full": {},
    "apart": {"symbol": "sakura"},
    "every_line": {"symbol": "sakura"},
    "any_of": {"tasks": [_BUTTERFLY, _ACORN]},
    "all_of": {"tasks": [_BUTTERFLY, _ACORN]},
    "not": {"task": _BUTTERFLY},
}
"""The fields of one task of each kind, whose picture stands for the kind in the editor."""

_LINES = {
    "any": ("line", "lines", "along a row, a column or a diagonal"),
    "straight": ("row or column", "rows or columns", "along any row or column"),
    "diagonal": ("diagonal", "diagonals", "along any diagonal, sloping either way"),
}


@dataclass(slots=True)
class TaskDescription:
    phrase: str
    meaning: str
    """The fine print. For a task that has parts, the words that introduce them."""
    picture: list[Mark]
    shapes: tuple[Rows, ...] = ()
    """The shapes that the phrase refers to, in its order."""
    example: Rows = ()
    """One way to complete a task whose phrase needs no shape."""
    parts: tuple["TaskDescription", ...] = ()
    opposite_phrase: str = ""
    opposite_picture: list[Mark] | None = None
    """Both are for `not`, where there is something better than "anything but" and a stroke through the picture."""

    @property
    def sentence(self) -> str:
        return sentence(self.phrase)

    @property
    def diagrams(self) -> tuple[Rows, ...]:
        """What print draws beside the sentence."""
        return (self.example,) if self.example else self.shapes


@lru_cache(maxsize=128)
def describe_card(pack: UkiyoPack, card: int) -> TaskDescription:
    return describe(pack.card(card).task)


def describe(task: spec.TaskSpec, shape_name: str = "the shape shown") -> TaskDescription:
    """`shape_name` is how the phrase refers to a shape, for texts that have no picture beside them."""
    match task:
        case spec.FullSpec():
            rows = ["CSABCS", "ABCSAB", "SABCSA", "BCSABC", "CSABCS", "ABCSAB"]
            return TaskDescription("a full 6×6 grid", "All 36 cells must show a symbol, with no holes.", [grid(rows)])
        case spec.LineSpec():
            return _repeated(_line(task), task.times)
        case spec.ShapeSpec():
            return _repeated(_shape(task, shape_name), task.times)
        case spec.GroupSpec():
            return _group(task)
        case spec.CountSpec():
            return _count(task)
        case spec.MoreSpec():
            phrase = f"more {noun(task.symbol, 2)} than {noun(task.than, 2)} showing"
            tiles = tile(BY_NAME[task.symbol].letter, 27, 36, 54), tile(BY_NAME[task.than].letter, 82, 42, 36)
            return TaskDescription(
                phrase,
                "More of the first symbol must show than of the second. A tie is not enough.",
                [*tiles, label("more", 50, 84, 26), label(">", 59, 40, 22)],
                opposite_phrase=f"no {phrase}",
            )
        case spec.ApartSpec():
            pair = grid(_rows(task.symbol, "XX"))
            return TaskDescription(
                f"no two {noun(task.symbol, 2)} side by side",
                "No two may share an edge, though corners may touch. It also holds when none shows.",
                [pair, stroke("M32 14 68 86M68 14 32 86")],
                opposite_phrase=f"two {noun(task.symbol, 2)} side by side",
                opposite_picture=[pair],
            )
        case spec.EveryLineSpec():
            return TaskDescription(
                f"{noun(task.symbol, 6)} in all six rows and all six columns",
                "The symbol must show in six different rows and six different columns, in any arrangement.",
                [grid(_rows(task.symbol, ".X.... ...X.. .....X X..... ..X... ....X."), zoom=1.4, blanks=True)],
            )
        case spec.CombinedSpec():
            return _combined(task, tuple(describe(part, shape_name) for part in task.tasks))
        case spec.NotSpec():
            return _negated(task.task, describe(task.task, shape_name))


def _rows(symbol: str, pattern: str) -> Rows:
    """The pattern's rows, with the symbol in place of each X."""
    return tuple(pattern.replace("X", BY_NAME[symbol].letter).split())


def _phrases(times: int, one: str, many: str, rest: str) -> tuple[str, str]:
    """The phrase for so many of a pattern, and its opposite."""
    return (f"a {one} {rest}", f"no {one} {rest}") if times == 1 else (f"{times} separate {many} {rest}", "")


def _repeated(single: TaskDescription, times: int, note: str = "") -> TaskDescription:
    if times == 1:
        return single
    pile = [inset([], 20, 20, 76), inset(single.picture, 10, 27, 76), label(f"{times} times", 50, 7, 25)]
    meaning = f"{single.meaning} It must show {times} times, with no cell shared. {note}".strip()
    return replace(single, meaning=meaning, picture=pile)


def _line(task: spec.LineSpec) -> TaskDescription:
    letter, length, (one, many, way) = BY_NAME[task.symbol].letter, task.length, _LINES[task.direction]
    if task.direction == "diagonal":
        example = tuple((ANYTHING * y + letter).ljust(length, ANYTHING) for y in range(length))
        picture = [grid(example, zoom=1.25 if length > 3 else 1), label(f"×{length}", 76, 14, 32)]
    else:
        example, angles = (letter * length,), (0, 90) if task.direction == "straight" else (0, 90, -45)
        arrows = (arrow(63 + 26 * index - 13 * len(angles), 90, angle) for index, angle in enumerate(angles))
        row = grid(example, y=61, cell=min(30 * length, 100) / max(length, 2))
        # A long row's symbols are tiny on a phone, so one is repeated large beside the length.
        picture = [tile(letter, 26, 22, 46), label(f"×{length}", 73, 23, 34), row, *arrows]
    phrase, opposite = _phrases(task.times, one, many, f"of {length} {noun(task.symbol, length)}")
    meaning = f"The line must be unbroken, and may be longer. It may run {way}."
    return TaskDescription(phrase, meaning, picture, example=example, opposite_phrase=opposite)


def _shape(task: spec.ShapeSpec, name: str) -> TaskDescription:
    rows, letters = task.rows, "".join(task.rows)
    meaning = "The shape may lie anywhere, and may be turned. Its blank cells may hold anything, or nothing. "
    if task.mirror:
        meaning += "Its mirror image counts too."
        picture = [grid(rows, blanks=True)]
    else:
        meaning += "Its mirror image does not count."
        shrunk = grid(rows, y=39, cell=78 / max(len(rows), len(rows[0]), 2), blanks=True)
        picture = [shrunk, label("no mirror", 50, 92, 20)]
    used = [f"{n} {noun(symbol.name, n)}" for letter, symbol in SYMBOLS.items() if (n := letters.count(letter))]
    if len(used) == 1 and ANYTHING not in letters:
        block, symbols = f"{len(rows)}×{len(rows[0])} block", noun(SYMBOLS[letters[0]].name, len(letters))
        phrase, opposite = _phrases(task.times, block, f"{block}s", f"of {symbols}")
    else:
        sets = "" if task.times == 1 else f"{task.times} separate sets of "
        phrase, opposite = f"{sets}{listing(used)} in {name}{'' if task.mirror else ' (not mirrored)'}", ""
    return TaskDescription(phrase, meaning, picture, (rows,), opposite_phrase=opposite)


def _group(task: spec.GroupSpec) -> TaskDescription:
    joined = f"of {task.size} {noun(task.symbol, task.size)} joined by their edges"
    phrase, opposite = _phrases(task.times, "group", "groups", joined)
    meaning = "The group may have any shape, and may be larger. Touching at a corner does not join."
    picture = [grid(_rows(task.symbol, "X.. XXX .XX")), label(f"{task.size}+", 68, 16, 32)]
    single = TaskDescription(phrase, meaning, picture, opposite_phrase=opposite)
    return _repeated(single, task.times, "Groups that touch are one group.")


def _count(task: spec.CountSpec) -> TaskDescription:
    amount, number = bounds(task.at_least, task.at_most)
    least, most = task.at_least or 0, task.at_most
    limits = f"{least}+" if most is None else f"= {most}" if least == most else f"{least}–{most}"
    return TaskDescription(
        f"{amount} {noun(task.symbol, number)} showing",
        "Only symbols that can be seen are counted.",
        [tile(BY_NAME[task.symbol].letter, 50, 31, 64), label(limits, 50, 84, 32)],
    )


def _combined(task: spec.CombinedSpec, parts: tuple[TaskDescription, ...]) -> TaskDescription:
    needs_all = task.kind == "all_of"
    # Without brackets, "no X or Y" would seem to deny Y too.
    phrases = [f"({part.phrase})" if part.parts else part.phrase for part in parts[:-1]]
    phrase = listing([*phrases, _as_part(task.tasks[-1], parts[-1])], "and" if needs_all else "or")
    if len(parts) == 1:
        picture = parts[0].picture
    elif len(parts) == 2:
        joiner = label("&" if needs_all else "or", 80, 24, 30)
        picture = [inset(parts[0].picture, -2, -2, 60), inset(parts[1].picture, 50, 50, 52), joiner]
    else:
        columns = math.ceil(math.sqrt(len(parts)))
        size = 80 / columns
        picture = [label("all of" if needs_all else "one of", 50, 8, 20)]
        for index, part in enumerate(parts):
            picture.append(inset(part.picture, 10 + index % columns * size, 20 + index // columns * size, size * 0.94))
    shapes = tuple(rows for part in parts for rows in part.shapes)
    return TaskDescription(
        phrase, "All of these at once:" if needs_all else "Any one of these:", picture, shapes, (), parts
    )


def _negated(task: spec.TaskSpec, part: TaskDescription) -> TaskDescription:
    return TaskDescription(
        part.opposite_phrase or f"anything but {_as_part(task, part)}",
        "This must not hold:",
        part.opposite_picture
        or [inset(part.picture, 10, 24, 80), label("not", 50, 9, 28), stroke("M14 100 86 28", thin=True)],
        part.shapes,
        parts=(part,),
        opposite_phrase=_as_part(task, part),
        opposite_picture=part.picture,
    )


def _as_part(task: spec.TaskSpec, description: TaskDescription) -> str:
    return f"({description.phrase})" if isinstance(task, spec.CombinedSpec) else description.phrase
