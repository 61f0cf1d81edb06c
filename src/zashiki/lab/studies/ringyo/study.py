"""The Ringyō report."""

from collections.abc import Iterator, Mapping, Sequence
from typing import ClassVar

from zashiki.core.game import Game
from zashiki.games.ringyo.pack.model import RingyoPack
from zashiki.lab.recorders.ringyo import RingyoRow
from zashiki.lab.run.job import Batch, Options, Seating
from zashiki.lab.stats.estimates import Estimate
from zashiki.lab.stats.findings import Claim
from zashiki.lab.stats.sample import DealSample
from zashiki.lab.stats.tables import Figures, MeasureTable
from zashiki.lab.studies import common
from zashiki.lab.studies.ringyo import measures, tables, variety
from zashiki.lab.studies.ringyo.claims import ringyo_claims
from zashiki.lab.studies.study import GameStudy, Summary, bot_key, bot_title

_TABLE_GAMES = {2: 110, 3: 75, 4: 60}
_SOLO_GAMES = {"random": 120, "casual": 60, "club": 160, "expert": 180, "bot": 180}


class RingyoStudy(GameStudy[RingyoPack]):
    parts: ClassVar[Mapping[str, str]] = {
        "table": "Two to four players",
        "solo": "Solo",
        "floods": "Do floods matter?",
        "skill": "Does skill matter?",
    }
    effort = 6000

    def batches(self) -> Iterator[Batch]:
        scope = self.scope
        if "table" in scope.parts:
            for players in scope.tables:
                seating = Seating((scope.level,) * players)
                yield Batch(f"table {scope.level} for {players}", (seating,), self._observe, _TABLE_GAMES[players])
        if "solo" in scope.parts and 1 in scope.players:
            for level in scope.soloists:
                sides = tuple(Seating((level,), side) for side in self.solo_cycle())
                yield Batch(f"solo {level}", sides, self._observe, _SOLO_GAMES[bot_key(level)])
        if "floods" in scope.parts:
            for players in sorted({scope.players[0], *scope.tables[:1]}):
                yield common.duel("floods", f"floods.{players}", "flood-blind", "expert", players, 80)
        yield from common.skill_batches(scope, 30)

    def _observe(self, sample: DealSample, rows: Sequence[RingyoRow]) -> None:
        for row in rows:
            (measures.observe_solo if row.players == 1 else common.observe_table)(sample, row)
            if row.seats[0].bot == self.scope.level:
                measures.observe_game(sample, row, self.pack)
                variety.observe(sample, row, self.pack)

    def derived(self, figures: Figures) -> Mapping[str, Estimate]:
        return dict(variety.derived(self.pack, figures))

    def tables(self) -> Iterator[MeasureTable]:
        yield from common.common_tables(self.scope)
        yield from variety.tables(self.pack, solo=False)
        yield from tables.play_tables(self.pack, solo=False)
        yield tables.solo_table(self.scope.titles)
        yield from variety.tables(self.pack, solo=True)
        yield from tables.play_tables(self.pack, solo=True)
        yield tables.floods_table()

    def claims(self, figures: Figures) -> Iterator[Claim]:
        yield from common.common_claims(self.scope, figures)
        yield from variety.claims(self.pack, figures)
        yield from ringyo_claims(self.scope, self.tables(), figures)

    def headlines(self) -> Mapping[str, str]:
        key, title = bot_key(self.scope.level), bot_title(self.scope.level)
        return {
            f"solo.{key}-normal.wins": f"{title} wins solo",
            f"solo.{key}-hard.wins": f"{title} wins the hard side",
            "seats-2.1.wins": "The first of two players wins",
            "repeats.all.players": "Players who take the commonest opening",
            "floods.2.lead": "HP for ignoring floods",
            "spare.rice.left": "Rice left over",
        }

    def summary(self) -> Iterator[Summary]:
        key, scope = bot_key(self.scope.level), self.scope
        prefix = "" if scope.tables and "table" in scope.parts else "solo-"
        yield Summary(f"{prefix}repeats.all.players", "Top opening", f"{prefix}openings*")
        yield Summary(f"{prefix}actions.foresee.used", "Foresee")
        yield Summary(f"{prefix}actions.expand.used", "Expand")
        yield Summary(f"{prefix}actions.study.taken", "Study")
        yield Summary(f"floods.{(*scope.tables, 1)[0]}.lead", "Ignoring floods")
        yield from common.common_summary(scope)
        yield Summary(f"solo.{key}-normal.wins", "Solo wins")
        yield Summary(f"solo.{key}-hard.wins", "Hard side wins")

    def telling_position(self, game: Game, measure: str) -> Game:
        return variety.first_round(game) if "openings" in measure else game

    def solo_cycle(self) -> tuple[Options, ...]:
        return {"hard": False}, {"hard": True}
