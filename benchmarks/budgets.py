"""How well the expert keeps to its time, and how much memory it needs. Use a quiet machine.

python -m benchmarks.budgets ringyo
"""

import argparse
import resource
import time
from collections import Counter

import zashiki
from zashiki.base import build

BUDGETS = (0.01, 0.1, 0.5)
BUSIEST = 6


def timed(bot, view):
    start = time.perf_counter()
    moves = bot.plan(view)
    return moves, time.perf_counter() - start


def play(name, players, seed):
    """Plays the expert in the first seat. Returns its seconds for each move or whole Province phase, and its views."""
    game, turns, views = zashiki.new_game(name, players, seed=seed), Counter(), []
    bots = [zashiki.bot("club" if seat else "expert", seed) for seat in range(players)]
    while game.to_move:
        seat = game.to_move[0]
        view = game.view(seat)
        moves, seconds = timed(bots[seat], view)
        if seat == 0:
            turns[game.turn(seat) if view.phase == "province" else len(game.moves)] += seconds
            views.append(view)
        for move in moves:
            game.play(seat, move)
    return list(turns.values()), views


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("game")
    parser.add_argument("--games", type=int, default=2, help="solo, and as many again with four players")
    given = parser.parse_args()
    print(build.describe())
    views = []
    for players in (1, 4):
        played = [play(given.game, players, seed) for seed in range(given.games)]
        print(f"{players} playing: the longest turn took {max(max(turns) for turns, _ in played):.2f} s")
        seen = [view for _, game_views in played for view in game_views]
        views += [*sorted(seen, key=lambda view: len(view.legal_moves))[-BUSIEST:], *seen[-BUSIEST:]]
    for seconds in BUDGETS:
        longest = max(timed(zashiki.bot("expert", 1, seconds=seconds), view)[1] for view in views)
        print(f"given {1000 * seconds:.0f} ms: at most {1000 * longest:.0f}, of {1200 * seconds + 20:.0f} allowed")
    print(f"peak memory: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024:.0f} MB")


if __name__ == "__main__":
    main()
