"""Games outlive a killed server and a full disk."""

import psutil

from tests.server.client import CASUAL, HANDS, PERSON, Party, Visitor
from zashiki.server.folder import DATABASE


def test_a_killed_server_resumes_every_acknowledged_move_undo_and_bot(own_server):
    with Visitor(own_server) as visitor:
        solo, pair = visitor.table(), visitor.table(seats=[PERSON, PERSON], deal=HANDS)
        bots_turn = visitor.table(seats=[CASUAL, PERSON], deal=HANDS)
        alone, first = visitor.sit(solo), visitor.sit(pair)
        first.play("place 3 0,0 0")
        first.undo()
        first.play("place 4 0,0 90")
        request = alone.request("play", moves=alone.view["legal_moves"][:1])
        alone.ask(request)

        own_server.stop(kill=True)
        own_server.start()

        for table, before in ((pair, first), (solo, alone)):
            after = visitor.sit(table)
            assert (after.view, after.history) == (before.view, before.history)
            assert after.frame["revision"] == before.frame["revision"]
        assert after.ask(request)["type"] == "done"
        assert len(after.view["placed"]) == 1
        assert visitor.sit(bots_turn, 1).await_turn()


def test_a_full_disk_refuses_the_move_clearly_and_play_resumes_when_there_is_room(own_server, people):
    party = Party(people(2, own_server), "ringyo")
    tab, rival = party.sit()
    # The system refuses to let any of the server's files grow, as it does on a full disk.
    room = own_server.process.rlimit(psutil.RLIMIT_FSIZE)
    own_server.process.rlimit(psutil.RLIMIT_FSIZE, ((own_server.data / f"{DATABASE}-wal").stat().st_size, room[1]))
    reply = tab.ask(tab.request("play", moves=["diplomat 1"]))
    assert (reply["code"], "disk is full" in reply["message"]) == ("storage", True)
    assert tab.catch_up()["to_move"] == rival.catch_up()["to_move"] == [0, 1]
    assert len(party.visitors[0].json("tables")["tables"]) == 1

    own_server.process.rlimit(psutil.RLIMIT_FSIZE, room)
    tab.play("diplomat 2")
    own_server.stop(kill=True)
    own_server.start()
    assert party.visitors[0].sit(party.table).view["seats"][0]["bid"] == 2
