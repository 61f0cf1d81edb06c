"""Province boards, and the land tiles that fit their sites."""

import math
from collections.abc import Iterator
from functools import partial
from itertools import product

from zashiki.games.ringyo.pack import setup
from zashiki.games.ringyo.pack.hexmap import SITE, Hex, junction_names, read_map
from zashiki.games.ringyo.pack.model import ProvinceBoard, RingyoPack
from zashiki.printing.colours import INK, LINE, RAISED, SOFT, WHITE, mix
from zashiki.printing.geometry import WIDTH, Box, Point, Size
from zashiki.printing.kit import Pieces
from zashiki.printing.pen import Pen
from zashiki.printing.ringyo.looks import SEATS, TITLE, TOKEN, SeatLook, Species, board_background, narrow_gaps, species
from zashiki.printing.text import Style

_AREA_WIDTH = 30.0
"""Twice a token's, so that a worker on a junction clears what stands on the areas around it."""
_RADIUS = _AREA_WIDTH / math.sqrt(3)
_TAG, _STORES, _SKY, _FOOT = 8.0, 43.0, 19.0, 6.0
_SMALLEST_HEIGHT = 123.0
"""Two such boards share a sheet."""
_TRAYS = (
    ("Workers", "yellow", 0.2),
    ("Logs", "log-2", 0.29),
    ("Rice", "rice", 0.19),
    ("Military", "military", 0.16),
    ("Research", "research", 0.16),
)
"""Each store's name, symbol and share of the width."""
_TRAY_LABEL = 24.0


def boards(pack: RingyoPack) -> Iterator[Pieces]:
    """A batch for each seat's copy of each province, since their maps may differ in size."""
    for (name, dealt), (index, seat) in product(setup.each_dealt(pack, "province"), enumerate(SEATS)):
        board, label = dealt.boards[index % len(dealt.boards)], seat.title("province", name)
        cells = read_map(board.map)
        width, height = _map_size(cells)
        size = max(WIDTH, width + _TAG + 2), max(_SMALLEST_HEIGHT, TITLE + _SKY + height + _FOOT + _STORES)
        left = max((size[0] - width) / 2, _TAG + 1 if _tag_overhangs(board, cells) else 0)
        at = {name: (left + x, TITLE + _SKY + y) for name, (x, y) in _centres(cells).items()}
        # A split runs between the rows of areas, and beside the middle of each, where its name and token are.
        kept_whole = [Box.around(*centre, TOKEN - 1, 24) for centre in at.values()]
        kept_whole += [tag.inset(1) for tag, _ in _row_costs(board, at)]
        kept_whole += [tray._replace(width=_TRAY_LABEL) for _, _, tray in _trays(size)]
        front = partial(_board, pack, board, seat, label, at)
        yield Pieces("Province boards", size, [front], label=label, kept_whole=kept_whole)


def _centres(cells: list[Hex]) -> dict[str, Point]:
    """Each area's centre by its name, measured from the top left corner of the map."""
    columns = narrow_gaps((cell.column for cell in cells), widest=4)
    return {cell.name: ((columns[cell.column] + 1) * _AREA_WIDTH / 2, (1 + 1.5 * cell.row) * _RADIUS) for cell in cells}


def _map_size(cells: list[Hex]) -> Point:
    xs, ys = zip(*_centres(cells).values(), strict=True)
    return max(xs) + _AREA_WIDTH / 2, max(ys) + _RADIUS


def _corners(x: float, y: float) -> list[Point]:
    return [
        (x + _RADIUS * math.sin(turn * math.pi / 3), y - _RADIUS * math.cos(turn * math.pi / 3)) for turn in range(6)
    ]


def _board(
    pack: RingyoPack, board: ProvinceBoard, seat: SeatLook, title: str, at: dict[str, Point], pen: Pen, box: Box
) -> None:
    board_background(pen, box, title, seat)
    scene = Box(0, TITLE - 2.8, box.width, box.height - TITLE + 2.8 - _STORES)
    if not pen.ink_saving:
        pen.art("ringyo-sky", scene)
        pen.art("ringyo-mountain", scene.part(0, 2, scene.width, scene.height - 2), overflow=scene)
    _map(pack, board, at, pen)
    for name, symbol, tray in _trays((box.width, box.height)):
        pen.rect(tray, background=RAISED, line=LINE, radius=2)
        pen.art(f"ringyo-{symbol}", tray.part(1.5, 1.2, 6.5, 6.5), "#9a4f32")
        pen.label(name, tray.x + 9, tray.y + 4.5, Style(9, True, SOFT, "left"))


def _tag_overhangs(board: ProvinceBoard, cells: list[Hex]) -> bool:
    return any(cell.column == 0 and any(board.row_costs[cell.row : cell.row + 1]) for cell in cells)


def _map(pack: RingyoPack, board: ProvinceBoard, at: dict[str, Point], pen: Pen) -> None:
    cells = read_map(board.map)
    for cell in sorted(cells, key=lambda cell: cell.letter != SITE):
        x, y = at[cell.name]
        if cell.letter == SITE:
            outline = SOFT if pen.ink_saving else WHITE
            pen.path(_corners(x, y), closed=True, background="#93a67c", line=outline, dashes=(1.2, 1))
            pen.label("+", x, y, Style(22, colour=SOFT))
        else:
            _area(species(pack, cell.letter), pen, x, y, board.start.get(cell.name))
        pen.label(cell.name, x, y - 10, Style(7.5, bold=True))
    for names in junction_names([cells]):
        xs, ys = zip(*(at[name] for name in names), strict=True)
        pen.disc((sum(xs) / 3, sum(ys) / 3), 2, fill=WHITE, line=INK, weight=0.35)
    for tag, cost in _row_costs(board, at):
        _row_cost(cost, pen, tag)


def _row_costs(board: ProvinceBoard, at: dict[str, Point]) -> Iterator[tuple[Box, int]]:
    """The tag to the left of each row that costs rice, with that cost."""
    first_in_row = {cell.row: at[cell.name] for cell in reversed(read_map(board.map))}
    for row, cost in enumerate(board.row_costs):
        if cost and row in first_in_row:
            x, y = first_in_row[row]
            yield Box(x - _AREA_WIDTH / 2 - _TAG - 0.5, y - 8, _TAG, 16), cost


def _area(kind: Species, pen: Pen, x: float, y: float, start: str | None = None) -> None:
    """Crests go at the sides, where they still show when a token covers the middle."""
    pen.path(_corners(x, y), closed=True, background=kind.tint, weight=0.5)
    for side in (-1, 1):
        kind.crest(pen, Box.around(x + side * 11.2, y, 5.6))
    if start is None:
        pen.text(kind.name, Box.around(x, y, TOKEN - 1, 14), Style(9.5, colour=mix(kind.colour, INK, 0.3)))
        return
    pen.rect(Box.around(x, y, 15), line=SOFT, weight=0.15, radius=1)
    if start.startswith("tree"):
        kind.tree(start[-1], pen, Box.around(x, y - 2, 10.5))
    else:
        pen.art(f"ringyo-{start}", Box.around(x, y - 2, 10.5))
    pen.label(f"start: {start}", x, y + 5.3, Style(6))


def _row_cost(cost: int, pen: Pen, tag: Box) -> None:
    pen.rect(tag, fill=WHITE, background=RAISED, line=INK, radius=1.5)
    pen.art("ringyo-build", tag.part(1.5, 0.7, 5, 5))
    pen.label(f"+{cost}", *tag.centre, Style(9, bold=True))
    pen.art("ringyo-rice", tag.part(1.5, 10.3, 5, 5))


def _trays(size: Size) -> Iterator[tuple[str, str, Box]]:
    """Each store's name, symbol and place along the bottom of a board."""
    row = Box(0, size[1] - _STORES, size[0], _STORES).inset(2.5)
    x = row.x
    for name, symbol, share in _TRAYS:
        yield name, symbol, Box(x, row.y, row.width * share, row.height).inset(0.8)
        x += row.width * share


def lands(pack: RingyoPack) -> Pieces:
    def front(letter: str, pen: Pen, box: Box) -> None:
        _area(species(pack, letter), pen, *box.centre)

    def back(seat: SeatLook, pen: Pen, box: Box) -> None:
        pen.rect(box, background=mix(seat.colour, WHITE, 0.8))
        pen.art("ringyo-land", Box.around(box.centre[0], box.centre[1] - 3, 14))
        pen.art(seat.emblem, Box.around(box.centre[0], box.centre[1] + 8, 7), seat.colour)

    fronts = [partial(front, letter) for letter in pack.lands] * len(SEATS)
    backs = [drawing for seat in SEATS for drawing in [partial(back, seat)] * len(pack.lands)]
    return Pieces("Land tiles (cut to the hexagon)", (_AREA_WIDTH, 2 * _RADIUS), fronts, backs)
