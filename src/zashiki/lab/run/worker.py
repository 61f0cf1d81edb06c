"""What a worker does: play some games and return their rows."""

import hashlib
import sys
import time
from collections.abc import Mapping
from contextlib import redirect_stdout
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any

import zashiki
from zashiki.bots.entrants import BotError, blamed, play_move
from zashiki.bots.player import Bot
from zashiki.core import record
from zashiki.core.game import Game
from zashiki.core.pack import Pack
from zashiki.games.api import new_game
from zashiki.lab.recorders import RECORDERS, details, layout_of
from zashiki.lab.recorders.recorder import Recorder
from zashiki.lab.recorders.rows import AnyRow
from zashiki.lab.run.entrants import make_bot


@dataclass(frozen=True)
class GameSpec:
    """One game to be played."""

    batch: str
    deal: int
    seating: int
    seed: int
    pack: Pack
    options: Mapping[str, Any]
    bots: tuple[str, ...]
    luck: int = 0
    """Seeds Zashiki's own bots. It is the same in every game on a deal, so that comparisons stay paired."""


@dataclass(frozen=True)
class Chunk:
    """Games that go to a worker together."""

    specs: tuple[GameSpec, ...]
    effort: int | None
    code: str
    """The sender's `code_signature`."""
    folder: str
    """Where users' bots are imported from."""
    keep: tuple[str, ...] = ()
    """What to send back besides the rows: any of the files and the folder that `details` names."""


@dataclass
class ChunkResult:
    lines: list[bytes] = field(default_factory=list)
    details: list[tuple[str, bytes]] = field(default_factory=list)
    """Lines to add to the run's other tables, each with its file's name."""
    records: dict[str, str] = field(default_factory=dict)
    """By their paths in the run's folder."""
    seconds: float = 0.0
    fault: "BotFault | None" = None
    """What stopped the chunk early."""


@dataclass(frozen=True)
class Played:
    row: AnyRow
    game: Game
    plies: list[details.Ply]


class BotFault(ValueError):
    """A bot raised or played an illegal move. `record` is the game up to then."""

    def __init__(self, message: str, record: dict[str, Any] | None = None) -> None:
        super().__init__(message)
        self.record = record


@cache
def code_signature(game: str) -> str:
    """A digest of the source of the rules, the bots and the rows, so that games of two versions are never mixed."""
    package = Path(zashiki.__file__).parent
    folders = (f"games/{game}", "search", "bots", "lab/run", "lab/recorders")
    paths = (path for folder in folders for path in (package / folder).rglob("*") if path.suffix in (".py", ".toml"))
    return hashlib.sha256("".join(sorted(path.read_text(encoding="utf-8") for path in paths)).encode()).hexdigest()[:12]


def play_chunk(chunk: Chunk) -> ChunkResult:
    game, result, began = chunk.specs[0].pack.game, ChunkResult(), time.perf_counter()
    if chunk.code != code_signature(game):
        raise ValueError("a worker has another version of Zashiki; install the same one everywhere")
    try:
        for spec in chunk.specs:
            _add(result, play(spec, chunk.effort, chunk.folder, details.MOVES_FILE in chunk.keep), chunk.keep)
    except BotFault as fault:
        result.fault = fault
    result.seconds = time.perf_counter() - began
    return result


def _add(result: ChunkResult, played: Played, keep: tuple[str, ...]) -> None:
    row, game = played.row, played.game
    result.lines.append(layout_of(game.name).write(row))
    if details.TIMES_FILE in keep:
        result.details.append((details.TIMES_FILE, details.time_lines(row, played.plies)))
    if details.MOVES_FILE in keep:
        result.details.append((details.MOVES_FILE, details.move_lines(row, played.plies, game.moves)))
    if details.RECORDS_FOLDER in keep:
        result.records[details.record_path(row)] = record.to_text(game.record())


def play(spec: GameSpec, effort: int | None, folder: str = "", count_legal: bool = False) -> Played:
    game = new_game(spec.pack.game, len(spec.bots), pack=spec.pack, seed=spec.seed, **spec.options)
    recorder = RECORDERS[game.name](game)
    bots: dict[int, Bot] = {}
    plies = []
    with redirect_stdout(sys.stderr):  # A user's bot that prints would spoil --json.
        while game.to_move:
            seat = game.to_move[0]
            view = game.view(seat)
            try:
                with blamed():
                    if seat not in bots:
                        bots[seat] = make_bot(spec.bots[seat], spec.luck + seat, effort, view, folder)
                    began = time.perf_counter()
                    moves = bots[seat].plan(view)
                    seconds = time.perf_counter() - began
                for move in moves:
                    plies.append(details.Ply(seat, len(game.legal_moves(seat)) if count_legal else 0, seconds))
                    play_move(recorder.play, seat, move)
                    seconds = 0.0
            except BotError as failure:
                raise _fault(game, spec, seat, str(failure)) from None
    return Played(_row(recorder, spec), game, plies)


def _fault(game: Game, spec: GameSpec, seat: int, cause: str) -> BotFault:
    where = f"It was in seat {seat}, at move {len(game.moves) + 1} of the game with seed {spec.seed}."
    return BotFault(f"{spec.bots[seat]} {cause}\n{where}", game.record())


def _row(recorder: Recorder, spec: GameSpec) -> AnyRow:
    game, (facts, by_seat) = recorder.game, recorder.facts()
    result = game.result
    assert result is not None
    seats = tuple(
        recorder.seat(bot=spec.bots[seat], score=result.scores[seat], won=seat in result.winners, **own)
        for seat, own in enumerate(by_seat)
    )
    return recorder.row(
        batch=spec.batch,
        deal=spec.deal,
        seating=spec.seating,
        seed=spec.seed,
        pack=spec.pack.name,
        players=game.players,
        moves=len(game.moves),
        seats=seats,
        played=";".join(f"{seat} {move}" for seat, move in game.moves),
        **facts,
    )
