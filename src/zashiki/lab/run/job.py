"""Which games a run plays."""

import hashlib
import json
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from zashiki.bots.entrants import Entrant, entrant
from zashiki.core.pack import Pack
from zashiki.lab.run.worker import GameSpec, code_signature
from zashiki.lab.stats.sample import DealSample

Options = Mapping[str, Any]


@dataclass(frozen=True)
class Seating:
    bots: tuple[str, ...]
    options: Options = field(default_factory=dict)


@dataclass(frozen=True)
class Batch:
    """Deals that are each played in every seating, with every pack of the job.

    Resuming matches rows by the batch's name, so batches that play different games need different names.
    """

    name: str
    seatings: tuple[Seating, ...]
    observe: Callable[[DealSample, Sequence[Any]], None]
    """Adds one deal's measures to the sample, given its rows in the order of the seatings."""
    games: int
    cycle: tuple[Options, ...] = ({},)
    """Game options, which successive deals use in rotation."""
    paired: bool = False
    """Whether `observe` needs all of a deal's rows at once."""

    @property
    def deals(self) -> int:
        return max(round(self.games / len(self.seatings)), 1)


def scaled(batches: Sequence[Batch], games: int | None, packs: int) -> tuple[Batch, ...]:
    """The batches in the same proportions, so that all the packs together play about that many games."""
    usual = sum(batch.games for batch in batches)
    return tuple(replace(batch, games=round((games or usual) * batch.games / usual / packs)) for batch in batches)


@dataclass(frozen=True)
class Job:
    command: str
    packs: tuple[Pack, ...]
    batches: tuple[Batch, ...]
    seed: int
    effort: int | None
    """The expert's search steps a plan, or None for full strength."""
    bots: tuple[str, ...]
    """The bots that the user named."""
    series: str = ""
    """Jobs of different series share no deals, whatever their seeds."""
    folder: str = field(default_factory=lambda: str(Path.cwd()))
    """Where users' bots are imported from."""
    keep: tuple[str, ...] = ()
    """What is kept besides the rows: any of the files and the folder that `recorders.details` names."""
    options: Options = field(default_factory=dict)
    """For every game of two or more players, such as a house rule."""

    @property
    def game(self) -> str:
        return self.packs[0].game

    @property
    def games(self) -> int:
        return sum(batch.deals * self.games_per_deal(batch) for batch in self.batches)

    @property
    def entrants(self) -> list[Entrant]:
        """Raises ValueError for a name that is no bot's."""
        return [entrant(name, self.folder) for name in self.bots]

    def games_per_deal(self, batch: Batch) -> int:
        return len(self.packs) * len(batch.seatings)

    def spec(self, batch: Batch, index: int) -> GameSpec:
        deal, column = divmod(index, self.games_per_deal(batch))
        pack, seating = divmod(column, len(batch.seatings))
        seed = int(digest([self.series, self.seed, batch.name, deal])[:9], 16)  # Short enough for any spreadsheet.
        bots = batch.seatings[seating].bots
        options = {**batch.cycle[deal % len(batch.cycle)], **batch.seatings[seating].options}
        options |= self.options if len(bots) > 1 else {}
        luck = int(digest(["luck", self.series, self.seed, batch.name, deal]), 16)
        return GameSpec(batch.name, deal, column, seed, self.packs[pack], options, bots, luck)

    def settings(self) -> dict[str, Any]:
        """Everything that affects a game of a given batch and deal, apart from the sources in `own_bots`."""
        return {
            "command": self.command,
            "game": self.game,
            "pack": [digest(pack.to_data()) for pack in self.packs],
            "bots": " v ".join(self.bots),
            "seed": self.seed,
            "series": self.series,
            "effort": self.effort or "full strength",
            "keep": list(self.keep),
            "options": dict(self.options),
            "code": code_signature(self.game),
        }

    def own_bots(self) -> dict[str, str]:
        """A digest of the source of each of the user's bots."""
        return {bot.name: hashlib.sha256(bot.source()).hexdigest()[:12] for bot in self.entrants if bot.is_own}


def digest(data: object) -> str:
    return hashlib.sha256(json.dumps(data, sort_keys=True).encode()).hexdigest()[:12]
