"""Seeded play, at random or by a bot."""

import random
from functools import cache

import zashiki
from tests.support.packs import generate
from tests.support.secrets import hidden_count


def random_move(game, rng):
    """A seat and a move. The verb is drawn first, so that the many placements do not crowd out the rare moves."""
    seat = rng.choice(game.to_move)
    by_verb = {}
    for move in game.legal_moves(seat):
        by_verb.setdefault(move.split()[0], []).append(move)
    return seat, rng.choice(rng.choice(list(by_verb.values())))


def play_out(game, seed):
    rng = random.Random(seed)
    while game.to_move:
        game.play(*random_move(game, rng))
    return game


def play_randomly(game, moves, seed=0):
    """The game after that many random moves, or at its end."""
    rng = random.Random(seed)
    while game.to_move and len(game.moves) < moves:
        seat = game.to_move[0]
        game.play(seat, rng.choice(game.legal_moves(seat)))
    return game


def play_by_plans(game, bot):
    """Each plan must be legal to its end, and must not run on past a reveal or the seat's turn."""
    while game.to_move:
        seat = game.to_move[0]
        plan, turn, hidden = bot.plan(game.view(seat)), game.turn(seat), hidden_count(game, seat)
        for move in plan[:-1]:
            game.play(seat, move)
        assert (game.turn(seat), hidden_count(game, seat)) == (turn, hidden), plan
        game.play(seat, plan[-1])
    return game


@cache
def positions(name, players, size, seed, additions=()):
    """Every position of one random game on a generated pack. They are shared, so copy one before playing on."""
    options = {"hard": True} if (name, players, seed % 2) == ("ringyo", 1, 1) else {}
    if name == "ukiyo" and players > 1 and seed % 2:
        options["lock_in"] = True
    game = zashiki.new_game(name, players, pack=generate(name, seed, size, additions), seed=seed, **options)
    rng, found = random.Random(seed), [game.copy()]
    while game.to_move:
        game.play(*random_move(game, rng))
        found.append(game.copy())
    return tuple(found)


def assert_even(counts, outcomes):
    """A chi-squared test, with a bound that a uniform draw almost never exceeds."""
    assert set(counts) == set(outcomes)
    mean, freedom = sum(counts.values()) / len(outcomes), len(outcomes) - 1
    assert sum((count - mean) ** 2 / mean for count in counts.values()) < freedom + 5 * (2 * freedom) ** 0.5 + 10
