"""What a worker does: play some games and return their rows."""

import hashlib
import random
import sys
import time
import traceback
from collections.abc import Mapping
from contextlib import redirect_stdout
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any

from zashiki.core.errors import IllegalMove
from zashiki.core.game import Game
from zashiki.core.pack import Pack
from zashiki.core.view import View
from zashiki.formats.validation import quote
from zashiki.games.api import new_game
from zashiki.lab.entrants import make_bot
from zashiki.lab.rows import AnyRow
from zashiki.lab.watcher import Watcher, layout_of, watcher_of


@dataclass(frozen=True)
class Fixture:
    """One game to be played."""

    batch: str
    deal: int
    seating: int
    seed: int
    pack: Pack
    options: Mapping[str, Any]
    bots: tuple[str, ...]


@dataclass(frozen=True)
class Errand:
    fixtures: tuple[Fixture, ...]
    effort: int | None
    code: str
    """The sender's `code_signature`."""
    folder: str
    """Where users' bots are imported from."""


@dataclass
class Outcome:
    lines: list[bytes] = field(default_factory=list)
    seconds: float = 0.0
    fault: "BotFault | None" = None
    """What stopped the errand early."""


class BotFault(ValueError):
    """A bot raised or played an illegal move. `record` is the game up to then."""

    def __init__(self, message: str, record: dict[str, Any] | None = None) -> None:
        super().__init__(message)
        self.record = record


@cache
def code_signature(game: str) -> str:
    """Changes with the rules, the bots and the rows, so that games of two versions are never mixed."""
    package = Path(__file__).parents[1]
    rules = package / "games" / game
    paths = [*rules.glob("*.py"), *rules.glob("strategy/*.*"), *package.glob("search/*.py"), package / "bots/player.py"]
    paths.append(package / "lab" / game / "facts.py")
    texts = (path.read_text(encoding="utf-8") for path in paths if path.suffix in (".py", ".toml"))
    return hashlib.sha256("".join(sorted(texts)).encode()).hexdigest()[:12]


def run_errand(errand: Errand) -> Outcome:
    game, outcome, began = errand.fixtures[0].pack.game, Outcome(), time.perf_counter()
    if errand.code != code_signature(game):
        raise ValueError("a worker has another version of Zashiki; install the same one everywhere")
    try:
        for fixture in errand.fixtures:
            outcome.lines.append(layout_of(game).write(play(fixture, errand.effort, errand.folder)))
    except BotFault as fault:
        outcome.fault = fault
    outcome.seconds = time.perf_counter() - began
    return outcome


def play(fixture: Fixture, effort: int | None, folder: str = "") -> AnyRow:
    game = new_game(fixture.pack.game, len(fixture.bots), pack=fixture.pack, seed=fixture.seed, **fixture.options)
    watcher = watcher_of(game.name)(game)
    bots: dict[int, Any] = {}
    random.seed(fixture.seed)  # For a user's bot that draws from the module.
    with redirect_stdout(sys.stderr):  # And for one that prints, which would spoil --json.
        while game.to_move:
            seat = game.to_move[0]
            name, view = fixture.bots[seat], game.view(seat)
            try:
                if seat not in bots:
                    bots[seat] = make_bot(name, fixture.seed + seat, effort, view, folder)
                moves = _plan(bots[seat], view)
            except (Exception, SystemExit) as failure:
                place = traceback.extract_tb(failure.__traceback__)[-1]
                deed = f"raised {type(failure).__name__}: {failure} ({place.filename}, line {place.lineno})"
                raise _fault(game, fixture, seat, deed) from None
            _follow(watcher, fixture, seat, moves)
    return _row(watcher, fixture)


def _plan(bot: Any, view: View) -> object:
    return bot.plan(view) if hasattr(bot, "plan") else [bot.choose(view)]


def _follow(watcher: Watcher, fixture: Fixture, seat: int, moves: object) -> None:
    if not isinstance(moves, list | tuple) or not moves:
        raise _fault(watcher.game, fixture, seat, f"planned {quote(moves)}, not a list of one or more moves")
    for move in moves:
        try:
            watcher.play(seat, move)
        except IllegalMove as refusal:
            raise _fault(watcher.game, fixture, seat, f"played an illegal move, {quote(move)}: {refusal}") from None


def _fault(game: Game, fixture: Fixture, seat: int, deed: str) -> BotFault:
    where = f"It was in seat {seat}, at move {len(game.moves) + 1} of the game with seed {fixture.seed}."
    return BotFault(f"{fixture.bots[seat]} {deed}\n{where}", game.record())


def _row(watcher: Watcher, fixture: Fixture) -> AnyRow:
    game, (facts, by_seat) = watcher.game, watcher.facts()
    result = game.result
    assert result is not None
    seats = tuple(
        watcher.seat(bot=fixture.bots[seat], score=result.scores[seat], won=seat in result.winners, **own)
        for seat, own in enumerate(by_seat)
    )
    return watcher.row(
        batch=fixture.batch,
        deal=fixture.deal,
        seating=fixture.seating,
        seed=fixture.seed,
        pack=fixture.pack.name,
        players=game.players,
        moves=len(game.moves),
        seats=seats,
        **facts,
    )
