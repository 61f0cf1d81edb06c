"""The static site's speed and size: `python -m benchmarks.browser.site FOLDER`. Run ./build-site first.

A static host on loopback serves it at 20 Mbit/s with 20 ms of latency, gzipping text as GitHub Pages does. Chromium
starts a game of Ringyō against a bot, and the clock stops when the board takes a move. `--slow` holds all of Chromium's
processes to a quarter of one CPU's speed, by stopping them for three quarters of the time: a browser's own CPU
throttling does not reach its workers. Linux only.
"""

import argparse
import contextlib
import json
import os
import signal
import statistics
import tempfile
import threading
import time
from collections.abc import Iterator
from pathlib import Path

import psutil
from playwright.sync_api import Browser, Page, expect, sync_playwright

from benchmarks.browser.page import move_times
from tests.browser.harness import IMPORT_WEB, launch_settings
from tests.browser.site_page import SitePage
from tests.browser.static_host import StaticHost
from tests.site.tabs import await_cached, run_python

SLICE_SECONDS = 0.005
VISITS = 3
LATER_VISITS = 5

# Timed in the page, since Playwright looks for an element only every half second.
VISIT = """async () => {
  const painted = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  const shown = async (selector) => {
    while (!document.querySelector(selector)) await new Promise((resolve) => setTimeout(resolve, 10));
    await painted();
    return document.querySelector(selector);
  };
  const play = await shown("a[href='#/games/ringyo/new']");
  const startPage = performance.now();
  play.click();
  (await shown("form button[type=submit]")).click();
  await shown(".bar .status[data-state=yours]");
  return [startPage / 1000, performance.now() / 1000];
}"""

SEARCH = """
import json, time, zashiki

def search_seconds(name, effort):
    game = zashiki.new_game(name, players=2, seed=3)
    bot, started = zashiki.bot("expert", seed=1, effort=effort), time.perf_counter()
    while game.to_move:
        game.play(game.to_move[0], bot.choose(game.view(game.to_move[0])))
    return time.perf_counter() - started

efforts = {"ukiyo": 300_000, "ringyo": 20_000}
seconds = json.dumps({name: min(search_seconds(name, effort) for _ in range(2)) for name, effort in efforts.items()})
seconds
"""


def processes_of(browser: Browser) -> list[dict]:
    """As the browser that we started reports them."""
    return browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]


@contextlib.contextmanager
def quarter_speed(browser: Browser) -> Iterator[None]:
    """Playwright starts the browser as the leader of a process group, which holds all that it starts in turn."""
    group = next(process["id"] for process in processes_of(browser) if process["type"] == "browser")
    done = threading.Event()

    def stop_and_continue() -> None:
        while not done.wait(SLICE_SECONDS):
            os.killpg(group, signal.SIGSTOP)
            time.sleep(3 * SLICE_SECONDS)
            os.killpg(group, signal.SIGCONT)

    thread = threading.Thread(target=stop_and_continue)
    thread.start()
    try:
        yield
    finally:
        done.set()
        thread.join()


def visit(page: Page) -> tuple[float, float]:
    """Seconds until the start page shows, and until a new game of Ringyō takes a move."""
    page.goto("/", wait_until="commit")
    return page.evaluate(VISIT)


def tab_megabytes(browser: Browser) -> float:
    """As Chromium's task manager counts it: the memory that no file backs. Workers are threads of the tab's process."""
    renderers = [process["id"] for process in processes_of(browser) if process["type"] == "renderer"]
    return max(memory.rss - memory.shared for memory in (psutil.Process(pid).memory_info() for pid in renderers)) / 1e6


def peak_megabytes(page: Page) -> float:
    """Over the next 15 seconds."""
    return max(page.wait_for_timeout(500) or tab_megabytes(page.context.browser) for _ in range(30))


def in_new_tab(page: SitePage) -> SitePage:
    """Closes the page, so that the garbage of its earlier loads is not counted."""
    tab = SitePage.adopt(page.context.new_page(), page.site)
    page.close()
    tab.wait_for_timeout(3000)  # The service worker may have run in the closed tab's process.
    tab.goto("/history")
    tab.goto = lambda path, **_: tab.evaluate("(hash) => void (location.hash = hash)", path)
    return tab


def watch_experts(page: Page) -> None:
    table = page.request.post("/api/tables", data={"game": "ringyo", "seats": [{"bot": "expert"}] * 2}).json()["id"]
    page.goto(f"/tables/{table}")


@contextlib.contextmanager
def new_profile(playwright, host: StaticHost, slow: bool) -> Iterator[Page]:
    """A profile on disk, since a private one keeps its storage in memory."""
    with tempfile.TemporaryDirectory() as folder:
        settings = {**launch_settings(), "bypass_csp": True, "reduced_motion": "reduce"}
        with playwright.chromium.launch_persistent_context(folder, **settings) as context:
            context.add_init_script(IMPORT_WEB)
            context.set_default_timeout(300_000)
            expect.set_options(timeout=60_000)
            with quarter_speed(context.browser) if slow else contextlib.nullcontext():
                yield SitePage.adopt(context.pages[0], host.url)


def measure(site: Path, slow: bool) -> None:
    with StaticHost(site, megabits=20, latency=0.02, compresses=True) as host, sync_playwright() as playwright:
        first = []
        for _ in range(VISITS):
            with new_profile(playwright, host, slow) as page:
                host.sent.clear()
                first.append(visit(page))
                await_cached(page)
                downloaded = sum(size for _, size in host.sent)
        for label, seconds in zip(("start page", "first move"), zip(*first, strict=True), strict=True):
            print(f"First visit, {label}: {statistics.median(seconds):.2f} s")
        print(f"Downloaded, with all that is cached for later: {downloaded / 1e6:.1f} MB")

        with new_profile(playwright, host, slow) as page:
            visit(page)
            await_cached(page)
            later = [visit(page)[1] for _ in range(LATER_VISITS)]
            listed = ", ".join(f"{seconds:.2f}" for seconds in later)
            print(f"Later visits, first move: median {statistics.median(later):.2f} s ({listed})")
            for game in ("ukiyo", "ringyo"):
                page = in_new_tab(page)
                times = move_times(page, game)
                print(f"A move shown, {game}: median {statistics.median(times):.0f} ms, worst {max(times):.0f} ms")
                page.get_by_role("link", name="Review").click()
                print(f"Memory of the tab and its workers, in that game's review: {peak_megabytes(page):.0f} MB")
            watch_experts(page)
            print(f"The same, as two experts then play: {peak_megabytes(page):.0f} MB")

            page.goto("/history")
            native: dict = {}
            exec(SEARCH, native)
            for game, seconds in json.loads(run_python(page, SEARCH)).items():
                print(f"Expert's search, {game}: {json.loads(native['seconds'])[game] / seconds:.2f}× native")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("site", type=Path)
    parser.add_argument("--slow", action="store_true", help="at a quarter of the CPU's speed")
    measure(**vars(parser.parse_args()))
