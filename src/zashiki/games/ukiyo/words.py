"""Tasks in plain words, made from the pack."""

from zashiki.core.words import bounds, listing, sentence
from zashiki.games.ukiyo import pack as spec

_PLURALS = {"crane": "cranes", "sakura": "sakura", "acorn": "acorns", "butterfly": "butterflies"}
_LINES = {"any": "a line", "straight": "a row or column", "diagonal": "a diagonal"}


def task_sentence(task: spec.TaskSpec) -> str:
    return sentence(task_phrase(task))


def task_phrase(task: spec.TaskSpec) -> str:
    match task:
        case spec.FullSpec():
            return "a full 6×6 grid"
        case spec.LineSpec():
            return f"{_LINES[task.direction]} of {task.length} {noun(task.symbol, task.length)}"
        case spec.ShapeSpec():
            return _shape(task.rows)
        case spec.CountSpec():
            amount, number = bounds(task.at_least, task.at_most)
            return f"{amount} {noun(task.symbol, number)} showing"
        case spec.GroupSpec():
            return f"a group of {task.size} {noun(task.symbol, task.size)} joined by their edges"
        case spec.ApartSpec():
            return f"no two {noun(task.symbol, 2)} side by side"
        case spec.EveryLineSpec():
            return f"{noun(task.symbol, 6)} in all six rows and all six columns"
        case spec.CombinedSpec():
            parts = [
                f"({task_phrase(part)})" if isinstance(part, spec.CombinedSpec) else task_phrase(part)
                for part in task.tasks
            ]
            return listing(parts, "and" if task.kind == "all_of" else "or")


def noun(symbol: str, number: int) -> str:
    return symbol if number == 1 else _PLURALS[symbol]


def _shape(rows: tuple[str, ...]) -> str:
    letters = "".join(rows)
    counts = {symbol: letters.count(letter) for symbol, letter in zip(spec.SYMBOLS, spec.LETTERS, strict=True)}
    used = {symbol: number for symbol, number in counts.items() if number}
    if len(used) == 1 and spec.ANYTHING not in letters:
        return f"a {len(rows)}×{len(rows[0])} block of {noun(next(iter(used)), len(letters))}"
    return f"{listing(f'{number} {noun(symbol, number)}' for symbol, number in used.items())} in the shape shown"
