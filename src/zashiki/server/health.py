"""`GET /health`, for monitors: 200 while the server can read its games, and otherwise 503."""

from fastapi.responses import JSONResponse
from starlette.types import ASGIApp, Receive, Scope, Send

from zashiki.service.model.refusal import Refusal
from zashiki.service.storage.interface import Storage


class Health:
    """ASGI middleware, outside the guards: a monitor may use any host name, needs no code and is no visitor."""

    def __init__(self, app: ASGIApp, storage: Storage) -> None:
        self._app = app
        self._storage = storage

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["path"] != "/health" or scope.get("method") not in ("GET", "HEAD"):
            return await self._app(scope, receive, send)
        try:
            await self._storage.run(lambda db: db.execute("SELECT 1 FROM tables LIMIT 1"))
            status, word = 200, "ok"
        except Refusal:
            status, word = 503, "failing"
        return await JSONResponse({"status": word}, status, {"Cache-Control": "no-store"})(scope, receive, send)
