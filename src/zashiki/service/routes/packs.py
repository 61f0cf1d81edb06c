"""Visitors' own packs: saving drafts and importing. Built-in packs too can be chosen, exported and printed."""

import json
from collections.abc import Callable
from typing import Annotated, Any, Literal

from fastapi import APIRouter, Depends, Query, Request, Response

from zashiki.core.pack import Pack
from zashiki.games import built_in, packs, registry
from zashiki.service.jobs import pack_jobs
from zashiki.service.model.messages import NewPack, PackChange
from zashiki.service.model.refusal import Refusal
from zashiki.service.model.table_state import Json
from zashiki.service.routes.dependencies import ThisCall, download
from zashiki.service.storage import pack_queries

router = APIRouter(prefix="/api/packs")
Millimetres = Annotated[float, Query(ge=-5, le=5)]


async def _stored(pack_id: str, call: ThisCall) -> Json:
    return await call.query(pack_queries.load, pack_id)


Stored = Annotated[Json, Depends(_stored)]


async def _playable(pack_id: str, call: ThisCall) -> Pack:
    if entry := built_in.named(pack_id):
        return await call.off_loop(lambda: entry.pack)
    return await call.off_loop(pack_jobs.playable, (await _stored(pack_id, call))["draft"])


Playable = Annotated[Pack, Depends(_playable)]


async def _other(game: str, call: ThisCall, pack: str | None = None, like: str | None = None) -> Pack | None:
    if game not in registry.NAMES:
        raise Refusal("missing", "There is no such game.")
    if like:
        return (await call.service.tables.open(like, call.visitor)).state.game.pack
    if pack is None:
        return None
    entry = built_in.named(pack, game)
    if (entry.game if entry else (await _stored(pack, call))["game"]) != game:
        raise Refusal("invalid", "That pack is for another game.")
    return None if entry and entry.is_standard else await _playable(entry.name if entry else pack, call)


OtherPack = Annotated[Pack | None, Depends(_other)]
"""The pack that `?pack=` names, or that of the table `?like=`. None is the standard pack."""


async def _chosen(game: str, other: OtherPack) -> Pack:
    return other or registry.ruleset(game).standard_pack()


ChosenPack = Annotated[Pack, Depends(_chosen)]


@router.get("")
async def listing(call: ThisCall) -> Json:
    return {"packs": await call.query(pack_queries.listing)}


@router.post("", status_code=201)
async def create(new: NewPack, call: ThisCall) -> Json:
    if str(new.draft.get("game")) not in registry.NAMES:
        raise Refusal("invalid", f"A draft's game should be one of {', '.join(registry.NAMES)}.")
    return await _add(pack_jobs.tidied, new.draft, call)


@router.post("/import", status_code=201)
async def import_file(request: Request, call: ThisCall) -> Json:
    return await _add(pack_jobs.from_file, await request.body(), call)


async def _add(read: Callable[[Any], Json], source: object, call: ThisCall) -> Json:
    draft = await call.service.pack_queue.ask(call.visitor, read, source)
    row, _ = await call.service.pack_queue.ask(call.visitor, pack_jobs.to_store, draft)
    return {"id": await call.query(pack_queries.insert, draft["game"], row)}


@router.get("/{pack_id}")
async def describe(stored: Stored, call: ThisCall) -> Response:
    return _escaped(stored | await call.service.pack_queue.ask(call.visitor, pack_jobs.remarks, stored["draft"]))


@router.put("/{pack_id}")
async def save(change: PackChange, stored: Stored, call: ThisCall) -> Response:
    if change.draft.get("game") != stored["game"]:
        raise Refusal("invalid", "A pack's game cannot be changed.")
    row, remarks = await call.service.pack_queue.ask(call.visitor, pack_jobs.to_store, change.draft)
    revision = await call.query(pack_queries.update, stored["id"], change.revision, row)
    return _escaped({"revision": revision, **remarks})


@router.delete("/{pack_id}", status_code=204)
async def delete(pack_id: str, call: ThisCall) -> None:
    await call.query(pack_queries.delete, pack_id)


@router.get("/{pack_id}/toml")
async def export(pack: Playable, call: ThisCall) -> Response:
    return download(await call.off_loop(packs.to_toml, pack), "application/toml", f"{pack.game}.toml")


@router.get("/{pack_id}/pdf")
async def print_and_play(
    pack: Playable,
    call: ThisCall,
    paper: Literal["a4", "letter"] = "a4",
    ink_saving: bool = False,
    one_sided: bool = False,
    back_right: Millimetres = 0,
    back_down: Millimetres = 0,
) -> Response:
    content = await call.in_worker(pack_jobs.pdf, pack, paper, ink_saving, one_sided, (back_right, back_down))
    return download(content, "application/pdf", f"{pack.game}.pdf")


def _escaped(data: Json) -> Response:
    """JSON in ASCII, since a draft may hold half of a surrogate pair, which UTF-8 cannot encode."""
    return Response(json.dumps(data), media_type="application/json")
