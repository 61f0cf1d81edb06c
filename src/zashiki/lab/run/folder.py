"""A run's folder. `rows.csv` holds the games played, `run.json` their settings, and the rest their details."""

import csv
import json
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

from zashiki.base.english import listing
from zashiki.formats import files
from zashiki.lab.recorders import details, layout_of
from zashiki.lab.recorders.rows import ROWS_FORMAT, AnyRow
from zashiki.lab.run.job import Job
from zashiki.lab.run.worker import ChunkResult

ROWS_FILE = "rows.csv"

_ADVICE = "Choose another folder with --out, or add --fresh to discard those games."


class Folder:
    def __init__(self, path: Path, job: Job) -> None:
        self.path = path
        self.rows_path = path / ROWS_FILE
        self._run_path = path / "run.json"
        self._job = job
        self._layout = layout_of(job.game)

    @contextmanager
    def locked(self, fresh: bool) -> Iterator[None]:
        """Locks out other runs, checks that the settings are unchanged, and prepares the rows for appending."""
        self.path.mkdir(parents=True, exist_ok=True)
        try:
            lock = FileLock(self.path / ".lock", blocking=False).acquire()
        except Timeout:
            raise ValueError(f"another run is using {self.path}") from None
        with lock:
            if self.rows_path.exists() and not self._run_path.exists():
                raise ValueError(f"{self.rows_path} has no run.json beside it. Choose another folder with --out.")
            if fresh:
                self.rows_path.unlink(missing_ok=True)
                self._clear_details()
            if self.rows_path.exists():
                self._check_settings()
            self.write_settings(self._job.own_bots())
            self._drop_partial_line()
            for name in details.COLUMNS.keys() & self._job.keep:
                self._drop_unfinished_games(name)
            yield

    def write_settings(self, own_bots: dict[str, str]) -> None:
        run = {"format": ROWS_FORMAT, **self._job.settings(), "own_bots": own_bots}
        files.write(self._run_path, json.dumps(run, indent=2) + "\n")

    def rows(self) -> Iterator[AnyRow]:
        with self.rows_path.open("rb") as file:
            if file.readline() != self._layout.header():
                raise ValueError(f"{self.rows_path} does not have the columns that the lab writes. {_ADVICE}")
            for number, line in enumerate(file, 2):
                try:
                    yield self._layout.read(line)
                except ValueError as failure:
                    raise ValueError(f"{self.rows_path}, line {number} is damaged: {failure}. {_ADVICE}") from None

    def details(self, name: str) -> Iterator[dict[str, str]]:
        """The lines of one of the other tables, by column."""
        with (self.path / name).open(encoding="utf-8-sig", newline="") as file:
            yield from csv.DictReader(file)

    def append(self, result: ChunkResult) -> None:
        """The rows go last, since a game counts as played once it has one."""
        if result.records:
            (self.path / details.RECORDS_FOLDER).mkdir(exist_ok=True)
        for name, text in result.records.items():
            files.write(self.path / name, text)
        for name, lines in (*result.details, (ROWS_FILE, b"".join(result.lines))):
            with (self.path / name).open("ab") as file:
                file.write(lines)

    def _clear_details(self) -> None:
        """Removes what an earlier run kept here, but never a file that the lab did not write."""
        for name in details.COLUMNS:
            if (path := self.path / name).exists() and _first_line(path) == details.header(name):
                path.unlink()
        for path in self.path.glob(f"{details.RECORDS_FOLDER}/*.json"):
            if details.RECORD_NAME.fullmatch(path.name):
                path.unlink()

    def _drop_unfinished_games(self, name: str) -> None:
        """Drops from one of the other tables the lines of games that have no row, which will be played again."""
        path, header = self.path / name, details.header(name)
        played = {details.game_key(row) for row in self.rows()}
        if not path.exists() and not played:
            path.write_bytes(header)
        if not path.exists() or _first_line(path) != header:
            raise ValueError(f"{path} is missing, or is not the lab's. Choose another folder with --out.")
        draft = path.with_name(f".{name}.tmp")
        with path.open("rb") as old, draft.open("wb") as new:
            new.write(header)
            new.writelines(line for line in old if line.endswith(b"\n") and details.key_of(line) in played)
        draft.replace(path)

    def _check_settings(self) -> None:
        try:
            earlier: dict[str, Any] = dict(files.read(self._run_path, ValueError))
        except ValueError as failure:
            raise ValueError(f"{self._run_path}: {failure}. {_ADVICE}") from None
        if earlier.get("format") not in range(1, ROWS_FORMAT + 1):
            raise ValueError(f"{self.path} holds rows of format {earlier.get('format')}, not {ROWS_FORMAT}. {_ADVICE}")
        words = {"pack": "another pack", "code": "another version of Zashiki", "series": "other deals"}
        words["keep"] = "another choice of --records and --moves"
        earlier.setdefault("keep", list(self._job.keep))  # Only another version has none, and that is said already.
        earlier.setdefault("options", {})
        words["options"] = "another choice of --option"
        others = [
            words.get(key) or f"{key} {earlier.get(key)} (not {value})"
            for key, value in self._job.settings().items()
            if earlier.get(key) != value
        ]
        sources = earlier.get("own_bots") or {}
        others += [f"an earlier {name}" for name, now in self._job.own_bots().items() if sources.get(name, now) != now]
        if others:
            raise ValueError(f"{self.path} holds games played with {listing(others)}. {_ADVICE}")

    def _drop_partial_line(self) -> None:
        """Drops the half-written line that a killed run may leave, and writes the header if the file is empty."""
        with self.rows_path.open("a+b") as file:
            file.seek(0)
            whole = sum(len(line) for line in file if line.endswith(b"\n"))
            if whole < file.seek(0, os.SEEK_END):
                file.truncate(whole)
            if not whole:
                file.write(self._layout.header())


def _first_line(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.readline()
