"""Browsers' push subscriptions: what counts as one, and their queries. A visitor is one browser, so has at most one."""

import base64
import re
from typing import Annotated

from pydantic import AfterValidator, BaseModel, StringConstraints

from zashiki.server import limits
from zashiki.service.model.refusal import Refusal
from zashiki.service.storage.interface import Sql

SEATED = "SELECT visitor FROM members WHERE seat IS NOT NULL"


def is_known_service(endpoint: str) -> bool:
    """A visitor chooses the endpoint, so without this the server would post to any address that it can reach."""
    return bool(re.fullmatch(rf"(?:{limits.PUSH_SERVICES})/[\w%&+,./:=?~-]+", endpoint, re.ASCII))


def _key(size: int) -> AfterValidator:
    def check(text: str) -> str:
        if len(base64.urlsafe_b64decode(f"{text}==")) != size:
            raise ValueError("a key of the subscription has the wrong length")
        return text

    return AfterValidator(check)


Base64 = Annotated[str, StringConstraints(pattern=r"^[A-Za-z0-9_-]{1,100}={0,2}$")]


class Keys(BaseModel):
    p256dh: Annotated[Base64, _key(65)]
    auth: Annotated[Base64, _key(16)]


class Subscription(BaseModel):
    """As a browser's `PushSubscription.toJSON` gives it."""

    endpoint: Annotated[str, StringConstraints(max_length=limits.PUSH_ENDPOINT_LENGTH)]
    keys: Keys


def save(db: Sql, visitor: str, subscription: Subscription) -> None:
    if not is_known_service(subscription.endpoint):
        raise Refusal("forbidden", "This browser uses a push service that Zashiki does not know.")
    if not db.execute(f"{SEATED} AND visitor = ? LIMIT 1", visitor):
        raise Refusal("forbidden", "Take a seat at an online table first.")
    if _is_full(db, visitor):
        db.execute(f"DELETE FROM push_subscriptions WHERE visitor NOT IN ({SEATED} AND open)")
    if _is_full(db, visitor):
        raise Refusal("busy", "This server is notifying as many browsers as it can. Try again another day.")
    keys = subscription.keys
    query = "REPLACE INTO push_subscriptions (visitor, endpoint, p256dh, auth) VALUES (?, ?, ?, ?)"
    db.execute(query, visitor, subscription.endpoint, keys.p256dh, keys.auth)


def _is_full(db: Sql, visitor: str) -> bool:
    others: int = db.execute("SELECT count(*) AS n FROM push_subscriptions WHERE visitor != ?", visitor)[0]["n"]
    return others >= limits.PUSH_SUBSCRIPTIONS


def delete(db: Sql, visitor: str) -> None:
    db.execute("DELETE FROM push_subscriptions WHERE visitor = ?", visitor)


def drop(db: Sql, endpoint: str) -> None:
    db.execute("DELETE FROM push_subscriptions WHERE endpoint = ?", endpoint)


def of_seat(db: Sql, table: str, seat: int) -> list[Subscription]:
    query = "SELECT endpoint, p256dh, auth FROM members JOIN push_subscriptions USING (visitor)"
    rows = db.execute(f"{query} WHERE table_id = ? AND seat = ? LIMIT ?", table, seat, limits.PUSH_DEVICES_A_SEAT)
    return [Subscription.model_validate({"endpoint": row["endpoint"], "keys": row}) for row in rows]
