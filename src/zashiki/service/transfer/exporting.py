"""Writing all that a visitor has as one file, which stays within the limits of an import."""

import contextlib
import json

from zashiki.base.english import counted
from zashiki.service.model import limits
from zashiki.service.model.refusal import Refusal
from zashiki.service.model.table_state import Json
from zashiki.service.model.transfer_file import FORMAT, game_label, line
from zashiki.service.service import Service
from zashiki.service.storage import pack_queries, table_queries, transfer_queries
from zashiki.service.storage.interface import Row
from zashiki.service.transfer import puzzles

HEADER_BYTES = 1_000_000
"""Room for the first line, which lists what was left out."""


class Exporter:
    def __init__(self, service: Service, visitor: str) -> None:
        self._service = service
        self._query = service.storage.run
        self._offloader = service.offloader
        self._visitor = visitor
        self._left_out: list[str] = []

    async def write(self, page: Json) -> bytes:
        packs = await self._packs()
        rows = await self._query(transfer_queries.results, self._visitor)
        results = await self._offloader.run(self._visitor, self._results, rows)
        coached = await self._query(transfer_queries.coached, self._visitor)
        rest = [*packs, *results, *(line({"kind": "coached", **row}) for row in coached)]
        rest += await puzzles.lines(self._service, self._visitor, self._left_out)
        rest += [line({"kind": "page", "values": page}), line({"kind": "end"})]
        games = await self._games(limits.TRANSFER_BYTES - HEADER_BYTES - sum(map(len, rest)), len(rest))
        holds = {"games": len(games), "packs": len(packs), "results": len(results)}
        header = line({"zashiki": "everything", "format": FORMAT, "holds": holds, "left_out": self._left_out})
        return await self._offloader.run(self._visitor, b"".join, [header, *games, *rest])

    async def _packs(self) -> list[bytes]:
        lines = []
        for listed in await self._query(pack_queries.listing, self._visitor):
            if row := await self._query(transfer_queries.pack, listed["id"]):
                try:
                    lines.append(await self._offloader.run(self._visitor, _pack_line, row))
                except ValueError:
                    self._left_out.append(f"The pack “{listed['name']}” is damaged.")
                # Full storage must not stop an export. Without this note, a later import only keeps both versions.
                with contextlib.suppress(Refusal):
                    await self._query(transfer_queries.set_versions, row["id"], row["versions"])
        return lines

    def _results(self, rows: list[Row]) -> list[bytes]:
        lines = []
        for row in rows:
            if summary := table_queries.read_summary(row["summary"]):
                lines.append(line({"kind": "result", **row, "summary": summary}))
            else:
                self._left_out.append(f"A result of {row['finished'][:10]} is damaged.")
        return lines

    async def _games(self, spare_bytes: int, other_lines: int) -> list[bytes]:
        """As many of the latest games as there is room for."""
        lines: list[bytes] = []
        ids = await self._query(transfer_queries.table_ids, self._visitor)
        for number, table_id in enumerate(ids):
            stored = await self._query(table_queries.load, table_id)
            if stored and (written := await self._offloader.run(self._visitor, self._game, stored)):
                spare_bytes -= len(written)
                if spare_bytes < 0 or other_lines + len(lines) + 1 >= limits.TRANSFER_LINES:
                    oldest = counted(len(ids) - number, "game")
                    self._left_out.insert(0, f"The file is full, so it lacks your oldest {oldest}. It has all results.")
                    break
                lines.append(written)
        return lines

    def _game(self, stored: table_queries.StoredTable) -> bytes | None:
        """Only the fields listed here are written, so no token can be. An online game goes as a record would."""
        table = stored.table
        label = game_label(table["game"], table["updated"], [seat["name"] for seat in stored.seats])
        if table["sharing"] and not (table_queries.read_summary(table["summary"]) or {}).get("result"):
            self._left_out.append(f"{label} is an unfinished online game, so it stays on this server.")
            return None
        fields = {key: table[key] for key in ("id", "origin", "daily", "successor", "updated", "rating")}
        fields["resigned"] = transfer_queries.resigned(stored)
        if table["sharing"]:
            fields |= {"origin": "upload", "successor": None}
        seats = [{"name": seat["name"], "bot": seat["bot"]} for seat in stored.seats]
        try:
            return line({"kind": "game", **fields, "seats": seats, "record": stored.record()})
        except (ValueError, TypeError):
            self._left_out.append(f"{label} is damaged.")
            return None


def _pack_line(row: Row) -> bytes:
    return line({"kind": "pack", **row, "draft": json.loads(row["draft"])})
