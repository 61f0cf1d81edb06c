"""An Ukiyo view, drawn as SVG."""

from collections.abc import Sequence

from zashiki.base.english import counted
from zashiki.core.view import status
from zashiki.formats import svg
from zashiki.games.ukiyo.pack.symbols import MARKED, SAME, SYMBOLS
from zashiki.games.ukiyo.rules.tableau import Picture
from zashiki.games.ukiyo.text.tasks import describe_card
from zashiki.games.ukiyo.view.model import UkiyoView, reach

_WIDTH, _HEIGHT = 1024, 640
_MAT, _CELL = 540, 100
_CARD = "#fffaec"


def draw(view: UkiyoView, names: tuple[str, ...]) -> str:
    challenge = f", challenge {view.options.challenge}" if view.options.challenge else ""
    title = f"Ukiyo{challenge}{', tie-break' if view.phase == 'tiebreak' else ''}"
    cards = _cards(view, names).at(596, svg.HEADER + 4, _HEIGHT - svg.HEADER - 12)
    return svg.document("ukiyo", title, status(view, names), _WIDTH, _HEIGHT, _tableau(view), cards)


def _tiles(rows: Sequence[str]) -> str:
    parts = []
    for y, row in enumerate(rows):
        for x, letter in enumerate(row):
            symbol = SYMBOLS.get(letter)
            tint = symbol.tint if symbol else svg.INDIGO if letter in (MARKED, SAME) else "#e6dfcc"
            parts.append(svg.rect(x * _CELL + 5, y * _CELL + 5, 90, 90, tint, rx=9))
            if symbol:
                parts.append(svg.use(f"ukiyo-{symbol.name}", x * _CELL + 50, y * _CELL + 50, 80))
            elif letter == SAME:
                parts.append(svg.label("?", x * _CELL + 50, y * _CELL + 50, 80, _CARD))
    return "".join(parts)


def _face(rows: Sequence[str], edge: str = svg.SOFT_INK, weight: float = 2.5) -> str:
    paper = svg.rect(0, 0, len(rows[0]) * _CELL, len(rows) * _CELL, _CARD, rx=12, stroke=edge, stroke_width=weight)
    return paper + _tiles(rows)


def shape_svg(rows: Sequence[str]) -> str:
    """A shape as an element for a page that defines the art. Each cell is an em wide."""
    across, down = len(rows[0]), len(rows)
    box = f"0 0 {across * _CELL} {down * _CELL}"
    return svg.tag(
        "svg",
        _tiles(rows),
        viewBox=box,
        width=f"{across}em",
        height=f"{down}em",
        role="img",
        aria_label=" / ".join(rows),
    )


def _tableau(view: UkiyoView) -> str:
    """Every cell that a card could still cover, under the notation's coordinates."""
    xs, ys = reach(view)
    scale = (_MAT - 20) / _CELL / max(len(xs), len(ys))
    parts = [
        svg.rect(xs[0] * _CELL - 10, ys[0] * _CELL - 10, len(xs) * _CELL + 20, len(ys) * _CELL + 20, "#26446f", rx=20),
        *(svg.rect(x * _CELL + 4, y * _CELL + 4, 92, 92, "#335380", rx=9) for x in xs for y in ys),
        *(svg.label(x, x * _CELL + 50, ys[0] * _CELL - 20 / scale, 14 / scale, svg.SOFT_INK) for x in xs),
        *(svg.label(y, xs[0] * _CELL - 22 / scale, y * _CELL + 50, 14 / scale, svg.SOFT_INK) for y in ys),
    ]
    for placed in view.placed:
        face = Picture(list(view.pack.card(placed.card).face))
        for _ in range(placed.turn // 90):
            face = face.turned()
        card = _face(face.rows(), svg.VERMILION, 7) if placed is view.placed[-1] else _face(face.rows())
        parts.append(svg.group(placed.x * _CELL, placed.y * _CELL, card))
    centre = [(cells[0] + cells[-1] + 1) / 2 * _CELL * scale for cells in (xs, ys)]
    return svg.group(34 + _MAT / 2 - centre[0], svg.HEADER + 34 + _MAT / 2 - centre[1], *parts, scale=scale)


def _cards(view: UkiyoView, names: tuple[str, ...]) -> svg.Stack:
    column = svg.Stack(412)
    if view.tasks:
        column.heading("Tasks")
        for card in view.tasks:
            _task(column, view, card)
        if view.hand:
            column.heading("Card to place")
            column.row([_numbered(view, view.hand[0], 0.55)], 116)
    elif view.last_cards:
        for name, card in zip(names, view.last_cards, strict=True):
            column.heading(f"Last card of {name}")
            _task(column, view, card)
    elif view.seat is not None:
        column.heading(f"Hand of {names[view.seat]}")
        for card in view.hand:
            _task(column, view, card)
    if view.unseen:
        column.heading("To come, in any order" if view.tasks else "Unseen")
        column.row([_numbered(view, card, 0.2) for card in view.unseen], 48)
    if view.players > 1 and view.phase == "play":
        held = (f"{name}: {counted(size, 'card')}" for name, size in zip(names, view.hand_sizes, strict=True))
        column.write(", ".join(held), fill=svg.SOFT_INK)
    return column


def _numbered(view: UkiyoView, card: int, scale: float) -> tuple[float, str]:
    face = svg.group(6, 4, _face(view.pack.card(card).face), scale=scale)
    badge = svg.tag("circle", cx=6, cy=6, r=9, fill=svg.INDIGO) + svg.label(card, 6, 6, 11, _CARD)
    return 3 * _CELL * scale + 8, face + badge


def _task(column: svg.Stack, view: UkiyoView, card: int) -> None:
    """The card, its task in words, and any shapes that the task names. It is gold while the task holds."""
    task = describe_card(view.pack, card)
    locked = card in view.locked_in
    holds = locked or any(holding.card == card for holding in view.holding)
    words, pictures = svg.Stack(column.width - 150), svg.Stack(48)
    words.write(task.sentence + (" Locked in." if locked else " Complete." if holds else ""))
    for rows in task.shapes:
        pictures.add(46, svg.group(0, 0, _tiles(rows), scale=44 / _CELL / max(len(rows), len(rows[0]), 3)))
    height = max(48, words.height, pictures.height) + 6
    column.add(
        height + 4,
        svg.rect(0, 0, column.width, height, "#f9e3a1" if holds else svg.RAISED, rx=6, stroke=svg.LINE),
        svg.group(6, height / 2 - 24, _numbered(view, card, 0.2)[1]),
        words.at(84, (height - words.height) / 2),
        pictures.at(column.width - 52, 5),
    )
