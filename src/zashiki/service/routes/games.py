"""What the server knows of each game, apart from any table."""

import datetime

from fastapi import APIRouter, Response

from zashiki.bots import LEVELS
from zashiki.games import registry
from zashiki.service.jobs import puzzles
from zashiki.service.model import frames
from zashiki.service.model.table_state import Json
from zashiki.service.routes.dependencies import CurrentService, Visitor
from zashiki.service.routes.packs import ChosenPack
from zashiki.service.storage import table_queries

router = APIRouter(prefix="/api/games")


@router.get("")
async def games(service: CurrentService) -> Json:
    service.warm_up()
    return {"games": list(registry.NAMES), "levels": list(LEVELS)}


@router.get("/{game}")
async def components(chosen: ChosenPack) -> Json:
    return frames.components(chosen)


@router.get("/{game}/daily/{date}")
async def daily(game: str, date: datetime.date, service: CurrentService, visitor: Visitor) -> Json:
    return {"options": (await puzzles.daily(service.long_jobs, visitor, game, date))["options"]}


@router.get("/{game}/unfinished")
async def unfinished(
    chosen: ChosenPack, service: CurrentService, visitor: Visitor, pack: str | None = None
) -> list[Json]:
    return await service.storage.run(table_queries.unfinished_solo, visitor, chosen.game, chosen if pack else None)


@router.get("/{game}/outcomes")
async def outcomes(chosen: ChosenPack, service: CurrentService, visitor: Visitor, pack: str | None = None) -> Response:
    found = await service.storage.run(table_queries.outcomes, visitor, chosen.game, chosen if pack else None)
    return Response(found, media_type="application/json")
