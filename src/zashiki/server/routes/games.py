"""What the server knows of each game, apart from any table."""

import datetime

from fastapi import APIRouter, Response

from zashiki.bots import LEVELS
from zashiki.games import registry
from zashiki.server import frames, puzzles, store
from zashiki.server.model import Json
from zashiki.server.routes.packs import ChosenPack
from zashiki.server.services import Server, Visitor

router = APIRouter(prefix="/api/games")


@router.get("")
async def games(server: Server) -> Json:
    server.warm_up()
    return {"games": list(registry.NAMES), "levels": list(LEVELS)}


@router.get("/{game}")
async def components(chosen: ChosenPack) -> Json:
    return frames.components(chosen)


@router.get("/{game}/daily/{date}")
async def daily(game: str, date: datetime.date, server: Server) -> Json:
    return {"options": (await puzzles.daily(server.studies, game, date))["options"]}


@router.get("/{game}/outcomes")
async def outcomes(chosen: ChosenPack, server: Server, visitor: Visitor, pack: str | None = None) -> Response:
    found = await server.database.run(store.outcomes, visitor, chosen.game, chosen if pack else None)
    return Response(found, media_type="application/json")
