"""A server that is killed, and bots whose workers are."""

import json
import random
import time

import psutil
import pytest
from websockets.exceptions import ConnectionClosed

import zashiki
from tests.server.client import CASUAL, HANDS, PERSON, Party, Tab, Visitor
from tests.server.process import until
from tests.service.stored import stored_game

KILLS = 100


def by_seat(game, seat):
    return [move for mover, move in game.moves if mover == seat]


def choose(tab, rng):
    """A request, with bids and undos more often than chance would give them."""
    moves = tab.view["legal_moves"]
    if tab.view["undoable"] and rng.random() < 0.3:
        return tab.request("undo", count=1)
    likely = [move for move in moves if move.startswith(("diplomat", "gift", "done"))]
    return (
        tab.request("play", moves=[rng.choice(likely if rng.random() < 0.7 and likely else moves)]) if moves else None
    )


class Acknowledged:
    """Each seat's moves as its player believes them to be, from acknowledgements alone."""

    def __init__(self, party, server):
        for seat, visitor in enumerate(party.visitors):
            visitor.order(party.table, seat, "auto_pass", on=False)
        self.party = party
        self.deal = stored_game(server, party.table).record()["deal"]
        self.tokens = [tab.token for tab in party.sit()]
        self.moves = [[] for _ in self.tokens]
        self.unanswered = {}

    def with_request(self, seat):
        request = self.unanswered[seat]
        return self.moves[seat] + request["moves"] if request["type"] == "play" else self.moves[seat][:-1]

    def settle(self, seat, reply):
        if reply["type"] == "done":
            self.moves[seat] = self.with_request(seat)
        else:
            assert reply["code"] in ("stale", "illegal"), reply  # A rival's move ended the phase first.
        del self.unanswered[seat]

    def check(self, game):
        assert game.record()["deal"] == self.deal
        for seat, moves in enumerate(self.moves):
            assert by_seat(game, seat) in ([moves, self.with_request(seat)] if seat in self.unanswered else [moves])


@pytest.mark.slow
def test_a_server_killed_at_100_random_moments_loses_no_acknowledged_move(own_server, people):
    rng, visitors, sent, cut_short = random.Random(0), people(3, own_server), [], 0
    known = Acknowledged(Party(visitors, "ringyo"), own_server)
    tabs = known.party.tabs
    for _ in range(KILLS):
        if tabs[0].catch_up()["result"]:
            known = Acknowledged(Party(visitors, "ringyo"), own_server)
            tabs = known.party.tabs
        for volleys_left in reversed(range(rng.randint(1, 2))):
            for seat, tab in enumerate(tabs):
                tab.catch_up()
                if request := choose(tab, rng):
                    known.unanswered[seat] = request
            for seat, request in known.unanswered.items():
                tabs[seat].socket.send(json.dumps(request))
                sent.append(request.get("moves", ["undo"])[0].split()[0])
            if not volleys_left:
                time.sleep(rng.expovariate(1 / 0.004))
                own_server.stop(kill=True)
            for seat in list(known.unanswered):
                try:
                    known.settle(seat, tabs[seat].reply())
                except ConnectionClosed:
                    cut_short += 1

        own_server.start()
        table = known.party.table
        tabs = [Tab(visitor.socket(table), token) for visitor, token in zip(visitors, known.tokens, strict=True)]
        known.check(stored_game(own_server, table))
        for seat, request in list(known.unanswered.items()):
            known.settle(seat, tabs[seat].ask(request))
        for seat, tab in enumerate(tabs):
            tab.catch_up()
            assert [step["move"] for step in tab.history if step["seat"] == seat] == known.moves[seat]
    assert min(sent.count("diplomat"), sent.count("undo"), cut_short) >= 10


def answer(game):
    """At a practice table, a bot's seed is its seat."""
    return zashiki.bot("casual", seed=1).choose(game.after(3).view(1))


@pytest.mark.slow
def test_bots_play_on_past_a_stopped_worker_an_undo_and_a_restart(own_server):
    with Visitor(own_server) as visitor:
        table = visitor.table(seats=[PERSON, CASUAL], deal=HANDS)
        tab = visitor.sit(table)

        def move_while_workers_are_stopped():
            workers = until(own_server.workers)
            for worker in workers:
                worker.suspend()
            tab.play()
            return workers

        tab.play()
        tab.await_turn()

        # The bot is held in mid-thought while the move that it is answering is replaced.
        workers = move_while_workers_are_stopped()
        outdated = answer(stored_game(own_server, table))
        assert tab.undo()["type"] == "done"
        replacement = tab.view["legal_moves"][-1]
        tab.play(replacement)
        expected = answer(stored_game(own_server, table))
        for worker in workers:
            worker.resume()
        tab.await_turn()
        assert [step["move"] for step in tab.history[3:]] == [replacement, expected] != [replacement, outdated]

        for worker in move_while_workers_are_stopped():
            worker.kill()
        assert tab.await_turn()

        workers = move_while_workers_are_stopped()
        own_server.stop(kill=True)
        for worker in workers:
            worker.resume()
        assert psutil.wait_procs(workers, 60)[1] == []
        own_server.start()
        assert visitor.sit(table).finish()
        assert "Traceback" not in own_server.errors()
