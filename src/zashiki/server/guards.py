"""What every request passes before it reaches a route: its Host, Origin, size and rate, and who the visitor is."""

import hashlib
import ipaddress
import re
import secrets
from urllib.parse import urlsplit

from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from zashiki.server import limits
from zashiki.server.network import ServerNetwork
from zashiki.service.app import refusal_response
from zashiki.service.model.limits import TRANSFER_BYTES
from zashiki.service.model.refusal import Refusal
from zashiki.service.routes.transfer import IMPORT_PATH

COOKIE = "zashiki_visitor"
COOKIE_FORM = re.compile(r"[\w-]{32}", re.ASCII)
COOKIE_SECONDS = 400 * 24 * 3600  # the longest that browsers allow; each page and API answer renews it
FILES = ("/web", "/art")
"""These set no cookie: one that was requested before the visitor had a cookie could arrive late and replace it."""

HEADERS = {
    # Chromium checks an image against connect-src if it is drawn while the page is being left, as the curtain's are.
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' data:; style-src 'self' 'unsafe-inline'; base-uri 'none'; "
        "connect-src 'self' data:; form-action 'self'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    # The page's modules have no version in their names, so a browser must ask whether they have changed.
    "Cache-Control": "private, no-cache",
}


def visitor_of(cookie: str) -> str:
    return hashlib.sha256(cookie.encode()).hexdigest()[:32]


def _length(connection: HTTPConnection) -> int:
    stated = connection.headers.get("content-length", "")
    return int(stated) if stated.isdecimal() else 0


class Guards:
    """ASGI middleware. It leaves the `visitor`, a hash of their cookie, in the connection's state.

    The state's `cookies` are set or renewed by the answer, and the application may add to them.
    """

    def __init__(self, app: ASGIApp, network: ServerNetwork) -> None:
        self._app = app
        self._host_names = network.addresses.names()
        self._public_url = network.addresses.public_url
        self._network = network

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if (refusal := self._refusal(HTTPConnection(scope))) is None:
            await self._admit(scope, receive, send)
        elif scope["type"] == "websocket":
            await send({"type": "websocket.close"})
        else:
            await refusal_response(refusal)(scope, receive, send)

    async def _admit(self, scope: Scope, receive: Receive, send: Send) -> None:
        connection = HTTPConnection(scope)
        cookie = connection.cookies.get(COOKIE, "")
        is_new = not COOKIE_FORM.fullmatch(cookie)
        if is_new:
            cookie = secrets.token_urlsafe(24)
        connection.state.visitor = visitor_of(cookie)
        connection.state.cookies = cookies = {COOKIE: cookie}
        # A proxy may not forward the scheme, so the public address counts as TLS too.
        is_tls = scope["scheme"] == "https" or f"https://{connection.headers['host']}" == self._public_url
        attributes = f"Max-Age={COOKIE_SECONDS}; Path=/; HttpOnly; SameSite=Lax{'; Secure' if is_tls else ''}"
        is_file, is_route = scope["path"].startswith(FILES), scope["path"].startswith("/api/")

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update(HEADERS)
                if is_new:
                    headers["Zashiki-New-Visitor"] = "1"  # how the page learns that its cookie is blocked
                # A browser asks by itself for files that are not here, such as /favicon.ico.
                if is_route or not (is_file or message["status"] >= 400):
                    for name, value in cookies.items():
                        headers.append("Set-Cookie", f"{name}={value}; {attributes}")
            await send(message)

        try:
            if scope["type"] == "http" and scope["path"].startswith("/api/"):
                # An import is charged as the largest ordinary body, since the service takes only a few at once.
                size = min(_length(connection), limits.BODY_BYTES)
                self._network.charge(connection, 1 + size // limits.BYTES_COUNTED_AS_A_REQUEST)
        except Refusal as refusal:
            await refusal_response(refusal)(scope, receive, send_with_headers)
        else:
            await self._app(scope, receive, send_with_headers)

    def _refusal(self, connection: HTTPConnection) -> Refusal | None:
        headers = connection.headers
        host = headers.get("host", "").lower()
        if not self._is_ours(host):
            return Refusal("forbidden", "This server does not answer to that name. Its owner can set --public-url.")
        origins = (f"http://{host}", f"https://{host}", self._public_url)
        if headers.get("origin", origins[0]).lower() not in origins:
            return Refusal("forbidden", "Another site may not use this server.")
        # The HTTP parser holds a body to its stated length, so no body can be longer than the limit.
        if "transfer-encoding" in headers:
            return Refusal("invalid", "A request must state its Content-Length.")
        most = TRANSFER_BYTES if connection.scope["path"] == IMPORT_PATH else limits.BODY_BYTES
        if _length(connection) > most:
            return Refusal("too_large", f"That is larger than the {most:,} bytes that the server takes.")
        return None

    def _is_ours(self, host: str) -> bool:
        """Stops DNS rebinding: another site can point its own name at this machine, but not an IP address."""
        try:
            name = urlsplit(f"//{host}").hostname or ""
            if name not in self._host_names:
                ipaddress.ip_address(name)
        except ValueError:
            return False
        return True
