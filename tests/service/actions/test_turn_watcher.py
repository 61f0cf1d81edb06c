"""What a host is told of turns."""

from tests.server.client import RANDOM
from tests.service.actions.acts import Table


def test_a_host_hears_of_each_persons_new_turn_once(server, people):
    turns = []
    server._app.state.service.tables.on_turn.append(lambda table, seat: turns.append((table.state.id, seat)))
    table = Table(people(2))
    first = table.move()
    assert table.tab(first).undo()["type"] == "done"
    assert [seat for _, seat in turns] == [first, 1 - first]
    table.act(0, "resign").raise_for_status()
    for visitor in table.visitors:
        rematch = visitor.post(f"/api/tables/{table.table}/next").json()["id"]
    assert turns[2:] == [(rematch, visitor.sit(rematch, 1).view["to_move"][0])]
    turns.clear()
    Table(table.visitors, "ringyo", bots=[RANDOM])
    assert [seat for _, seat in turns] == [0, 1]
