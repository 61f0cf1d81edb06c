"""The code in a link that deals a friend the same solo game. It holds all that is needed, so any Zashiki can open it.

A code is a `FriendDeal` as JSON, compressed by zlib, whose checksum shows damage, and written in URL-safe Base64.
"""

import base64
import datetime
import json
import zlib
from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, StringConstraints

from zashiki.games import built_in
from zashiki.service.model.messages import SeatSetup, Setup, Word
from zashiki.service.model.refusal import Refusal
from zashiki.service.model.table_state import Json, TableState
from zashiki.service.model.transfer_file import Score
from zashiki.service.storage.table_queries import fingerprint

FORMAT = 1
CODE_LENGTH = 6_000
"""Proxies commonly refuse an address of 8,000 characters."""
JSON_BYTES = 200_000
_FINGERPRINT_LENGTH = 8
_DAMAGED = "This link is damaged, or was cut short on its way. Ask your friend to send it again."


class FriendDeal(BaseModel):
    model_config = ConfigDict(frozen=True, defer_build=True)

    format: int
    game: Word
    score: Score
    won: bool
    helped: bool
    daily: datetime.date | None = None
    """In place of all that follows."""
    options: dict[Word, Any] = {}
    deal: dict[str, Any] | None = None
    pack: Word | dict[str, Any] | None = None
    """A built-in pack's name, or the data of any other."""
    fingerprint: Annotated[str, StringConstraints(max_length=_FINGERPRINT_LENGTH)] | None = None
    """Of a built-in pack, which another release may have changed."""

    def setup(self) -> Setup:
        fields = {name: getattr(self, name) for name in ("game", "daily", "options", "deal", "pack")}
        return Setup(seats=[SeatSetup()], **fields)


def write(state: TableState, as_daily: bool) -> str:
    """The code for a finished solo game. A daily deal goes by its date, so that it counts as the friend's too."""
    result, record, entry = state.game.result, state.game.record(), built_in.equal_to(state.game.pack)
    assert result
    data: Json = {"format": FORMAT, "game": state.game.name, "score": result.scores[0], "won": bool(result.winners)}
    data["helped"] = any(state.game.hints)
    if as_daily:
        data["daily"] = state.daily
    else:
        data |= {"options": record["options"], "deal": record["deal"], "pack": entry.name if entry else record["pack"]}
        data |= {"fingerprint": fingerprint(entry.pack)[:_FINGERPRINT_LENGTH]} if entry else {}
    text = json.dumps(data, separators=(",", ":")).encode()
    code = base64.urlsafe_b64encode(zlib.compress(text, 9)).decode().rstrip("=")
    if len(code) > CODE_LENGTH or len(text) > JSON_BYTES:
        raise Refusal("too_large", "This game’s pack is too large for a link. Send your friend the pack’s file.")
    return code


def read(code: str) -> FriendDeal:
    if len(code) > CODE_LENGTH:
        raise Refusal("too_large", f"This link is too long. Zashiki makes none of over {CODE_LENGTH:,} characters.")
    try:
        unpacker = zlib.decompressobj()
        text = unpacker.decompress(base64.urlsafe_b64decode(f"{code}=="), JSON_BYTES + 1)
        if len(text) > JSON_BYTES:
            raise Refusal("too_large", "This link holds more than any that Zashiki makes.")
        data = json.loads(text) if unpacker.eof else None
        if isinstance(data, dict) and isinstance(data.get("format"), int) and data["format"] > FORMAT:
            raise Refusal("invalid", "A newer Zashiki made this link. Upgrade this one, then try again.")
        found = FriendDeal.model_validate(data)
    except (ValueError, zlib.error, RecursionError):
        raise Refusal("invalid", _DAMAGED) from None
    if (found.daily is None) == (found.deal is None):
        raise Refusal("invalid", _DAMAGED)
    if isinstance(found.pack, str):
        entry = built_in.named(found.pack)
        if not entry or fingerprint(entry.pack)[:_FINGERPRINT_LENGTH] != found.fingerprint:
            raise Refusal("invalid", "This link is from another release of Zashiki, whose built-in pack differs.")
    return found
