"""A visitor as the page would be one, over real HTTP and WebSocket."""

import json
import secrets
from contextlib import ExitStack

import httpx
from websockets.sync.client import connect

PATIENCE = 120
PERSON = {}
CASUAL = {"bot": "casual"}
RANDOM = {"bot": "random"}
HANDS = {"first": 0, "hands": [[1, 2, 3, 4, 5, 6, 7], [8, 9, 10, 11, 12, 13, 14]]}


class Visitor(httpx.Client):
    def __init__(self, server):
        super().__init__(base_url=server.url, timeout=PATIENCE, trust_env=False)
        self.sockets = ExitStack()

    def __exit__(self, *failure):
        self.sockets.close()
        super().__exit__(*failure)

    def json(self, path):
        return self.get(f"/api/{path}").raise_for_status().json()

    def table(self, game="ukiyo", seats=(PERSON,), **setup):
        response = self.post("/api/tables", json={"game": game, "seats": list(seats), **setup})
        assert response.status_code == 201, response.text
        return response.json()["id"]

    def socket(self, table, **settings):
        address = f"ws://{self.base_url.netloc.decode()}/api/tables/{table}/socket"
        cookies = {"Cookie": "; ".join(f"{name}={value}" for name, value in self.cookies.items())}
        link = connect(address, additional_headers=cookies, proxy=None, max_queue=None, **settings)
        return self.sockets.enter_context(link)

    def sit(self, table, seat=0):
        token = None if seat is None else self.json(f"tables/{table}")["seats"][seat]["token"]
        return Tab(self.socket(table), token)


class Tab:
    """One socket, watching one seat. `heard` is everything that the server has sent it."""

    def __init__(self, socket, token):
        self.socket = socket
        self.token = token
        self.heard = []
        self.history = []
        self.watching = self.ask({"type": "watch", "token": token})

    @property
    def view(self):
        return self.frame["view"]

    def hear(self):
        message = json.loads(self.socket.recv(PATIENCE))
        self.heard.append(message)
        if message["type"] == "frame":
            self.frame = message
            self.history = self.history[: message["kept"]] + message["steps"]
        return message

    def ask(self, message):
        """Sends a message, or raw text or bytes, and returns the reply."""
        self.socket.send(json.dumps(message) if isinstance(message, dict) else message)
        while (reply := self.hear())["type"] == "frame":
            pass
        return reply

    def request(self, kind, **fields):
        return {
            "type": kind,
            "id": secrets.token_hex(4),
            "token": self.token,
            "revision": self.frame["revision"],
        } | fields

    def play(self, *moves):
        """Plays the moves, or the first legal one, and insists that they are accepted."""
        reply = self.ask(self.request("play", moves=moves or self.view["legal_moves"][:1]))
        assert reply["type"] == "done", reply

    def undo(self, count=1):
        return self.ask(self.request("undo", count=count))

    def catch_up(self):
        assert self.ask({"type": "ping"})["type"] == "pong"
        return self.view

    def await_turn(self):
        """True once the seat may move, False once the game is over."""
        while not (self.view["legal_moves"] or self.view["result"]):
            self.hear()
        return not self.view["result"]

    def finish(self):
        """Plays the game out with as little effort as the rules allow."""
        while self.await_turn():
            self.play("done") if "done" in self.view["legal_moves"] else self.play()
        return self.view["result"]
