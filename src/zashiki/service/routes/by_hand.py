"""A solo position copied by hand from a real table. Nothing of it is stored."""

from typing import Annotated

from fastapi import APIRouter, Depends, Response

from zashiki.core.view import View
from zashiki.games import registry
from zashiki.service.jobs import game_jobs
from zashiki.service.model import frames
from zashiki.service.model.messages import ByHand
from zashiki.service.model.refusal import Refusal
from zashiki.service.model.table_state import Json
from zashiki.service.routes.dependencies import ThisCall
from zashiki.service.routes.packs import ChosenPack

router = APIRouter(prefix="/api/games/{game}")


async def _view(copied: ByHand, pack: ChosenPack, call: ThisCall) -> View:
    if (beside := registry.get(pack.game).beside()) is None:
        raise Refusal("missing", "That game cannot be set up by hand.")
    try:
        view: View = await call.off_loop(beside.set_up, pack, copied.options, copied.moves, copied.turned_up)
    except ValueError as error:
        raise Refusal("invalid", str(error)) from error
    return view


Copied = Annotated[View, Depends(_view)]


@router.post("/position")
async def position(view: Copied, call: ThisCall) -> Response:
    return await call.json(lambda: frames.frame(view))


@router.post("/advice")
async def advice(view: Copied, call: ThisCall) -> Json:
    if not view.legal_moves:
        raise Refusal("illegal", "There is nothing to advise on until a card is turned up.")
    return await call.in_worker(game_jobs.advise, view)
