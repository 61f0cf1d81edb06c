"""What the service knows of each game, apart from any table."""

import datetime
import json

from fastapi import APIRouter, Response

from zashiki.bots import LEVELS
from zashiki.games import built_in, registry
from zashiki.service import daily_deals
from zashiki.service.model import dealing, frames
from zashiki.service.model.messages import SeatSetup, Setup
from zashiki.service.model.refusal import Refusal
from zashiki.service.model.table_state import Json
from zashiki.service.progress import ratings, standing
from zashiki.service.routes.dependencies import ThisCall
from zashiki.service.routes.packs import ChosenPack, OtherPack
from zashiki.service.storage import table_queries

router = APIRouter(prefix="/api/games")


@router.get("")
async def games(call: ThisCall) -> Json:
    call.service.warm_up()
    colours = {name: registry.get(name).colours() for name in registry.NAMES}
    own_bots = list(call.service.host.own_bots)
    packs = {name: [_listed(entry) for entry in built_in.entries(name)] for name in registry.NAMES}
    names, levels = list(registry.NAMES), list(LEVELS)
    return {"games": names, "levels": levels, "own_bots": own_bots, "colours": colours, "packs": packs}


def _listed(entry: built_in.Entry) -> Json:
    _, name, best_for, about = entry.listed
    return {"id": entry.name, "name": name, "standard": entry.is_standard, "best_for": best_for, "about": about}


@router.get("/{game}")
async def components(chosen: ChosenPack, call: ThisCall) -> Response:
    return await call.json(lambda: frames.components(chosen))


@router.get("/{game}/daily/{date}")
async def daily(game: str, date: datetime.date, call: ThisCall) -> Json:
    return {"options": (await daily_deals.find(call.service, call.visitor, game, date))["options"]}


@router.get("/{game}/days/{date}")
async def day(game: str, date: datetime.date, call: ThisCall) -> Json:
    return {"options": (await daily_deals.find(call.service, call.visitor, game, date, daily_deals.LATEST))["options"]}


@router.post("/{game}/days/{date}", status_code=201)
async def play_day(game: str, date: datetime.date, call: ThisCall) -> Json:
    found = await daily_deals.find(call.service, call.visitor, game, date, daily_deals.LATEST)
    setup = Setup(game=game, seats=[SeatSetup()], daily=date, moves=[])
    state = await call.off_loop(dealing.from_setup, setup, call.visitor, found)
    return {"id": await daily_deals.begin(call.service, state, any_edition=True)}


@router.get("/{game}/days/{date}/par")
async def par(game: str, date: datetime.date, call: ThisCall) -> Json:
    return {"par": await daily_deals.par(call.service, call.visitor, game, date)}


@router.get("/{game}/standing")
async def against_bots(game: str, call: ThisCall) -> Response:
    if not (game in registry.NAMES and ratings.of_levels(game)):
        raise Refusal("missing", "That game has no ratings.")
    rows = await call.query(standing.results, game)
    return await call.json(lambda: standing.describe(game, rows))


@router.get("/{game}/unfinished")
async def unfinished(game: str, other: OtherPack, call: ThisCall) -> list[Json]:
    if other is None:
        return await call.query(table_queries.unfinished_solo, game, "dealt")
    games = await call.query(table_queries.unfinished_solo, other.game, "custom")
    text = await call.off_loop(lambda: json.dumps(other.to_data()))
    # One query for each game, since comparing many large packs at once would hold up every table.
    return [each for each in games if await call.service.storage.run(table_queries.has_pack, each["table"], text)]


@router.get("/{game}/outcomes")
async def outcomes(game: str, other: OtherPack, call: ThisCall) -> Response:
    fingerprint = await call.off_loop(table_queries.fingerprint, other) if other else None
    found = await call.query(table_queries.outcomes, game, fingerprint)
    return Response(found, media_type="application/json")
