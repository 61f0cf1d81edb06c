"""Data folders whose games are already under way."""

import random
import sqlite3
import tempfile
from contextlib import closing, contextmanager
from pathlib import Path

import zashiki
from zashiki.games import built_in
from zashiki.server.database import Database
from zashiki.server.folder import DATABASE
from zashiki.server.guards import visitor_of
from zashiki.service.model.table_state import Sharing, TableSeat, TableState
from zashiki.service.storage import table_queries
from zashiki.sqlite import SqliteSql

SIDE_MOVES = ("split", "join", "hire", "expand", "foresee")


def cookie(table, seat=0):
    return f"{table:016}{seat:016}"


@contextmanager
def stored(changes):
    """A data folder. Each change is a pair of one table's states: when it was made, and now."""
    with tempfile.TemporaryDirectory() as folder:
        Database(Path(folder, DATABASE)).close()
        with closing(sqlite3.connect(Path(folder, DATABASE))) as db, db:
            for first, later in changes:
                table_queries.insert(SqliteSql(db), first, table_queries.deal_json(first))
                table_queries.update(SqliteSql(db), first, later)
        yield folder


def choose(moves, rng):
    """A random move that makes games as long as people's: in Ringyō, every worker is placed and uses his actions."""
    side = [move for move in moves if move.startswith(SIDE_MOVES)]
    if side and rng.random() < 0.1:
        return rng.choice(side)
    deeds = [move for move in moves if not move.startswith((*SIDE_MOVES, "place", "done"))]
    return rng.choice(deeds or [move for move in moves if move.startswith("place")] or ["done"])


def part_played(pack, seed):
    """A game for four at a random moment, so that tables are in each phase as often as in the long run."""
    rng = random.Random(seed)
    game = zashiki.new_game(pack.game, 4, pack=pack, seed=seed)
    moments = []
    while movers := game.to_move:
        moments.append(len(game.moves))
        for seat in movers:
            game.play(seat, choose(game.legal_moves(seat), rng))
    return game.after(rng.choice(moments))


def online_table(number, game, bots=()):
    """People in the first seats, each with the cookie of that table and seat."""
    people = range(game.players - len(bots))
    guests = {visitor_of(cookie(number, seat)): seat for seat in people}
    seats = (*(TableSeat(f"Player {seat + 1}") for seat in people), *(TableSeat(bot.title(), bot) for bot in bots))
    origin = "dealt" if built_in.equal_to(game.pack).is_standard else "custom"
    return TableState(game, seats, next(iter(guests)), origin, sharing=Sharing(0, False), guests=guests)
