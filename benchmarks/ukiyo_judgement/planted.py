"""Puts known errors into games between quick experts, and counts how many the review finds with the right cause.

Each error replaces the winner's last move before the tie-break, and is chosen by the rules alone.

python -m benchmarks.ukiyo_judgement.planted 2 --errors 20 --clean 20
"""

import argparse
import random
import statistics
import time
from itertools import count, islice

import zashiki
from benchmarks.coach_checks import PlantedError, planted_report
from benchmarks.ukiyo_judgement.games import QUICK_EFFORT, deal, expert_game
from zashiki.bots import coach
from zashiki.games.ukiyo.coach.effort import effort_for

FIRST_SEED = 10_000


def played(game, move):
    game = game.copy()
    game.play(game.to_move[0], move)
    return game


def holding(game):
    return {task.card for task in game.view(None).holding}


def card_of(move):
    return int(move.split()[1])


def wins_at_once(game):
    """Whether the seat to move has a move that ends the game in its favour."""
    seat = game.to_move[0]
    return any((result := played(game, move).result) and seat in result.winners for move in game.legal_moves(seat))


def discarded_winner(game, seat, move, others):
    """The expert won at once. This plays the winning card instead, though it cannot complete the other's task."""
    (kept,) = set(game.view(seat).hand) - {card_of(move)}
    others = [other for other in others if card_of(other) == kept]
    if not played(game, move).result or any(card_of(move) in holding(played(game, other)) for other in others):
        return None
    return others[0] if card_of(move) < min(game.view(seat).unseen) else None


def missed_block(game, seat, move, others):
    """The expert left the last seat no win. This leaves it one, and the same tasks complete."""
    after, rival = played(game, move), (seat + 1) % game.players
    if (rival + 1) % game.players != game.view(seat).first or wins_at_once(after):
        return None
    same = [other for other in others if card_of(other) == card_of(move)][:10]
    choices = ((other, played(game, other)) for other in same)
    return next((other for other, then in choices if holding(then) == holding(after) and wins_at_once(then)), None)


def finished(game, efforts):
    bots = [zashiki.bot("expert", 1, effort=effort) for effort in efforts]
    while game.to_move:
        seat = game.to_move[0]
        game.play(seat, bots[seat].choose(game.view(seat)))
    return game


def with_error(plant, players, folder):
    """Games that the error lost, each with the seat that made it."""
    for seed in count(FIRST_SEED):
        game = expert_game(players, seed, folder)
        (seat,) = game.result.winners
        at = next(at for at in count() if _is_last_choice(game, at, seat))
        before = game.after(at)
        others = before.legal_moves(seat)
        random.Random(seed).shuffle(others)
        if move := plant(before, seat, game.moves[at][1], others):
            spoiled = finished(played(before, move), [QUICK_EFFORT] * players)
            if seat not in spoiled.result.winners:
                yield PlantedError(range(at, at + 1), plant.__name__), spoiled, seat


def _is_last_choice(game, at, seat):
    return game.moves[at][0] == seat and len(game.after(at).view(seat).hand) == 2


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("players", type=int, choices=(2, 3, 4))
    parser.add_argument("--errors", type=int, default=20, help="of each kind")
    parser.add_argument("--clean", type=int, default=20, help="games in which the seat searches as long as a hint does")
    parser.add_argument("--keep", metavar="FOLDER", help="keeps the games there for the next run")
    given = parser.parse_args()
    players, plants, seconds = given.players, (discarded_winner, missed_block), []

    def moments(game, seat):
        start = time.process_time()
        review = coach.review(game, seat)
        seconds.append(time.process_time() - start)
        return review.moments

    cases = (case for plant in plants for case in islice(with_error(plant, players, given.keep), given.errors))
    planted = [(error, moments(game, seat)) for error, game, seat in cases]
    efforts = [effort_for(players, True).hint] + [QUICK_EFFORT] * (players - 1)
    clean = [moments(finished(deal(players, FIRST_SEED + number), efforts), 0) for number in range(given.clean)]
    print(planted_report(planted, clean, [plant.__name__ for plant in plants]))
    print(f"seconds a review: mean {statistics.fmean(seconds):.1f}, longest {max(seconds):.1f}")


if __name__ == "__main__":
    main()
