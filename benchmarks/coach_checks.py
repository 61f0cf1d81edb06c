"""Measures whether a coach's chances come true, and whether it finds errors that were put into expert games."""

import statistics
from collections import Counter
from dataclasses import dataclass

from benchmarks.intervals import win_rate

BINS = 5


def calibration_bins(forecasts):
    """For pairs of a chance and whether it came true: the mean of each in five bins of equal count, lowest first."""
    ranked = sorted(forecasts, key=lambda forecast: forecast[0])  # Sorting ties by outcome would make up an error.
    bins = (ranked[len(ranked) * index // BINS : len(ranked) * (index + 1) // BINS] for index in range(BINS))
    return [tuple(map(statistics.fmean, zip(*each, strict=True))) for each in bins]


def calibration_error(forecasts):
    return statistics.fmean(abs(chance - won) for chance, won in calibration_bins(forecasts))


def brier_score(forecasts):
    return statistics.fmean((chance - won) ** 2 for chance, won in forecasts)


def calibration_report(forecasts):
    bins = ", ".join(f"{chance:.0%} won {won:.0%}" for chance, won in calibration_bins(forecasts))
    return (
        f"{len(forecasts)} chances: mean error {100 * calibration_error(forecasts):.1f} points, "
        f"Brier score {brier_score(forecasts):.3f} ({bins})"
    )


@dataclass(frozen=True)
class PlantedError:
    moves: range
    """The move counts at which a review may place it. A decision can take several moves."""
    cause: str


def play_with_error(game, bots, plant=lambda view: None):
    """Plays the game out, and returns the error that the first seat made, if any.

    `plant(view)` is asked before each of that seat's plans, until it returns a cause and the moves to play instead.
    """
    error = None
    while game.to_move:
        seat = game.to_move[0]
        view, at = game.view(seat), len(game.moves)
        if seat == 0 and not error and (planted := plant(view)):
            cause, moves = planted
            error = PlantedError(range(at, at + len(moves)), cause)
        else:
            moves = bots[seat].plan(view)
        for move in moves:
            game.play(seat, move)
    return error


def outcome(error, moments):
    """What a review made of a planted error."""
    causes = [moment.cause for moment in moments if moment.kind == "mistake" and moment.at in error.moves]
    return "found" if error.cause in causes else "wrong cause" if causes else "missed"


def planted_report(planted, clean, causes):
    """`planted` pairs each error with its review's moments. `clean` has the moments of each game without one."""
    lines = []
    for cause in causes:
        counts = Counter(outcome(error, moments) for error, moments in planted if error.cause == cause)
        lines.append(f"{cause}: {', '.join(f'{count} {name}' for name, count in sorted(counts.items())) or 'none'}")
    if planted:
        found = [outcome(*each) == "found" for each in planted]
        lines.append(f"found with the right cause: {win_rate(found)} of {len(found)}")
    if clean:
        blamed = [[moment.cause for moment in moments if moment.kind == "mistake"] for moments in clean]
        false = [any(cause in causes for cause in each) for each in blamed]
        lines.append(f"clean games given one of these causes: {win_rate(false)} of {len(clean)}")
        lines.append(f"clean games given any mistake: {win_rate([bool(each) for each in blamed])}")
    return "\n".join(lines)
