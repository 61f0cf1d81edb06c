"""What the guide says that a rival can afford is what that rival is offered on his turn."""

from tests.support.playing import positions
from zashiki.games.ringyo.guide import guide

GAMES = [(2, "varied", 2, False), (2, "varied", 6, True), (4, "varied", 3, True), (2, "dealt", 1, True)]


def test_a_rival_is_shown_on_exactly_the_demands_that_he_could_claim():
    claims = sawn = 0
    for game in (game for setup in GAMES for game in positions("ringyo", *setup)[:-1]):
        seat = game.to_move[0]
        view = game.view(seat)
        if view.phase != "demands" or "done" not in view.legal_moves:
            continue
        own = guide(view)
        offers = {key: offer for key, offer in own["offers"].items() if key.startswith("demand") and offer.moves}
        assert own["rivals_afford"][seat] == []
        for viewer in (None, (seat + 1) % game.players):
            assert [f"demand {number}" for number in guide(game.view(viewer))["rivals_afford"][seat]] == list(offers)
        claims += len(offers)
        sawn += sum(len(offer.moves) > 1 for offer in offers.values())
    assert claims > sawn > 0


def test_nobody_is_shown_once_the_game_is_over():
    assert guide(positions("ringyo", *GAMES[2])[-1].view(None))["rivals_afford"] == [[]] * 4
