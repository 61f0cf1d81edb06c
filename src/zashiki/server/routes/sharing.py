"""Online tables: coming in by a link, the links themselves, and changes to the seats."""

from typing import Annotated

from fastapi import APIRouter, Body, Request

from zashiki.server import address, limits, qr, seating
from zashiki.server.messages import Join, SeatBot, SeatChange
from zashiki.server.model import Json, Sitting
from zashiki.server.refusal import Refusal
from zashiki.server.services import Server, SharedTable, Visitor

router = APIRouter(prefix="/api/tables/{table_id}")


@router.post("/join")
async def join(table_id: str, join: Join, server: Server, visitor: Visitor) -> Json:
    await server.tables.join(table_id, visitor, join.key)
    return {"id": table_id}


@router.get("/link")
async def link(table: SharedTable, request: Request, server: Server, visitor: Visitor, seat: int | None = None) -> Json:
    """The invitation, or the private link to the visitor's own seat."""
    sitting = table.sitting
    if seat is not None and not sitting.holds(visitor, seat):
        raise Refusal("forbidden", "A seat’s link goes only to the player in it.")
    server.rates.spend(request, limits.REQUESTS_IN_A_QR_CODE)
    return _link(sitting, seat, request, server.whereabouts)


@router.post("/seats/{seat}")
async def change_seat(
    table: SharedTable,
    seat: int,
    order: Annotated[SeatChange, Body(discriminator="type")],
    request: Request,
    server: Server,
    visitor: Visitor,
) -> Json:
    """A seat's new link is the answer to `reissue`, and the only time that anyone but its player is given one."""
    if isinstance(order, SeatBot):
        server.thinking.require_room(visitor)
    if order.type == "reissue":
        server.rates.spend(request, limits.REQUESTS_IN_A_QR_CODE)
    await table.change(lambda sitting: seating.change(sitting, visitor, table.presence.host(sitting), seat, order))
    return _link(table.sitting, seat, request, server.whereabouts) if order.type == "reissue" else {}


def _link(sitting: Sitting, seat: int | None, request: Request, whereabouts: address.Whereabouts) -> Json:
    """The key follows a #, which browsers never send, so it stays out of proxies' logs."""
    assert sitting.sharing
    here = [] if address.is_loopback(request.url.hostname or "") or whereabouts.public_url else [str(request.base_url)]
    bases = here or whereabouts.for_guests()
    key = sitting.sharing.invitation if seat is None else sitting.seats[seat].token
    url = f"{bases[0] if bases else request.base_url}join/{sitting.id}#{key}"
    return {"url": url, "qr": qr.rows(url), "local": not bases}
