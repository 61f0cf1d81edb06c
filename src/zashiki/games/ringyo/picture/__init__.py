"""A Ringyō view, drawn as SVG: the provinces side by side, and what lies on the table to their right."""

from zashiki.core.view import status
from zashiki.formats import svg
from zashiki.games.ringyo.picture.panel import panel
from zashiki.games.ringyo.picture.pieces import counter, logs
from zashiki.games.ringyo.picture.province import province
from zashiki.games.ringyo.text.terminal import PHASE_TITLES
from zashiki.games.ringyo.view.model import RingyoView

_SEAT_WIDTH, _MAP_HEIGHT, _STORES_HEIGHT, _PANEL_WIDTH = 480, 448, 144, 384
_SEAT_HEIGHT = _MAP_HEIGHT + _STORES_HEIGHT


def draw(view: RingyoView, names: tuple[str, ...]) -> str:
    across, down = min(view.players, 2), (view.players + 1) // 2
    width, height = across * _SEAT_WIDTH + _PANEL_WIDTH, svg.HEADER + down * _SEAT_HEIGHT
    seats = (
        svg.group(seat % 2 * _SEAT_WIDTH, svg.HEADER + seat // 2 * _SEAT_HEIGHT, _seat(view, seat, names[seat]))
        for seat in range(view.players)
    )
    table = panel(view, names, _PANEL_WIDTH - 32).at(width - _PANEL_WIDTH + 16, svg.HEADER, height - svg.HEADER - 8)
    where = f" in {view.setup.province.name}" if view.setup and view.setup.province else ""
    title = f"Ringyō{where}, round {view.round}, {PHASE_TITLES[view.phase]}"
    return svg.document("ringyo", title, status(view, names), width, height, *seats, table)


def _seat(view: RingyoView, number: int, name: str) -> str:
    seat, stores = view.seats[number], svg.Stack(_SEAT_WIDTH - 24)
    ink = svg.VERMILION if number in view.to_move else svg.INK
    stores.add(26, svg.text(name, 0, 12, 16, ink, font_weight="bold"))
    held = {"honor": seat.score.total, "rice": seat.rice, "military": seat.military, "research": seat.research}
    held |= {"favor": seat.favor_count, **{worker: left for worker, left in vars(seat.unplaced).items() if left}}
    stores.row([counter(kind, amount) for kind, amount in held.items()], 28)
    stores.row(logs(view.pack, seat.logs), 24)
    notes = {
        "Diplomats": seat.diplomats,
        "Bid": [seat.bid] if seat.bid else [],
        "Built": seat.built,
        "Forestry": [f"{seat.studied} of {len(view.pack.forestry)}"] if seat.studied else [],
        "Land to place": [view.pack.species[seat.tile]] if seat.tile else [],
    }
    stores.write(" ".join(f"{key} {' '.join(map(str, items))}." for key, items in notes.items() if items), 13)
    frame = svg.rect(0, 0, _SEAT_WIDTH, _SEAT_HEIGHT, "none", stroke=svg.SOFT_INK)
    land = province(view.pack, seat, _SEAT_WIDTH, _MAP_HEIGHT)
    return land + stores.at(12, _MAP_HEIGHT + 8, _STORES_HEIGHT - 14) + frame
