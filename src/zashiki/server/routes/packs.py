"""Visitors' own packs: saving drafts, importing, exporting and printing."""

import asyncio
import json
from typing import Annotated, Literal

from fastapi import APIRouter, Depends, Request, Response

from zashiki.core.pack import Pack
from zashiki.games import packs, registry
from zashiki.server import pack_jobs, shelf
from zashiki.server.messages import NewPack, PackChange
from zashiki.server.model import Json
from zashiki.server.refusal import Refusal
from zashiki.server.services import Server, Services, Visitor

router = APIRouter(prefix="/api/packs")


async def _stored(pack_id: str, server: Server, visitor: Visitor) -> Json:
    return await server.database.run(shelf.load, visitor, pack_id)


Stored = Annotated[Json, Depends(_stored)]


async def _playable(stored: Stored) -> Pack:
    return await asyncio.to_thread(pack_jobs.playable, stored["draft"])


Playable = Annotated[Pack, Depends(_playable)]


async def _chosen(game: str, server: Server, visitor: Visitor, pack: str | None = None) -> Pack:
    if game not in registry.NAMES:
        raise Refusal("missing", "There is no such game.")
    if pack is None:
        return registry.ruleset(game).standard_pack()
    stored = await _stored(pack, server, visitor)
    if stored["game"] != game:
        raise Refusal("invalid", "That pack is for another game.")
    return await _playable(stored)


ChosenPack = Annotated[Pack, Depends(_chosen)]
"""The game's standard pack, or the visitor's own whose id is `?pack=`."""


@router.get("")
async def listing(server: Server, visitor: Visitor) -> Json:
    return {"packs": await server.database.run(shelf.listing, visitor)}


@router.post("", status_code=201)
async def create(new: NewPack, server: Server, visitor: Visitor) -> Json:
    if new.draft.get("game") not in registry.NAMES:
        raise Refusal("invalid", f"A draft's game should be one of {', '.join(registry.NAMES)}.")
    return await _add(await server.checking.ask(visitor, pack_jobs.tidied, new.draft), server, visitor)


@router.post("/import", status_code=201)
async def import_file(request: Request, server: Server, visitor: Visitor) -> Json:
    return await _add(await server.checking.ask(visitor, pack_jobs.from_file, await request.body()), server, visitor)


async def _add(draft: Json, server: Services, visitor: str) -> Json:
    entry, _ = await server.checking.ask(visitor, pack_jobs.to_store, draft)
    return {"id": await server.database.run(shelf.insert, visitor, draft["game"], entry)}


@router.get("/{pack_id}")
async def describe(stored: Stored, server: Server, visitor: Visitor) -> Response:
    return _escaped(stored | await server.checking.ask(visitor, pack_jobs.remarks, stored["draft"]))


@router.put("/{pack_id}")
async def save(change: PackChange, stored: Stored, server: Server, visitor: Visitor) -> Response:
    if change.draft.get("game") != stored["game"]:
        raise Refusal("invalid", "A pack's game cannot be changed.")
    entry, remarks = await server.checking.ask(visitor, pack_jobs.to_store, change.draft)
    revision = await server.database.run(shelf.update, visitor, stored["id"], change.revision, entry)
    return _escaped({"revision": revision, **remarks})


@router.delete("/{pack_id}", status_code=204)
async def delete(pack_id: str, server: Server, visitor: Visitor) -> None:
    await server.database.run(shelf.delete, visitor, pack_id)


@router.get("/{pack_id}/toml")
async def export(pack: Playable) -> Response:
    return _download(await asyncio.to_thread(packs.to_toml, pack), "application/toml", f"{pack.game}.toml")


@router.get("/{pack_id}/pdf")
async def print_and_play(
    pack: Playable, server: Server, visitor: Visitor, paper: Literal["a4", "letter"] = "a4", ink_saving: bool = False
) -> Response:
    content = await server.thinking.ask(visitor, pack_jobs.pdf, pack, paper, ink_saving)
    return _download(content, "application/pdf", f"{pack.game}.pdf")


def _download(content: str | bytes, kind: str, name: str) -> Response:
    return Response(content, media_type=kind, headers={"Content-Disposition": f'attachment; filename="{name}"'})


def _escaped(data: Json) -> Response:
    """A draft may hold half of a surrogate pair, which only an escape can carry."""
    return Response(json.dumps(data), media_type="application/json")
