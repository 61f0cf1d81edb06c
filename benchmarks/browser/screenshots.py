"""Remakes the docs' pictures: `python -m benchmarks.browser.screenshots`, from the project's folder, after ./check."""

import io
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any

from PIL import Image
from playwright.sync_api import Page

import zashiki
from tests.browser.editor.acts import open_pack
from tests.browser.fit import open_game
from tests.browser.harness import CASUAL, chromium, new_visitor
from tests.browser.ringyo.player import Player
from tests.server.process import Server
from zashiki.games.ukiyo.guide import guide

FOLDER = Path(__file__).parents[2] / "docs" / "images"
GAP = 24


def played_until(name: str, players: int, reached: Callable[[Any], bool], **options: Any) -> zashiki.Game:
    """The first of the bots' seeded games to reach such a view, with the first seat to move."""
    for seed in range(1, 100):
        game, bot = zashiki.new_game(name, players, seed=seed, **options), zashiki.bot("club", seed=seed, effort=2000)
        while game.to_move:
            seat = game.to_move[-1]
            view = game.view(seat)
            if seat == 0 and reached(view):
                return game
            game.play(seat, bot.choose(view))
    raise LookupError(f"No game of {name} came to the position wanted.")


def is_wooded(view: Any) -> bool:
    """A worker is at work among grown trees, a structure and a flood."""
    mine = view.seats[0]
    grown = sum(area.height >= 3 for area in mine.areas)
    held = {area.holds for area in mine.areas}
    return bool(mine.actions_left and mine.logs and grown >= 4 and "flood" in held and held & {"farm", "fortress"})


def is_contested(view: Any) -> bool:
    """Late in a game of Ukiyo, the seat's own task is drawn, and so is a rival's that is one card from beating it."""
    if len(view.placed) < 8 or view.phase != "play":
        return False
    standing = guide(view)["contest"]["standings"][0]
    return any(standing["rivals"][str(rival)] == "near" for rival in standing["threats"].values())


def all_have_wood(view: Any) -> bool:
    return view.round >= 3 and is_wooded(view) and all(len(seat.logs) >= 2 for seat in view.seats)


def capture(page: Page) -> Image.Image:
    page.wait_for_load_state("networkidle")
    return Image.open(io.BytesIO(page.screenshot())).convert("RGB")


def picture(page: Page, game: zashiki.Game) -> Image.Image:
    open_game(page, game, [{"name": "You"}, *[CASUAL] * (game.players - 1)])
    return capture(page)


def start_picture(page: Page) -> Image.Image:
    page.goto("/")
    page.get_by_role("link", name="Next puzzle").wait_for()
    return capture(page)


def editor_picture(page: Page) -> Image.Image:
    open_pack(page, "ukiyo", "#cards/2", name="My Ukiyo")
    return capture(page)


def side_by_side(pictures: list[Image.Image]) -> Image.Image:
    width, height = pictures[0].size
    row = Image.new("RGB", ((width + GAP) * len(pictures) - GAP, height), "white")
    for index, each in enumerate(pictures):
        row.paste(each, ((width + GAP) * index, 0))
    return row


def save(name: str, image: Image.Image) -> None:
    FOLDER.mkdir(exist_ok=True)
    image.quantize(method=Image.Quantize.MAXCOVERAGE, kmeans=100).save(FOLDER / f"{name}.png", optimize=True)


def main() -> None:
    ukiyo = played_until("ukiyo", 2, is_contested, pack="ukiyo-table")
    ringyo = played_until("ringyo", 3, all_have_wood, pack="ringyo-provinces")
    with tempfile.TemporaryDirectory() as data, Server(data) as server, chromium() as browser:
        desktop, phone = (new_visitor(browser, server.url, device) for device in ("desktop", "phone"))
        save("start", start_picture(desktop))
        save("ukiyo", picture(desktop, ukiyo))
        save("ringyo", picture(desktop, ringyo))
        save("editor", editor_picture(desktop))
        by_day = [picture(phone, ukiyo), picture(phone, ringyo)]
        phone.emulate_media(color_scheme="dark")
        Player(phone, "touch").look_at("demands")
        save("phone", side_by_side([*by_day, capture(phone)]))


if __name__ == "__main__":
    main()
