"""Writes each game's `puzzles.json`: python -m benchmarks.puzzles [SOURCE ...]

Games, searches and trials are all seeded, so a compiled build finds the same puzzles on any machine. Naming sources
mines only those, and keeps the puzzles of the others.
"""

import argparse
import json
import math
import time
from collections import Counter
from collections.abc import Iterator
from typing import Any, get_args

import zashiki
from benchmarks.puzzles.sources import SOURCES, Source
from zashiki.base.rng import Rng
from zashiki.bots.player import LevelBot
from zashiki.bots.puzzles import examine
from zashiki.core.game import Game
from zashiki.games import puzzles
from zashiki.games.puzzles import Puzzle

MOST_MOVES = 16
"""A longer solution is tiring to enter."""


def positions(source: Source, number: int) -> Iterator[tuple[Game, int]]:
    """Those of one game that pass the source's filter, each with its seat."""
    seed = Rng(f"puzzles/{source.name}/{number}").below(2**31)
    game = zashiki.new_game(source.game, **{"seed": seed} | source.set_up(number))
    player = LevelBot("flood-blind" if source.is_careless else "expert", seed, effort=source.effort)
    while game.to_move:
        seat = game.to_move[-1]
        view = game.view(seat)
        if source.is_promising(view):
            yield game.copy(), seat
        looks = [
            move for move in view.legal_moves if source.is_careless and move.startswith("foresee") and view.round > 2
        ]
        game.play(seat, looks[0] if looks else player.choose(view))


def mine(source: Source) -> list[Puzzle]:
    """At most one puzzle from a game, and no more than two thirds of one grade."""
    found: list[Puzzle] = []
    start, checked = time.process_time(), 0
    for number in range(source.games):
        for game, seat in positions(source, number):
            checked += 1
            result = examine(game, seat)
            if result and result.lead >= source.least_lead and _adds_variety(result.puzzle, found, source):
                found.append(result.puzzle)
                print(
                    f"  game {number}: {result.puzzle.theme}, {result.puzzle.grade}, by {result.lead:.2f}", flush=True
                )
                break
        if len(found) == source.wanted:
            break
    seconds = time.process_time() - start
    print(f"{source.name}: {len(found)} puzzles from {checked} positions, in {seconds:.0f} s", flush=True)
    return found


def _adds_variety(puzzle: Puzzle, found: list[Puzzle], source: Source) -> bool:
    themes, grades = Counter(each.theme for each in found), Counter(each.grade for each in found)
    has_room = themes[puzzle.theme] < source.most_alike and grades[puzzle.grade] < math.ceil(2 * source.wanted / 3)
    is_wanted = puzzle.found <= source.most_found and source.theme in (None, puzzle.theme)
    return has_room and is_wanted and len(puzzle.best) <= MOST_MOVES


def save(source: Source, found: list[Puzzle]) -> None:
    """Replaces that source's puzzles in the game's file, which has one a line."""
    path = puzzles.path_of(source.game)
    earlier = json.loads(path.read_bytes())["puzzles"] if path.exists() else []
    entries = [entry for entry in earlier if entry["source"] in {each.name for each in SOURCES} - {source.name}]
    entries += [{"source": source.name, **puzzle.model_dump(mode="json")} for puzzle in found]
    entries.sort(key=_order)
    lines = ",\n".join(json.dumps(entry, separators=(",", ":")) for entry in entries)
    path.write_text(f'{{"format":{puzzles.FORMAT},"puzzles":[\n{lines}\n]}}\n', encoding="utf-8")


def _order(entry: dict[str, Any]) -> tuple[int, int, int, float]:
    """By grade, and then with the least to look ahead and to enter first."""
    grade = get_args(puzzles.Grade).index(Puzzle.model_validate(entry).grade)
    return grade, len(entry["best"]), [source.name for source in SOURCES].index(entry["source"]), -entry["found"]


def main() -> None:
    by_name = {source.name: source for source in SOURCES}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sources", nargs="*", metavar="SOURCE", help=f"any of: {', '.join(by_name)}")
    for name in parser.parse_args().sources or by_name:
        if name not in by_name:
            parser.error(f"there is no source called {name!r}")
        save(by_name[name], mine(by_name[name]))


if __name__ == "__main__":
    main()
