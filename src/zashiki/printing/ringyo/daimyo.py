"""A player's board: the structures, their bonuses and the forestry track."""

import math
from collections.abc import Iterator
from functools import partial

from zashiki.base.english import listing
from zashiki.games.ringyo.pack import setup
from zashiki.games.ringyo.pack.model import Cost, ForestryStep, Reward, RingyoPack, Structure, StructureBonus
from zashiki.printing.colours import INDIGO, LINE, RAISED, SOFT, VERMILION, WHITE
from zashiki.printing.geometry import WIDTH, Box
from zashiki.printing.kit import Pieces
from zashiki.printing.pen import Pen
from zashiki.printing.ringyo.goods import draw_goods
from zashiki.printing.ringyo.looks import (
    MARKER,
    SEATS,
    TITLE,
    TOKEN,
    SeatLook,
    board_background,
    honor,
    narrow_gaps,
    species,
)
from zashiki.printing.text import Style

_EDGE, _HEADING = 5.0, 8.0
_NARROWEST, _WIDEST, _ROW_HEIGHT = 36.0, 60.0, 36.0
_BONUS, _STEP = (60.0, 19.0), (30.0, 56.0)
"""The widths divide the 180 mm between a sheet's edges, so a wide board can be split between cells of every kind."""


class _BoardLayout:
    """Where the structures, bonuses and forestry steps lie. The structures decide the width."""

    def __init__(self, pack: RingyoPack) -> None:
        self.rows = narrow_gaps((each.row for each in pack.structures), widest=3)
        self.columns = narrow_gaps((each.column for each in pack.structures), widest=3)
        self.row_count = max(self.rows.values(), default=-1) + 1
        self.column_count = max(self.columns.values(), default=-1) + 1
        self.width = max(WIDTH - 2 * _EDGE, self.column_count * _NARROWEST)
        self.bottom = TITLE
        self.structures = self._section(self.row_count * _ROW_HEIGHT)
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
        width = min(_WIDEST, self.width / self.column_count)
        x = (self.width - width * self.column_count) / 2 + self.columns[structure.column] * width
        y = (self.row_count - 1 - self.rows[structure.row]) * _ROW_HEIGHT
        return self.structures.part(x, y, width, _ROW_HEIGHT)


def boards(pack: RingyoPack) -> Iterator[Pieces]:
    """If set-up deals the structures or the track, the two are printed apart, so that any pair can be put together."""
    if not (pack.alternatives.structure_boards or pack.alternatives.forestry_tracks):
        yield from _copies(pack, "daimyō")
        return
    for name, dealt in setup.each_dealt(pack, "structure_board"):
        yield from _copies(dealt.model_copy(update={"forestry": ()}), "structures", name)
    for name, dealt in setup.each_dealt(pack, "forestry_track"):
        yield from _copies(dealt.model_copy(update={"structures": (), "structure_bonuses": ()}), "forestry", name)


def _copies(pack: RingyoPack, kind: str, name: str = "") -> Iterator[Pieces]:
    layout = _BoardLayout(pack)
    size = layout.width + 2 * _EDGE, layout.bottom + 3
    cells = [*map(layout.cell, pack.structures), *layout.bonuses, *layout.steps]
    # A heading stays with the row below it.
    headings = [first.part(0, -_HEADING, 1, _HEADING + 1) for first in layout.bonuses[:1] + layout.steps[:1]]
    for seat in SEATS if pack.structures or pack.forestry else ():
        label = seat.title(kind, name)
        front = partial(_board, pack, layout, seat, label)
        yield Pieces("Structure and forestry boards", size, [front], label=label, kept_whole=cells + headings)


def _board(pack: RingyoPack, layout: _BoardLayout, seat: SeatLook, title: str, pen: Pen, box: Box) -> None:
    board_background(pen, box, title, seat)
    pen.reuse(layout, box, partial(_parts, pack, layout, pen))


def _parts(pack: RingyoPack, layout: _BoardLayout, pen: Pen) -> None:
    if pack.structures:
        _heading("Structures", "Building one opens those above it and beside it.", pen, layout.structures)
        _structures(pack, layout, pen)
    if layout.bonuses:
        _heading("Bonuses", "Each is gained once, when its structures are all built.", pen, layout.bonuses[0])
    for bonus, cell in zip(pack.structure_bonuses, layout.bonuses, strict=True):
        _bonus(pack, bonus, pen, cell.inset(1))
    if layout.steps:
        _heading("Forestry track", "Study exactly the tree shown next.", pen, layout.steps[0])
    for number, (step, cell) in enumerate(zip(pack.forestry, layout.steps, strict=True), 1):
        _step(pack, number, step, pen, cell.inset(1))


def _heading(name: str, hint: str, pen: Pen, below: Box) -> None:
    style = Style(11, True, INDIGO, "left")
    pen.label(name, below.x + 1, below.y - 3, style)
    pen.label(hint, below.x + 4 + style.width(name), below.y - 2.6, Style(8, colour=SOFT, align="left"))


def _structures(pack: RingyoPack, layout: _BoardLayout, pen: Pen) -> None:
    at = {(each.row, each.column): each for each in pack.structures}
    for (row, column), structure in at.items():
        for neighbour in filter(None, (at.get((row + 1, column)), at.get((row, column + 1)))):
            pen.path([layout.cell(structure).centre, layout.cell(neighbour).centre], line=LINE, weight=2.5)
    for number, structure in enumerate(pack.structures, 1):
        cell = layout.cell(structure).inset(1.5)
        is_open = structure.row == 1
        pen.rect(cell, fill=WHITE, background=RAISED, line=INDIGO if is_open else LINE, weight=0.4, radius=2)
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
    pen.rect(box, background=RAISED, line=LINE, radius=2)
    pen.text(listing(sorted(set(bonus.needs))), box.part(1.5, 1, 20, box.height - 2), Style(10, True, INDIGO))
    pen.path([(box.x + 23, box.y + 2.5), (box.x + 23, box.bottom - 2.5)], line=LINE)
    draw_goods(pack, bonus.reward, pen, box.part(24, 1, box.width - 25, box.height - 2), tallest=8.5)


def _step(pack: RingyoPack, number: int, step: ForestryStep, pen: Pen, box: Box) -> None:
    kind = species(pack, step.tree[0])
    pen.rect(box, background=RAISED, line=LINE, radius=2)
    slot = box.part(1.2, 1.2, MARKER, MARKER)
    pen.rect(slot, background=WHITE, line=LINE, weight=0.15, radius=1)
    pen.label(str(number), *slot.centre, Style(11, True, INDIGO))
    kind.tree(step.tree[1], pen, box.part(11, 1, 17, 17))
    kind.crest(pen, box.part(3.5, 12.5, 5.5, 5.5))
    pen.text(f"{kind.name}, {step.tree[1]} tall", box.part(1, 18.5, box.width - 2, 7), Style(9, bold=True))
    if step.reward != Reward():
        draw_goods(pack, step.reward, pen, box.part(1, 26, box.width - 2, 19 if step.scores_height else 27), 8.5)
    if step.scores_height:
        scoring = f"1 HP for each tree at least {step.scores_height} tall"
        pen.text(scoring, box.part(1, 45.5, box.width - 2, 7.5), Style(7.5, True, VERMILION))
