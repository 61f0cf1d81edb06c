"""Earlier positions of a game in play."""

import pytest

from tests.server.client import PERSON
from tests.service.actions.acts import Table


@pytest.mark.parametrize("game", ["ukiyo", "ringyo"])
def test_the_past_is_exactly_what_each_viewer_was_shown_then(people, game):
    *players, watcher = people(3)
    table = Table(players, game)
    viewers = [*zip(players, table.tabs, strict=True), (watcher, table.admit(watcher))]
    seen = []
    for _ in range(9):
        seen.append([tab.catch_up() for _, tab in viewers])
        table.move()
    for moves, views in enumerate(seen):
        for (visitor, tab), view in zip(viewers, views, strict=True):
            past = visitor.post(f"/api/tables/{table.table}/past", json={"token": tab.token, "moves": moves}).json()
            assert (past["view"], past["kept"], past["steps"]) == (view, moves + 1, [])


def test_the_past_needs_the_seat_and_a_position_that_has_been(people):
    aiko, ben, stranger = people(3)
    table = Table([aiko, ben])
    route = f"/api/tables/{table.table}/past"
    assert ben.post(route, json={"token": table.tabs[0].token, "moves": 0}).status_code == 403
    assert stranger.post(route, json={"moves": 0}).status_code == 404
    assert table.act(0, "past", moves=1).status_code == 404
    waiting = aiko.table("ukiyo", [PERSON, PERSON], shared={})
    token = aiko.json(f"tables/{waiting}")["seats"][0]["token"]
    assert aiko.post(f"/api/tables/{waiting}/past", json={"token": token, "moves": 0}).status_code == 404
