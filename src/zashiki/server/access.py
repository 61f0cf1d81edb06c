"""A private server's access code.

The code earns a cookie, which every browser sends on a WebSocket too. The cookie holds the *access key*, which is made
from the code and a secret of the server's. The key cannot be guessed, tables' links carry it, and a new code voids it.

`POST /api/access` takes `{"code": …}`, with the code or the key, and sets the cookie. `GET /api/access` answers 204 if
the cookie is good. Without it, a page is replaced by the form for the code, and a route is refused as `forbidden`.
"""

import hmac
import ipaddress
import unicodedata
from pathlib import Path
from typing import Annotated

from fastapi import APIRouter, Body, Request, Response, WebSocket
from fastapi.responses import HTMLResponse
from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Receive, Scope, Send

from zashiki.base.rates import Buckets
from zashiki.server import limits
from zashiki.server.guards import FILES
from zashiki.server.network import client_address
from zashiki.service.app import refusal_response
from zashiki.service.model.refusal import Refusal
from zashiki.service.model.table_state import same_key

PATH = "/api/access"
COOKIE = "zashiki_access"
FORM = Path(__file__).parents[1] / "web" / "server" / "access.html"
PRIVATE = "This server is private. Reload the page to give its access code."


def normal_code(code: str) -> str:
    """Without case or spaces, which a phone's keyboard changes unasked."""
    return "".join(unicodedata.normalize("NFKC", code).casefold().split())


class AccessCode:
    def __init__(self, code: str, secret: str) -> None:
        self._secret = secret.encode()
        self.key = self._key_for(code)
        self._by_address = Buckets(*limits.CODE_TRIES_AN_ADDRESS)
        self._in_all = Buckets(*limits.CODE_TRIES_IN_ALL)

    def router(self) -> APIRouter:
        router = APIRouter()
        router.post(PATH, status_code=204)(self._enter)
        router.get(PATH, status_code=204)(_confirm)
        return router

    async def _enter(self, request: Request, code: Annotated[str, Body(embed=True, max_length=200)]) -> None:
        # The key is not limited, so that someone who guesses at the code cannot keep invited friends out.
        if not same_key(self.key, code):
            if not (self._by_address.take(_subscriber(client_address(request))) and self._in_all.take("")):
                raise Refusal("too_many", "There have been too many tries. Wait a minute, then try again.")
            if not same_key(self.key, self._key_for(code)):
                raise Refusal("forbidden", "That is not this server’s access code.")
        request.state.cookies[COOKIE] = self.key

    def _key_for(self, code: str) -> str:
        return hmac.new(self._secret, normal_code(code).encode(errors="replace"), "sha256").hexdigest()[:24]


async def _confirm() -> None:
    """Only a request with a good cookie gets this far."""


def _subscriber(address: str) -> str:
    """What counts as one address. A home has a whole /64 of IPv6."""
    try:
        parsed = ipaddress.IPv6Address(address)
    except ValueError:
        return address
    return str(parsed.ipv4_mapped or parsed.packed[:8].hex())


class RequireAccess:
    """ASGI middleware, inside the guards. The page's own files are open to all, since the form needs them."""

    def __init__(self, app: ASGIApp, key: str) -> None:
        self._app = app
        self._key = key

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        connection, path = HTTPConnection(scope), scope["path"]
        if same_key(self._key, connection.cookies.get(COOKIE, "")):
            connection.state.cookies[COOKIE] = self._key
            await self._app(scope, receive, send)
        elif scope["type"] == "websocket":
            await _turn_away(WebSocket(scope, receive, send))
        elif path.startswith(FILES) or (scope["method"], path) == ("POST", PATH):
            await self._app(scope, receive, send)
        else:
            await _answer_to_stranger(path)(scope, receive, send)


async def _turn_away(socket: WebSocket) -> None:
    """A page cannot read why a handshake failed, and would try again for ever."""
    await socket.accept()
    await socket.send_json({"type": "closed", **Refusal("forbidden", PRIVATE).to_data()})
    await socket.close()


def _answer_to_stranger(path: str) -> Response:
    if path.startswith("/api/"):
        return refusal_response(Refusal("forbidden", PRIVATE))
    return HTMLResponse(FORM.read_bytes(), 403)
