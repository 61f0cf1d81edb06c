"""What leaves the server for two deals that differ only in what a seat, or an onlooker, may not see."""

import json
import random
import shutil

import pytest

import zashiki
from tests.server.client import Party, Visitor
from tests.service.host import InProcessHost
from tests.service.stored import edit, stored_game
from tests.support.playing import random_move
from tests.support.secrets import twin

SECRET_ROUTES = (
    "record",
    "seats/0/positions",
    "seats/1/positions/0",
    "seats/1/review",
    "seats/1/review/mistake/0",
    "solution",
)
PROBES = {
    "ukiyo": [f"place {card} 0,9 0" for card in range(1, 17)],
    "ringyo": ["diplomat 6 6", "favor 1", "favor 2", "demand 1", "gift 99", "land A1", "goal", "foresee 9"],
}


def everything_received(server, cookies, table, game):
    """Each player's tab plays the game's moves, and the last visitor hears them. Gives what that one was sent."""
    with server:
        visitors = [Visitor(server, cookies=jar) for jar in cookies]
        listener, seat = visitors[-1], 0 if cookies[-1] is cookies[0] else None
        tabs = [visitor.sit(table, number) for number, visitor in enumerate(visitors[:-1])]
        tab = listener.sit(table, seat)
        for number, (mover, move) in enumerate(game.moves):
            tabs[mover].catch_up()
            assert tabs[mover].ask(tabs[mover].request("play", id=str(number), moves=[move]))["type"] == "done"
            tab.catch_up()
        for probe in PROBES[game.name]:
            assert (
                tab.ask(
                    tab.request(
                        "play",
                        id="probe",
                        token=tab.token or "-",
                        revision=tab.frame["revision"] or 0,
                        moves=[probe, "?"],
                    )
                )["type"]
                == "refused"
            )
        reloaded = listener.sit(table, seat)
        paths = [f"/api/tables/{table}", *(f"/api/tables/{table}/{route}" for route in SECRET_ROUTES)]
        pages = [listener.get(path).text for path in paths]
        pages.append(listener.post(f"/api/tables/{table}/retry", json={"seat": 0, "moves": 0}).text)
        lists = [row | {"updated": None} for row in listener.json("tables")["tables"]]
        received = [tab.heard, reloaded.heard, pages, lists]
        for visitor in visitors:
            visitor.sockets.close()
            visitor.close()
    return received


@pytest.mark.parametrize("seat", [0, None])
@pytest.mark.parametrize(("name", "moves"), [("ukiyo", 5), ("ringyo", 2), ("ringyo", 60)])
def test_nothing_received_depends_on_what_cannot_be_seen(tmp_path, people, name, moves, seat):
    with InProcessHost(tmp_path / "table") as server:
        *players, onlooker = people(4, server)
        party = Party(players, name)
        onlooker.join(party.table, party.invitation)
        for number, player in enumerate(players):
            player.order(party.table, number, "auto_pass", on=False)
    game, rng = zashiki.new_game(name, 3, seed=4), random.Random(1)
    while len(game.moves) < moves:
        game.play(*random_move(game, rng))
    other = twin(game, seat, rng)
    assert other.record()["deal"] != game.record()["deal"]

    cookies = [visitor.cookies for visitor in (*players, onlooker if seat is None else players[0])]
    received = []
    for label, each in (("one", game), ("other", other)):
        server = InProcessHost(shutil.copytree(tmp_path / "table", tmp_path / label))
        edit(server, "UPDATE deals SET record = ?", json.dumps(each.after(0).record()))
        received.append(everything_received(server, cookies, party.table, each))
        assert stored_game(server, party.table).moves == each.moves
    assert received[0] == received[1]
    assert sum(message["type"] == "frame" for message in received[0][0]) == moves + 1


def test_rice_does_not_drop_for_diplomat_6_before_the_reveal(people):
    *players, onlooker = people(3)
    party = Party(players, "ringyo")
    (bidder, rival), watching = party.sit(), party.admit(onlooker)
    rice = rival.view["seats"][0]["rice"]
    bidder.play("diplomat 6")
    for tab in (rival, watching):
        assert tab.catch_up()["seats"][0]["finished"]
        assert (tab.view["seats"][0]["rice"], tab.view["seats"][0]["bid"]) == (rice, None)
        assert tab.history[-1]["move"] is None
    rival.play("diplomat 1")
    assert watching.catch_up()["seats"][0]["rice"] < rice
