"""Taking everything to another Zashiki."""

import asyncio
import contextlib
import datetime
from collections.abc import Iterator

from fastapi import APIRouter, Request, Response
from starlette.requests import ClientDisconnect

from zashiki.service.model import limits, transfer_file
from zashiki.service.model.messages import Export
from zashiki.service.model.refusal import Refusal
from zashiki.service.routes.dependencies import Call, ThisCall, download
from zashiki.service.transfer.exporting import Exporter
from zashiki.service.transfer.importing import Importer

IMPORT_PATH = "/api/everything/import"
"""The one route whose body may be as large as `limits.TRANSFER_BYTES`."""

router = APIRouter()


@contextlib.contextmanager
def _turn(call: Call) -> Iterator[None]:
    """A file is held in memory, so only a few are worked on at once."""
    call.charge(limits.REQUESTS_IN_A_TRANSFER)
    service, visitor = call.service, call.visitor
    if visitor in service.transferring:
        raise Refusal("too_many", "Zashiki is still working on your last file. Let it finish, then try again.")
    if len(service.transferring) >= limits.TRANSFERS_AT_ONCE:
        raise Refusal("busy", "Zashiki is busy with other players’ files. Try again in a minute.")
    service.transferring.add(visitor)
    try:
        yield
    finally:
        service.transferring.remove(visitor)


@router.post("/api/everything/export")
async def export_everything(export: Export, call: ThisCall) -> Response:
    with _turn(call):
        content = await Exporter(call.service, call.visitor).write(export.page)
    return download(content, "application/jsonl", f"zashiki-{datetime.date.today()}.jsonl")


@router.post(IMPORT_PATH)
async def import_everything(request: Request, call: ThisCall) -> Response:
    with _turn(call):
        try:
            content = await asyncio.wait_for(request.body(), limits.SECONDS_TO_UPLOAD)
        except (TimeoutError, ClientDisconnect):
            raise Refusal("busy", "The file took too long to arrive. Try again on a better connection.") from None
        report = await Importer(call.service, call.visitor).merge(content)
    return Response(transfer_file.line(report), media_type="application/json")
