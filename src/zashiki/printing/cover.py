"""The first page: the title, the contents and how to print the file."""

from collections.abc import Sequence
from dataclasses import dataclass

from zashiki.printing.colours import INDIGO, INK, LINE, RAISED, SOFT, VERMILION, WHITE
from zashiki.printing.geometry import WIDTH, Box
from zashiki.printing.pen import Pen
from zashiki.printing.text import Style

_BODY = Style(9, align="left")
_HEADING = Style(12, bold=True, colour=INDIGO, align="left")
_PICTURE = Box(0, 0, WIDTH, 100)


@dataclass(frozen=True)
class ContentsLine:
    name: str
    count: int | None
    pages: Sequence[int]
    """Backs are not listed."""


@dataclass(frozen=True)
class Cover:
    game: str
    title: str
    pack_name: str
    emblems: Sequence[str]
    contents: Sequence[ContentsLine]
    one_sided: bool
    warning: str | None

    def draw(self, pen: Pen) -> None:
        if pen.ink_saving:
            for emblem, cell in zip(self.emblems, Box(15, 30, 160, 50).grid(len(self.emblems), 1), strict=True):
                pen.art(emblem, cell.inset(3))
        else:
            pen.art(f"{self.game}-cover", _PICTURE)
        pen.rect(_PICTURE.inset(0.2), line=INK, weight=0.4)
        plaque = Box.around(WIDTH / 2, _PICTURE.bottom + 2, 110, 29)
        pen.rect(plaque, fill=WHITE, background=RAISED, line=INK, weight=0.6)
        pen.rect(plaque.inset(1.4), line=INK, weight=0.2)
        pen.label(self.title, WIDTH / 2, plaque.y + 9.5, Style(30, bold=True))
        pen.text(self.pack_name, plaque.part(4, 17.5, 102, 9), Style(12, colour=VERMILION))
        self._contents(pen, Box(0, 126, 88, 104))
        self._instructions(pen, Box(100, 126, 90, 104))
        notice = (
            f"This is an unofficial edition of {self.title}, made with Zashiki. Its art and wording are our own, and "
            "so are the components of our built-in packs. It is not made or endorsed by the game's publisher."
        )
        pen.text(notice, Box(10, 243, WIDTH - 20, 10), Style(8, colour=SOFT))

    def _contents(self, pen: Pen, box: Box) -> None:
        pen.label("Contents", box.x, box.y, _HEADING)
        pen.label("page", box.right, box.y, Style(8, colour=SOFT, align="right"))
        step = min(6.5, box.height / len(self.contents))
        for index, entry in enumerate(self.contents):
            y = box.y + 3.5 + index * step
            pen.path([(box.x, y), (box.right, y)], line=LINE, weight=0.15)
            pen.label(str(entry.count or ""), box.x + 8, y + step / 2, Style(9, bold=True, align="right"))
            pen.label(entry.name, box.x + 10.5, y + step / 2, _BODY)
            pen.text(_ranges(entry.pages), Box(box.right - 25, y, 25, step), Style(9, align="right"))

    def _instructions(self, pen: Pen, box: Box) -> None:
        pen.label("Making the set", box.x, box.y, _HEADING)
        steps = (
            "Print at actual size (100%), not “fit to page”, and check this page against the rulers below.",
            "Print on one side. Glue each page marked “front” to the “back” that follows it, with the rings at the "
            "top in line."
            if self.one_sided
            else "Print the whole file on both sides of thick card, flipped on the long edge. Hold a sheet to the "
            "light: if the rings at the top miss each other, set an offset for the backs.",
            "Cut from the front, from mark to mark. If a board comes in parts, cut off their labels and tape them.",
        )
        y = box.y + 4
        for number, (step, height) in enumerate(zip(steps, (9, 17, 9), strict=True), 1):
            pen.label(str(number), box.x, y + height / 2, Style(15, bold=True, colour=VERMILION, align="left"))
            pen.text(step, Box(box.x + 7, y, box.width - 7, height), _BODY)
            y += height + 2
        _ruler(pen, box.x, y + 12, unit=10, units=8, parts=10, name="cm", direction=-1)
        _ruler(pen, box.x, y + 12, unit=25.4, units=3, parts=8, name="in", direction=1)
        if self.warning:
            frame = Box(box.x, y + 25, box.width, 28)
            pen.rect(frame, line=VERMILION, weight=0.4, radius=1.5)
            pen.text(self.warning, frame.inset(2.5), Style(8.5, colour=VERMILION, align="left"))


def _ranges(pages: Sequence[int]) -> str:
    """Such as "5–11, 21". A range runs on over the back of each sheet."""
    firsts = [page for page in pages if page - 1 not in pages and page - 2 not in pages]
    lasts = [page for page in pages if page + 1 not in pages and page + 2 not in pages]
    return ", ".join(
        f"{first}–{last}" if last > first else str(first) for first, last in zip(firsts, lasts, strict=True)
    )


def _ruler(pen: Pen, x: float, y: float, *, unit: float, units: int, parts: int, name: str, direction: int) -> None:
    x += 1
    pen.path([(x, y), (x + unit * units, y)], weight=0.2)
    for tick in range(units * parts + 1):
        at, length = x + tick * unit / parts, 4 if tick % parts == 0 else 2.8 if tick % (parts // 2) == 0 else 1.7
        pen.path([(at, y), (at, y + direction * length)], weight=0.15)
        if tick % parts == 0:
            pen.label(str(tick // parts), at, y + direction * 6, Style(7))
    pen.label(name, x + unit * units + 2.5, y + direction * 6, Style(7, align="left"))
