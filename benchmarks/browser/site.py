"""The static site's speed and size: `python -m benchmarks.browser.site FOLDER`. Run ./build-site first.

A static host on loopback serves it at 20 Mbit/s with 20 ms of latency, gzipping text as GitHub Pages does. Chromium
follows a link to a new solo game, and the clock stops when the board takes a move. `--slow` holds all of Chromium's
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
from playwright.sync_api import Browser, Page, sync_playwright

from benchmarks.browser.page import move_times
from tests.browser.harness import IMPORT_WEB, await_turn, launch_settings
from tests.browser.site_page import SitePage
from tests.browser.static_host import StaticHost
from tests.site.tabs import await_cached, run_python

SLICE_SECONDS = 0.005
VISITS = 3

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
    started = time.perf_counter()
    page.goto("/")
    link = page.get_by_role("link", name="Play Ringyō")
    link.wait_for()
    shown = time.perf_counter() - started
    link.click()
    page.get_by_role("button", name="Start the game").click()
    await_turn(page)
    return shown, time.perf_counter() - started


def tab_megabytes(browser: Browser) -> float:
    """Workers are threads of the tab's process. Pages that it shares with other processes count in proportion."""
    renderers = [process["id"] for process in processes_of(browser) if process["type"] == "renderer"]
    return max(psutil.Process(pid).memory_full_info().pss for pid in renderers) / 1e6


@contextlib.contextmanager
def new_profile(playwright, host: StaticHost, slow: bool) -> Iterator[Page]:
    """A profile on disk, since a private one keeps its storage in memory."""
    with tempfile.TemporaryDirectory() as folder:
        settings = {**launch_settings(), "bypass_csp": True, "reduced_motion": "reduce"}
        with playwright.chromium.launch_persistent_context(folder, **settings) as context:
            context.add_init_script(IMPORT_WEB)
            context.set_default_timeout(300_000)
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
            print(f"Later visit, first move: {statistics.median(visit(page)[1] for _ in range(VISITS)):.2f} s")
            for game in ("ukiyo", "ringyo"):
                times = move_times(page, game)
                print(f"A move shown, {game}: median {statistics.median(times):.0f} ms, worst {max(times):.0f} ms")

            # The most at once: a bot's worker, and a review's.
            page.get_by_role("link", name="Review").click()
            page.evaluate("(address) => void (location.hash = address)", _expert_table(page))
            peak = max(page.wait_for_timeout(250) or tab_megabytes(page.context.browser) for _ in range(40))
            print(f"Memory of the tab and its workers, at most: {peak:.0f} MB")

            page.goto("/history")
            native: dict = {}
            exec(SEARCH, native)
            for game, seconds in json.loads(run_python(page, SEARCH)).items():
                print(f"Expert's search, {game}: {json.loads(native['seconds'])[game] / seconds:.2f}× native")


def _expert_table(page: Page) -> str:
    setup = {"game": "ringyo", "seats": [{"bot": "expert"}] * 2}
    return f"/tables/{page.request.post('/api/tables', data=setup).json()['id']}"


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("site", type=Path)
    parser.add_argument("--slow", action="store_true", help="at a quarter of the CPU's speed")
    measure(**vars(parser.parse_args()))
