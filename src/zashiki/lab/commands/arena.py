"""`lab arena`: bots against each other, with every deal played in every seating."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import combinations, permutations, product

import numpy as np

from zashiki.bots.entrants import entrant
from zashiki.core.pack import Pack
from zashiki.core.ruleset import MAX_PLAYERS
from zashiki.lab.commands.request import Request
from zashiki.lab.commands.results import TIMES, Results, filled
from zashiki.lab.recorders.details import TIMES_FILE
from zashiki.lab.recorders.rows import AnyRow, SeatRow
from zashiki.lab.run.folder import Folder
from zashiki.lab.run.job import Batch, Seating
from zashiki.lab.run.runner import Runner
from zashiki.lab.stats.estimates import Estimate, Mean
from zashiki.lab.stats.findings import Claim, Tone
from zashiki.lab.stats.ratings import Ratings
from zashiki.lab.stats.sample import DealSample
from zashiki.lab.stats.tables import Column, Figures, Item, MeasureTable, Unit
from zashiki.lab.studies.common import PLACES

_GAMES = 200
_MOST_BOTS = 12
_PARTS = {"standings": "Standings"}


def seatings(bots: int, players: int) -> list[tuple[int, ...]]:
    """Every way to fill the seats with different bots. With more seats than bots, every way that seats them all."""
    if bots >= players:
        return list(permutations(range(bots), players))
    return [seating for seating in product(range(bots), repeat=players) if len(set(seating)) == bots]


def arena(pack: Pack, bots: Sequence[str], request: Request, runner: Runner) -> Results:
    if not 1 <= len(bots) <= _MOST_BOTS:
        raise ValueError(f"name 1 to {_MOST_BOTS} bots, as in: zashiki lab arena {pack.game} expert club")
    players = request.players[0] if request.players else min(len(bots), MAX_PLAYERS)
    orders, ratings = seatings(len(bots), players), Ratings(len(bots))
    batch = Batch(
        f"arena for {players}",
        tuple(Seating(tuple(bots[bot] for bot in order)) for order in orders),
        partial(_observe, orders, ratings),
        _GAMES,
        request.study(pack).solo_cycle() if players == 1 else ({},),
    )
    for name in bots:
        entrant(name)
    job = request.job("arena", [batch], pack)
    job = replace(job, bots=tuple(bots), keep=(*job.keep, TIMES_FILE))
    folder = request.folder(job)
    figures = runner.run(job, folder).estimates()
    figures |= _times(Folder(folder, job), job.batches[0], orders)
    if len(bots) > 1:
        own, gaps = ratings.fit()
        figures |= {f"bots.{number}.rating": rating for number, rating in enumerate(own, 1)}
        figures |= {f"pairs.{a + 1}-{b + 1}.rating": gap for (a, b), gap in gaps.items() if a < b}
    names = [f"{name} ({number})" if bots.count(name) > 1 else name for number, name in enumerate(bots, 1)]
    ranked = sorted(range(1, len(bots) + 1), key=lambda number: -figures[f"bots.{number}.wins"].value)
    return Results(
        job=job,
        folder=folder,
        title=f"{' v '.join(names)}, {'solo' if players == 1 else f'at a table of {players}'}",
        claims=list(_claims(names, figures)),
        parts=_PARTS,
        tables=filled(_tables(names, ranked, players), _PARTS, figures),
        figures=figures,
        headlines={f"bots.{number}.wins": f"{names[number - 1]} wins" for number in ranked},
        printed=("bots.rating", "bots.wins", "bots.score", f"{TIMES}.move"),
        extra={"bots": list(bots), "players": players},
    )


def _observe(orders: Sequence[tuple[int, ...]], ratings: Ratings, sample: DealSample, rows: Sequence[AnyRow]) -> None:
    tables = [
        [(bot + 1, row.share(seat), seat) for bot, seat in zip(order, row.seats, strict=True)]
        for order, row in zip(orders, rows, strict=True)
    ]
    if rows[0].players == 1:  # Solo games on one deal are compared as if they were one table.
        tables = [[entry for table in tables for entry in table]]
    wins: dict[tuple[int, int], float] = defaultdict(float)
    for table in tables:
        for number, share, seat in table:
            sample.rate(f"bots.{number}.wins", share)
            sample.mean(f"bots.{number}.score", seat.score)
            sample.rate(f"starts.{number}.{seat.start}", share, rows[0].players > 1)
        for (one, share, seat), (other, rival_share, rival) in permutations(table, 2):
            wins[one - 1, other - 1] += share if rows[0].players > 1 else _solo_win(seat, rival)
            if one < other:
                sample.mean(f"pairs.{one}-{other}.edge", share - rival_share)
                sample.mean(f"pairs.{one}-{other}.lead", seat.score - rival.score)
    ratings.add(wins)


def _solo_win(seat: SeatRow, rival: SeatRow) -> float:
    """The better result on a deal counts as a win, and an equal one as half."""
    ours, theirs = (seat.won, seat.score), (rival.won, rival.score)
    return 0.5 if ours == theirs else float(ours > theirs)


def _times(folder: Folder, batch: Batch, orders: Sequence[tuple[int, ...]]) -> dict[str, Estimate]:
    """Each bot's thinking time, for a move and for a seat's whole game."""
    totals = np.zeros((3, max(map(max, orders)) + 1, batch.deals))
    try:
        for line in folder.details(TIMES_FILE):
            if line["batch"] == batch.name and (deal := int(line["deal"])) < batch.deals:
                bot = orders[int(line["seating"])][int(line["seat"])]
                totals[:, bot, deal] += float(line["seconds"]), int(line["moves"]), 1
    except (ValueError, TypeError, IndexError):
        totals.fill(0)
    if not totals[1:].all():
        raise ValueError(f"{folder.path / TIMES_FILE} is damaged. Add --fresh to start again.")
    return {
        f"{TIMES}.{number}.{key}": Mean.of_ratio(seconds, counts)
        for number, (seconds, moves, games) in enumerate(zip(*totals, strict=True), 1)
        for key, counts in (("move", moves), ("game", games))
    }


def _tables(names: Sequence[str], ranked: Sequence[int], players: int) -> Iterator[MeasureTable]:
    entrants = tuple(Item(str(number), names[number - 1]) for number in ranked)
    fair = 1 / players if players > 1 else None
    rating = Column("rating", "Rating", Unit.RATING)
    columns = (rating, Column("wins", "Wins", fair=fair), Column("score", "Score", Unit.NUMBER))
    note = "For each seat that the bot took. Ratings average 0, and a bot that is 400 ahead wins ten times as often."
    yield MeasureTable("bots", "standings", "Overall", note, entrants, columns)
    pairs = tuple(
        Item(f"{a}-{b}", f"{one} over {other}") for (a, one), (b, other) in combinations(enumerate(names, 1), 2)
    )
    gap = replace(rating, title="Gap in rating")
    columns = (gap, Column("edge", "Edge in wins", Unit.POINTS), Column("lead", "Lead in score", Unit.SIGNED))
    note = "Ratings come from every game, and the other figures from the games where the two met."
    yield MeasureTable("pairs", "standings", "Head to head", note, pairs, columns)
    starts = tuple(Column(str(start), place, fair=fair) for start, place in enumerate(PLACES, 1))
    yield MeasureTable("starts", "standings", "Wins by place in the first turn order", "", entrants, starts)
    times = (Column("move", "Time a move", Unit.SECONDS), Column("game", "Time a game", Unit.SECONDS))
    note = "By the clock, so it depends on the machine and its load."
    yield MeasureTable(TIMES, "standings", "Thinking time", note, entrants, times)


def _claims(names: Sequence[str], figures: Figures) -> Iterator[Claim]:
    for (a, one), (b, other) in combinations(enumerate(names, 1), 2):
        for key, unit, more, less in (
            ("edge", Unit.POINTS, "wins more often", "wins less often"),
            ("lead", Unit.SIGNED, "scores more", "scores less"),
        ):
            if gap := figures.get(measure := f"pairs.{a}-{b}.{key}"):
                yield Claim(gap.p_above(0), measure, f"{one} {more} than {other}: {unit.describe(gap)}.", Tone.NOTE)
                yield Claim(gap.p_below(0), measure, f"{one} {less} than {other}: {unit.describe(gap)}.", Tone.NOTE)
