"""How long reviews take, and how often each level's play is called a mistake.

python -m benchmarks.coach ukiyo --players 2 --games 20
"""

import argparse
import time

import zashiki
from benchmarks.intervals import average
from zashiki.base import build
from zashiki.bots import coach

LEVELS = ("casual", "expert")
# Close to each expert's usual effort. It differs from the hint's, so the coach is not judging its own moves.
EXPERT_EFFORT = {"ukiyo": 1_000_000, "ringyo": 150_000}


def played(name, players, level, seed, **options):
    """A game with that level in the first seat, and club players in the others."""
    game = zashiki.new_game(name, players, seed=seed, **options)
    effort = EXPERT_EFFORT[name] if level == "expert" else None
    bots = [zashiki.bot(level, seed, effort=effort), *(zashiki.bot("club", seed + seat) for seat in range(1, players))]
    while game.to_move:
        seat = game.to_move[0]
        for move in bots[seat].plan(game.view(seat)):
            game.play(seat, move)
    return game


def measure(name, players, level, games, **options):
    """For each game, the mistakes found in the first seat's play, and the CPU seconds to a first point and in all."""
    mistakes, firsts, seconds = [], [], []
    for seed in range(games):
        game = played(name, players, level, seed, **options)
        start = time.process_time()
        stages = coach.review_in_stages(game, 0)
        next(stage for _, stage in stages if stage.curve)
        firsts.append(time.process_time() - start)
        *_, (_, review) = stages
        seconds.append(time.process_time() - start)
        mistakes.append(sum(moment.kind == "mistake" for moment in review.moments))
    return mistakes, firsts, seconds


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=EXPERT_EFFORT)
    parser.add_argument("--players", type=int, default=1)
    parser.add_argument("--games", type=int, default=10)
    parser.add_argument("--challenge", type=int, help="for solo Ukiyo")
    arguments = parser.parse_args()
    options = {"challenge": arguments.challenge} if arguments.challenge else {}
    print("compiled" if build.is_compiled() else "interpreted")
    for level in LEVELS:
        mistakes, firsts, seconds = measure(arguments.game, arguments.players, level, arguments.games, **options)
        print(
            f"{level}: {sum(mistakes)} mistakes in {len(mistakes)} games, {average(mistakes)} a game; "
            f"a review takes {average(seconds)} CPU seconds, at most {max(seconds):.1f}, "
            f"and its first point at most {max(firsts):.2f}",
            flush=True,
        )


if __name__ == "__main__":
    main()
