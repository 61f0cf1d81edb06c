"""Jobs on visitors' packs, since a large one is slow to read, check or print."""

import json
from dataclasses import asdict
from typing import Literal

from zashiki.core.errors import PackError
from zashiki.core.pack import Pack
from zashiki.formats import files, validation
from zashiki.games import packs, registry
from zashiki.service.model import limits, transfer_file
from zashiki.service.model.refusal import Refusal
from zashiki.service.model.table_state import Json
from zashiki.service.storage.pack_queries import StoredDraft

_LISTED_NAME = 120


def remarks(draft: Json) -> Json:
    """What the editor shows beside a draft."""
    report = packs.examine(draft)
    return {
        "problems": [asdict(problem) for problem in report.problems],
        "warnings": [asdict(warning) for warning in report.warnings],
        "captions": registry.get(draft["game"]).captions(draft),
        "pictures": registry.get(draft["game"]).pictures(draft),
    }


def to_store(draft: Json) -> tuple[StoredDraft, Json]:
    """The draft ready for storage, and its remarks. A draft with problems is kept, unless it is too large."""
    try:
        files.within_limits(draft, PackError)
        text = json.dumps(draft, separators=(",", ":"), allow_nan=False)
    except ValueError as error:
        raise Refusal("invalid", f"That pack cannot be saved: {error}.") from error
    if len(text) > limits.PACK_BYTES:
        raise Refusal("too_large", f"That pack is larger than the {limits.PACK_BYTES:,} bytes that Zashiki keeps.")
    said = remarks(draft)
    name = str(draft.get("name", "")).strip()[:_LISTED_NAME].encode(errors="replace").decode()
    return StoredDraft(text, name, len(said["problems"])), said


def tidied(draft: Json) -> Json:
    """The draft in the standard spelling, which the editor needs. An unplayable one is left as it is."""
    pack = packs.examine(draft).pack
    return pack.to_data() if pack else draft


def from_file(content: bytes) -> Json:
    """A pack's file, or the pack in a game's record."""
    if content.startswith(transfer_file.START):
        raise Refusal("invalid", "That file holds everything, not one pack. Bring it in under History.")
    try:
        data = files.decode(content, PackError)
    except PackError as error:
        raise Refusal("invalid", str(error)) from error
    inner = data.get("pack") if "moves" in data else None
    report = packs.examine(inner if isinstance(inner, dict) else data)
    if report.pack is None:
        raise Refusal("invalid", validation.summarise([str(problem) for problem in report.problems]))
    return report.pack.to_data()


def playable(draft: Json) -> Pack:
    report = packs.examine(draft)
    if report.pack is None:
        raise Refusal("illegal", f"That pack has a problem to mend first: {report.problems[0]}.")
    return report.pack


def pdf(
    pack: Pack,
    paper: Literal["a4", "letter"],
    ink_saving: bool,
    one_sided: bool = False,
    back_offset: tuple[float, float] = (0, 0),
) -> bytes:
    try:
        from zashiki.printing import make_pdf
    except ImportError as error:
        raise Refusal("missing", f"This copy of Zashiki cannot print yet. {error}") from error
    return make_pdf(pack, paper=paper, ink_saving=ink_saving, one_sided=one_sided, back_offset=back_offset)
