"""The table's actions, as a page sends them."""

from tests.server.client import Party


def act(visitor, tab, table, route, **fields):
    return visitor.post(f"/api/tables/{table}/{route}", json={"token": tab.token, **fields})


def own_moves(tab):
    tab.catch_up()
    return [step["move"] for step in tab.history if step["seat"] == tab.view["seat"]]


class Table(Party):
    """An online table whose players are all looking on."""

    def __init__(self, *args, **settings):
        super().__init__(*args, **settings)
        self.sit()

    def act(self, seat, route, /, **fields):
        return act(self.visitors[seat], self.tabs[seat], self.table, route, **fields)

    def mover(self):
        return self.tabs[0].catch_up()["to_move"][0]

    def move(self):
        """The first seat that can move makes its first legal move."""
        seat = self.mover()
        self.tabs[seat].catch_up()
        self.tabs[seat].play()
        return seat

    def tab(self, seat):
        self.tabs[seat].catch_up()
        return self.tabs[seat]
