"""On generated packs, all that the guide proposes can be played, and all that can be played is proposed."""

import pytest

from tests.support.playing import positions
from tests.support.ringyo_guide import paired_guide as guide
from zashiki.base.memo import Memo
from zashiki.base.rng import Rng
from zashiki.games.ringyo.guide import catalogue, position

GAMES = [
    *[(1, "varied", 0, False), (2, "varied", 2, False), (1, "smallest", 4, False)],
    *[(1, "varied", 1, True), (2, "varied", 6, True), (4, "varied", 3, True), (3, "largest", 5, True)],
    (2, "dealt", 1, True),
]
SAMPLES = {"varied": 20, "smallest": 10, "largest": 3, "dealt": 6}


def spread(items, count):
    """About `count` of the items, evenly spaced."""
    return items[:: max(len(items) // count, 1)]


@pytest.fixture(scope="module", params=GAMES, ids=str)
def turns(request):
    """Some positions of one game, each with a seat to move and what the guide tells it."""
    games = spread(positions("ringyo", *request.param)[:-1], SAMPLES[request.param[1]])
    return [(game, game.to_move[0], guide(game.view(game.to_move[0]))) for game in games]


def ways(guided, key, offer, row_cost=0):
    """The offer's moves, once for each wood that it could be paid with."""
    *_, last = offer["moves"]
    paid = [
        [*way["moves"], f"{last.partition(' with ')[0]} with {way['logs']}"]
        for way in guided["payments"].get(key, ())
        if way["rice_left"] >= row_cost
    ]
    assert paid[:1] in ([], [offer["moves"]])
    return paid or [offer["moves"]]


def proposals(guided, view):
    """Each as (moves to undo, moves to play, its offer)."""
    rice = {area.name: area.row_cost for area in view.seats[view.seat].areas}
    for key, offer in guided["offers"].items():
        yield from ((0, moves, offer) for moves in offer["moves"] and ways(guided, key, offer))
    for assignments in guided["atJunction"].values():
        yield from ((0, assignment["stands"][0]["moves"], None) for assignment in assignments)
    for area, acts in guided["acts"].items():
        for act in acts:
            for stand in (assignment["stands"][-1] for assignment in act["assignments"]):
                for moves in ways(guided, f"structure {act['structure']}", act["offer"], rice[area]):
                    yield stand["undo"], stand["moves"] + moves, act["offer"]


def test_every_proposal_can_be_played_and_says_if_it_is_final(turns):
    for game, seat, guided in turns:
        for undo, moves, offer in spread(list(proposals(guided, game.view(seat))), 15):
            trial = game.copy()
            for _ in range(undo):
                trial.undo(seat)
            for move in moves:
                trial.play(seat, move)
            if offer and seat in trial.to_move:
                assert bool(offer["final"]) == (trial.view(seat).undoable == 0), moves


def test_every_legal_move_is_proposed_but_for_sawing_by_hand(turns):
    for game, seat, guided in turns:
        proposed = {moves[0] for undo, moves, _ in proposals(guided, game.view(seat)) if len(moves) == 1 and not undo}
        assert proposed == {move for move in game.legal_moves(seat) if not move.startswith(("split", "join"))}


def test_whatever_cannot_be_done_says_why(turns):
    for _, _, guided in turns:
        offers = [offer for key, offer in guided["offers"].items() if not key.startswith("structure")]
        for offer in offers + [act["offer"] for acts in guided["acts"].values() for act in acts]:
            assert bool(offer["moves"]) != bool(offer["why_not"])


def test_nothing_depends_on_the_cards_that_the_guide_makes_up(turns, monkeypatch):
    monkeypatch.setattr(position, "Rng", lambda _: Rng(99))
    monkeypatch.setattr(Memo, "get", lambda *_: None)
    for game, seat, guided in turns[::3]:
        assert guide(game.view(seat)) == guided


def test_an_onlooker_is_offered_nothing(turns):
    view = turns[len(turns) // 2][0].view(None)
    guided = guide(view)
    assert not any(guided[part] for part in ("offers", "acts", "atJunction", "payments", "risks"))
    assert not any(key.startswith("favor") for key in guided["progress"])
    assert all(text.endswith(".") for text in catalogue(view.pack)["captions"].values())
