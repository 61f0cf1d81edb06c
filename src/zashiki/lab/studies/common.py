"""Measures that every game has: whether the seat matters, how long it runs and how much skill counts."""

from collections.abc import Iterable, Iterator, Sequence

from zashiki.lab.recorders.rows import AnyRow
from zashiki.lab.run.entrants import STUDIED_LEVELS
from zashiki.lab.run.job import Batch, Seating
from zashiki.lab.stats.estimates import Estimate
from zashiki.lab.stats.findings import Claim, Tone
from zashiki.lab.stats.sample import DealSample
from zashiki.lab.stats.tables import Column, Figures, Item, MeasureTable, Unit, items
from zashiki.lab.studies.study import Scope, Summary, bot_title

PLACES = ("First", "Second", "Third", "Fourth")
COUNTS = items({"2": "Two players", "3": "Three players", "4": "Four players"})
_LOPSIDED = 0.16
"""How far from a fair share a seat's wins are a problem, as a part of that share: outside 42–58% with two players."""


def observe_table(sample: DealSample, row: AnyRow) -> None:
    for seat in row.seats:
        sample.rate(f"seats-{row.players}.{seat.start}.wins", row.share(seat))
        sample.mean(f"seats-{row.players}.{seat.start}.score", seat.score)
    *_, second, best = sorted(seat.score for seat in row.seats)
    sample.mean(f"games.{row.players}.moves", row.moves)
    sample.mean(f"games.{row.players}.best", best)
    sample.mean(f"games.{row.players}.margin", best - second)


def duel(name: str, measure: str, bot: str, rival: str, players: int, games: int) -> Batch:
    """A batch in which `bot` takes each seat in turn, with `rival` in the others. In solo, both play the same deal."""

    def observe(sample: DealSample, rows: Sequence[AnyRow]) -> None:
        if players == 1:
            sample.mean(f"{measure}.lead", rows[0].seats[0].score - rows[1].seats[0].score)
            sample.rate(f"{measure}.wins", rows[0].seats[0].won)
            return
        for seat, row in enumerate(rows):
            sample.rate(f"{measure}.wins", row.share(row.seats[seat]))
            sample.mean(f"{measure}.lead", row.lead(row.seats[seat]))

    seatings = [tuple(bot if other == seat else rival for other in range(players)) for seat in range(players)]
    seatings += [(rival,)] * (players == 1)
    return Batch(f"{name} {bot} v {rival} for {players}", tuple(map(Seating, seatings)), observe, games, paired=True)


def skill_batches(scope: Scope, games: int) -> Iterator[Batch]:
    if "skill" in scope.parts and scope.tables:
        for rival in STUDIED_LEVELS:
            if rival != scope.level:
                yield duel("skill", f"skill.{rival}", scope.level, rival, scope.tables[0], games)


def common_tables(scope: Scope) -> Iterator[MeasureTable]:
    for players, count in enumerate(COUNTS, 2):
        yield MeasureTable(
            f"seats-{players}",
            "table",
            f"Wins by seat, {count.label.lower()}",
            "By place in the first turn order. The line is a fair share.",
            tuple(Item(str(start), place) for start, place in enumerate(PLACES[:players], 1)),
            (Column("wins", "Wins", fair=1 / players), Column("score", "Score", Unit.NUMBER)),
        )
    columns = numbers(moves="Moves in a game", best="Best score", margin="Gap to the next")
    yield MeasureTable("games", "table", "Length and closeness", "", COUNTS, columns)
    players = (*scope.tables, 2)[0]
    yield MeasureTable(
        "skill",
        "skill",
        f"{bot_title(scope.level)} against each level",
        f"At a table of {players}, with each deal played from every seat. The line is a fair share.",
        tuple(Item(level, f"Against {level}") for level in STUDIED_LEVELS),
        (Column("wins", "Wins", fair=1 / players), Column("lead", "Lead in score", Unit.SIGNED)),
    )


def common_summary(scope: Scope) -> Iterator[Summary]:
    for players in scope.tables[:1]:
        yield Summary(f"seats-{players}.{players}.wins", f"Last of {players} wins", f"seats-{players}.*.wins")
    yield Summary("skill.club.wins", "Beats club")


def highest(figures: Figures, measures: Iterable[str]) -> Estimate | None:
    return max((figures[measure] for measure in measures if measure in figures), key=lambda it: it.value, default=None)


def holder_claim(wins: Estimate, players: int, measure: str, holder: str) -> Claim:
    """That a card decides the game: its holder is over halfway from a fair share of wins to all of them."""
    fair = 1 / players
    how = "nearly always" if wins.value >= 0.85 else "usually"
    text = f"{holder} {how} wins: {Unit.PERCENT.describe(wins)} of the time."
    return Claim.above(wins, fair + (1 - fair) / 4, measure, text).only_if(wins.value >= (1 + fair) / 2)


def numbers(**titles: str) -> tuple[Column, ...]:
    return tuple(Column(key, title, Unit.NUMBER) for key, title in titles.items())


def common_claims(scope: Scope, figures: Figures) -> Iterator[Claim]:
    for players in scope.tables:
        for start, place in enumerate(PLACES[:players], 1):
            measure, fair = f"seats-{players}.{start}.wins", 1 / players
            if wins := figures.get(measure):
                text = (
                    f"With {players} players, whoever starts {place.lower()} wins {Unit.PERCENT.describe(wins)} of "
                    f"games, where {fair:.0%} would be fair."
                )
                tone = Tone.PROBLEM if abs(wins.value - fair) > _LOPSIDED * fair else Tone.NOTE
                yield Claim.above(wins, fair, measure, text, tone)
                if players > 2:  # With two, one seat's loss is the other's gain.
                    yield Claim.below(wins, fair, measure, text, tone)
    for rival in STUDIED_LEVELS:
        if wins := figures.get(measure := f"skill.{rival}.wins"):
            fair = 1 / scope.tables[0]
            text = f"{scope.level} wins {Unit.PERCENT.describe(wins)} of its games against {rival}."
            if scope.level not in STUDIED_LEVELS:  # Nothing says which of the two should be the stronger.
                yield from (claim(wins, fair, measure, text, Tone.NOTE) for claim in (Claim.above, Claim.below))
                continue
            stronger = STUDIED_LEVELS.index(scope.level) > STUDIED_LEVELS.index(rival)
            expected, upset = (Claim.above, Claim.below)[:: 1 if stronger else -1]
            yield expected(wins, fair, measure, f"Skill tells: {text}", Tone.GOOD)
            yield upset(wins, fair, measure, f"The weaker bot does better: {text}")
