"""Chromium against a real server, for every browser test."""

import json
import os
import shutil
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"
PATIENCE_MS = 60_000  # only a failing test waits this long, so it can allow for a busy machine
LAN_NAME = "zashiki.test"
"""Chromium resolves this to 127.0.0.1, but does not treat it as a secure local address."""
DEVICES = {
    "desktop": {"viewport": {"width": 1440, "height": 900}},
    "phone": {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True},
}
FEATURES_OFF = (
    # The browser's own toolbar, whose parts would each start a renderer for every visitor.
    *("InitialWebUI", "PreloadTopChromeWebUI", "WebUIReloadButton"),
    *("WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "WebUIOmniboxFullPopup"),
    # This list replaces Playwright's, so it too must keep the browser off the network and its pages predictable.
    *("AimEnabled", "LensOverlay", "MediaRouter", "NetworkTimeServiceQuerying", "OptimizationHints"),
    *("HttpsUpgrades", "HttpsFirstBalancedModeAutoEnable", "PreconnectToSearch", "ThirdPartyStoragePartitioning"),
    *("AvoidUnnecessaryBeforeUnloadCheckSync", "AvoidCorsURLLoaderRestartOnRedirect", "DestroyProfileOnBrowserClose"),
    *("PaintHolding", "SuppressFullscreenFromUnfocusedView"),
)

# Sprites are hidden symbols. The "region" rule visits every element, and what it finds is never serious.
AUDIT = """async () => {
  const options = {resultTypes: ["violations"], rules: {region: {enabled: false}}, preload: false};
  return (await axe.run({exclude: [".sprite"]}, options)).violations;
}"""

# `importWeb("shell/dom.js")` gives one of the page's own modules, wherever its host keeps them.
IMPORT_WEB = """window.importWeb = (path) => import(new URL(path, document.querySelector("link[rel=icon]").href));"""

PERSON = {}
CASUAL = {"bot": "casual"}


def launch_settings():
    path = os.environ.get("ZASHIKI_CHROMIUM") or shutil.which("chromium")
    assert path, "Chromium is not on PATH. ./check installs it, or says how to."
    flags = [
        "--disable-gpu",
        "--disable-quic",
        f"--disable-features={','.join(FEATURES_OFF)}",
        "--no-proxy-server",
        f"--host-resolver-rules=MAP {LAN_NAME} 127.0.0.1",
    ]
    return {"executable_path": path, "args": flags}


@contextmanager
def chromium():
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(**launch_settings())
        yield browser
        browser.close()


def new_visitor(browser, url, device="desktop", *, scheme="light", motion=False, pause=0, **context):
    """A page with its own cookies. `page.problems` gathers script errors, missing files and requests to other hosts.

    Without `motion` it asks for reduced motion. `pause` is the milliseconds between bots' turns.
    """
    settings = {"name": "zashiki.1.settings", "value": json.dumps({"pause": pause})}
    page = browser.new_context(
        **DEVICES[device] | context,
        base_url=url,
        color_scheme=scheme,
        reduced_motion="no-preference" if motion else "reduce",
        storage_state={"origins": [{"origin": url, "localStorage": [settings]}]},
    ).new_page()
    page.context.add_init_script(IMPORT_WEB)
    page.set_default_timeout(PATIENCE_MS)
    page.problems = problems = []

    def on_console(message):
        # The browser fetches the tab's icon when it likes, which may be while a test has stopped the server.
        if message.location["url"].endswith("/icon.svg") and "net::ERR_" in message.text:
            return
        # The browser logs every refused request, and a test may well want one.
        if message.type == "error" and "/api/" not in message.location["url"] + message.text:
            problems.append(f"{message.text} ({message.location['url']})")

    page.on("console", on_console)
    page.on("pageerror", lambda error: problems.append(error.stack or error.message))
    page.on("request", lambda request: request.url.startswith((url, "data:")) or problems.append(request.url))
    return page


class Cable:
    """A page's connection to its table, which can be cut. Make it before the table is opened."""

    def __init__(self, page):
        self._page, self._sockets, self._is_cut = page, [], False
        page.route_web_socket("**/socket", self._connect)

    def _connect(self, socket):
        self._sockets.append(socket)
        if not self._is_cut:
            socket.connect_to_server()

    def _close_all(self):
        while self._sockets:
            self._sockets.pop().close()

    def cut(self):
        self._is_cut = True
        self._close_all()
        expect(self._page.get_by_role("alert")).to_contain_text("reconnecting")

    def mend(self):
        self._is_cut = False
        self._close_all()


def open_table(page, game, seats=(PERSON,), **setup):
    """Makes a table (`setup` may have options, deal, pack and moves), opens it, and returns its id."""
    response = page.request.post("/api/tables", data={"game": game, "seats": list(seats), **setup})
    assert response.ok, response.text()
    table = response.json()["id"]
    page.goto(f"/tables/{table}")
    expect(status(page)).not_to_be_empty()
    return table


def status(page):
    """The line in the bar. Its `data-state` is "yours", "waiting" or "over"."""
    return page.locator(".bar .status")


def await_turn(page):
    """Waits until the player may move (True) or the game is over (False)."""
    ready = page.locator(".bar .status:is([data-state=yours], [data-state=over])")
    return ready.get_attribute("data-state") == "yours"


@contextmanager
def moving(page):
    """Wrap the press that sends a move or an undo in this, to wait until the board shows it."""
    stage = page.locator(".stage")
    revision = stage.get_attribute("data-revision")
    yield
    expect(stage).not_to_have_attribute("data-revision", revision)


def score_sheet(page):
    return page.get_by_role("dialog", name="Score sheet")


def announcements(page):
    """The last few things that were said to screen readers."""
    return page.get_by_role("log", name="Announcements")


def assert_accessible(page):
    """axe finds nothing serious, and the page does not scroll sideways."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text(encoding="utf-8"))
    violations = page.evaluate(AUDIT)
    serious = [
        f"{violation['id']}: {node['html'][:200]}\n{node['failureSummary']}"
        for violation in violations
        if violation["impact"] in ("serious", "critical")
        for node in violation["nodes"]
    ]
    assert not serious, "\n\n".join(serious)
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]
