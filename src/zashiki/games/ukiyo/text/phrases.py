"""Tasks in plain words, made from the pack."""

from zashiki.base.english import bounds, listing, sentence
from zashiki.games.ukiyo.pack import model as spec

_PLURALS = {"crane": "cranes", "sakura": "sakura", "acorn": "acorns", "butterfly": "butterflies"}
_LINES = {
    "any": ("a line", "lines"),
    "straight": ("a row or column", "rows or columns"),
    "diagonal": ("a diagonal", "diagonals"),
}


def task_sentence(task: spec.TaskSpec) -> str:
    return sentence(task_phrase(task))


def task_phrase(task: spec.TaskSpec) -> str:
    match task:
        case spec.FullSpec():
            return "a full 6×6 grid"
        case spec.LineSpec():
            return f"{_several(task.times, *_LINES[task.direction])} of {task.length} {noun(task.symbol, task.length)}"
        case spec.ShapeSpec():
            return _shape(task)
        case spec.CountSpec():
            amount, number = bounds(task.at_least, task.at_most)
            return f"{amount} {noun(task.symbol, number)} showing"
        case spec.GroupSpec():
            groups = _several(task.times, "a group", "groups")
            return f"{groups} of {task.size} {noun(task.symbol, task.size)} joined by their edges"
        case spec.MoreSpec():
            return f"more {noun(task.symbol, 2)} than {noun(task.than, 2)} showing"
        case spec.ApartSpec():
            return f"no two {noun(task.symbol, 2)} side by side"
        case spec.EveryLineSpec():
            return f"{noun(task.symbol, 6)} in all six rows and all six columns"
        case spec.CombinedSpec():
            # Without brackets, "no X or Y" would seem to deny Y too.
            *earlier, last = task.tasks
            parts = (f"({task_phrase(part)})" if isinstance(part, spec.NotSpec) else _part(part) for part in earlier)
            return listing((*parts, _part(last)), "and" if task.kind == "all_of" else "or")
        case spec.NotSpec():
            return _denial(task.task)


def _part(task: spec.TaskSpec) -> str:
    return f"({task_phrase(task)})" if isinstance(task, spec.CombinedSpec) else task_phrase(task)


def _denial(task: spec.TaskSpec) -> str:
    phrase = _part(task)
    if isinstance(task, spec.NotSpec):
        return _part(task.task)
    if isinstance(task, spec.ApartSpec):
        return phrase.removeprefix("no ")
    if isinstance(task, spec.MoreSpec):
        return f"no {phrase}"
    if isinstance(task, spec.LineSpec | spec.ShapeSpec | spec.GroupSpec) and phrase.startswith("a "):
        return f"no {phrase.removeprefix('a ')}"
    return f"anything but {phrase}"


def _several(times: int, one: str, many: str) -> str:
    return one if times == 1 else f"{times} separate {many}"


def noun(symbol: str, number: int) -> str:
    return symbol if number == 1 else _PLURALS[symbol]


def _shape(task: spec.ShapeSpec) -> str:
    letters = "".join(task.rows)
    counts = {symbol: letters.count(letter) for symbol, letter in zip(spec.SYMBOLS, spec.LETTERS, strict=True)}
    used = {symbol: number for symbol, number in counts.items() if number}
    if len(used) == 1 and spec.ANYTHING not in letters:
        block = f"{len(task.rows)}×{len(task.rows[0])} block"
        return f"{_several(task.times, f'a {block}', f'{block}s')} of {noun(next(iter(used)), len(letters))}"
    symbols = listing(f"{number} {noun(symbol, number)}" for symbol, number in used.items())
    sets = "" if task.times == 1 else f"{task.times} separate sets of "
    return f"{sets}{symbols} in the shape shown{'' if task.mirror else ' (not mirrored)'}"
