"""Assembles a game's kit into a PDF: cover, chapters, sheets to cut and notes."""

import json
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from io import BytesIO
from itertools import chain
from typing import NamedTuple

from reportlab import rl_config
from reportlab.pdfgen.canvas import Canvas

from zashiki.base.english import listing
from zashiki.core.pack import Pack
from zashiki.formats.problems import quote
from zashiki.games import registry
from zashiki.printing import fonts, sheets
from zashiki.printing.chapters import typeset
from zashiki.printing.colours import SOFT
from zashiki.printing.cover import ContentsLine, Cover
from zashiki.printing.games import KITS
from zashiki.printing.geometry import HEIGHT, PAPERS, PT, WIDTH, Box, Point, Size
from zashiki.printing.kit import Chapter, Paragraph
from zashiki.printing.pen import Pen
from zashiki.printing.text import Style

_MOST_CHARACTERS_NAMED = 6
_LARGEST_OFFSET = 5
"""In millimetres. Any more would push backs into the margin that a printer cannot reach."""
rl_config.useA85 = 0  # ASCII85 on top of compression only makes the file larger and slower.


class _Page(NamedTuple):
    contents: list[str]
    """The names of its chapter or batches, for the footer and the cover."""
    draw: Callable[[Pen], None]
    side: str = ""


_BLANK = _Page(["left blank"], lambda _: None)


def make_pdf(
    pack: Pack, *, paper: str = "a4", ink_saving: bool = False, one_sided: bool = False, back_offset: Point = (0, 0)
) -> bytes:
    """Everything needed to play the pack at a table. `paper` is "a4" or "letter".

    The whole file prints on both sides of the paper; `one_sided` leaves out the blank pages that this takes.
    `back_offset` moves every back right and down by that many millimetres, to correct a printer.
    """
    if not all(abs(shift) <= _LARGEST_OFFSET for shift in back_offset):
        raise ValueError(f"the offset for backs should be from -{_LARGEST_OFFSET} to {_LARGEST_OFFSET} mm each way")
    size = PAPERS.get(str(paper).strip().lower())
    if size is None:
        raise ValueError(f"{quote(paper)} is not one of the papers: {', '.join(PAPERS)}")
    title, file = registry.ruleset(pack.game).title, BytesIO()
    with fonts.loaded(_all_text(pack)):
        points = (size[0] / PT, size[1] / PT)
        # Without an initial font, the file would refer to Helvetica, which it does not embed.
        canvas = Canvas(file, points, pageCompression=1, invariant=True, initialFontName=fonts.REGULAR)  # type: ignore[arg-type]
        canvas.setTitle(f"{title}: {pack.name}")
        canvas.setSubject("An unofficial print-and-play edition")
        canvas.setAuthor("")
        canvas.setCreator("Zashiki")
        canvas.setViewerPreference("PrintScaling", "None")
        pen = Pen(canvas, ink_saving)
        for number, page in enumerate(_pages(pack, title, pen, one_sided, back_offset), 1):
            _draw_page(pen, page, number, title, size)
        canvas.save()
    return file.getvalue()


def font_warning(pack: Pack) -> str | None:
    """Names the characters of the pack that cannot be printed, if there are any."""
    missing = fonts.missing(_all_text(pack))
    if not missing:
        return None
    names = [f"U+{ord(c):04X} {unicodedata.name(c, '').lower()}".strip() for c in missing[:_MOST_CHARACTERS_NAMED]]
    more = [f"{len(missing) - _MOST_CHARACTERS_NAMED} more"] if len(missing) > _MOST_CHARACTERS_NAMED else []
    return f"The fonts lack these characters, which print as {fonts.MISSING}: {listing(names + more)}."


def _all_text(pack: Pack) -> str:
    return json.dumps(pack.to_data(), ensure_ascii=False)


def _pages(pack: Pack, title: str, pen: Pen, one_sided: bool, back_offset: Point) -> Iterator[_Page]:
    kit = KITS[pack.game](pack)
    pages = _chapter_pages(kit.chapters)  # They follow the cover, so the first is page 2.
    if not one_sided and len(pages) % 2 == 0:
        pages.append(_BLANK)
    # When backs are glued on, pieces without one get sheets of their own, so that fewer sheets need gluing.
    groups = [[batch for batch in kit.batches if bool(batch.backs) == backed] for backed in (False, True)]
    for sheet in chain.from_iterable(map(sheets.lay_out, groups if one_sided else [kit.batches])):
        names, front = _names(sheet), partial(sheets.draw_front, sheet=sheet)
        if sheets.has_backs(sheet):
            back = partial(sheets.draw_back, sheet=sheet, offset=back_offset)
            pages += [_Page(names, front, "front"), _Page(names, back, "back")]
        else:
            pages += [_Page(names, front)] if one_sided else [_Page(names, front), _BLANK]

    def entry(name: str, count: int | None = None) -> ContentsLine:
        numbers = [number for number, page in enumerate(pages, 2) if name in page.contents and page.side != "back"]
        return ContentsLine(name, count, numbers)

    contents = [entry(chapter.name) for chapter in kit.chapters]
    counts = Counter(batch.name for batch in kit.batches for _ in batch.fronts)
    contents += [entry(name, count) for name, count in counts.items()]
    cover = Cover(pack.game, title, pack.name, kit.emblems, contents, one_sided, font_warning(pack))
    yield _Page(["Contents"], cover.draw)
    yield from pages
    if pen.notes:  # Known only now that every piece has been drawn.
        notes = [Paragraph(text, f"Note {number}.") for text, number in pen.notes.items()]
        yield from _chapter_pages([Chapter("Notes: what was too long for its place", notes)])


def _chapter_pages(chapters: Iterable[Chapter]) -> list[_Page]:
    return [_Page([chapter.name], page.draw) for chapter in chapters for page in typeset(chapter)]


def _names(sheet: sheets.Sheet) -> list[str]:
    return list(dict.fromkeys(piece.batch for block in sheet for piece in block.pieces))


def _draw_page(pen: Pen, page: _Page, number: int, title: str, paper: Size) -> None:
    pen.canvas.transform(1 / PT, 0, 0, -1 / PT, (paper[0] - WIDTH) / 2 / PT, (paper[1] + HEIGHT) / 2 / PT)
    page.draw(pen)
    footer = f"{title}, unofficial edition · {', '.join(page.contents)}{f' ({page.side})' if page.side else ''}"
    pen.text(footer, Box(0, HEIGHT + 3.6, WIDTH - 12, 2.8), Style(6, colour=SOFT, align="left"))
    pen.label(f"page {number}", WIDTH, HEIGHT + 5, Style(6, bold=True, colour=SOFT, align="right"))
    pen.canvas.showPage()
