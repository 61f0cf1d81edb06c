"""Automatic passes in Ringyō's Demands phase."""

import pytest

import zashiki
from tests.server.client import Party


def party_with(people, wood, rice):
    """Every demand takes two logs of length 2, and everyone starts with `wood`."""
    pack = zashiki.new_game("ringyo").record()["pack"]
    species = next(iter(pack["species"]))
    pack["start"] = {"rice": rice, "logs": [f"{species}{length}" for length in wood]}
    pack["demands"] = [demand | {"cost": {"logs": [f"{species}2"] * 2}} for demand in pack["demands"]]
    pack["gifts"] = [gift | {"reward": {"research": 1}} for gift in pack["gifts"]]
    party = Party(people(2), "ringyo", pack=pack)
    party.sit()
    return party


def reach_demands(party):
    party.play_until(lambda view: view["phase"] == "province")
    for tab in party.tabs:
        tab.play("done")


@pytest.mark.parametrize(("wood", "rice"), [([3], 5), ([1, 1, 2], 0)], ids=["too little wood", "no rice to join"])
def test_a_seat_that_can_afford_nothing_is_passed_and_told(people, wood, rice):
    party = party_with(people, wood, rice)
    reach_demands(party)
    for tab in party.tabs:
        tab.hear_until(lambda tab=tab: tab.view["round"] == 2)
        tab.catch_up()
        assert [message["message"][:26] for message in tab.heard if message["type"] == "passed"] == [
            "You could afford no demand"
        ]


@pytest.mark.parametrize(("wood", "rice"), [([2, 2], 0), ([4], 0), ([1, 1, 2], 1)], ids=["as is", "split", "join"])
def test_a_seat_that_could_pay_is_waited_for_and_then_passed(people, wood, rice):
    party = party_with(people, wood, rice)
    reach_demands(party)
    for seat in party.tabs[0].catch_up()["order"]:
        tab = party.tabs[seat]
        assert (tab.catch_up()["phase"], tab.view["to_move"]) == ("demands", [seat])
        offers = [offer for name, offer in tab.guide["offers"].items() if name.startswith("demand")]
        tab.play(*next(offer["moves"] for offer in offers if offer["moves"]))
    tab.hear_until(lambda: tab.view["round"] == 2)


def test_a_player_can_turn_it_off_and_on(people):
    party = party_with(people, [], 0)
    (aiko, ben), guest = party.visitors, party.tabs[1]
    assert aiko.order(party.table, 1, "auto_pass", on=False).status_code == 403
    ben.order(party.table, 1, "auto_pass", on=False).raise_for_status()
    reach_demands(party)
    guest.hear_until(lambda: (guest.view["phase"], guest.view["to_move"]) == ("demands", [1]))
    assert guest.undo()["type"] == "refused"  # This waits behind any move that the server has begun.
    assert guest.view["phase"] == "demands"
    ben.order(party.table, 1, "auto_pass", on=True).raise_for_status()
    guest.hear_until(lambda: guest.view["round"] == 2)
