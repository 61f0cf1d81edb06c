"""Dealing one of a pack's provinces, structure boards and forestry tracks. What results is an ordinary pack."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Any, NamedTuple

from zashiki.base.rng import Rng
from zashiki.games.ringyo.pack.model import Alternative, ProvinceBoard, RingyoPack


class Boards(NamedTuple):
    """The position of each board that was dealt, from 1. None where the pack lists none to deal."""

    province: int | None = None
    structure_board: int | None = None
    forestry_track: int | None = None


KINDS = Boards._fields


def alternatives(pack: RingyoPack, kind: str) -> tuple[Alternative, ...]:
    setup = pack.alternatives
    return (setup.provinces, setup.structure_boards, setup.forestry_tracks)[KINDS.index(kind)] or ()


def deal_boards(pack: RingyoPack, rng: Rng) -> Boards:
    counts = (len(alternatives(pack, kind)) for kind in KINDS)
    return Boards(*(rng.below(count) + 1 if count else None for count in counts))


def mismatches(pack: RingyoPack, boards: Boards) -> Iterator[str]:
    """Why the pack could not deal these boards."""
    for kind, number in zip(KINDS, boards, strict=True):
        count = len(alternatives(pack, kind))
        if count and not 1 <= (number or 0) <= count:
            yield f"{kind}: should be the position of one of the pack's, from 1 to {count}"
        elif number and not count:
            yield f"{kind}: this pack has none to choose from, so leave it out"


def dealt(pack: RingyoPack, boards: Boards) -> RingyoPack:
    """The ordinary pack that has these boards. The first of a kind stands in for one that is not given."""
    return _dealt(pack, boards) if pack.setup else pack


@lru_cache(maxsize=128)
def _dealt(pack: RingyoPack, boards: Boards) -> RingyoPack:
    setup = pack.alternatives
    parts: dict[str, Any] = {"setup": None, "format": 1}
    if setup.provinces:
        province = setup.provinces[(boards.province or 1) - 1]
        parts["province"] = ProvinceBoard(map=province.map, row_costs=province.row_costs, start=province.start)
    if setup.structure_boards:
        board = setup.structure_boards[(boards.structure_board or 1) - 1]
        parts |= {"structures": board.structures, "structure_bonuses": board.bonuses}
    if setup.forestry_tracks:
        parts["forestry"] = setup.forestry_tracks[(boards.forestry_track or 1) - 1].steps
    return pack.model_copy(update=parts)


def each_dealt(pack: RingyoPack, kind: str) -> list[tuple[str, RingyoPack]]:
    """Each board of one kind: its name, or "" if it is not dealt, and the pack with it and the first of other kinds."""
    numbered = enumerate(alternatives(pack, kind), 1)
    found = [(board.name, dealt(pack, Boards(**{kind: number}))) for number, board in numbered]
    return found or [("", dealt(pack, Boards()))]
