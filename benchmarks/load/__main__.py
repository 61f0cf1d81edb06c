"""What one server holds: `python -m benchmarks.load tables 600`, `… experts`, `… bots` and `… stored`.

Use a compiled build. This process plays the visitors, on loopback, against a real `zashiki serve` with durable commits.
"""

import argparse
import asyncio
import gc
import itertools
import math
import statistics
import time
from dataclasses import replace

import psutil
import uvloop

import zashiki
from benchmarks.intervals import average
from benchmarks.load.data import cookie, online_table, part_played, stored
from benchmarks.load.players import Player, Tally
from tests.server.client import Visitor
from tests.server.process import Server
from tests.support.playing import play_out
from zashiki.base import build
from zashiki.games import built_in
from zashiki.server.app import allow_open_files
from zashiki.server.guards import COOKIE, visitor_of
from zashiki.service.model import limits
from zashiki.service.model.table_state import TableSeat, TableState

SECONDS_TO_SETTLE = 4


async def measure(server, states, play, seconds):
    """Runs `play(player, end)` for every person. Gives the tally once play has settled, and the server's CPU time."""
    gc.disable()  # A pause in this process would count against the server.
    tally, players = Tally(), []
    for number, state in enumerate(states):
        party = [Player(state, number, seat, tally) for seat in state.guests.values()]
        for player in party:
            player.rivals = [other for other in party if other is not player]
        players += party
    for start in range(0, len(players), 40):
        await asyncio.gather(*(player.sit(server.port) for player in players[start : start + 40]))
    end = time.perf_counter() + SECONDS_TO_SETTLE + seconds
    playing = asyncio.gather(*(play(player, end) for player in players))
    await asyncio.sleep(SECONDS_TO_SETTLE)
    tally.__init__()
    spent = cpu_seconds(server.process)
    await playing
    spent = cpu_seconds(server.process) - spent
    gc.enable()
    for player in players:
        player.leave()
    return tally, spent


def cpu_seconds(*processes):
    return sum(sum(process.cpu_times()[:2]) for process in processes)


def p99(waits):
    """In milliseconds, with the 95% interval of the order statistic."""
    waits = sorted(waits)
    rank, margin = 0.99 * len(waits), 1.96 * math.sqrt(len(waits) * 0.99 * 0.01)
    value, low, high = (1000 * waits[min(int(at), len(waits) - 1)] for at in (rank, rank - margin, rank + margin))
    return f"{value:.0f} ms ({low:.0f} to {high:.0f})"


def describe(waits):
    return f"median {1000 * statistics.median(waits):.0f} ms, p99 {p99(waits)}, slowest {1000 * max(waits):.0f} ms"


def tables(counts, pack, seconds):
    """Four people at each, who play whole games, each moving every 2 s when they may."""
    holding = []
    for count in counts:
        states = [online_table(number, part_played(pack, number)) for number in range(count)]
        with stored((each, each) for each in states) as data, Server(data) as server:
            psutil.cpu_times_percent()
            tally, cpu = uvloop.run(measure(server, states, Player.play, seconds))
            stolen = getattr(psutil.cpu_times_percent(), "steal", 0)  # by a virtual machine's host
            megabytes = sum(each.memory_info().rss for each in (server.process, *server.process.children())) / 1e6
        moves = len(tally.waits)
        print(f"{count} tables: {moves / seconds:.0f} moves a second, and {tally.games} games ended and were replaced")
        print(f"  the mover waited: {describe(tally.waits)}")
        print(f"  rivals waited: {describe(tally.rivals_waits)}")
        cost = f"{1000 * cpu / moves:.2f} ms of the server's CPU and {tally.frames / moves:.1f} frames a move"
        print(f"  {cost}, {megabytes:.0f} MB, {stolen:.1f}% of CPU stolen", flush=True)
        holding += [count] * (sorted(tally.waits)[int(0.99 * moves)] < 0.1 and megabytes < 500)
    print(f"The most that held p99 under 100 ms in under 500 MB: {max(holding, default='none')}")


def experts(people, seconds):
    """Each person has a table of their own, and takes no time to think."""
    for name, rivals in itertools.product(("ukiyo", "ringyo"), (1, 3)):
        games = (zashiki.new_game(name, 1 + rivals, seed=seed) for seed in range(people))
        states = [online_table(number, game, ["expert"] * rivals) for number, game in enumerate(games)]
        with stored((each, each) for each in states) as data, Server(data) as server:
            tally, _ = uvloop.run(measure(server, states, Player.hurry, seconds))
        print(
            f"{name} for {1 + rivals}, {people} people, {len(tally.waits)} replies: {describe(tally.waits)}", flush=True
        )


def bots(seconds):
    """One person's own moves, while experts keep every worker busy."""
    states = [online_table(0, zashiki.new_game("ringyo", 1, seed=0))]
    with stored((each, each) for each in states) as data, Server(data) as server, Visitor(server) as onlooker:
        # Several tables, so that four are thinking even while one table's bots take turns.
        for _ in range(4):
            onlooker.sit(onlooker.table("ringyo", [{"bot": "expert"}] * 4), None)
        tally, _ = uvloop.run(measure(server, states, lambda it, end: it.play(end, 0.05), seconds))
        thought, unfinished = cpu_seconds(*server.workers()), len(onlooker.json("tables")["tables"])
    print(f"Beside expert bots, {len(tally.waits)} moves: {describe(tally.waits)}")
    print(f"The bots thought for {thought:.0f} s of CPU, and {unfinished} of their 4 tables were still in play.")


def finished_games(count):
    games = [play_out(zashiki.new_game(name, seed=seed), seed) for seed in range(10) for name in ("ukiyo", "ringyo")]
    starts = [game.after(0) for game in games]
    for number in range(count):
        state = TableState(starts[number % len(games)], (TableSeat("You"),), visitor_of(cookie(0)), "dealt")
        yield state, replace(state, game=games[number % len(games)])


def stored_games(count, runs):
    """All the games are the one visitor's. The page is drawn before the outcomes, which fill in its notes."""
    paths = {
        "start page": ("/", "/api/tables"),
        "its notes": ("/api/games/ukiyo/outcomes", "/api/games/ringyo/outcomes"),
        "history": ("/api/tables?finished=true",),
    }
    times = {(size, part): [] for part in ("start-up", *paths) for size in (0, count)}
    with stored([]) as empty, stored(finished_games(count)) as full:
        for size, data in [(0, empty), (count, full)] * runs:
            start = time.perf_counter()
            with Server(data) as server, Visitor(server, headers={"Cookie": f"{COOKIE}={cookie(0)}"}) as visitor:
                visitor.get("/").raise_for_status()
                for part in ("start-up", *paths):
                    for path in paths.get(part, ()):
                        visitor.get(path).raise_for_status()
                    times[size, part].append(1000 * (time.perf_counter() - start))
                    start = time.perf_counter()
                assert len(visitor.json("tables?finished=true")["tables"]) == min(size, limits.TABLES_IN_A_LIST)
    for part in ("start-up", *paths):
        print(f"{part}: {average(times[0, part])} ms empty, {average(times[count, part])} ms with {count:,} games")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=["tables", "experts", "bots", "stored"])
    parser.add_argument("counts", nargs="*", type=int, help="of tables (600), people (20) or stored games (10,000)")
    parser.add_argument("--pack", default="ringyo", help="the built-in pack that the tables play")
    parser.add_argument("--seconds", type=float, default=30, help="of play to measure")
    parser.add_argument("--runs", type=int, default=6, help="of start-up")
    given = parser.parse_args()
    print(f"Zashiki, {build.describe()}")
    allow_open_files()
    if given.what == "tables":
        tables(given.counts or [600], built_in.required(given.pack).pack, given.seconds)
    elif given.what == "experts":
        experts(*(given.counts or [20])[:1], given.seconds)
    elif given.what == "bots":
        bots(given.seconds)
    else:
        stored_games(*(given.counts or [10_000])[:1], given.runs)


if __name__ == "__main__":
    main()
