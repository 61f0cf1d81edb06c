"""This expert against an earlier version's, at equal CPU time. It takes each seat of each deal in turn.

python -m benchmarks.ukiyo_judgement.earlier FOLDER 2 --deals 200 --seconds 0.05
"""

import argparse
import multiprocessing
import statistics
import sys
import time
from concurrent.futures import ProcessPoolExecutor

FIRST_SEED = 20_000


def choose(players, seed, moves, seconds):
    """Imports the package only now, since each process has its own version."""
    import zashiki
    from benchmarks.ukiyo_judgement.games import deal

    time.perf_counter = time.process_time  # A busy machine then slows both experts without weakening either.
    game = deal(players, seed)
    for seat, move in moves:
        game.play(seat, move)
    return zashiki.bot("expert", seed + len(moves), seconds=seconds).choose(game.view(game.to_move[0]))


def use_package_in(folder):
    sys.path.insert(0, folder)


def wins(earlier, players, seed, seat, given):
    from benchmarks.ukiyo_judgement.games import deal

    game = deal(players, seed)
    while game.to_move:
        mover, asked = game.to_move[0], (players, seed, game.moves)
        if mover == seat:
            game.play(mover, choose(*asked, given.seconds * given.times))
        else:
            game.play(mover, earlier.submit(choose, *asked, given.seconds).result())
    return seat in game.result.winners


def main():
    from benchmarks.intervals import percent

    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", help="where the earlier version's compiled package is installed")
    parser.add_argument("players", type=int, choices=(2, 3, 4))
    parser.add_argument("--deals", type=int, default=200)
    parser.add_argument("--seconds", type=float, default=0.05)
    parser.add_argument("--times", type=float, default=1, help="gives this version so many times as long")
    parser.add_argument("--seed", type=int, default=FIRST_SEED, help="the first deal's")
    given = parser.parse_args()
    seats, seeds = range(given.players), range(given.seed, given.seed + given.deals)
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), use_package_in, (given.folder,)) as earlier:
        shares = []
        for seed in seeds:
            shares.append(statistics.fmean(wins(earlier, given.players, seed, seat, given) for seat in seats))
            if len(shares) % 25 == 0 or seed == seeds[-1]:
                print(f"{percent(shares)} of {len(shares) * given.players} games", flush=True)
    generated = [share for seed, share in zip(seeds, shares, strict=True) if seed % 3 == 0]
    print(f"On generated packs alone: {percent(generated)}")


if __name__ == "__main__":
    main()
