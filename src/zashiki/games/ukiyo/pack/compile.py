"""Turns a checked pack into the tables that the compiled rules use."""

from functools import lru_cache

from zashiki.games.ukiyo.pack import model as spec
from zashiki.games.ukiyo.rules import tasks
from zashiki.games.ukiyo.rules.state import Components
from zashiki.games.ukiyo.rules.tableau import SIZE, Picture

_STEPS = {"straight": tasks.STRAIGHT, "diagonal": tasks.DIAGONAL, "any": tasks.STRAIGHT + tasks.DIAGONAL}


@lru_cache(maxsize=32)
def components(pack: spec.UkiyoPack) -> Components:
    return Components(
        [Picture(list(card.face)) for card in pack.cards],
        [task(card.task) for card in pack.cards],
        pack.rules.must_touch,
        pack.rules.tiebreak == "first_to_complete",
    )


def task(given: spec.TaskSpec) -> tasks.Task:
    symbol = spec.SYMBOLS.index
    match given:
        case spec.FullSpec():
            return tasks.Full()
        case spec.LineSpec():
            return _repeated(tasks.Line(symbol(given.symbol), given.length, _STEPS[given.direction]), given.times)
        case spec.ShapeSpec():
            return _repeated(tasks.Shape(Picture(list(given.rows)), given.mirror), given.times)
        case spec.CountSpec():
            at_most = SIZE * SIZE if given.at_most is None else given.at_most
            return tasks.Count(symbol(given.symbol), given.at_least or 0, at_most)
        case spec.GroupSpec():
            return _repeated(tasks.Group(symbol(given.symbol), given.size), given.times)
        case spec.MoreSpec():
            return tasks.More(symbol(given.symbol), symbol(given.than))
        case spec.ApartSpec():
            return tasks.Apart(symbol(given.symbol))
        case spec.EveryLineSpec():
            return tasks.EveryLine(symbol(given.symbol))
        case spec.CombinedSpec():
            return tasks.Combined([task(part) for part in given.tasks], given.kind == "all_of")
        case spec.NotSpec():
            return tasks.Not(task(given.task))


def _repeated(single: tasks.Pattern, times: int) -> tasks.Task:
    return single if times == 1 else tasks.Repeated(single, times)
