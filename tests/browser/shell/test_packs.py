"""Choosing among the built-in packs."""

import json

import pytest
from playwright.sync_api import expect

import zashiki
from tests.browser.editor.acts import add_pack, stored
from tests.browser.harness import assert_accessible, score_sheet, status
from tests.browser.shell.acts import follow, press
from zashiki.games import built_in

STANDARD = "Zashiki standard"
TABLE = built_in.entries("ukiyo")[0]


def chosen(page):
    return page.get_by_label("Pack").locator("option:checked")


def players(page, count):
    page.get_by_role("radio", name=count, exact=True).check()


def described(page):
    expect(status(page)).not_to_be_empty()
    return page.request.get(f"/api/tables/{page.url.split('/')[-1]}").json()


@pytest.mark.slow
def test_the_best_pack_is_offered_until_the_player_chooses_and_each_has_its_ladder(phone):
    phone.goto("/games/ukiyo/new")
    expect(chosen(phone)).to_have_text(TABLE.title)
    for entry in built_in.entries("ukiyo"):
        expect(phone.get_by_text(entry.listed.about)).to_be_visible()
    assert_accessible(phone)
    players(phone, "Solo")
    expect(chosen(phone)).to_have_text(STANDARD)
    players(phone, "2")
    press(phone, "Start the game")
    assert described(phone)["built_in"] == TABLE.name

    phone.goto("/games/ukiyo/new")
    phone.get_by_label("Pack").select_option(label=STANDARD)
    players(phone, "3")
    expect(chosen(phone)).to_have_text(STANDARD)

    phone.goto("/games/ukiyo/challenges")
    phone.get_by_label("Pack").select_option(label=TABLE.title)
    expect(phone.get_by_text(TABLE.listed.about)).to_be_visible()
    press(phone, "Play challenge 1")
    assert described(phone)["built_in"] == TABLE.name
    phone.goto("/games/ukiyo/challenges")
    expect(phone.get_by_role("button", name="Carry on with challenge 1")).to_be_visible()
    phone.goto("/games/ukiyo/new")
    expect(chosen(phone)).to_have_text(STANDARD)
    phone.goto("/games/ukiyo/beside")
    expect(chosen(phone)).to_have_text(TABLE.title)
    phone.get_by_label("Pack").select_option(label=STANDARD)
    expect(phone.get_by_text(built_in.required("ukiyo").listed.about)).to_be_visible()
    phone.goto("/games/ukiyo/challenges")
    expect(phone.get_by_role("button", name="Play challenge 1")).to_be_visible()
    phone.goto("/")
    expect(phone.locator(".in-progress li", has_text=TABLE.title)).to_have_count(2)


@pytest.mark.slow
def test_a_choice_that_the_first_release_stored_still_holds(page):
    for choice, name in ((add_pack(page, name="Box"), "Box"), (None, STANDARD)):
        page.goto("/")
        page.evaluate("(text) => localStorage.setItem('zashiki.1.pack.ukiyo', text)", json.dumps(choice))
        follow(page, "Play Ukiyo")
        expect(chosen(page)).to_have_text(name)


@pytest.mark.slow
def test_a_built_in_pack_is_copied_whole_and_playing_again_deals_from_all_of_it(page):
    entry = built_in.entries("ringyo")[0]
    page.goto("/packs")
    press(page, f"Print {entry.title}")
    expect(page.get_by_text(f"Everything in “{entry.title}”")).to_be_visible()
    page.keyboard.press("Escape")
    press(page, f"Copy {entry.title}")
    draft = stored(page)["draft"]
    assert zashiki.load_pack(draft | {"name": entry.title}) == entry.pack

    game = zashiki.new_game("ringyo", pack=draft, seed=1)
    bot = zashiki.bot("random", seed=1)
    while game.to_move:
        game.play(0, bot.choose(game.view(0)))
    page.goto(f"/tables/{page.request.post('/api/records', data=game.record()).json()['id']}")
    expect(score_sheet(page)).to_be_visible()
    finished = page.url
    press(page, "Play again")
    page.wait_for_url(lambda url: url != finished)
    again = page.request.get(f"/api/games/ringyo?like={described(page)['id']}").json()["pack"]
    assert zashiki.load_pack(again) == game.pack
