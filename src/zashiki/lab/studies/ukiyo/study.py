"""The Ukiyo report."""

from collections.abc import Iterator, Mapping, Sequence
from typing import ClassVar

from zashiki.base.rng import Rng
from zashiki.games.ukiyo.pack.model import CARDS, UkiyoPack
from zashiki.lab.recorders.ukiyo import ENDINGS, UkiyoRow
from zashiki.lab.run.entrants import HINDERED
from zashiki.lab.run.job import Batch, Options, Seating
from zashiki.lab.stats.estimates import Count, Estimate, Rate, falling_order
from zashiki.lab.stats.findings import Claim
from zashiki.lab.stats.sample import DealSample
from zashiki.lab.stats.tables import Figures, MeasureTable
from zashiki.lab.studies import common
from zashiki.lab.studies.study import GameStudy, Numbering, Summary, bot_key, bot_title
from zashiki.lab.studies.ukiyo import numbering
from zashiki.lab.studies.ukiyo.claims import RARE, ukiyo_claims
from zashiki.lab.studies.ukiyo.tables import tiers, ukiyo_tables

_NUMBERS = range(1, CARDS + 1)
_SET_SIZE = 4
_TABLE_GAMES = 150
_TASK_GAMES = {"casual": 600, "club": 1200, "expert": 200, "bot": 200}
_CHALLENGE_GAMES = {"random": 100, "casual": 400, "club": 800, "expert": 400, "bot": 400}


def _task_sets() -> tuple[Options, ...]:
    """Random sets of tasks. Each run of four sets uses every card once."""
    rng = Rng("companies")
    cards = [card for _ in range(300) for card in rng.shuffled(list(_NUMBERS))]
    return tuple({"tasks": sorted(cards[at : at + _SET_SIZE])} for at in range(0, len(cards), _SET_SIZE))


class UkiyoStudy(GameStudy[UkiyoPack]):
    parts: ClassVar[Mapping[str, str]] = {
        "tasks": "Tasks",
        "table": "Two to four players",
        "challenges": "Solo challenges",
        "skill": "Does skill matter?",
    }
    effort = 40_000

    def batches(self) -> Iterator[Batch]:
        scope, level = self.scope, self.scope.level
        if "tasks" in scope.parts and 1 in scope.players:
            alone = tuple({"tasks": [card]} for card in _NUMBERS)
            yield Batch("tasks alone", (Seating((HINDERED,)),), _observe_tasks, 300 * CARDS, alone)
            for name in scope.soloists:
                if games := _TASK_GAMES.get(bot_key(name)):
                    yield Batch(f"tasks {name}", (Seating((name,)),), _observe_tasks, games, _task_sets())
        if "table" in scope.parts:
            for players in scope.tables:
                yield Batch(
                    f"table {level} for {players}", (Seating((level,) * players),), _observe_table, _TABLE_GAMES
                )
        if "challenges" in scope.parts and 1 in scope.players and self.pack.challenges:
            for name in scope.soloists:
                seatings, games = (Seating((name,)),), _CHALLENGE_GAMES[bot_key(name)]
                yield Batch(f"challenges {name}", seatings, self._observe_challenge, games, self.solo_cycle())
        yield from common.skill_batches(scope, 50)

    def _observe_challenge(self, sample: DealSample, rows: Sequence[UkiyoRow]) -> None:
        (row,) = rows
        seat, tier = row.seats[0], tiers(self.pack).index(self.pack.challenges[row.challenge - 1].tier) + 1
        sample.rate(f"challenges.{row.challenge}.{bot_key(seat.bot)}", seat.won)
        sample.rate(f"tiers.{tier}.{bot_key(seat.bot)}", seat.won)

    def derived(self, figures: Figures) -> Mapping[str, Estimate]:
        lists = [("task", "tasks", trial, CARDS) for trial in ("all", "alone", *self.scope.titles)]
        lists += [("challenge", "challenges", level, len(self.pack.challenges)) for level in self.scope.titles]
        found = dict(_spread(figures))
        for name, table, column, count in lists:
            cells = [figures.get(f"{table}.{number}.{column}") for number in range(1, count + 1)]
            rates = [cell for cell in cells if isinstance(cell, Rate)]
            if len(rates) == count and (rank := falling_order(rates)):
                found[f"{name}-order.{column}.rank"] = rank
        return found

    def tables(self) -> Iterator[MeasureTable]:
        yield from common.common_tables(self.scope)
        yield from ukiyo_tables(self.pack, self.scope.titles)

    def claims(self, figures: Figures) -> Iterator[Claim]:
        yield from common.common_claims(self.scope, figures)
        yield from ukiyo_claims(figures, CARDS, tiers(self.pack), len(self.pack.challenges), self.scope.level)

    def headlines(self) -> Mapping[str, str]:
        key, title, names = bot_key(self.scope.level), bot_title(self.scope.level), tiers(self.pack)
        ends = {f"tiers.{names.index(tier) + 1}.{key}": f"{title} wins {tier}" for tier in names[:1] + names[-1:]}
        return {
            "task-order.all.rank": "Task number against difficulty",
            "seats-2.2.wins": "The last of two players wins",
            "endings.highest.all": "Games with no task complete",
            "spread.all.cards": "Cards that win by completion",
            "spread.all.top": "The top card’s share of wins",
            **ends,
        }

    def summary(self) -> Iterator[Summary]:
        yield Summary("endings.highest.all", "No task complete", "endings.highest.*")
        yield Summary("spread.all.cards", "Cards that win", "cards.*.done")
        yield Summary("spread.all.top", "Top card’s wins", "cards.*.wins")
        yield from common.common_summary(self.scope)
        yield Summary("task-order.all.rank", "Task order")
        yield Summary(f"challenge-order.{bot_key(self.scope.level)}.rank", "Challenge order")

    def numbering(self) -> Numbering:
        return numbering

    def solo_cycle(self) -> tuple[Options, ...]:
        return tuple({"challenge": number} for number in range(1, len(self.pack.challenges) + 1)) or _task_sets()


def _observe_tasks(sample: DealSample, rows: Sequence[UkiyoRow]) -> None:
    (row,) = rows
    for card in row.tasks:
        for trial in ("all", "alone" if len(row.tasks) == 1 else bot_key(row.seats[0].bot)):
            sample.rate(f"tasks.{card}.{trial}", card in row.holding)


def _observe_table(sample: DealSample, rows: Sequence[UkiyoRow]) -> None:
    (row,) = rows
    common.observe_table(sample, row)
    for ending in ENDINGS:
        for count in (row.players, "all"):
            sample.rate(f"endings.{ending}.{count}", row.ending == ending)
    for table in ("cards", f"cards-{row.players}"):
        for card in _NUMBERS:
            winners = [seat for seat in row.seats if seat.won and seat.last_card == card]
            sample.rate(f"{table}.{card}.wins", bool(winners))
            sample.rate(f"{table}.{card}.outright", any(seat.score > 0 for seat in winners))
        for seat in row.seats:
            for card in seat.hand:
                sample.rate(f"{table}.{card}.holder", seat.won)
    for seat in row.seats:
        sample.rate(f"cards.{seat.last_card}.completed", seat.score > 0)
        for card in seat.hand:
            sample.rate(f"cards.{card}.kept", card == seat.last_card)
            sample.rate(f"cards.{card}.done", card == seat.last_card and seat.score > 0)


def _spread(figures: Figures) -> Iterator[tuple[str, Estimate]]:
    for count, table in (("all", "cards"), *((players, f"cards-{players}") for players in "234")):
        if top := common.highest(figures, (f"{table}.{card}.wins" for card in _NUMBERS)):
            yield f"spread.{count}.top", top
            outright = [figures[f"{table}.{card}.outright"] for card in _NUMBERS]
            yield f"spread.{count}.cards", Count.reaching(RARE, outright)
