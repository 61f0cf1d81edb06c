"""One visit is enough: after it, all but printing works with no connection."""

import pytest
from playwright.sync_api import expect

from tests.browser.editor.acts import standard
from tests.browser.harness import CASUAL, PERSON, assert_accessible, await_turn, open_table, score_sheet
from tests.browser.ringyo.player import Player
from tests.browser.ukiyo.turns import by_mouse, play_out
from tests.site.tabs import await_cached


@pytest.fixture
def offline(page, host):
    page.goto("/")
    await_cached(page)
    host.down = True
    page.goto("/")
    return page


def test_a_whole_game_of_each_and_its_review(offline):
    offline.get_by_role("link", name="Play Ukiyo").click()
    offline.get_by_role("radio", name="One game").check()
    offline.get_by_role("button", name="Start the game").click()
    assert play_out(offline, by_mouse) > 3
    score_sheet(offline).get_by_role("link", name="Review").click()
    expect(offline.get_by_role("progressbar")).to_have_count(0)
    expect(offline.locator(".graph")).to_be_visible()

    open_table(offline, "ringyo", [PERSON, CASUAL])
    Player(offline).play_to_the_end()
    offline.goto("/history")
    expect(offline.get_by_role("link", name="Review")).to_have_count(2)


def test_screens_that_were_never_opened(offline):
    for link, sign in [
        ("Daily Ukiyo", offline.get_by_role("button", name="Play today")),
        ("Challenges", offline.get_by_role("heading", name="Challenges")),
        ("Beside a table", offline.get_by_role("heading", name="Beside a table")),
        ("Your packs", offline.get_by_role("heading", name="Your packs")),
    ]:
        offline.get_by_role("link", name=link).click()
        expect(sign).to_be_visible()
        offline.go_back()
    offline.get_by_role("link", name="Learn").last.click()
    offline.locator(".chapters").get_by_role("link").first.click()
    assert await_turn(offline)
    offline.reload()
    assert await_turn(offline)


def test_printing_is_fetched_when_it_is_first_used(offline, host):
    pack = offline.request.post("/api/packs", data={"draft": standard("ukiyo")}).json()["id"]
    assert "Connect to the internet" in offline.request.get(f"/api/packs/{pack}/pdf").json()["message"]
    assert not [path for path, _ in host.sent if "printing" in path]
    host.down = False
    assert offline.request.get(f"/api/packs/{pack}/pdf").text().startswith("%PDF")
    host.down = True
    offline.reload()
    assert offline.request.get(f"/api/packs/{pack}/pdf").text().startswith("%PDF")
    offline.problems.clear()  # The browser logs the download that failed.


def test_it_can_be_installed(page, host):
    page.goto("/")
    await_cached(page)
    assert_accessible(page)
    session = page.context.new_cdp_session(page)
    errors = session.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert [error for error in errors if error["errorId"] != "in-incognito"] == []
    manifest = session.send("Page.getAppManifest")["manifest"]
    assert (manifest["startUrl"], manifest["scope"]) == (host.url, host.url)


def test_the_start_page_does_not_wait_for_the_engine_and_a_failed_download_is_explained(browser, host, page):
    host.missing = "engine/"
    page.goto("/")
    expect(page.get_by_role("alert").first).to_contain_text("could not be downloaded")
    host.missing = None
    page.get_by_role("button", name="Reload").click()
    expect(page.get_by_role("link", name="Play Ukiyo")).to_be_visible()
    expect(page.get_by_role("progressbar")).to_be_visible()
    expect(page.get_by_role("progressbar")).to_have_count(0)
    assert page.request.get("/api/tables").json()["tables"] == []
    page.problems.clear()  # The browser logs the download that failed.


def test_online_tables_are_said_to_need_a_server(page):
    page.goto("/games/ukiyo/new")
    page.get_by_text("Online with friends").click()
    expect(page.get_by_text("Online tables need a server")).to_be_visible()
    expect(page.get_by_role("button", name="Open the table")).to_have_count(0)
    setup = {"game": "ukiyo", "seats": [PERSON, PERSON], "shared": {"hints": False}}
    assert "need a server" in page.request.post("/api/tables", data=setup).json()["message"]
