"""Counts the taps and keys that enter the standard Ukiyo cards in the editor: `python -m benchmarks.browser.entry`."""

import tempfile
from collections.abc import Iterator
from typing import Any

from playwright.sync_api import Page

from tests.browser.editor.acts import button, control, open_pack, standard, stored
from tests.browser.harness import chromium, new_visitor
from tests.server.process import Server

Json = dict[str, Any]

KINDS = {"full": "f", "line": "l", "shape": "p", "group": "g", "count": "n", "apart": "x", "every_line": "e"}
DIRECTIONS = {"straight": "r", "diagonal": "d"}


def keys(task: Json) -> list[str]:
    if task["kind"] == "all_of":
        first, second = task["tasks"]
        return [*keys(first), "&", *["Tab"] * 3, *keys(second)]
    amount = task.get("length") or task.get("size") or task.get("at_least") or task.get("at_most") or ""
    symbol, direction = task.get("symbol", "")[:1], DIRECTIONS.get(task.get("direction", ""), "")
    picture = "/".join(row.rstrip(".") or "." for row in task.get("rows", ())).lower()
    return list(f"{KINDS[task['kind']]}{symbol}{'<' * ('at_most' in task)}{amount}{direction}{picture}")


def taps(page: Page, task: Json, at: str) -> Iterator[None]:
    """Makes the task, and yields once for each tap."""

    def choose(key: str) -> Iterator[None]:
        if not control(page, key).is_checked():
            yield control(page, key).tap()

    if control(page, f"{at}.kind").count():
        control(page, f"{at}.kind").select_option(label=task["kind"].replace("_", " ").capitalize())
        yield from (None, None)  # A menu is opened, and then chosen from.
    else:
        yield from choose(f"{at}.kind={task['kind']}")
    for name in ("symbol", "length", "direction"):
        if name in task:
            yield from choose(f"{at}.{name}={task[name]}")
    for name in sorted(task.keys() & {"size", "at_least", "at_most"}):
        if name != "size":
            yield from choose(f"{at} way={name}")
        control(page, f"{at}.{name}").fill(str(task[name]))
        yield from [None] * (1 + len(str(task[name])))
    for cell, letter in enumerate("".join(row.ljust(6, ".") for row in task.get("rows", ()))):
        if letter != ".":
            yield from choose(f"{at} brush={letter}")
            yield control(page, f"{at} cell {cell}").tap()
    for index, part in enumerate(task.get("tasks", ())):
        yield from taps(page, part, f"{at}.tasks.{index}")


def by_touch(page: Page, card: Json) -> int:
    for letter in "".join(card["face"]):
        control(page, f"stamp {letter}").tap()
    made = len(list(taps(page, card["task"], f"cards.{card['number'] - 1}.task")))
    control(page, "next").tap()
    return 6 + made + 1


def by_keyboard(page: Page, card: Json) -> int:
    typed = [*"".join(card["face"]).lower(), *keys(card["task"]), "Enter"]
    for key in typed:
        page.keyboard.press(key)
    return len(typed)


def main() -> None:
    cards = standard("ukiyo")["cards"]
    with tempfile.TemporaryDirectory() as data, Server(data) as server, chromium() as browser:
        for unit, device, enter in (("Keys", "desktop", by_keyboard), ("Taps", "phone", by_touch)):
            page = new_visitor(browser, server.url, device)
            open_pack(page)
            button(page, "Blank all cards").click()
            button(page, "Blank them").click()
            page.get_by_text("No task yet.").wait_for()
            count = sum(enter(page, card) for card in cards)
            assert stored(page)["draft"]["cards"] == cards
            print(f"{unit} for {len(cards)} cards: {count}", flush=True)


if __name__ == "__main__":
    main()
