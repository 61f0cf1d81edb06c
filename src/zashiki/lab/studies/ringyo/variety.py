"""Whether games of Ringyō differ: in their openings, their boards and the ways that they are won."""

from collections.abc import Iterator
from functools import lru_cache

from zashiki.core.game import Game
from zashiki.games.ringyo.pack.model import RingyoPack
from zashiki.games.ringyo.pack.notation import Notation
from zashiki.games.ringyo.pack.setup import KINDS, alternatives, each_dealt
from zashiki.lab.recorders.ringyo import ACTIONS, SOURCES, RingyoRow
from zashiki.lab.stats.estimates import Estimate
from zashiki.lab.stats.findings import Claim, Tone
from zashiki.lab.stats.sample import DealSample
from zashiki.lab.stats.tables import Column, Figures, Item, MeasureTable, Unit, items
from zashiki.lab.studies.common import highest, numbers

_ALL = "all"
_SHOWN = 12
_REPEATS, _REPEATS_ON_ONE_PROVINCE = 1 / 2, 2 / 3
_ONE_WAY = 0.75
_OPENING_COLUMNS = (Column("players", "Players who take it"), Column("games", "Games in which anyone does"))


@lru_cache(maxsize=32)
def _openings(pack: RingyoPack) -> dict[str, tuple[str, ...]]:
    """Every action on every area: of all the provinces together, and by the position of each that can be dealt."""
    areas = [Notation(dealt).areas for _, dealt in each_dealt(pack, "province")]
    groups = {_ALL: sorted({area for names in areas for area in names})}
    groups |= {str(number): names for number, names in enumerate(areas, 1) if alternatives(pack, "province")}
    return {key: tuple(f"{action}-{area}" for action in ACTIONS for area in names) for key, names in groups.items()}


def _table_of(prefix: str, province: str) -> str:
    return f"{prefix}openings" if province == _ALL else f"{prefix}openings-{province}"


def observe(sample: DealSample, row: RingyoRow, pack: RingyoPack) -> None:
    prefix, taken = "solo-" * (row.players == 1), [set(seat.opening.split()) for seat in row.seats]
    for province, openings in _openings(pack).items():
        if province in (_ALL, str(row.province)):
            table = _table_of(prefix, province)
            for opening in openings:
                takers = sum(opening in own for own in taken)
                sample.rate(f"{table}.{opening}.players", takers, row.players)
                sample.rate(f"{table}.{opening}.games", takers > 0, row.players > 1)
    for kind in KINDS:
        if number := getattr(row, kind):
            _observe_board(sample, f"{prefix}boards.{kind}-{number}", row)
    if row.players > 1:
        _observe_ways(sample, row)


def _observe_board(sample: DealSample, item: str, row: RingyoRow) -> None:
    sample.mean(f"{item}.best", max(seat.score for seat in row.seats))
    for seat in row.seats:
        sample.rate(f"{item}.{'hard' if row.hard else 'normal'}", seat.won, row.players == 1)
        sample.rate(f"{item}.study", seat.used["study"], seat.offered["study"])
        for action in ("foresee", "expand"):
            sample.rate(f"{item}.{action}", seat.used[action] > 0)
        sample.mean(f"{item}.lost", sum(seat.lost.values()))


def _observe_ways(sample: DealSample, row: RingyoRow) -> None:
    """Sources that tie share the credit."""
    sources = [source for source in SOURCES if source != "goals"]
    for seat in row.seats:
        if seat.won:
            edges = {each: row.players * seat.hp[each] - sum(other.hp[each] for other in row.seats) for each in sources}
            for column, amounts in (("largest", seat.hp), ("edge", edges)):
                best = [source for source in sources if amounts[source] == max(amounts.values())]
                for source in sources:
                    sample.rate(f"ways.{source}.{column}", (source in best) / len(best))


def derived(pack: RingyoPack, figures: Figures) -> Iterator[tuple[str, Estimate]]:
    for prefix in ("", "solo-"):
        for province, openings in _openings(pack).items():
            table = _table_of(prefix, province)
            for column in ("players", "games"):
                if top := highest(figures, (f"{table}.{opening}.{column}" for opening in openings)):
                    yield f"{prefix}repeats.{province}.{column}", top


def _province_names(pack: RingyoPack) -> dict[str, str]:
    return {str(number): board.name for number, board in enumerate(alternatives(pack, "province"), 1)}


def tables(pack: RingyoPack, solo: bool) -> Iterator[MeasureTable]:
    prefix, part, where = ("solo-", "solo", " in solo") if solo else ("", "table", "")
    names = _province_names(pack)
    note = "The first-round action on one area that is taken most. With few games, luck inflates it."
    rows = items({_ALL: "In all games", **names})
    yield MeasureTable(f"{prefix}repeats", part, f"The commonest opening{where}", note, rows, _OPENING_COLUMNS)
    for province, openings in _openings(pack).items():
        title = f"Openings{where}" + (f" on {names[province]}" if province in names else "")
        rows = tuple(Item(opening, _words(opening)) for opening in openings)
        note = f"The {_SHOWN} commonest actions of the first round."
        minor = solo or province != _ALL
        yield MeasureTable(_table_of(prefix, province), part, title, note, rows, _OPENING_COLUMNS, minor, _SHOWN)
    boards = tuple(
        Item(f"{kind}-{number}", board.name, f"{kind.replace('_', ' ').capitalize()} {number}")
        for kind in KINDS
        for number, board in enumerate(alternatives(pack, kind), 1)
    )
    columns = (
        *numbers(best="Best score"),
        Column("normal", "Wins"),
        Column("hard", "Wins, hard side"),
        Column("foresee", "Players who foresee"),
        Column("expand", "Players who expand"),
        Column("study", "Study taken when on offer"),
        *numbers(lost="Flood losses a player"),
    )
    if boards:
        yield MeasureTable(f"{prefix}boards", part, f"The boards that are dealt{where}", "", boards, columns)
    if not solo:
        columns = Column("largest", "Their largest source"), Column("edge", "Their largest lead on their rivals")
        rows = items({source: source.title() for source in SOURCES})
        yield MeasureTable("ways", part, "Ways to win", "As shares of the winners.", rows, columns)


def _words(opening: str) -> str:
    return opening[0].upper() + opening[1:].replace("-", " on ")


def claims(pack: RingyoPack, figures: Figures) -> Iterator[Claim]:
    names = _province_names(pack)
    for prefix, tone in (("", Tone.PROBLEM), ("solo-", Tone.NOTE)):
        for province, openings in _openings(pack).items():
            where = " in solo" * bool(prefix) + (f" on {names[province]}" if province in names else "")
            limit = _REPEATS if province == _ALL else _REPEATS_ON_ONE_PROVINCE
            measures = {f"{_table_of(prefix, province)}.{opening}.players": opening for opening in openings}
            ranked = sorted((measure for measure in measures if measure in figures), key=lambda it: -figures[it].value)
            for place, measure in enumerate(ranked):
                share = Unit.PERCENT.describe(figures[measure])
                text = f"Openings repeat{where}: {share} of players take “{_words(measures[measure])}” in round 1."
                yield Claim.above(figures[measure], limit, measure, text, tone).only_if(place < _SHOWN)
    for source in SOURCES:
        if edge := figures.get(measure := f"ways.{source}.edge"):
            text = f"There is one way to win: {Unit.PERCENT.describe(edge)} of winners gain most on {source}."
            yield Claim.above(edge, _ONE_WAY, measure, text)


def first_round(game: Game) -> Game:
    """The position before the move that ends the first round's Province phase, and so before its weather."""
    steps = game.view(None).history[1:]
    return game.after(next(at for at, step in enumerate(steps) if any(it.kind == "weather" for it in step.events)))
