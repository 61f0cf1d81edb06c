"""Taking everything from one browser to another."""

import json

import pytest
from playwright.sync_api import expect

import zashiki
from tests.browser.harness import assert_accessible, await_turn, moving, open_table
from tests.browser.shell.acts import follow, place_a_card, press
from tests.browser.ukiyo.player import control, placed

REMEMBER = "async ([key, value]) => (await importWeb('shell/memory.js')).remember(key, value)"


def panel(page):
    return page.get_by_role("region", name="Take everything with you")


def bring_in(page, content):
    with page.expect_file_chooser() as chooser:
        press(page, "Bring in a file")
    chooser.value.set_files({"name": "mine.jsonl", "mimeType": "application/octet-stream", "buffer": content})


@pytest.mark.slow
def test_a_new_visitor_carries_on_from_another_browsers_file(visit):
    old, new = visit(), visit("phone")
    draft = zashiki.new_game("ukiyo").record()["pack"] | {"name": "Boxed"}
    pack = old.request.post("/api/packs", data={"draft": draft}).json()["id"]
    old.goto("/games/ukiyo/tutorial/solo")
    press(old, "Next")
    with moving(old):
        control(old, "Place").click()
    expect(old.get_by_role("heading", name="The floating square")).to_be_visible()
    open_table(old, "ukiyo", options={"challenge": 3})
    await_turn(old)
    place_a_card(old)
    conflicting = {"revision": 0, "text": json.dumps(draft | {"name": "Unsaved"}), "sent": []}
    old.evaluate(REMEMBER, [f"draft.{pack}.1", conflicting])
    old.evaluate(REMEMBER, [f"beside.{pack}", {"options": {"tasks": [1, 2]}, "moves": [], "turned_up": None}])
    old.evaluate(REMEMBER, ["seated", ["stays-here"]])
    follow(old, "Zashiki")
    follow(old, "History")
    with old.expect_download() as download:
        press(old, "Save everything")
    expect(panel(old)).to_contain_text("with 2 games, 1 pack and this browser’s progress")
    expect(panel(old)).to_contain_text("Changes to a pack that could not be saved")
    content = download.value.path().read_bytes()
    assert b"stays-here" not in content

    new.goto("/history")
    bring_in(new, json.dumps(draft).encode())
    expect(panel(new)).to_contain_text("not a file made by")
    bring_in(new, content)
    expect(panel(new)).to_contain_text("Added 2 games, 1 pack")
    bring_in(new, content.replace(b'"origin":"dealt"', b'"origin":"lost"'))
    expect(panel(new)).to_contain_text("Nothing new was added.Already here: 1 game and 1 pack.")
    expect(new.get_by_role("list", name="Left out")).to_contain_text("a game, is damaged")
    assert_accessible(new)

    follow(new, "Zashiki")
    follow(new, "Challenge 3")
    expect(placed(new)).to_have_count(1)
    new.go_back()
    expect(new.get_by_role("link", name="Keep learning")).to_be_visible()
    follow(new, "Next lesson")
    expect(new.get_by_role("heading", name="The floating square")).to_be_visible()
    expect(placed(new)).to_have_count(1)
    new.go_back()
    follow(new, "Beside a table")
    expect(new.get_by_text("Last time with Boxed")).to_be_visible()
