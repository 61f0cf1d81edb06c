"""The referee explains the rules a second time, in words, so it must agree with them on every move there is."""

import random

import pytest

from tests.support.playing import positions
from zashiki.base.rng import Rng
from zashiki.core.view import rules_of, sample_state
from zashiki.games.ringyo.rules import moves
from zashiki.games.ringyo.text.refusals import Referee


def every_move(names):
    pack, areas = names.pack, range(len(names.areas))
    ranges = {
        **{verb: (areas, [0]) for verb in (*range(moves.STUDY + 1), moves.LAND)},
        **{verb: ([0], [0]) for verb in (moves.HIRE, moves.EXPAND, moves.GOAL, moves.DONE)},
        moves.BUILD: (areas, range(len(pack.structures))),
        moves.PLACE: (range(len(names.junctions)), range(4)),
        moves.SPLIT: (range(len(pack.species)), range(moves.SPLITS)),
        moves.JOIN: (range(len(pack.species)), range(len(moves.PARTS))),
        moves.FORESEE: (range(pack.weather_per_round), [0]),
        moves.DIPLOMAT: (range(1, 7), [0]),
        moves.GIFT: (range(len(pack.gifts)), [0]),
        moves.DEMAND: (range(len(pack.demands)), [0]),
        moves.FAVOR: (range(len(pack.favors)), [0]),
        moves.CHOOSE: (range(6), [0]),
    }
    plain = [(verb, at, how) for verb, (ats, hows) in ranges.items() for at in ats for how in hows]
    return [moves.move(*parts, way) for parts in plain for way in range(len(names.ways(moves.move(*parts))))]


@pytest.mark.parametrize(
    ("players", "seed", "additions"), [(1, 1, ()), (3, 3, ()), (1, 0, True), (2, 1, True), (4, 2, True)]
)
def test_the_referee_objects_to_exactly_the_illegal_moves(players, seed, additions):
    games = positions("ringyo", players, "varied", seed, additions)
    names = rules_of(games[0].view(0)).names
    candidates = every_move(names)
    assert [names.parse(names.spell(move).upper()) for move in candidates] == candidates
    for game in random.Random(0).sample(games[:-1], 25):
        seat = game.to_move[-1]
        state = sample_state(game.view(seat), Rng(0))
        referee = Referee(names, state, seat)
        assert {move for move in candidates if not referee.move(move)} == set(state.moves(seat))
