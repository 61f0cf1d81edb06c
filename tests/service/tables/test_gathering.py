"""A crowded server gathers rivals' moves into fewer frames."""

from tests.server.client import Party
from tests.service.stored import stored_game


def frames(tab):
    return sum(message["type"] == "frame" for message in tab.heard)


def bidding(serve, people, seconds):
    server = serve(SOCKETS_BEFORE_GATHERING=1, SECONDS_TO_GATHER_MOVES=seconds)
    tabs = Party(people(3, server), "ringyo").sit()
    for tab in tabs:
        tab.catch_up()
    return tabs


def test_rivals_moves_share_a_frame_and_a_new_turn_never_waits(serve, people):
    first, second, third = tabs = bidding(serve, people, 10_000)
    before = frames(third)
    first.play("diplomat 1")
    second.play("diplomat 5")
    third.catch_up()
    assert (frames(third) - before, [step["seat"] for step in third.history[1:]]) == (1, [0, 1])

    third.play("diplomat 2")
    assert second.await_turn()
    assert second.view["phase"] == "gift"
    assert len({len(tab.history) for tab in tabs if tab.catch_up()}) == 1


def test_gathered_moves_come_unasked(serve, people):
    first, second, third = bidding(serve, people, 0.01)
    for count, tab in enumerate((first, second), 2):
        tab.play()
        third.hear_until(lambda count=count: len(third.history) == count)
    assert third.view["to_move"] == [2]


def test_a_crowded_table_plays_to_its_end_and_every_page_is_right(serve, people):
    server = serve(SOCKETS_BEFORE_GATHERING=1, SECONDS_TO_GATHER_MOVES=0.01)
    party = Party(people(3, server), "ringyo")
    tabs = party.sit()
    party.play_until(lambda view: view["result"])
    game = stored_game(server, party.table)
    for seat, tab in enumerate(tabs):
        assert tab.view | {"history": tab.history} == game.view(seat).to_data(exclude={"pack"})
