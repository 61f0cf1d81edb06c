"""`lab arena`: bots against each other, with every deal played in every seating."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import combinations, permutations, product

from zashiki.core.pack import Pack
from zashiki.core.ruleset import MAX_PLAYERS
from zashiki.lab.commands.request import Request
from zashiki.lab.commands.results import Results, filled
from zashiki.lab.recorders.rows import AnyRow
from zashiki.lab.run.entrants import check_entrant
from zashiki.lab.run.job import Batch, Seating
from zashiki.lab.run.runner import Runner
from zashiki.lab.stats.findings import Claim, Tone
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
    orders = seatings(len(bots), players)
    batch = Batch(
        f"arena for {players}",
        tuple(Seating(tuple(bots[entrant] for entrant in order)) for order in orders),
        partial(_observe, orders),
        _GAMES,
        request.study(pack).solo_cycle() if players == 1 else ({},),
    )
    job = replace(request.job("arena", [batch], pack), bots=tuple(bots))
    for name in bots:
        check_entrant(name, job.folder)
    folder = request.folder(job)
    figures = runner.run(job, folder).estimates()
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
        extra={"bots": list(bots), "players": players},
    )


def _observe(orders: Sequence[tuple[int, ...]], sample: DealSample, rows: Sequence[AnyRow]) -> None:
    tables = [
        [(entrant + 1, row.share(seat), seat) for entrant, seat in zip(order, row.seats, strict=True)]
        for order, row in zip(orders, rows, strict=True)
    ]
    if rows[0].players == 1:  # Solo games on one deal are compared as if they were one table.
        tables = [[entry for table in tables for entry in table]]
    for table in tables:
        for number, share, seat in table:
            sample.rate(f"bots.{number}.wins", share)
            sample.mean(f"bots.{number}.score", seat.score)
            sample.rate(f"starts.{number}.{seat.start}", share, rows[0].players > 1)
        for (one, share, seat), (other, rival_share, rival) in permutations(table, 2):
            if one < other:
                sample.mean(f"pairs.{one}-{other}.edge", share - rival_share)
                sample.mean(f"pairs.{one}-{other}.lead", seat.score - rival.score)


def _tables(names: Sequence[str], ranked: Sequence[int], players: int) -> Iterator[MeasureTable]:
    entrants = tuple(Item(str(number), names[number - 1]) for number in ranked)
    fair = 1 / players if players > 1 else None
    columns = (Column("wins", "Wins", fair=fair), Column("score", "Score", Unit.NUMBER))
    yield MeasureTable("bots", "standings", "Overall", "For each seat that the bot took.", entrants, columns)
    pairs = tuple(
        Item(f"{a}-{b}", f"{one} over {other}") for (a, one), (b, other) in combinations(enumerate(names, 1), 2)
    )
    columns = (Column("edge", "Edge in wins", Unit.POINTS), Column("lead", "Lead in score", Unit.SIGNED))
    yield MeasureTable("pairs", "standings", "Head to head", "In the games where they met.", pairs, columns)
    starts = tuple(Column(str(start), place, fair=fair) for start, place in enumerate(PLACES, 1))
    yield MeasureTable("starts", "standings", "Wins by place in the first turn order", "", entrants, starts)


def _claims(names: Sequence[str], figures: Figures) -> Iterator[Claim]:
    for (a, one), (b, other) in combinations(enumerate(names, 1), 2):
        for key, unit, more, less in (
            ("edge", Unit.POINTS, "wins more often", "wins less often"),
            ("lead", Unit.SIGNED, "scores more", "scores less"),
        ):
            if gap := figures.get(measure := f"pairs.{a}-{b}.{key}"):
                yield Claim(gap.p_above(0), measure, f"{one} {more} than {other}: {unit.describe(gap)}.", Tone.NOTE)
                yield Claim(gap.p_below(0), measure, f"{one} {less} than {other}: {unit.describe(gap)}.", Tone.NOTE)
