"""Taking back what an undo cannot."""

from tests.server.client import CASUAL, HANDS, PERSON, RANDOM
from tests.service.actions.acts import Table, act, own_moves
from tests.service.stored import stored_game


def test_a_move_that_a_bot_has_answered_is_taken_back_once_however_often_it_is_asked(server, visitor):
    table = visitor.table("ukiyo", [PERSON, RANDOM], deal=HANDS)
    tab = visitor.sit(table)
    tab.play()
    tab.await_turn()
    before = tab.view
    tab.play()
    tab.await_turn()
    assert tab.undo()["code"] == "illegal"
    for _ in range(2):
        act(visitor, tab, table, "take-back", keep=1).raise_for_status()
    assert (tab.catch_up(), tab.frame["hinted"]) == (before, True)
    game = stored_game(server, table)
    assert (len(game.moves), game.hints) == (2, (1, 0))
    assert tab.finish()


def test_a_solo_result_after_a_take_back_is_marked_as_helped(visitor):
    table = visitor.table(options={"challenge": 1})
    tab = visitor.sit(table)
    first = tab.view
    tab.play()
    act(visitor, tab, table, "take-back", keep=0).raise_for_status()
    assert tab.catch_up() == first
    tab.finish()
    assert [outcome["hinted"] for outcome in visitor.json("games/ukiyo/outcomes")] == [True]
    assert act(visitor, tab, table, "take-back", keep=0).json()["message"] == "The game is over."


def test_people_at_one_device_have_no_take_backs(visitor):
    table = visitor.table("ukiyo", [PERSON, PERSON, CASUAL])
    assert act(visitor, visitor.sit(table), table, "take-back", keep=0).status_code == 403


def test_online_every_other_person_must_agree(people):
    table = Table(people(3))
    first, second = table.move(), table.move()
    third = table.mover()
    table.act(first, "take-back", keep=0).raise_for_status()
    assert table.tab(third).standing["take_back"] == {"seat": first, "count": 1, "awaited": sorted([second, third])}
    assert table.act(second, "take-back", keep=0).status_code == 400
    for seat in (first, second, second):
        table.act(seat, "take-back/answer", agrees=True).raise_for_status()
    assert len(table.tab(0).history) == 3
    table.act(third, "take-back/answer", agrees=True).raise_for_status()
    tab = table.tab(first)
    assert (len(tab.history), tab.standing["take_back"], tab.frame["hinted"]) == (1, None, True)
    assert tab.room["notices"][-1]["text"].endswith("took back a move.")


def test_a_refusal_is_final_for_that_move_and_playing_on_withdraws_a_request(people):
    table = Table(people(2))
    first, second = table.move(), table.move()
    table.act(first, "take-back", keep=0).raise_for_status()
    table.act(second, "take-back/answer", agrees=False).raise_for_status()
    assert "said no" in table.act(first, "take-back", keep=0).json()["message"]
    table.move(), table.move()
    table.act(first, "take-back", keep=1).raise_for_status()
    table.move()
    assert table.act(second, "take-back/answer", agrees=True).json()["code"] == "stale"
    assert len(table.tab(first).history) == 6


def test_a_rivals_simultaneous_moves_stand_and_its_later_ones_go(people):
    table = Table(people(2), "ringyo")
    for seat in (0, 1):
        table.tab(seat).play()
    bid = own_moves(table.tabs[1])
    while table.mover() != 1:
        table.move()
    table.move()
    table.act(0, "take-back", keep=0).raise_for_status()
    table.act(1, "take-back/answer", agrees=True).raise_for_status()
    assert (own_moves(table.tabs[0]), own_moves(table.tabs[1]), table.tabs[0].view["to_move"]) == ([], bid, [0])
