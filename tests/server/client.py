"""A visitor who does what the page would, at a real server or at the service in this process."""

import json
import secrets
import ssl
from contextlib import ExitStack

import httpx
from websockets.sync.client import connect

from tests.server.process import PATIENCE

NO_TLS = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
PERSON = {}
CASUAL = {"bot": "casual"}
RANDOM = {"bot": "random"}
HANDS = {"first": 0, "hands": [[1, 2, 3, 4, 5, 6, 7], [8, 9, 10, 11, 12, 13, 14]]}


def pieced_together(last, frame):
    """The frame with its whole view and guide. Neither argument is changed."""
    if "changes" in frame:
        frame = {"view": last["view"], "guide": last["guide"]} | frame
        for path, value in frame["changes"]:
            frame = _changed(frame, path, value)
    return frame


def _changed(whole, path, value):
    whole, (key, *rest) = whole.copy(), path
    whole[key] = _changed(whole[key], rest, value) if rest else value
    return whole


class Visitor(httpx.Client):
    def __init__(self, server, **settings):
        # Nothing here uses TLS, and loading the certificates would cost more than most tests do.
        transport = server.transport() if hasattr(server, "transport") else None
        super().__init__(
            transport=transport, base_url=server.url, timeout=PATIENCE, trust_env=False, verify=NO_TLS, **settings
        )
        self._in_process = transport and server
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

    def key(self, table, seat=None):
        """From the invitation, or from a seat's link."""
        return self.json(f"tables/{table}/link" + ("" if seat is None else f"?seat={seat}"))["url"].partition("#")[2]

    def join(self, table, key):
        return self.post(f"/api/tables/{table}/join", json={"key": key})

    def order(self, table, seat, kind, **fields):
        return self.post(f"/api/tables/{table}/seats/{seat}", json={"type": kind, **fields})

    def socket(self, table, **settings):
        path = f"/api/tables/{table}/socket"
        cookies = {"Cookie": "; ".join(f"{name}={value}" for name, value in self.cookies.items())}
        if self._in_process:
            return self.sockets.enter_context(self._in_process.connect(path, cookies))
        address = f"ws://{self.base_url.netloc.decode()}{path}"
        link = connect(address, additional_headers=cookies, **{"proxy": None, "max_queue": None} | settings)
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
        self.frame = None
        self.problem = None
        self.standing = self.clocks = None
        self.remarks = []
        self.watching = self.ask({"type": "watch", "token": token})

    @property
    def view(self):
        return self.frame["view"]

    @property
    def guide(self):
        return self.frame["guide"]

    def hear(self):
        message = json.loads(self.socket.recv(PATIENCE))
        self.heard.append(message)
        if message["type"] == "frame":
            self.frame = pieced_together(self.frame, message)
            self.history = self.history[: message["kept"]] + message["steps"]
        elif message["type"] == "room":
            self.room = message
        elif message["type"] in ("standing", "clocks"):
            setattr(self, message["type"], message)
        elif message["type"] == "talk":
            self.remarks += message["remarks"]
        elif message["type"] == "problem":
            self.problem = message["message"]
        return message

    def hear_until(self, condition):
        while not condition():
            self.hear()

    def hear_closing(self):
        self.hear_until(lambda: self.heard[-1]["type"] == "closed")
        return self.heard[-1]

    def ask(self, message):
        """Sends a message, or raw text or bytes, and returns the reply."""
        self.socket.send(json.dumps(message) if isinstance(message, dict) else message)
        return self.reply()

    def reply(self):
        while (reply := self.hear())["type"] in ("frame", "room", "passed", "problem", "standing", "clocks", "talk"):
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

    def look_round(self):
        assert self.ask({"type": "ping"})["type"] == "pong"
        return self.room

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


class Party:
    """Visitors at an online table, each in the seat of their number."""

    def __init__(self, visitors, game="ukiyo", bots=(), hints=False, pace=None, **setup):
        self.visitors = host, *guests = visitors
        seats = [{"name": "Aiko"}, *[PERSON] * len(guests), *bots]
        self.table = host.table(game, seats, shared={"hints": hints, "pace": pace}, **setup)
        self.invitation = host.key(self.table)
        for seat, (guest, name) in enumerate(zip(guests, ("Ben", "Chie", "Dan"), strict=False), 1):
            guest.join(self.table, self.invitation).raise_for_status()
            guest.order(self.table, seat, "sit", name=name).raise_for_status()

    def sit(self):
        self.tabs = [visitor.sit(self.table, seat) for seat, visitor in enumerate(self.visitors)]
        return self.tabs

    def admit(self, onlooker):
        onlooker.join(self.table, self.invitation).raise_for_status()
        return onlooker.sit(self.table, None)

    def play_until(self, condition):
        """With as little effort as the rules allow. `condition` is asked of the first seat's view."""
        while not condition(self.tabs[0].catch_up()):
            tab = next((tab for tab in self.tabs if tab.catch_up()["legal_moves"]), None)
            if tab:
                moves = tab.view["legal_moves"]
                reply = tab.ask(tab.request("play", moves=["done"] if "done" in moves else moves[:1]))
                assert reply["type"] == "done" or reply["code"] == "stale", reply  # It may have been passed.
        for tab in self.tabs:
            tab.catch_up()
