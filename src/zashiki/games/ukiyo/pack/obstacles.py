"""Whether some cards could ever make a task, judged by counting symbols.

An obstacle found here is a proof. A task with none may still be out of reach, which only the solver can show.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from zashiki.games.ukiyo.pack import tasks as spec
from zashiki.games.ukiyo.pack.symbols import LETTERS, NAMES, noun
from zashiki.games.ukiyo.rules.tableau import SIZE

CELLS = SIZE * SIZE
_EACH = range(len(NAMES))


@dataclass(frozen=True)
class Asked:
    """What is true of every tableau on which a task holds. The tuples are by symbol."""

    least: tuple[int, ...] = (0, 0, 0, 0)
    most: tuple[int, ...] = (CELLS, CELLS, CELLS, CELLS)
    cells: int = 0
    apart: frozenset[int] = frozenset()
    paired: frozenset[int] = frozenset()
    """The symbols of which two must share an edge."""


def _of(symbol: str, least: int, most: int = CELLS, *, paired: bool = False) -> Asked:
    index = NAMES.index(symbol)
    return Asked(
        tuple(least if each == index else 0 for each in _EACH),
        tuple(most if each == index else CELLS for each in _EACH),
        paired=frozenset([index] * paired),
    )


def asked_by(task: spec.TaskSpec) -> Asked:
    match task:
        case spec.FullSpec():
            return Asked(cells=CELLS)
        case spec.LineSpec():
            return _of(task.symbol, task.length * task.times, paired=task.length > 1 and task.direction == "straight")
        case spec.ShapeSpec():
            counts, pairs = _survey(task.rows)
            return Asked(tuple(count * task.times for count in counts), paired=pairs)
        case spec.CountSpec():
            return _of(task.symbol, task.at_least or 0, CELLS if task.at_most is None else task.at_most)
        case spec.GroupSpec():
            return _of(task.symbol, task.size * task.times, paired=task.size > 1)
        case spec.MoreSpec():
            return _of(task.symbol, 1, 0 if task.symbol == task.than else CELLS)
        case spec.ApartSpec():
            return replace(_of(task.symbol, 0, CELLS // 2), apart=frozenset([NAMES.index(task.symbol)]))
        case spec.EveryLineSpec():
            return _of(task.symbol, SIZE)
        case spec.CombinedSpec():
            parts = [asked_by(part) for part in task.tasks]
            return together(parts) if task.kind == "all_of" else _common(parts)
        case spec.NotSpec():
            return Asked(cells=CELLS + 1) if always_holds(task.task) else Asked()


def together(parts: Sequence[Asked]) -> Asked:
    return Asked(
        tuple(max(part.least[each] for part in parts) for each in _EACH),
        tuple(min(part.most[each] for part in parts) for each in _EACH),
        max(part.cells for part in parts),
        frozenset.union(*(part.apart for part in parts)),
        frozenset.union(*(part.paired for part in parts)),
    )


def _common(parts: Sequence[Asked]) -> Asked:
    return Asked(
        tuple(min(part.least[each] for part in parts) for each in _EACH),
        tuple(max(part.most[each] for part in parts) for each in _EACH),
        min(part.cells for part in parts),
        frozenset.intersection(*(part.apart for part in parts)),
        frozenset.intersection(*(part.paired for part in parts)),
    )


def always_holds(task: spec.TaskSpec) -> bool:
    if isinstance(task, spec.CombinedSpec):
        return (all if task.kind == "all_of" else any)(map(always_holds, task.tasks))
    return isinstance(task, spec.CountSpec) and not task.at_least and task.at_most in (None, CELLS)


@lru_cache(maxsize=64)
def _survey(rows: tuple[str, ...]) -> tuple[tuple[int, ...], frozenset[int]]:
    """How many of each symbol a picture has, and those of which two share an edge."""
    lines = " ".join((*rows, *map("".join, zip(*rows, strict=True))))
    counts = tuple("".join(rows).count(letter) for letter in LETTERS)
    return counts, frozenset(each for each in _EACH if 2 * LETTERS[each] in lines)


def obstacle(asked: Asked, faces: Sequence[tuple[str, ...]]) -> str:
    """Why these cards cannot give what is asked, or ""."""
    surveys = [_survey(face) for face in faces]
    for each, symbol in enumerate(NAMES):
        least, supply = asked.least[each], sum(counts[each] for counts, _ in surveys)
        if least > asked.most[each] or each in asked.apart & asked.paired:
            return f"it asks for opposite things of the {noun(symbol, 2)}"
        if least > supply:
            return f"it needs {least} {noun(symbol, least)}, and the cards to be placed show {supply or 'none'}"
    if sum(asked.least) > CELLS:
        return f"it needs {sum(asked.least)} symbols, and the square holds {CELLS}"
    if asked.cells > min(CELLS, sum(asked.most)):
        return "it contradicts itself"
    if asked.cells > 6 * len(faces):
        return f"{len(faces)} cards cannot fill the square"
    if not any(_may_lie_on_top(asked, *survey) for survey in surveys):
        return "the last card placed shows in full, and every face would spoil it"
    return ""


def _may_lie_on_top(asked: Asked, counts: tuple[int, ...], pairs: frozenset[int]) -> bool:
    allowed = all(count <= most for count, most in zip(counts, asked.most, strict=True)) and not pairs & asked.apart
    return allowed and sum(map(max, counts, asked.least)) <= CELLS
