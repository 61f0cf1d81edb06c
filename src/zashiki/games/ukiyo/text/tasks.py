"""The one description of a task, in words and as a picture, that the page, the SVG, print and the terminal all show."""

import math
from dataclasses import dataclass, replace
from functools import lru_cache

from zashiki.base.english import listing, sentence
from zashiki.games.ukiyo.pack import tasks as spec
from zashiki.games.ukiyo.pack.model import Card, UkiyoPack
from zashiki.games.ukiyo.pack.symbols import ANYTHING, MARKED, NAMES, SAME, SYMBOLS, Rows
from zashiki.games.ukiyo.text.marks import Mark, arrow, grid, inset, label, stroke, tile
from zashiki.games.ukiyo.text.tallies import count_phrase, fine_print, icon, letter_of, more_phrase, things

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

_SHOWN = "the shape shown"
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
    place: Rows = ()
    """The cells to which it is tied, unless the example shows them."""
    generated: str = ""
    """The sentence that the card's own wording replaces, if the phrase is such a wording."""

    @property
    def sentence(self) -> str:
        """A card's own wording keeps its own capitals and punctuation."""
        return self.phrase + "." * self.phrase[-1].isalnum() if self.generated else sentence(self.phrase)

    @property
    def diagrams(self) -> tuple[Rows, ...]:
        """What print draws beside the sentence."""
        return ((self.example,) if self.example else self.shapes) + ((self.place,) if self.place else ())


@lru_cache(maxsize=128)
def describe_card(pack: UkiyoPack, card: int, shape_name: str = _SHOWN) -> TaskDescription:
    return as_worded(pack.card(card), shape_name)


def as_worded(card: Card, shape_name: str = _SHOWN) -> TaskDescription:
    """The card's task, in its own wording if it has one."""
    task = describe(card.task, shape_name)
    return replace(task, phrase=card.wording, generated=task.sentence) if card.wording else task


def describe(task: spec.TaskSpec, shape_name: str = _SHOWN) -> TaskDescription:
    """`shape_name` is how the phrase refers to a shape, for texts that have no picture beside them."""
    plain = _describe(task, shape_name)
    if not isinstance(task, spec.SymbolSpec):
        return plain
    if task.options() != [task]:
        plain.meaning += " Any one symbol will do, if it is the same throughout."
    return _placed(task, plain) if task.waits() else plain


def _placed(task: spec.SymbolSpec, plain: TaskDescription) -> TaskDescription:
    """The square may also fail to be fixed, which the usual opposites would not cover."""
    place = task.tied_to()
    only = f" Only {place.meaning} of the 6×6 square count." if place else ""
    meaning = f"{plain.meaning}{only} It cannot hold until the tableau is six wide and six tall."
    placed = replace(plain, meaning=meaning, opposite_phrase="", opposite_picture=None)
    if place is None:
        return placed
    if isinstance(task, spec.CountSpec) and task.filled_place() and task.symbol in (*NAMES, "any"):
        rows = tuple(row.replace(MARKED, letter_of(str(task.symbol))) for row in place.rows)
        # Corner cells have room to be drawn larger.
        cell, zoom = (13.6, 2.3) if task.place == "corners" else (0, 1.04)
        return replace(placed, example=rows, picture=[grid(rows, cell=cell, zoom=zoom, blanks=True)])
    if not isinstance(task, spec.CountSpec | spec.MoreSpec):
        placed.phrase += f" {place.where}"
    picture = [inset(plain.picture, -4, 34, 70), inset([grid(place.rows, blanks=True)], 54, -4, 50)]
    return replace(placed, place=place.rows, picture=picture)


def _describe(task: spec.TaskSpec, shape_name: str) -> TaskDescription:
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
            return _more(task)
        case spec.ApartSpec():
            return _apart(task)
        case spec.EveryLineSpec():
            symbols = "any one symbol" if task.symbol == "any" else things(task.symbol, 6)
            return TaskDescription(
                f"{symbols} in all six rows and all six columns",
                "The symbol must show in six different rows and six different columns, in any arrangement.",
                [grid(_rows(task.symbol, ".X.... ...X.. .....X X..... ..X... ....X."), zoom=1.4, blanks=True)],
            )
        case spec.CombinedSpec():
            return _combined(task, tuple(describe(part, shape_name) for part in task.tasks))
        case spec.NotSpec():
            return _negated(task.task, describe(task.task, shape_name))


def _rows(symbol: str, pattern: str) -> Rows:
    """The pattern's rows, with the symbol in place of each X."""
    return tuple(pattern.replace("X", letter_of(symbol)).split())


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
    letter, length, (one, many, way) = letter_of(task.symbol), task.length, _LINES[task.direction]
    if task.direction == "diagonal":
        example = tuple((ANYTHING * y + letter).ljust(length, ANYTHING) for y in range(length))
        picture = [grid(example, zoom=1.25 if length > 3 else 1), label(f"×{length}", 76, 14, 32)]
    else:
        example, angles = (letter * length,), (0, 90) if task.direction == "straight" else (0, 90, -45)
        arrows = (arrow(63 + 26 * index - 13 * len(angles), 90, angle) for index, angle in enumerate(angles))
        row = grid(example, y=61, cell=min(30 * length, 100) / max(length, 2))
        # A long row's symbols are tiny on a phone, so one is repeated large beside the length.
        picture = [tile(letter, 26, 22, 46), label(f"×{length}", 73, 23, 34), row, *arrows]
    phrase, opposite = _phrases(task.times, one, many, f"of {length} {things(task.symbol, length)}")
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
    names = {**{letter: symbol.name for letter, symbol in SYMBOLS.items()}, SAME: "any"}
    used = [f"{n} {things(name, n)}" for letter, name in names.items() if (n := letters.count(letter))]
    if len(used) == 1 and ANYTHING not in letters:
        block = f"{len(rows)}×{len(rows[0])} block"
        symbols = things(names[letters[0]], len(letters)).removeprefix("of ")
        phrase, opposite = _phrases(task.times, block, f"{block}s", f"of {symbols}")
    else:
        sets = "" if task.times == 1 else f"{task.times} separate sets of "
        phrase, opposite = f"{sets}{listing(used)} in {name}{'' if task.mirror else ' (not mirrored)'}", ""
    return TaskDescription(phrase, meaning, picture, (rows,), opposite_phrase=opposite)


def _group(task: spec.GroupSpec) -> TaskDescription:
    joined = f"of {task.size} {things(task.symbol, task.size)} joined by their edges"
    phrase, opposite = _phrases(task.times, "group", "groups", joined)
    meaning = "The group may have any shape, and may be larger. Touching at a corner does not join."
    picture = [grid(_rows(task.symbol, "X.. XXX .XX")), label(f"{task.size}+", 68, 16, 32)]
    single = TaskDescription(phrase, meaning, picture, opposite_phrase=opposite)
    return _repeated(single, task.times, "Groups that touch are one group.")


def _count(task: spec.CountSpec) -> TaskDescription:
    least, most = task.at_least or 0, task.at_most
    limits = f"{least}+" if most is None else f"= {most}" if least == most else f"{least}–{most}"
    return TaskDescription(
        count_phrase(task),
        f"Only symbols that can be seen are counted.{fine_print(task.symbol)}",
        [icon(task.symbol, 50, 31, 64), label(limits, 50, 84, 32)],
    )


def _more(task: spec.MoreSpec) -> TaskDescription:
    phrase, by = more_phrase(task), task.by or 1
    rival = "of each other symbol" if task.than == "any" else "of the second"
    margin = "A tie is not enough." if by == 1 else f"The lead must be {by} or more."
    if task.than == "any":
        picture = [icon(task.symbol, 50, 31, 64), label("most" if by == 1 else f"most +{by}", 50, 84, 23)]
    else:
        words = label("more" if by == 1 else f"{by} more", 50, 84, 26 if by < 10 else 22)
        picture = [icon(task.symbol, 27, 36, 54), icon(task.than, 82, 42, 36), words, label(">", 59, 40, 22)]
    return TaskDescription(
        phrase,
        f"More of the first symbol must show than {rival}. {margin}{fine_print(task.symbol, task.than)}",
        picture,
        opposite_phrase=f"no {phrase}" if task.least_format() == 1 else "",
    )


def _apart(task: spec.ApartSpec) -> TaskDescription:
    pair = grid(_rows(task.symbol, "XX"))
    meaning = "No two may share an edge, though corners may touch. It also holds when none shows."
    picture = [pair, stroke("M32 14 68 86M68 14 32 86")]
    if task.symbol == "any":
        return TaskDescription("some symbol with no two side by side", meaning, picture)
    two = f"two {things(task.symbol, 2)} side by side"
    return TaskDescription(f"no {two}", meaning, picture, opposite_phrase=two, opposite_picture=[pair])


def _combined(task: spec.CombinedSpec, parts: tuple[TaskDescription, ...]) -> TaskDescription:
    needs_all, needed = task.kind == "all_of", task.needed()
    several = not needs_all and needed > 1
    # Without brackets, "no X or Y" would seem to deny Y too.
    phrases = [f"({part.phrase})" if part.parts else part.phrase for part in parts[:-1]]
    phrases.append(_as_part(task.tasks[-1], parts[-1]))
    phrase = f"any {needed} of: {'; '.join(phrases)}" if several else listing(phrases, "and" if needs_all else "or")
    if len(parts) == 1:
        picture = parts[0].picture
    elif len(parts) == 2 and not several:
        joiner = label("&" if needs_all else "or", 80, 24, 30)
        picture = [inset(parts[0].picture, -2, -2, 60), inset(parts[1].picture, 50, 50, 52), joiner]
    else:
        columns = math.ceil(math.sqrt(len(parts)))
        size = 80 / columns
        picture = [label("all of" if needs_all else f"{needed} of" if several else "one of", 50, 8, 20)]
        for index, part in enumerate(parts):
            picture.append(inset(part.picture, 10 + index % columns * size, 20 + index // columns * size, size * 0.94))
    shapes = tuple(rows for part in parts for rows in part.shapes)
    heading = "All of these at once:" if needs_all else f"Any {needed if several else 'one'} of these:"
    return TaskDescription(phrase, heading, picture, shapes, (), parts)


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
