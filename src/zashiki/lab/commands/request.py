"""A command's options, checked and turned into a study and a job."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from zashiki.base.english import listing
from zashiki.bots.entrants import entrant
from zashiki.core.pack import Pack
from zashiki.core.ruleset import MAX_PLAYERS
from zashiki.formats.validation import parse, quote
from zashiki.games import registry
from zashiki.lab.recorders.details import MOVES_FILE, RECORDS_FOLDER
from zashiki.lab.run.job import Batch, Job, digest, scaled
from zashiki.lab.studies import STUDIES
from zashiki.lab.studies.study import GameStudy, Scope


@dataclass(frozen=True, kw_only=True)
class Request:
    """What the user asked for. Anything left out takes the game's default."""

    seed: int = 0
    games: int | None = None
    parts: Sequence[str] = ()
    players: Sequence[int] = ()
    level: str = "expert"
    effort: int | None = None
    full_strength: bool = False
    out: Path | None = None
    series: str = ""
    records: bool = False
    moves: bool = False
    options: Mapping[str, Any] = field(default_factory=dict)

    def study(self, pack: Pack) -> GameStudy[Any]:
        kind = STUDIES[pack.game]
        for part in self.parts:
            if part not in kind.parts:
                raise ValueError(f"parts: {quote(part)} is not one of {listing(kind.parts, 'or')}")
        try:
            entrant(self.level)
        except ValueError as failure:
            raise ValueError(f"level: {failure}") from None
        every = range(1, MAX_PLAYERS + 1)
        if invalid := [count for count in self.players if count not in every]:
            raise ValueError(f"players: should be from 1 to {MAX_PLAYERS}, not {invalid[0]}")
        players = tuple(sorted({*(self.players or every)}))
        return kind(pack, Scope(tuple(self.parts or kind.parts), players, self.level, self.full_strength))

    def effort_for(self, game: str) -> int | None:
        if self.full_strength and self.effort:
            raise ValueError("give --effort or --full-strength, not both")
        return None if self.full_strength else self.effort or STUDIES[game].effort

    def folder(self, job: Job) -> Path:
        """By default named for the settings, so that the same command resumes and a changed one starts anew."""
        return self.out or Path("zashiki-lab") / f"{job.game}-{job.command}-{digest(job.settings())[:8]}"

    def job(self, command: str, batches: Iterable[Batch], *packs: Pack) -> Job:
        sized = scaled(list(batches), self.games, len(packs))
        if not sized:
            parts, players = listing(self.parts) or "this pack", listing(self.players, "or") or "anyone"
            raise ValueError(f"there is nothing to play: {parts} cannot be studied with {players} playing")
        keep = (RECORDS_FOLDER,) * (self.records or self.moves) + (MOVES_FILE,) * self.moves
        effort = self.effort_for(packs[0].game)
        options = self._table_options(packs[0]) if self.options else {}
        return Job(command, packs, sized, self.seed, effort, (self.level,), self.series, keep=keep, options=options)

    def _table_options(self, pack: Pack) -> dict[str, Any]:
        """Checked, and in the standard spelling."""
        ruleset = registry.ruleset(pack.game)
        options = parse(ruleset.options_model, self.options, ValueError, "--option", forgiving=True)
        try:
            ruleset(pack, 2, options)
        except ValueError as error:
            raise ValueError(f"--option is for games of two or more ({error})") from error
        return options.model_dump(mode="json", exclude_defaults=True)
