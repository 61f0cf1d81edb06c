"""Advice on a position copied from a real table."""

import pytest

import zashiki
from zashiki.games.ukiyo.coach.beside import advise, set_up
from zashiki.games.ukiyo.ruleset import Ukiyo

OPTIONS = {"tasks": list(range(1, 14))}
FACES = {14: ["AAC", "CCC"], 15: ["SCA", "CCC"], 16: ["ACS", "CCC"]}


def pack_asking(task):
    """Only card 1's task can fail, and three cards are left to place."""
    data = Ukiyo.standard_pack().to_data()
    for card in data["cards"]:
        card["task"] = task if card["number"] == 1 else {"kind": "count", "symbol": "crane", "at_least": 0}
        card["face"] = FACES.get(card["number"], card["face"])
    return zashiki.load_pack(data)


def test_until_a_card_is_turned_up_none_is_shown():
    view = set_up(Ukiyo.standard_pack(), OPTIONS, ["place 15 0,0 90"], None)
    assert (view.hand, view.unseen, view.legal_moves) == ((), (14, 16), ())
    assert [event.data["card"] for step in view.history for event in step.events if event.kind == "turn_up"] == [15]


@pytest.mark.parametrize(("length", "chance"), [(4, 1), (5, 0)])
def test_the_ending_is_worked_out_and_the_advice_achieves_it(length, chance):
    pack = pack_asking({"kind": "line", "symbol": "acorn", "length": length})
    moves = ["place 14 0,0 0"]
    for card in (15, 16):
        advice = advise(set_up(pack, OPTIONS, moves, card))
        assert (advice.chance, advice.exact) == (chance, True)
        moves += advice.moves
    assert len(set_up(pack, OPTIONS, moves, None).result.winners) == chance


def test_an_early_chance_is_an_estimate_that_tells_an_easy_task_from_a_hard_one():
    def early(task):
        return advise(set_up(pack_asking(task), {"tasks": [1]}, ["place 14 0,0 0"], 15))

    easy, hard = early({"kind": "line", "symbol": "acorn", "length": 3}), early({"kind": "shape", "rows": ["BBBB"] * 4})
    assert not easy.exact
    assert easy.chance > 0.9 > 0.3 > hard.chance
