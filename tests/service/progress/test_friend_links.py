"""Links that deal a friend the same solo game."""

import base64
import json
import random
import string
import zlib

import pytest

import zashiki
from tests.server.client import PERSON, RANDOM
from tests.service.progress.test_standing import resign
from tests.service.routes.test_coach import DAY
from tests.service.routes.test_transfer import SHORT_PACK

SAMPLE = (
    "eNo9jkEKwjAURO_y1yP4U1trriIuPk3ShsYkpBWR0rubIricYd7wNnKpPGUlzaBRnpY0vWb_SQRahlRqVqB3iqSdhMWCJhuyNf-Y"
    "8upTXEhvNEwSgo1jZZodZKyEozZ2mEnfuQODz2CGQgtucUMDbtCDFfjyqEiWY_oTOC2rRCPFVBPn62vJxccqSq5zqrfmSvsXG4w6Xw"
)
"""Format 1: challenge 3 on the standard pack, with 2 tasks complete."""


def coded(text):
    return base64.urlsafe_b64encode(zlib.compress(text.encode())).decode().rstrip("=")


def changed(**changes):
    return coded(json.dumps(json.loads(zlib.decompress(base64.urlsafe_b64decode(f"{SAMPLE}=="))) | changes))


def finished(visitor, table):
    result = visitor.sit(table).finish()
    return visitor.json(f"tables/{table}/friend-link")["code"], result


def preview(visitor, code):
    return visitor.post("/api/friend-links/preview", json={"code": code})


def played(visitor, code):
    table = visitor.post("/api/friend-links", json={"code": code}).raise_for_status().json()["id"]
    visitor.sit(table).finish()
    return table


def game_at(visitor, table):
    record = visitor.json(f"tables/{table}/record")
    return [record[key] for key in ("game", "options", "deal", "pack")]


@pytest.mark.parametrize(
    ("game", "setup", "pack"),
    [
        ("ukiyo", {"options": {"challenge": 3}}, None),
        ("ukiyo", {"pack": SHORT_PACK}, {"name": "Mine", "built_in": False}),
        (
            "ringyo",
            {"pack": "ringyo-provinces", "options": {"hard": True}},
            {"name": "Six provinces", "built_in": True},
        ),
    ],
)
def test_a_link_deals_the_same_game_as_practice_and_shows_no_card(visitor, stranger, game, setup, pack):
    table = visitor.table(game, **setup)
    code, result = finished(visitor, table)
    sent = {"score": result["scores"][0], "won": bool(result["winners"]), "helped": False}
    options = setup.get("options", {"challenge": 1})
    assert preview(stranger, code).json() == {"game": game, "daily": None, "options": options, "pack": pack, **sent}
    copy = played(stranger, code)
    assert game_at(stranger, copy) == game_at(visitor, table)
    assert stranger.json(f"tables/{copy}")["origin"] == "practice"
    assert stranger.json(f"games/{game}/outcomes?like={copy}") == stranger.json(f"games/{game}/outcomes") == []


def test_a_daily_deal_counts_for_the_friend_unless_it_is_of_the_first_edition(visitor, stranger):
    for table in (visitor.post(f"/api/games/ukiyo/days/{DAY}").json()["id"], visitor.table(daily=DAY)):
        assert game_at(stranger, played(stranger, finished(visitor, table)[0])) == game_at(visitor, table)
        assert [outcome["daily"] for outcome in stranger.json("games/ukiyo/outcomes")] == [DAY]


def test_there_is_no_link_to_a_game_that_is_unfinished_resigned_or_not_solo(visitor):
    solo, pair = visitor.table(), visitor.table(seats=[PERSON, RANDOM])
    assert "until the game is over" in visitor.get(f"/api/tables/{solo}/friend-link").text
    resign(visitor, solo)
    visitor.sit(pair).finish()
    for table in (solo, pair):
        assert "Only a solo game" in visitor.get(f"/api/tables/{table}/friend-link").text


def test_a_pack_that_is_too_large_for_a_link_says_so(visitor):
    luck, pack = random.Random(1), zashiki.new_game("ukiyo").record()["pack"]
    words = lambda: "".join(luck.choices(string.ascii_letters + "浮世林業座敷山川", k=60))  # noqa: E731
    pack["cards"] = [card | {"wording": words()} for card in pack["cards"]]
    pack["challenges"] = [{"tier": words()[:30], "tasks": luck.sample(range(1, 17), 9)} for _ in range(100)]
    table = visitor.table(pack=pack)
    visitor.sit(table).finish()
    assert "too large for a link" in visitor.get(f"/api/tables/{table}/friend-link").text


def test_the_first_formats_sample_still_opens(visitor):
    found = preview(visitor, SAMPLE).json()
    assert (found["options"], found["score"]) == ({"challenge": 3}, 2)


def test_a_bad_link_is_refused_with_its_cause(visitor):
    for code, cause in [
        *((SAMPLE[:length], "cut short") for length in (0, 1, 40, len(SAMPLE) - 2)),
        (SAMPLE[:30] + SAMPLE[30:60].swapcase() + SAMPLE[60:], "damaged"),
        ("浮世", "damaged"),
        (coded("[" * 5000), "damaged"),
        (changed(deal=None), "damaged"),
        (changed(score="many"), "damaged"),
        ("A" * 6001, "too long"),
        (coded(" " * 1_000_000), "holds more"),
        (changed(format=2), "newer Zashiki"),
        (changed(fingerprint="00000000"), "another release"),
        (changed(pack="../pack.toml"), "another release"),
        (changed(deal={"deck": [1]}), "deck"),
        (changed(options={"seed": 1}), "not an option"),
        (changed(game="ringyo"), "for Ukiyo"),
        (changed(deal=None, daily="9999-01-01"), "not come yet"),
    ]:
        for route in ("friend-links/preview", "friend-links"):
            response = visitor.post(f"/api/{route}", json={"code": code})
            assert response.is_client_error and cause in response.json()["message"], (cause, response.text)
    assert visitor.json("tables")["tables"] == []
