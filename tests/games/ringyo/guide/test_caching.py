"""Views and guides reuse parts of earlier ones, so each part's key must hold all that the part depends on."""

import random

import pytest

import zashiki
from tests.support.packs import generate
from zashiki.base.memo import Memo
from zashiki.games.ringyo.guide import guide

IDLE = ("done", "place", "split", "join")


def busy_game(players, pack, rng):
    """Each position, with a viewer. Workers mostly act, and some moves are taken back."""
    game = zashiki.new_game("ringyo", players, pack=pack, seed=1)
    while game.to_move and len(game.moves) < 120:
        seat = rng.choice(game.to_move)
        moves = game.legal_moves(seat)
        actions = [move for move in moves if not move.startswith(IDLE)]
        game.play(seat, rng.choice(actions if actions and rng.random() < 0.85 else moves))
        if rng.random() < 0.15:
            seat = rng.randrange(players)
            for _ in range(min(game.view(seat).undoable, rng.randint(1, 3))):
                game.undo(seat)
        yield game, seat if rng.random() < 0.7 else rng.choice([None, *range(players)])


@pytest.mark.parametrize(("players", "standard"), [(1, True), (2, True), (2, False)])
def test_what_is_cached_is_what_would_be_made_afresh(monkeypatch, players, standard):
    pack = None if standard else generate("ringyo", 1, additions=True)
    for game, seat in busy_game(players, pack, random.Random(players)):
        view = game.view(seat)
        cached = view.to_data(exclude={"pack", "history"}), guide(view)
        with monkeypatch.context() as patch:
            patch.setattr(Memo, "get", lambda *_: None)
            patch.setattr(Memo, "put", lambda _memo, _key, value: value)
            fresh = game.after(0)
            for move in game.moves:
                fresh.play(*move)
            fresh = fresh.view(seat)
            assert view.history == fresh.history
            assert cached == (fresh.to_data(exclude={"pack", "history"}), guide(fresh))
