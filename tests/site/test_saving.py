"""No move that was shown is ever lost, whatever happens to the tab, the storage or the release."""

import contextlib
import random
import sqlite3
import subprocess
import sys
from pathlib import Path

import pytest
from playwright.sync_api import Error, expect

from tests.browser.harness import PERSON, await_turn, launch_settings, moving, open_table, status
from tests.browser.ukiyo.turns import by_keyboard, by_mouse
from tests.server.process import until
from tests.site.tabs import another_tab, await_cached

ROOT = Path(__file__).parents[2]
SAMPLES = sorted(ROOT.glob("tests/service/storage/samples/schema-*.sql"))
SAMPLE_VISITOR = "3ba3f5f43b92602683c19aee62a20342"

LOG_REVISIONS = """() => {
  const stage = document.querySelector(".stage");
  new MutationObserver(() => console.log(stage.dataset.revision)).observe(stage, {attributeFilter: ["data-revision"]});
}"""
# Version 1 of what the site stores: a SQLite file in blocks of 4,096 bytes, and a header.
STORE_FILE = """(bytes) => new Promise((resolve) => {
  const opening = indexedDB.open("zashiki", 1);
  opening.onupgradeneeded = () => {
    opening.result.createObjectStore("file").put({version: 7, size: bytes.length}, "header");
    const blocks = opening.result.createObjectStore("blocks");
    for (let at = 0; at < bytes.length; at += 4096) blocks.put(new Uint8Array(bytes.slice(at, at + 4096)), at / 4096);
  };
  opening.onsuccess = () => resolve(opening.result.close());
})"""
FILL_STORAGE = """async () => {
  const opening = indexedDB.open("filler");
  opening.onupgradeneeded = () => opening.result.createObjectStore("bytes", {autoIncrement: true});
  await new Promise((resolve) => (opening.onsuccess = resolve));
  const fits = (size) => new Promise((resolve) => {
    const transaction = opening.result.transaction("bytes", "readwrite");
    transaction.objectStore("bytes").put(Uint8Array.from({length: size}, () => Math.random() * 256));
    transaction.oncomplete = transaction.onabort = ({type}) => resolve(type === "complete");
  });
  for (let size = 60_000; size > 100; size /= 2) while (await fits(size));
}"""


def revision(page):
    """It rises with each of the seat's moves."""
    expect(status(page)).not_to_be_empty()
    return int(page.locator(".stage").get_attribute("data-revision").partition("/")[2])


def test_killing_the_tab_25_times_loses_no_move_that_was_shown(page):
    chance, shown = random.Random(2), [0]
    table = open_table(page, "ukiyo")
    await_cached(page)
    page.goto("/history")
    for _ in range(25):
        tab = another_tab(page)
        tab.goto(f"/tables/{table}")
        assert revision(tab) >= shown[-1]
        if revision(tab) > 10:
            table, shown = open_table(tab, "ukiyo"), [0]
        tab.on("console", lambda message, shown=shown: shown.append(int(message.text.partition("/")[2])))
        tab.evaluate(LOG_REVISIONS)
        by_keyboard(tab, chance)
        # The kill lands before, during or after the next move's save.
        for key in ("c", "r", "Enter"):
            tab.keyboard.press(key)
        tab.wait_for_timeout(chance.choice([0, 0, 2, 5, 10, 20, 40]))
        with tab.expect_event("crash"), contextlib.suppress(Error):
            tab.context.new_cdp_session(tab).send("Page.navigate", {"url": "chrome://kill"})
        tab.close()
        assert shown[-1] > 0


def test_two_tabs_share_one_game(page):
    chance = random.Random(1)
    table = open_table(page, "ukiyo")
    other = another_tab(page)
    other.goto(f"/tables/{table}")
    assert await_turn(other)
    by_mouse(page, chance)
    expect(other.locator(".stage")).to_have_attribute("data-revision", f"0/{revision(page)}")
    by_mouse(other, chance)
    expect(page.locator(".stage")).to_have_attribute("data-revision", f"0/{revision(other)}")


def test_two_tabs_that_save_at_once_lose_nothing_and_double_nothing(page):
    tabs = [page, another_tab(page)]
    for tab in tabs:
        tab.goto("/history")
        tab.request.get("/api/tables")
    for tab in tabs:
        tab.evaluate("""async () => {
          const {post} = await importWeb("shell/api.js");
          window.made = (async () => {
            const ids = [];
            while (ids.length < 20) {
              await post("tables", {game: "ukiyo", seats: [{}]}).then(({id}) => ids.push(id), (refusal) => {
                if (!refusal.message.startsWith("Another tab")) throw refusal;
              });
            }
            return ids;
          })();
        }""")
    made = [table for tab in tabs for table in tab.evaluate("made")]
    for tab in tabs:
        assert sorted(table["id"] for table in tab.request.get("/api/tables").json()["tables"]) == sorted(made)


def test_full_storage_refuses_the_move_and_says_why(page, host):
    session, origin = page.context.new_cdp_session(page), {"origin": host.url.removesuffix("/games/zashiki/")}
    session.send("Storage.overrideQuotaForOrigin", origin | {"quotaSize": 30_000_000})
    open_table(page, "ukiyo")
    await_cached(page)
    by_keyboard(page, random.Random(1))
    before = revision(page)
    page.evaluate(FILL_STORAGE)
    for key in ("c", "r", "Enter"):
        page.keyboard.press(key)
    expect(page.get_by_text("no storage left").first).to_be_visible()
    assert revision(page) == before
    session.send("Storage.overrideQuotaForOrigin", origin)
    with moving(page):
        page.keyboard.press("Enter")
    page.reload()
    assert revision(page) == before + 1


def test_blocked_storage_is_explained(browser, host, tmp_path):
    (tmp_path / "Default").mkdir()
    (tmp_path / "Default" / "Preferences").write_text('{"profile": {"default_content_setting_values": {"cookies": 2}}}')
    with browser.browser_type.launch_persistent_context(tmp_path, **launch_settings()) as context:
        page = context.new_page()
        page.goto(host.url)
        expect(page.get_by_role("alert").first).to_contain_text("not letting Zashiki store your games")


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda path: path.stem)
def test_a_stored_sample_is_upgraded_and_plays_on(page, host, sample):
    with contextlib.closing(sqlite3.connect(":memory:")) as database:
        database.executescript(sample.read_text(encoding="utf-8").replace(SAMPLE_VISITOR, "browser"))
        stored = database.serialize()
    page.evaluate("(url) => void (location.href = url)", f"{host.url}offline.js")
    page.wait_for_url("**/offline.js")
    page.evaluate(STORE_FILE, list(stored))
    page.goto("/tables/0123456789abcdef")
    assert await_turn(page)
    by_mouse(page, random.Random(1))
    assert await_turn(page)
    after = revision(page)
    page.reload()
    assert revision(page) == after
    page.problems[:] = [problem for problem in page.problems if "favicon" not in problem]


def test_a_new_release_takes_over_under_a_game_in_progress(page, host, tmp_path):
    def releases(tab):
        urls = tab.evaluate("performance.getEntriesByType('resource').map((entry) => entry.name)")
        return {url.split("/releases/")[1].partition("/")[0] for url in urls if "/releases/" in url}

    server = "https://games.example.org/?a=1&b='2'"
    subprocess.run([sys.executable, ROOT / "build-site", tmp_path, "--server", server], check=True)
    chance = random.Random(1)
    table = open_table(page, "ukiyo", [PERSON])
    await_cached(page)
    by_mouse(page, chance)
    (old,) = releases(page)

    host.folder, host.sent[:] = tmp_path, []
    page.evaluate("""() => new Promise(async (resolve) => {
      navigator.serviceWorker.oncontrollerchange = () => resolve();
      (await navigator.serviceWorker.ready).update();
    })""")
    assert not [path for path, _ in host.sent if path.startswith("engine/")], "What is unchanged is not fetched again."
    host.down = True
    newer = another_tab(page)
    newer.goto("/games/ukiyo/new")
    newer.get_by_text("Online with friends").click()
    expect(newer.get_by_role("link", name="games.example.org")).to_have_attribute("href", server)

    # The old tab goes on with its own files, even ones that it had not loaded.
    by_mouse(page, chance)
    played = revision(page)
    page.get_by_role("button", name="Rules", exact=True).click()
    expect(page.get_by_role("dialog")).to_be_visible()
    assert releases(page) == {old}

    page.reload()
    assert (revision(page), page.url.endswith(table)) == (played, True)
    assert releases(page) == releases(newer) != {old}
    page.reload()
    until(lambda: len(page.evaluate("caches.keys()")) == 1)
    assert not [name for name in page.evaluate("caches.keys()") if old in name]
