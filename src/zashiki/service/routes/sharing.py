"""Online tables: coming in by a link, the links themselves, and changes to the seats."""

from typing import Annotated

from fastapi import APIRouter, Body

from zashiki.service.model import limits, seating
from zashiki.service.model.messages import Join, SeatBot, SeatChange
from zashiki.service.model.refusal import Refusal
from zashiki.service.model.table_state import Json, TableState
from zashiki.service.routes.dependencies import SharedTable, ThisCall

router = APIRouter(prefix="/api/tables/{table_id}")


@router.post("/join")
async def join(table_id: str, join: Join, call: ThisCall) -> Json:
    await call.service.tables.join(table_id, call.visitor, join.key.partition(".")[0])
    return {"id": table_id}


@router.get("/link")
async def link(table: SharedTable, call: ThisCall, seat: int | None = None) -> Json:
    """The invitation, or the private link to the visitor's own seat.

    It has a `url`, its `qr` code's rows, its `reach` as in `GuestAddress`, whether it is `local` to this machine, and
    whether it lets its holder into a `private` server.
    """
    state = table.state
    if seat is not None and not state.holds(call.visitor, seat):
        raise Refusal("forbidden", "A seat’s link goes only to the player in it.")
    call.charge(limits.REQUESTS_IN_A_QR_CODE)
    return _link(state, seat, call)


@router.post("/seats/{seat}")
async def change_seat(
    table: SharedTable, seat: int, order: Annotated[SeatChange, Body(discriminator="type")], call: ThisCall
) -> Json:
    """A seat's new link is the answer to `reissue`, and the only time that anyone but its player is given one."""
    if isinstance(order, SeatBot):
        call.service.bot_queue.require_room(call.visitor)
    if order.type == "reissue":
        call.charge(limits.REQUESTS_IN_A_QR_CODE)
    before = table.state
    await table.change(lambda state: seating.change(state, call.visitor, table.presence.host(state), seat, order))
    if order.type != "reissue":
        return {}
    await call.service.tables.pass_on_link(table.state, call.visitor, seat, before.seats[seat].token)
    return _link(table.state, seat, call)


def _link(state: TableState, seat: int | None, call: ThisCall) -> Json:
    """The key follows a #, which browsers never send, so it stays out of proxies' logs.

    A private server's access key follows that, after a dot.
    """
    assert state.sharing
    import segno

    address = call.service.require_network().guest_address(call.connection)
    key = state.sharing.invitation if seat is None else state.seats[seat].token
    url = f"{address.url}join/{state.id}#{key}" + (f".{address.access_key}" if address.access_key else "")
    rows = ["".join(map(str, row)) for row in segno.make_qr(url, error="m").matrix]
    is_local = address.reach in ("machine", "offline")
    return {"url": url, "qr": rows, "reach": address.reach, "local": is_local, "private": bool(address.access_key)}
