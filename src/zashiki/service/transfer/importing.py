"""Merging a file into what a visitor has, an entry at a time. Every game is replayed, and every pack checked."""

import io
import json
from dataclasses import replace
from itertools import islice
from typing import get_args

from pydantic import ValidationError

import zashiki
from zashiki.formats import files, validation
from zashiki.games import registry
from zashiki.service import daily_deals
from zashiki.service.jobs import pack_jobs
from zashiki.service.model import limits
from zashiki.service.model.dealing import STAND_IN
from zashiki.service.model.refusal import Refusal
from zashiki.service.model.table_state import Json, TableSeat, TableState
from zashiki.service.model.transfer_file import (
    FORMAT,
    CoachedEntry,
    GameEntry,
    PackEntry,
    ResultEntry,
    copy_id,
    game_label,
)
from zashiki.service.service import Service
from zashiki.service.storage import puzzle_queries, table_queries, transfer_queries
from zashiki.service.storage.transfer_queries import Status
from zashiki.service.transfer import puzzles

MOST_REASONS = 500
WRONG_FILE = (
    "That is not a file made by “Save everything”. One game’s file goes in by “Upload a record”, "
    "and a pack’s under “Your packs”."
)


class Importer:
    def __init__(self, service: Service, visitor: str) -> None:
        self._service = service
        self._query = service.storage.run
        self._visitor = visitor
        self._counts = {status: {"games": 0, "packs": 0, "results": 0} for status in get_args(Status)}
        self._ids: dict[str, str] = {}
        """Each table's and pack's id here, by its id in the file."""
        self._page: object = {}
        self._label = ""
        """What messages call the entry in hand."""

    async def merge(self, content: bytes) -> Json:
        """Returns what became of the entries. A file of the wrong kind is refused, and changes nothing."""
        if content.count(b"\n") > limits.TRANSFER_LINES:
            raise Refusal("too_large", f"That file has more than the {limits.TRANSFER_LINES:,} lines that are read.")
        text = io.TextIOWrapper(io.BytesIO(content), json.detect_encoding(content), errors="replace")
        reads = islice(iter(lambda: text.readline(limits.TRANSFER_LINE_BYTES), ""), limits.TRANSFER_LINES)
        lines = ((number, line) for number, line in enumerate(reads, 1) if line.strip())
        await self._service.offloader.run(self._visitor, lambda: _check_header(next(lines, (0, ""))[1]))
        left_out, kind = [], None
        puzzles_before = await self._puzzles()
        for number, line in lines:
            self._label = f"Line {number}"
            try:
                entry = await self._service.offloader.run(self._visitor, _parse, line)
                await self._take(kind := entry.get("kind"), entry)
            except Refusal as refusal:
                left_out.append(f"{self._label}. {refusal.message}")
            except ValidationError as error:
                place = ".".join(map(str, error.errors()[0]["loc"]))[:80]
                left_out.append(f"{self._label}, a {kind}, is damaged: “{place}” cannot be read.")
            except (ValueError, OverflowError) as error:
                left_out.append(f"{self._label} is damaged: {str(error).splitlines()[0][:200].rstrip('.')}.")
        if len(left_out) > MOST_REASONS:
            left_out[MOST_REASONS:] = [f"{len(left_out) - MOST_REASONS:,} more."]
        if kind != "end":
            left_out.insert(0, "The end of the file, which is cut short. Save or copy it again, and bring that in.")
        await daily_deals.mark_open_tries(self._service, self._visitor)
        changed = len(await self._puzzles() - puzzles_before)
        return {**self._counts, "puzzles": changed, "left_out": left_out, "page": self._page, "ids": self._ids}

    async def _puzzles(self) -> set[tuple[object, ...]]:
        return {tuple(row.values()) for row in await self._query(puzzle_queries.every, self._visitor)}

    async def _take(self, kind: object, entry: Json) -> None:
        match kind:
            case "game":
                self._counts[await self._game(GameEntry.model_validate(entry))]["games"] += 1
            case "pack":
                self._counts[await self._pack(PackEntry.model_validate(entry))]["packs"] += 1
            case "result":
                self._counts[await self._result(ResultEntry.model_validate(entry))]["results"] += 1
            case "coached":
                await self._query(transfer_queries.add_coached, self._visitor, CoachedEntry.model_validate(entry).deal)
            case "puzzle":
                await puzzles.merge(self._service, self._visitor, entry)
            case "page":
                self._page = entry.get("values") or {}
            case _ if kind != "end":
                raise ValueError("it is no kind of entry that Zashiki knows")

    async def _pack(self, entry: PackEntry) -> Status:
        self._label = f"The pack “{str(entry.draft.get('name', ''))[:120]}”"
        registry.ruleset(str(entry.draft.get("game")))
        draft, _ = await self._service.pack_queue.ask(self._visitor, pack_jobs.to_store, entry.draft)
        status, self._ids[entry.id] = await self._query(transfer_queries.merge_pack, self._visitor, entry, draft)
        return status

    async def _result(self, entry: ResultEntry) -> Status:
        summary, result = entry.summary, entry.summary.result
        self._label = f"The result of {game_label(entry.game, entry.finished, [seat.name for seat in summary.seats])}"
        validation.parse(registry.ruleset(entry.game).options_model, summary.options, ValueError, "options")
        if not summary.players == len(summary.seats) == len(result.scores) > max(result.winners, default=0):
            raise ValueError("its scores do not fit its seats")
        return await self._query(transfer_queries.merge_result, self._visitor, entry)

    async def _game(self, entry: GameEntry) -> Status:
        self._label = game_label(str(entry.record.get("game")), entry.updated, [seat.name for seat in entry.seats])
        theirs, deal = await self._service.offloader.run(self._visitor, _replay, entry, self._visitor)
        if entry.successor and theirs.result:
            # A next game that the file lacks gets an unused id, as if it had been deleted here.
            theirs = replace(theirs, successor=self._ids.get(entry.successor) or copy_id(entry.successor))
        found = await self._query(transfer_queries.add_game, theirs, deal, entry.updated)
        if isinstance(found, table_queries.StoredTable):
            found = await self._update(found, theirs, entry.updated), found.table["id"]
        status, self._ids[entry.id] = found
        return status

    async def _update(self, ours: table_queries.StoredTable, theirs: TableState, time: str) -> Status:
        """Gives our copy what it lacks, as a change to the table, so that a page which has it open follows."""
        has_resigned_since = not {*theirs.resigned} <= {*transfer_queries.resigned(ours)}
        is_behind = len(ours.moves) < len(theirs.game.moves) or has_resigned_since
        is_unrated_since = ours.table["open"] and (ours.table["rating"], theirs.rating) == ("rated", "cut_short")
        hinted = zip(ours.seats, theirs.game.hints, strict=False)
        lacks_hints = ours.table["open"] and any(count and not seat["hints"] for seat, count in hinted)
        if is_behind or lacks_hints or is_unrated_since or (theirs.successor and not ours.table["successor"]):
            table = await self._service.tables.open(ours.table["id"], self._visitor)
            before = table.state
            after = await table.compute(_caught_up, before, theirs)

            def catch_up(state: TableState) -> TableState:
                if state is not before:
                    raise Refusal("stale", "It was being played here at that moment. Bring the file in again.")
                return after

            await table.change(catch_up)
            if is_behind:
                await self._query(transfer_queries.set_date, after, time)
        return "updated" if is_behind else "present"


def _parse(line: str) -> Json:
    try:
        entry = json.loads(line, parse_constant=int)  # `int` refuses NaN and Infinity.
    except (ValueError, RecursionError):
        entry = None
    if not isinstance(entry, dict):
        raise ValueError("it is not a whole JSON object")
    files.within_limits(entry, ValueError, files.MAX_DEPTH + 1, 2 * files.MAX_VALUES)
    return entry


def _check_header(line: str) -> None:
    try:
        header = _parse(line)
    except ValueError:
        header = {}
    if header.get("zashiki") != "everything" or not isinstance(header.get("format"), int):
        raise Refusal("invalid", WRONG_FILE if line else "That file is empty.")
    if header["format"] > FORMAT:
        raise Refusal("invalid", "A newer Zashiki made that file. Upgrade this one, then try again.")


def _replay(entry: GameEntry, visitor: str) -> tuple[TableState, str]:
    """The table, and its deal as storage takes it."""
    game = zashiki.load_game(entry.record)
    if len(entry.seats) != game.players:
        raise ValueError(f"it has {len(entry.seats)} seats for {game.players} players")
    origin = entry.origin
    # "dealt" promises the standard pack, whose ladder its result joins.
    if origin == "dealt" and game.pack != registry.ruleset(game.name).standard_pack():
        origin = "custom"
    seats = tuple(TableSeat(seat.name, seat.bot) for seat in entry.seats)
    daily = entry.daily if origin in ("dealt", "practice") else None
    if any(number >= len(seats) or seats[number].bot for number in entry.resigned):
        raise ValueError("a seat that resigned is no person’s")
    rating = entry.rating if origin in ("dealt", "custom") else None
    if rating and sum(seat.is_person for seat in seats) != 1:
        raise ValueError("it is rated, but not for one person")
    state = _resigning(TableState(game, seats, visitor, origin, daily, id=entry.id, rating=rating), entry.resigned)
    return state, table_queries.deal_json(state)


def _resigning(state: TableState, seats: list[int]) -> TableState:
    for number in seats:
        state = state.with_seat(number, resigned=True, stand_in=STAND_IN)
    return state


def _caught_up(ours: TableState, theirs: TableState) -> TableState:
    """Our copy, with the hints, further moves, resignations, loss of rating and next game that theirs has."""
    game = ours.game.copy()
    for seat, (own, other) in enumerate(zip(game.hints, theirs.game.hints, strict=False)):
        if other and not own and not ours.result:
            game.mark_hint(seat)
    for seat, move in theirs.game.moves[len(game.moves) :]:
        game.play(seat, move)
    seats = tuple(replace(seat, revision=seat.revision + 1) for seat in ours.seats)
    rating = "cut_short" if ours.rating and not ours.result and theirs.rating == "cut_short" else ours.rating
    state = _resigning(replace(ours, game=game, seats=seats, rating=rating), theirs.resigned)
    return replace(state, successor=ours.successor or (theirs.successor if state.result else None))
