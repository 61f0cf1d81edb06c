"""A player's board: the structures, their bonuses and the forestry track."""

import math
from collections.abc import Iterator
from functools import partial

from zashiki.base.english import listing
from zashiki.games.ringyo.pack.model import Cost, ForestryStep, Reward, RingyoPack, Structure, StructureBonus
from zashiki.printing.colours import INDIGO, LINE, RAISED, SOFT, VERMILION, WHITE
from zashiki.printing.geometry import WIDTH, Box
from zashiki.printing.kit import Batch
from zashiki.printing.pen import Pen
from zashiki.printing.ringyo.goods import draw_goods
from zashiki.printing.ringyo.looks import (
    MARKER,
    SEATS,
    TITLE,
    TOKEN,
    Seat,
    board_ground,
    closed_up,
    honor,
    species,
)
from zashiki.printing.text import Style

_EDGE, _HEADING = 5.0, 8.0
_NARROWEST, _WIDEST, _STRUCTURE = 36.0, 60.0, 36.0
_BONUS, _STEP = (60.0, 19.0), (30.0, 56.0)
"""The widths divide the 180 mm between a sheet's edges, so a wide board can be split between cells of every kind."""


class _Plan:
    """Where the three parts lie. The structures decide the width, and the others wrap to it."""

    def __init__(self, pack: RingyoPack) -> None:
        self.rows = closed_up((each.row for each in pack.structures), widest=3)
        self.columns = closed_up((each.column for each in pack.structures), widest=3)
        self.across, self.high = (max(places.values(), default=-1) + 1 for places in (self.columns, self.rows))
        self.width = max(WIDTH - 2 * _EDGE, self.across * _NARROWEST)
        self.bottom = TITLE
        self.structures = self._section(self.high * _STRUCTURE)
        self.bonuses = self._cells(len(pack.structure_bonuses), *_BONUS)
        self.steps = self._cells(len(pack.forestry), *_STEP)

    def _section(self, height: float) -> Box:
        box = Box(_EDGE, self.bottom + _HEADING, self.width, height)
        self.bottom = box.bottom + 1 if height else self.bottom
        return box

    def _cells(self, count: int, width: float, height: float) -> list[Box]:
        columns = int(self.width / width)
        rows = math.ceil(count / columns)
        section = self._section(rows * height)._replace(width=columns * width)
        return list(section.grid(columns, rows))[:count] if count else []

    def cell(self, structure: Structure) -> Box:
        width = min(_WIDEST, self.width / self.across)
        x = (self.width - width * self.across) / 2 + self.columns[structure.column] * width
        return self.structures.part(x, (self.high - 1 - self.rows[structure.row]) * _STRUCTURE, width, _STRUCTURE)


def boards(pack: RingyoPack) -> Iterator[Batch]:
    plan = _Plan(pack)
    size = plan.width + 2 * _EDGE, plan.bottom + 3
    cells = [*map(plan.cell, pack.structures), *plan.bonuses, *plan.steps]
    # A heading stays with the row below it.
    headings = [first.part(0, -_HEADING, 1, _HEADING + 1) for first in plan.bonuses[:1] + plan.steps[:1]]
    for seat in SEATS if pack.structures or pack.forestry else ():
        label = f"{seat.name} daimyō"
        front = partial(_board, pack, plan, seat, label)
        yield Batch("Structure and forestry boards", size, [front], label=label, kept_whole=cells + headings)


def _board(pack: RingyoPack, plan: _Plan, seat: Seat, title: str, pen: Pen, box: Box) -> None:
    board_ground(pen, box, title, seat)
    pen.stamp("the same for every seat", box, partial(_parts, pack, plan, pen))


def _parts(pack: RingyoPack, plan: _Plan, pen: Pen) -> None:
    if pack.structures:
        _heading("Structures", "Building one opens those above it and beside it.", pen, plan.structures)
        _structures(pack, plan, pen)
    if plan.bonuses:
        _heading("Bonuses", "Each is gained once, when its structures are all built.", pen, plan.bonuses[0])
    for bonus, cell in zip(pack.structure_bonuses, plan.bonuses, strict=True):
        _bonus(pack, bonus, pen, cell.inset(1))
    if plan.steps:
        _heading("Forestry track", "Study exactly the tree shown next.", pen, plan.steps[0])
    for number, (step, cell) in enumerate(zip(pack.forestry, plan.steps, strict=True), 1):
        _step(pack, number, step, pen, cell.inset(1))


def _heading(name: str, hint: str, pen: Pen, below: Box) -> None:
    style = Style(11, True, INDIGO, "left")
    pen.label(name, below.x + 1, below.y - 3, style)
    pen.label(hint, below.x + 4 + style.width(name), below.y - 2.6, Style(8, colour=SOFT, align="left"))


def _structures(pack: RingyoPack, plan: _Plan, pen: Pen) -> None:
    at = {(each.row, each.column): each for each in pack.structures}
    for (row, column), structure in at.items():
        for neighbour in filter(None, (at.get((row + 1, column)), at.get((row, column + 1)))):
            pen.path([plan.cell(structure).centre, plan.cell(neighbour).centre], line=LINE, weight=2.5)
    for number, structure in enumerate(pack.structures, 1):
        cell = plan.cell(structure).inset(1.5)
        is_open = structure.row == 1
        pen.rect(cell, fill=WHITE, wash=RAISED, line=INDIGO if is_open else LINE, weight=0.4, radius=2)
        slot = Box.around(cell.centre[0] - (0 if cell.width > 45 else 3), cell.y + 1.5 + TOKEN / 2, TOKEN)
        pen.rect(slot, line=LINE, weight=0.15, radius=1)
        pen.art(f"ringyo-{structure.kind}", slot.inset(0.5))
        pen.label(str(number), cell.x + 3, cell.y + 3.8, Style(9, True, INDIGO))
        side = 14 if cell.width > 45 else 11.5
        honor(structure.hp, pen, Box(cell.right - side - 0.3 * (side - 11), cell.y + 2, side, side))
        if is_open:
            pen.label("open", cell.x + 1.2, cell.y + 7.5, Style(5, colour=INDIGO, align="left"))
        draw_goods(pack, Cost(logs=structure.logs), pen, cell.part(1.5, 17.5, cell.width - 3, 14.5), tallest=8.5)


def _bonus(pack: RingyoPack, bonus: StructureBonus, pen: Pen, box: Box) -> None:
    pen.rect(box, wash=RAISED, line=LINE, radius=2)
    pen.text(listing(sorted(set(bonus.needs))), box.part(1.5, 1, 20, box.height - 2), Style(10, True, INDIGO))
    pen.path([(box.x + 23, box.y + 2.5), (box.x + 23, box.bottom - 2.5)], line=LINE)
    draw_goods(pack, bonus.reward, pen, box.part(24, 1, box.width - 25, box.height - 2), tallest=8.5)


def _step(pack: RingyoPack, number: int, step: ForestryStep, pen: Pen, box: Box) -> None:
    kind = species(pack, step.tree[0])
    pen.rect(box, wash=RAISED, line=LINE, radius=2)
    slot = box.part(1.2, 1.2, MARKER, MARKER)
    pen.rect(slot, wash=WHITE, line=LINE, weight=0.15, radius=1)
    pen.label(str(number), *slot.centre, Style(11, True, INDIGO))
    kind.tree(step.tree[1], pen, box.part(11, 1, 17, 17))
    kind.crest(pen, box.part(3.5, 12.5, 5.5, 5.5))
    pen.text(f"{kind.name}, {step.tree[1]} tall", box.part(1, 18.5, box.width - 2, 7), Style(9, bold=True))
    if step.reward != Reward():
        draw_goods(pack, step.reward, pen, box.part(1, 26, box.width - 2, 19 if step.scores_height else 27), 8.5)
    if step.scores_height:
        scoring = f"1 HP for each tree at least {step.scores_height} tall"
        pen.text(scoring, box.part(1, 45.5, box.width - 2, 7.5), Style(7.5, True, VERMILION))
