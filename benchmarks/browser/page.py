"""How quickly the page shows a move: `python -m benchmarks.browser.page`, from the project's folder, after ./check.

A real server and Chromium play whole games by mouse. A move's time runs from its last click to the first paint of the
board that shows it, so it takes in the durable commit. The slowest, ending a Ringyō round, is also reported alone.
"""

import statistics
import tempfile

from playwright.sync_api import Page

from tests.browser.harness import PERSON, await_turn, chromium, new_visitor, open_table
from tests.browser.ringyo.player import Player
from tests.browser.ukiyo.turns import by_mouse, play_out
from tests.server.process import Server

GAMES = 4
PAINTED_MS = 500
"""Long enough for the stopwatch to have stopped."""

STOPWATCH = """() => {
    window.times = [];
    const stage = document.querySelector(".stage");
    let clicked = null;
    addEventListener("click", (event) => {
        clicked = {at: event.timeStamp, from: stage.dataset.revision};
    }, true);
    new MutationObserver(() => {
        if (!clicked || stage.dataset.revision === clicked.from) return;
        const {at} = clicked;
        clicked = null;
        requestAnimationFrame(() => setTimeout(() => times.push(performance.now() - at)));
    }).observe(stage, {attributeFilter: ["data-revision"]});
}"""


def first_page_bytes(page: Page) -> int:
    page.goto("/", wait_until="networkidle")
    return sum(page.evaluate("performance.getEntries().map((entry) => entry.decodedBodySize ?? 0)"))


def move_times(page: Page, game: str) -> list[float]:
    open_table(page, game, [PERSON])
    page.evaluate(STOPWATCH)
    if game == "ukiyo":
        play_out(page, by_mouse)
    else:
        Player(page).play_to_the_end()
    return sorted(page.evaluate("times"))


def round_end_times(page: Page) -> list[float]:
    """The five of one solo game. Each runs to the first weather card, or with reduced motion to the next round."""
    open_table(page, "ringyo", [PERSON])
    page.evaluate(STOPWATCH)
    player, times = Player(page), []
    while await_turn(page):
        player.take_turn()
        if page.locator("[data-phase=diplomat], [data-phase=over]").count():
            page.wait_for_timeout(PAINTED_MS)
            times.append(page.evaluate("times.at(-1)"))
            page.keyboard.press("Escape")
    return times


def main() -> None:
    with tempfile.TemporaryDirectory() as data, Server(data) as server, chromium() as browser:
        print(server.said.partition(" Games")[0])
        page = new_visitor(browser, server.url)
        print(f"First page: {first_page_bytes(page) / 1000:.0f} kB, uncompressed")
        for game in ("ukiyo", "ringyo"):
            times = move_times(page, game)
            median, ninth = statistics.median(times), statistics.quantiles(times, n=10, method="inclusive")[-1]
            print(f"Solo {game}: {len(times)} moves, median {median:.0f} ms, 90% within {ninth:.0f} ms")
        for motion, label in ((True, "animated"), (False, "with reduced motion")):
            page.context.close()
            page = new_visitor(browser, server.url, motion=motion)
            times = [time for _ in range(GAMES) for time in round_end_times(page)]
            figures = f"median {statistics.median(times):.0f} ms, slowest {max(times):.0f} ms"
            print(f"Ending a Ringyō round, {label}: {len(times)} rounds, {figures}")


if __name__ == "__main__":
    main()
