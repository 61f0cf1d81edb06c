"""This Ringyō expert against an earlier version's, at equal CPU time. It takes each seat of each deal in turn.

python -m benchmarks.ringyo_earlier FOLDER 2 --deals 200 --seconds 0.05

In solo both play each deal. Odd deals are on generated packs, and even ones on the standard pack.
"""

import argparse
import multiprocessing
import statistics
import sys
import time
from concurrent.futures import ProcessPoolExecutor

import zashiki


class Side:
    """One version's bots, and its own copy of the game."""

    def __init__(self):
        time.perf_counter = time.process_time  # A busy machine then slows both sides without weakening either.
        self.seconds = 0.0

    def deal(self, pack, players, seed, level, seconds):
        self.game = zashiki.new_game("ringyo", players, pack=pack, seed=seed)
        self.bots = [zashiki.bot(level, 4 * seed + seat, seconds=seconds) for seat in range(players)]

    def plan(self, moves):
        """Catches up with the game's moves, and plans for the seat to move."""
        for seat, move in moves[len(self.game.moves) :]:
            self.game.play(seat, move)
        seat = self.game.to_move[0]
        view, start = self.game.view(seat), time.process_time()
        plan = self.bots[seat].plan(view)
        self.seconds += time.process_time() - start
        return plan

    def seconds_used(self):
        return self.seconds


SIDE = Side()


def ask(method, *arguments):
    return getattr(SIDE, method)(*arguments)


def play(earlier, given, pack, seed, own_seat):
    """The result, with this version in one seat or, if that is None, in none."""
    ask("deal", pack, given.players, seed, "expert", given.seconds)
    rival_seconds = given.rival_seconds or (given.seconds if given.rival == "expert" else None)
    earlier.submit(ask, "deal", pack, given.players, seed, given.rival, rival_seconds).result()
    game = SIDE.game
    while game.to_move:
        seat, moves = game.to_move[0], [tuple(move) for move in game.moves]
        for move in ask("plan", moves) if seat == own_seat else earlier.submit(ask, "plan", moves).result():
            game.play(seat, move)
    return game.result


def compare(earlier, given, pack, seed):
    """This version's share of the wins on one deal, and its mean lead in HP."""
    if given.players == 1:
        ours, theirs = (play(earlier, given, pack, seed, seat) for seat in (0, None))
        return len(ours.winners), ours.scores[0] - ours.target - theirs.scores[0] + theirs.target
    results = [(seat, play(earlier, given, pack, seed, seat)) for seat in range(given.players)]
    wins = [(seat in result.winners) / len(result.winners) for seat, result in results]
    leads = [
        (given.players * result.scores[seat] - sum(result.scores)) / (given.players - 1) for seat, result in results
    ]
    return statistics.fmean(wins), statistics.fmean(leads)


def main():
    from benchmarks.intervals import average, percent  # Only here, since the earlier version needs none of it.
    from benchmarks.ringyo_variants import vary

    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", help="where the earlier version's compiled package is installed")
    parser.add_argument("players", type=int, choices=(1, 2, 3, 4))
    parser.add_argument("--deals", type=int, default=200)
    parser.add_argument("--seed", type=int, default=20_000, help="of the first deal")
    parser.add_argument("--seconds", type=float, help="for each plan; without it, each expert takes its own effort")
    parser.add_argument("--rival", choices=("expert", "club"), default="expert")
    parser.add_argument("--rival-seconds", type=float, help="for the earlier version, to measure what time is worth")
    parser.add_argument("--generated", action="store_true", help="use generated packs for every deal")
    given = parser.parse_args()
    standard = zashiki.new_game("ringyo", 1).pack
    found = {"standard": [], "generated": []}
    sys.path.insert(0, given.folder)  # A spawned process inherits the path, and so imports the earlier version.
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as earlier:
        for seed in range(given.seed, given.seed + given.deals):
            pack = vary(standard, seed).to_data() if seed % 2 or given.generated else None
            found["generated" if pack else "standard"].append(outcome := compare(earlier, given, pack, seed))
            print(f"deal {seed}: won {outcome[0]:.0%}, lead {outcome[1]:+.1f}", flush=True)
        theirs = earlier.submit(ask, "seconds_used").result() / max(given.players - 1, 1)
    for name, outcomes in (found | {"all": found["standard"] + found["generated"]}).items():
        if len(outcomes) > 1:
            wins, leads = zip(*outcomes, strict=True)
            print(f"{name}: won {percent(wins)} of {len(wins) * given.players} games; lead {average(leads)} HP")
    print(f"CPU time a seat, against the earlier version's: {SIDE.seconds / theirs:.2f}")


if __name__ == "__main__":
    main()
