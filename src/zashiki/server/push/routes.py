"""`/api/push`. GET gives the `key` to subscribe with, PUT takes the browser's subscription, and DELETE ends it."""

from fastapi import APIRouter

from zashiki.server.push import subscriptions
from zashiki.server.push.sender import Sender
from zashiki.service.routes.dependencies import ThisCall


def router(sender: Sender) -> APIRouter:
    routes = APIRouter(prefix="/api/push")

    @routes.get("")
    async def key() -> dict[str, str]:
        return {"key": await sender.public_key()}

    @routes.put("", status_code=204)
    async def subscribe(subscription: subscriptions.Subscription, call: ThisCall) -> None:
        await call.query(subscriptions.save, subscription)

    @routes.delete("", status_code=204)
    async def unsubscribe(call: ThisCall) -> None:
        await call.query(subscriptions.delete)

    return routes
