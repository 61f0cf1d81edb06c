"""The exact Ukiyo solver beside an OR-Tools CP-SAT model of the same deals. Needs `pip install ortools`.

python -m benchmarks.ukiyo_solver --deals 3
"""

import argparse
import statistics
import time
from collections import Counter
from itertools import product
from pathlib import Path

import zashiki
from zashiki.base import build
from zashiki.games.ukiyo.pack.symbols import LETTERS, NAMES

try:
    from ortools.sat.python import cp_model
except ImportError:
    raise SystemExit("This benchmark needs OR-Tools: pip install ortools") from None

PACK = Path(__file__).with_name("packs") / "ukiyo-example.toml"
CELLS = list(product(range(6), repeat=2))
STEPS = {"straight": [(1, 0), (0, 1)], "diagonal": [(1, 1), (1, -1)], "any": [(1, 0), (0, 1), (1, 1), (1, -1)]}


def turns(rows):
    for degrees in (0, 90, 180, 270):
        yield degrees, rows
        rows = ["".join(column) for column in zip(*reversed(rows), strict=True)]


def positions(rows):
    """Each place for a picture in the square: its corner, and its letters by cell."""
    for left, top in product(range(7 - len(rows[0])), range(7 - len(rows))):
        marks = {(left + x, top + y): letter for y, row in enumerate(rows) for x, letter in enumerate(row)}
        yield (left, top), {cell: letter for cell, letter in marks.items() if letter != "."}


def patterns(task):
    """Each different way for a line or a shape to lie in the square."""
    if task.kind == "shape":
        images = [image for _, rows in turns(list(task.rows)) for image in (rows, rows[::-1])]
        return sorted({tuple(sorted(marks.items())) for image in images for _, marks in positions(image)})
    letter = LETTERS[NAMES.index(task.symbol)]
    lines = (
        [(x + dx * n, y + dy * n) for n in range(task.length)] for x, y in CELLS for dx, dy in STEPS[task.direction]
    )
    return [[(cell, letter) for cell in line] for line in lines if line[-1] in CELLS]


def build_model(pack, tasks, deck):
    """One Boolean for each placement and each pattern, and one for each symbol showing in each cell after each card.

    It covers the kinds of task in the example's challenges. Returns the model, and each card's placements.
    """
    model, choices, showing = cp_model.CpModel(), [], None
    for card in deck:
        ways = [
            (model.new_bool_var(""), corner, degrees, marks)
            for degrees, rows in turns(list(pack.card(card).face))
            for corner, marks in positions(rows)
            if degrees == 0 or card != deck[-1]  # Any win can be turned round as a whole.
        ]
        model.add_exactly_one(way[0] for way in ways)
        choices.append(ways)
        below, showing = showing, {(cell, letter): model.new_bool_var("") for cell in CELLS for letter in LETTERS}
        for (cell, letter), shows in showing.items():
            over = [(chosen, marks[cell]) for chosen, _, _, marks in ways if cell in marks]
            for chosen, mark in over:
                model.add_implication(chosen, shows if mark == letter else ~shows)
            putting = [chosen for chosen, mark in over if mark == letter]
            model.add_bool_or([~shows, *putting, *([below[cell, letter]] if below else [])])
            if below:
                model.add_bool_or([shows, ~below[cell, letter], *(chosen for chosen, _ in over)])
    for cell in CELLS:
        model.add_at_most_one(showing[cell, letter] for letter in LETTERS)
    for task in (pack.card(card).task for card in tasks):
        if task.kind == "full":
            for cell in CELLS:
                model.add_bool_or(showing[cell, letter] for letter in LETTERS)
            continue
        lies = [(model.new_bool_var(""), pattern) for pattern in patterns(task)]
        model.add_bool_or(chosen for chosen, _ in lies)
        for chosen, pattern in lies:
            model.add_bool_and(showing[mark] for mark in pattern).only_enforce_if(chosen)
    return model, choices


def cp_sat(game, seconds, workers):
    """Its verdict, its moves, and its processor time, leaving out the making of the model."""
    view, deck = game.view(0), game.record()["deal"]["deck"]
    model, choices = build_model(view.pack, view.tasks, deck)
    solver = cp_model.CpSolver()
    solver.parameters.max_time_in_seconds = seconds
    solver.parameters.num_workers = workers
    start = time.process_time()
    status = solver.solve(model)
    spent = time.process_time() - start
    if status not in (cp_model.OPTIMAL, cp_model.FEASIBLE):
        return "none" if status == cp_model.INFEASIBLE else "timeout", (), spent
    laid = [next(way[1:3] for way in ways if solver.value(way[0])) for ways in choices]
    (left, top), _ = laid[0]
    moves = [f"place {card} {x - left},{y - top} {turn}" for card, ((x, y), turn) in zip(deck, laid, strict=True)]
    return "win", moves, spent


def ours(game, seconds):
    start = time.process_time()
    solution = zashiki.solve(game, seconds=seconds)
    return solution.verdict, solution.moves, time.process_time() - start


def replays(game, moves):
    game = game.copy()
    for move in moves:
        game.play(0, move)
    return bool(game.result.winners)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--deals", type=int, default=3, help="for each challenge")
    parser.add_argument("--seconds", type=float, default=120, help="the limit for a deal")
    parser.add_argument("--workers", type=int, default=1, help="CP-SAT's threads")
    given = parser.parse_args()
    pack, verdicts, times = zashiki.load_pack(PACK), Counter(), []
    print(build.describe())
    for seed, challenge in product(range(given.deals), range(1, len(pack.challenges) + 1)):
        game = zashiki.new_game("ukiyo", pack=pack, challenge=challenge, seed=seed)
        answers = ours(game, given.seconds), cp_sat(game, given.seconds, given.workers)
        if not all(replays(game, moves) for verdict, moves, _ in answers if verdict == "win"):
            raise SystemExit(f"challenge {challenge}, seed {seed}: a solution does not win")
        (verdict, _, spent), (their_verdict, _, their_spent) = answers
        print(f"{challenge}/{seed}: {verdict} in {spent:.4f} s; CP-SAT {their_verdict} in {their_spent:.2f} s")
        verdicts[verdict, their_verdict] += 1
        times.append((spent, their_spent))
    print("Verdicts, ours and theirs:", dict(verdicts))
    ratios = sorted(theirs / max(spent, 1e-6) for spent, theirs in times)
    medians = [statistics.median(column) for column in zip(*times, strict=True)]
    print(f"Median {medians[0] * 1000:.2f} ms against {medians[1] * 1000:.0f} ms")
    print(f"Times faster: median {statistics.median(ratios):,.0f}, least {ratios[0]:,.0f}")


if __name__ == "__main__":
    main()
