"""Links that deal a friend the same solo game."""

from fastapi import APIRouter

from zashiki.service import daily_deals
from zashiki.service.model import dealing
from zashiki.service.model.messages import Message
from zashiki.service.model.refusal import Refusal
from zashiki.service.model.table_state import Json, TableState
from zashiki.service.progress import friend_links
from zashiki.service.routes.dependencies import Call, Finished, ThisCall

router = APIRouter(prefix="/api")


class Link(Message):
    code: str


@router.get("/tables/{table_id}/friend-link")
async def make(state: Finished, call: ThisCall) -> Json:
    if [seat.bot for seat in state.seats] != [None] or state.resigned:
        raise Refusal("illegal", "Only a solo game that you played to its end can be dealt to a friend.")
    return {"code": await call.off_loop(friend_links.write, state, await daily_deals.is_current(call.service, state))}


async def _dealt(link: Link, call: Call) -> tuple[friend_links.FriendDeal, TableState]:
    sent = await call.off_loop(friend_links.read, link.code)
    daily = None
    if sent.daily:
        daily = await daily_deals.find(call.service, call.visitor, sent.game, sent.daily, daily_deals.LATEST)
    return sent, await call.off_loop(dealing.from_setup, sent.setup(), call.visitor, daily)


@router.post("/friend-links/preview")
async def preview(link: Link, call: ThisCall) -> Json:
    """What the link offers, without its deal. It saves nothing."""
    sent, state = await _dealt(link, call)
    entry = state.built_in_pack
    return {
        "game": state.game.name,
        "daily": state.daily,
        "options": state.summary()["options"],
        "pack": None if entry and entry.is_standard else {"name": state.game.pack.name, "built_in": bool(entry)},
        **sent.model_dump(include={"score", "won", "helped"}),
    }


@router.post("/friend-links", status_code=201)
async def play(link: Link, call: ThisCall) -> Json:
    _, state = await _dealt(link, call)
    return {"id": await (daily_deals.begin(call.service, state) if state.daily else call.service.tables.add(state))}
