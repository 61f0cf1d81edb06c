"""The Ukiyo report."""

from collections.abc import Iterator, Mapping, Sequence
from typing import ClassVar

from zashiki.base.rng import Rng
from zashiki.games.ukiyo.pack.model import CARDS, UkiyoPack
from zashiki.lab.recorders.ukiyo import ENDINGS, UkiyoRow
from zashiki.lab.run.entrants import HINDERED
from zashiki.lab.run.job import Batch, Options, Seating
from zashiki.lab.stats.estimates import Estimate, Rate, falling_order
from zashiki.lab.stats.findings import Claim, Tone
from zashiki.lab.stats.sample import DealSample
from zashiki.lab.stats.tables import Figures, MeasureTable
from zashiki.lab.studies import common
from zashiki.lab.studies.study import GameStudy, bot_key, bot_title
from zashiki.lab.studies.ukiyo.claims import ukiyo_claims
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
        found = {}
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
        # The rules favour the last seat, whatever the pack.
        yield from common.common_claims(self.scope, figures, seat_tone=Tone.NOTE)
        yield from ukiyo_claims(figures, CARDS, tiers(self.pack), len(self.pack.challenges), self.scope.level)

    def headlines(self) -> Mapping[str, str]:
        key, title, names = bot_key(self.scope.level), bot_title(self.scope.level), tiers(self.pack)
        ends = {f"tiers.{names.index(tier) + 1}.{key}": f"{title} wins {tier}" for tier in names[:1] + names[-1:]}
        return {
            "task-order.all.rank": "Task number against difficulty",
            "seats-2.2.wins": "The last of two players wins",
            **ends,
        }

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
        sample.rate(f"endings.{ending}.{row.players}", row.ending == ending)
    for card in _NUMBERS:
        sample.rate(f"cards.{card}.wins", any(seat.won and seat.last_card == card for seat in row.seats))
    for seat in row.seats:
        sample.rate(f"cards.{seat.last_card}.completed", seat.score > 0)
        for card in seat.hand:
            sample.rate(f"cards.{card}.kept", card == seat.last_card)
            sample.rate(f"cards.{card}.holder", seat.won)
