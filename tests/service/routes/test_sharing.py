"""Online tables: invitations, seats and their links, the host, stand-ins and rematches."""

import pytest

import zashiki
from tests.server.client import CASUAL, HANDS, PERSON, RANDOM, Party, Tab

SHARED = {"shared": {}}


def notices(tab):
    return [notice["text"] for notice in tab.look_round()["notices"]]


def tokens(visitor, table):
    return [seat["token"] for seat in visitor.json(f"tables/{table}")["seats"]]


def listed(visitor):
    return [table["id"] for table in visitor.json("tables")["tables"]]


@pytest.fixture
def waiting(people):
    """Aiko's table for three, and two visitors who have opened the invitation."""
    host, *guests = people(3)
    table = host.table(seats=[{"name": "Aiko"}, PERSON, PERSON], **SHARED)
    for guest in guests:
        guest.join(table, host.key(table)).raise_for_status()
    return table, host, *guests


def test_nobody_sees_a_card_or_moves_until_the_last_guest_sits(waiting):
    table, host, ben, chie = waiting
    tab = host.sit(table)
    ben.order(table, 1, "sit", name="Ben").raise_for_status()
    move = {"type": "play", "id": "a", "token": tab.token, "revision": 0, "moves": ["place 1 0,0 0"]}
    assert tab.ask(move)["message"] == "The game begins when every seat is taken."
    assert [seat["name"] for seat in tab.room["seats"]] == ["Aiko", "Ben", ""]
    assert "frame" not in [message["type"] for message in tab.heard]
    assert host.json("tables")["tables"][0]["summary"]["to_move"] == []

    chie.order(table, 2, "sit", name="Chie").raise_for_status()
    assert tab.catch_up()["hand"]
    assert tab.room["started"]


@pytest.mark.parametrize(
    ("seat", "name", "cause"),
    [(0, "Ben", "Aiko has that seat"), (1, " ", "Give a name"), (1, "aiko", "already"), (7, "Ben", "no such seat")],
)
def test_sitting_down_says_why_not(waiting, seat, name, cause):
    table, _, ben, _ = waiting
    assert cause in ben.order(table, seat, "sit", name=name).json()["message"]


def test_one_visitor_takes_one_seat(waiting):
    table, host, ben, _ = waiting
    assert host.order(table, 1, "sit", name="Also Aiko").status_code == 400
    ben.order(table, 1, "sit", name="Ben")
    assert "another seat" in host.join(table, ben.key(table, 1)).json()["message"]


def test_a_freed_seat_forgets_its_link(waiting):
    table, host, ben, chie = waiting
    ben.order(table, 1, "sit", name="Ben")
    old = ben.key(table, 1)
    assert chie.order(table, 1, "vacate").status_code == 403
    host.order(table, 1, "vacate").raise_for_status()
    chie.order(table, 1, "sit", name="Chie").raise_for_status()
    assert ben.join(table, old).status_code == 404
    assert tokens(ben, table) == [None] * 3


def test_the_host_fills_the_free_seats_with_bots(waiting):
    table, host, ben, _ = waiting
    assert ben.order(table, 1, "bot").status_code == 403
    for seat in (1, 2):
        host.order(table, seat, "bot", level="random").raise_for_status()
    tab = host.sit(table)
    assert tab.finish()
    assert host.json(f"tables/{table}/record")["names"] == ["Aiko", "Random bot", "Usagi"]


def test_the_invitation_alone_never_gives_an_occupied_seat(people):
    *players, onlooker, stranger = people(4)
    party = Party(players)
    table, tab = party.table, party.admit(onlooker)
    assert tokens(onlooker, table) == [None, None]
    assert tab.view["hand"] == []
    assert onlooker.order(table, 1, "sit", name="Eve").status_code == 403
    assert onlooker.get(f"/api/tables/{table}/link?seat=1").status_code == 403
    assert tab.ask({"type": "watch", "token": party.invitation})["code"] == "forbidden"
    for order in ("bot", "resume", "reissue", "vacate"):
        assert onlooker.order(table, 1, order).status_code == 403

    assert stranger.get(f"/api/tables/{table}").status_code == 404
    assert stranger.get(f"/api/tables/{table}/link").status_code == 404
    assert stranger.join(table, "guess").json() == stranger.join("0" * 16, "guess").json()
    assert listed(stranger) == []


def test_a_table_on_one_device_cannot_be_joined(visitor, stranger):
    table = visitor.table()
    assert stranger.join(table, tokens(visitor, table)[0]).status_code == 404


def test_a_private_link_carries_a_seat_to_another_device(people):
    aiko, ben, phone = people(3)
    party = Party([aiko, ben])
    table, (host, laptop) = party.table, party.sit()
    assert aiko.get(f"/api/tables/{table}/link?seat=1").status_code == 403
    phone.join(table, ben.key(table, 1)).raise_for_status()
    assert phone.sit(table, 1).view == laptop.view
    assert listed(phone) == listed(ben) == [table]
    assert notices(host)[-1] == "Ben’s seat was opened by its link."


def test_the_host_reissues_a_lost_link_in_view_of_all(people):
    aiko, lost, found, onlooker = people(4)
    party = Party([aiko, lost])
    table, (_, old), watching = party.table, party.sit(), party.admit(onlooker)
    assert lost.order(table, 0, "reissue").status_code == 403
    key = aiko.order(table, 1, "reissue").json()["url"].partition("#")[2]

    assert old.hear_closing()["code"] == "forbidden"
    assert lost.join(table, old.token).status_code == 404
    assert tokens(aiko, table)[1] is None
    assert notices(watching)[-1] == "Aiko made a new link to Ben’s seat."
    assert watching.room["seats"][1]["reissued"] == 1
    found.join(table, key).raise_for_status()
    assert found.sit(table, 1).view == old.view


def test_presence_follows_the_sockets(people):
    *players, onlooker = people(3)
    party = Party(players)
    host, guest = party.sit()
    watching = party.admit(onlooker)
    assert [seat["online"] for seat in host.look_round()["seats"]] == [True, True]
    assert host.room["onlookers"] == 1
    guest.socket.close()
    watching.socket.close()
    host.hear_until(lambda: not host.room["seats"][1]["online"] and host.room["onlookers"] == 0)


def test_the_role_passes_on_while_the_host_is_gone(serve, people):
    aiko, ben = people(2, serve(SECONDS_UNTIL_HOST_IS_GONE=0.2))
    party = Party([aiko, ben])
    host, guest = party.sit()
    assert ben.order(party.table, 0, "bot").status_code == 403
    host.socket.close()
    guest.hear_until(lambda: guest.room["host"] == 1)
    assert ben.order(party.table, 0, "resume").status_code == 200
    assert aiko.sit(party.table).room["host"] == 0


def test_a_host_who_leaves_gives_the_seat_to_a_bot_and_the_role_to_the_next(people):
    aiko, ben = people(2)
    party = Party([aiko, ben])
    table, (host, guest) = party.table, party.sit()
    aiko.delete(f"/api/tables/{table}").raise_for_status()
    assert notices(guest)[-2:] == ["Aiko left, and a bot has the seat.", "Ben is the host now."]
    assert (guest.room["host"], listed(aiko)) == (1, [])
    assert guest.await_turn()

    aiko.join(table, host.token).raise_for_status()
    assert listed(aiko) == [table]
    for player in (aiko, ben):
        player.delete(f"/api/tables/{table}").raise_for_status()
    assert aiko.join(table, host.token).status_code == 404


@pytest.mark.parametrize("asker", [0, 1], ids=["the host's word", "their own"])
def test_a_bot_stands_in_and_hands_back(people, asker):
    party = Party(people(2), "ringyo")
    table, (host, guest) = party.table, party.sit()
    party.visitors[asker].order(table, 1, "bot", level="random").raise_for_status()
    host.hear_until(lambda: host.view["to_move"] == [0])
    guest.catch_up()
    assert "Take your seat back" in guest.undo()["message"]

    party.visitors[1].order(table, 1, "resume").raise_for_status()
    host.play("diplomat 1")
    assert len(notices(host)) == 3
    party.play_until(lambda view: view["phase"] == "province")
    guest.play("done")


def test_a_rematch_is_dealt_once_for_the_same_people(people):
    *players, onlooker = people(3)
    party = Party(players, bots=[RANDOM])
    first, watching = party.table, party.admit(onlooker)
    party.sit()
    assert players[0].post(f"/api/tables/{first}/next").status_code == 400
    party.play_until(lambda view: view["result"])
    assert onlooker.post(f"/api/tables/{first}/next").status_code == 403

    [second] = {visitor.post(f"/api/tables/{first}/next").json()["id"] for visitor in (*players, onlooker)}
    assert watching.look_round()["successor"] == second
    assert tokens(onlooker, second) == [None] * 3
    party.table = second
    party.sit()
    party.play_until(lambda view: view["result"])
    records = [players[1].json(f"tables/{table}/record") for table in (first, second)]
    assert records[0]["names"] == records[1]["names"] == ["Aiko", "Ben", "Random bot"]
    assert records[0]["deal"] != records[1]["deal"]


@pytest.mark.parametrize(
    "setup",
    [
        {"deal": HANDS},
        {"moves": [[0, "place 1 0,0 0"]]},
        {"options": {"seed": 1}},
        {"options": {"deal": HANDS}},
        {"seed": 1},
        {"daily": "2025-01-06"},
        {"seats": [PERSON]},
        {"seats": [CASUAL, CASUAL]},
    ],
    ids=str,
)
def test_the_host_cannot_choose_the_deal_or_leave_out_the_people(visitor, setup):
    response = visitor.post("/api/tables", json={"game": "ukiyo", "seats": [PERSON] * 2, **SHARED, **setup})
    assert response.status_code == 400


def test_a_table_with_the_hosts_pack_is_still_shuffled_unseen_and_plays_a_match(people):
    pack = zashiki.new_game("ukiyo").record()["pack"] | {"name": "Mine"}
    party = Party(people(2), pack=pack, options={"match": 2})
    host, guest = party.visitors
    assert guest.json(f"tables/{party.table}")["pack"]["name"] == "Mine"
    assert host.get(f"/api/tables/{party.table}/record").status_code == 403
    party.sit()
    party.play_until(lambda view: view["result"])
    second = guest.post(f"/api/tables/{party.table}/next").json()["id"]
    assert host.sit(second).view["match"]["number"] == 2
    assert host.json("games/ukiyo/outcomes") == []


@pytest.mark.parametrize(("allowed", "status"), [(False, 403), pytest.param(True, 200, marks=pytest.mark.slow)])
def test_there_are_hints_only_if_the_host_allows(people, allowed, status):
    party = Party(people(2), hints=allowed)
    seat = party.sit()[0].view["to_move"][0]
    asking = {"token": party.tabs[seat].token, "revision": 0}
    assert party.visitors[seat].post(f"/api/tables/{party.table}/hint", json=asking).status_code == status
    party.tabs[1 - seat].catch_up()
    assert party.tabs[1 - seat].frame["hinted"] == allowed


def test_a_rivals_token_is_no_use_without_joining_by_it_in_view_of_all(people):
    party = Party(people(2))
    _, guest = party.sit()
    assert Tab(party.visitors[0].socket(party.table), guest.token).watching["code"] == "forbidden"
