"""Plays one entrant against copies of another, in either game: each deal once from every seat.

python -m benchmarks.match ukiyo expert:0.05 ismcts:0.5 --deals 100
python -m benchmarks.match ringyo expert:0.1 openspiel:1x --deals 10
python -m benchmarks.match ringyo expert --deals 50 --pack benchmarks/packs/ringyo-example.toml   (solo)
"""

import argparse
import sys
import time
from dataclasses import dataclass, field

import zashiki
from benchmarks.entrants import Entrant
from benchmarks.intervals import average, percent
from zashiki.base import build


@dataclass
class Clock:
    """An entrant's thinking. A decision is a call of `plan` with more than one legal move."""

    games: int = 0
    decisions: int = 0
    seconds: float = 0.0
    longest: float = 0.0

    def add(self, seconds):
        self.decisions += 1
        self.seconds += seconds
        self.longest = max(self.longest, seconds)

    def __str__(self):
        each, longest = 1000 * self.seconds / max(self.decisions, 1), 1000 * self.longest
        return f"{self.seconds / self.games:.3f} s a game, {each:.1f} ms a decision, at most {longest:.0f} ms"


@dataclass
class Outcome:
    """The first entrant's results by deal, each a mean over the seats. A shared win counts as its share."""

    wins: list[float] = field(default_factory=list)
    scores: list[float] = field(default_factory=list)
    rival_scores: list[float] = field(default_factory=list)
    clock: Clock = field(default_factory=Clock)
    rival_clock: Clock = field(default_factory=Clock)


def play(game, bots, clocks):
    """Plays the game out, with a bot and a clock for each seat."""
    for clock in clocks:
        clock.games += 1
    while game.to_move:
        seat = game.to_move[0]
        view, bot = game.view(seat), bots[seat]
        start = time.perf_counter() - getattr(bot, "uncharged", 0.0)
        moves = bot.plan(view)
        if len(view.legal_moves) > 1:
            clocks[seat].add(time.perf_counter() - getattr(bot, "uncharged", 0.0) - start)
        for move in moves:
            game.play(seat, move)
    return game.result


def match(name, entrant, rival=None, *, players=2, deals=50, seed=0, pack=None, progress=None, **options):
    """With no rival, solo games. `pack` is a path, and `progress` is given the outcome after each deal."""
    players = players if rival else 1
    components = pack and zashiki.load_pack(pack)

    def one_game(deal, seat, clock, rival_clock, seconds):
        game = zashiki.new_game(name, players, pack=components, seed=deal, **options)
        bots = [(entrant if at == seat else rival).bot(4 * deal + at, seconds, pack) for at in range(players)]
        return play(game, bots, [clock if at == seat else rival_clock for at in range(players)])

    outcome = Outcome()
    pace = Clock(), Clock()
    if rival and rival.ratio:  # A game that does not count shows how long each side's game is.
        one_game(seed - 1, 0, *pace, 0.001)
    for deal in range(seed, seed + deals):
        results = []
        for seat in range(players):
            seconds = _seconds(rival.ratio, *pace) if rival and rival.ratio else None
            results.append(one_game(deal, seat, outcome.clock, outcome.rival_clock, seconds))
            pace = outcome.clock, outcome.rival_clock
        _record(outcome, results)
        if progress:
            progress(outcome)
    return outcome


def _seconds(ratio, clock, rival_clock):
    """The time a decision that gives the rival `ratio` times the first entrant's thinking over a game."""
    return ratio * (clock.seconds / clock.games) / max(rival_clock.decisions / rival_clock.games, 1)


def _record(outcome, results):
    players = len(results)
    seated = list(enumerate(results))
    outcome.wins.append(sum(1 / len(result.winners) for seat, result in seated if seat in result.winners) / players)
    own = sum(result.scores[seat] for seat, result in seated)
    outcome.scores.append(own / players)
    if players > 1:
        outcome.rival_scores.append((sum(sum(result.scores) for result in results) - own) / players / (players - 1))


def report(outcome):
    lines = [f"won {percent(outcome.wins)} of {outcome.clock.games} games on {len(outcome.wins)} deals"]
    lines.append(f"first: score {average(outcome.scores)}; {outcome.clock}")
    if outcome.rival_scores:
        lines.append(f"rival: score {average(outcome.rival_scores)}; {outcome.rival_clock}")
    return "\n".join(lines)


def show_progress(outcome):
    if sys.stderr.isatty():
        print(f"{len(outcome.wins)} deals: {percent(outcome.wins)}", end="\r", file=sys.stderr)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("game")
    parser.add_argument("entrant", type=Entrant.parse, help=Entrant.__doc__)
    parser.add_argument("rival", type=Entrant.parse, nargs="?", help="leave out for solo games")
    parser.add_argument("--players", type=int, default=2)
    parser.add_argument("--deals", type=int, default=50)
    parser.add_argument("--seed", type=int, default=0, help="of the first deal")
    parser.add_argument("--pack")
    parser.add_argument("--challenge", type=int)
    parser.add_argument("--hard", action="store_true", default=None)
    given = {key: value for key, value in vars(parser.parse_args()).items() if value is not None}
    if given["entrant"].ratio:
        parser.error("only the rival's time can be a multiple of the other's")
    print(f"{' '.join(sys.argv[1:])}: {build.describe()}")
    print(report(match(given.pop("game"), progress=show_progress, **given)))


if __name__ == "__main__":
    main()
