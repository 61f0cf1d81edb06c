"""Encrypting and posting messages. It is all done in threads, and so is importing the library, which is slow."""

import asyncio
import json
import logging
from concurrent.futures import ThreadPoolExecutor
from typing import Any
from urllib.parse import urlsplit

from zashiki.server import keys, limits
from zashiki.server.push.subscriptions import Subscription, is_known_service
from zashiki.service.storage.interface import Storage

log = logging.getLogger(__name__)

GONE = (404, 410)
"""How a push service says that a subscription has ended."""


class Sender:
    def __init__(self, storage: Storage, public_url: str | None) -> None:
        """Push services are given `public_url` as the sender."""
        self._storage = storage
        self._contact = f"https://{urlsplit(public_url).hostname}" if public_url else "https://localhost"
        self._threads = ThreadPoolExecutor(limits.PUSH_THREADS, thread_name_prefix="push")
        self._waiting = 0

    async def public_key(self) -> str:
        return await asyncio.to_thread(_public_key, await self._private_key())

    async def send(self, subscription: Subscription, message: dict[str, str], topic: str) -> bool:
        """Tries once, and returns whether the subscription is worth keeping. A message replaces any of its `topic`."""
        if self._waiting >= limits.PUSH_MESSAGES_WAITING:
            return True
        self._waiting += 1
        try:
            key = await self._private_key()
            return await asyncio.wrap_future(self._threads.submit(self._post, key, subscription, message, topic))
        finally:
            self._waiting -= 1

    async def _private_key(self) -> str:
        return await self._storage.run(keys.load, "push")

    def _post(self, key: str, subscription: Subscription, message: dict[str, str], topic: str) -> bool:
        import requests
        from pywebpush import WebPushException, webpush

        if not is_known_service(subscription.endpoint):
            return False
        try:
            with requests.Session() as session:
                session.max_redirects, session.trust_env = 0, False
                webpush(
                    subscription.model_dump(),
                    json.dumps(message),
                    _vapid(key),
                    {"sub": self._contact},
                    timeout=limits.SECONDS_TO_PUSH,
                    ttl=limits.SECONDS_A_PUSH_WAITS,
                    headers={"Topic": topic, "Urgency": "high"},
                    requests_session=session,
                )
        except WebPushException as error:
            if error.response.status_code in GONE:
                return False
            _log_failure(subscription, f"status {error.response.status_code}")
        except requests.RequestException as error:
            _log_failure(subscription, type(error).__name__)
        except ValueError:  # Its key is no point of the curve.
            return False
        return True


def _vapid(private_key: str) -> Any:
    from py_vapid import Vapid

    # Its strict check of the sender would refuse a host name with no dot.
    return Vapid(Vapid.from_raw(private_key.encode()).private_key, {"no-strict": True})


def _public_key(private_key: str) -> str:
    from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
    from py_vapid.utils import b64urlencode

    return str(b64urlencode(_vapid(private_key).public_key.public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)))


def _log_failure(subscription: Subscription, cause: str) -> None:
    """The rest of the endpoint is private to its browser."""
    log.warning("%s did not take a notification: %s.", urlsplit(subscription.endpoint).hostname, cause)
