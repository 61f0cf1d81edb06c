"""Each chapter, played by pointing at what it marks, with what its lessons claim checked against the board."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.fit import assert_unobstructed
from tests.browser.harness import assert_accessible, open_table
from tests.browser.ringyo.player import Player

# By chapter, each lesson: its title, the controls to press with a comma after each move, and what is so as it begins.
# A claim is a control's key and part of what it says. The last entry is the chapter's summary.
CHAPTERS = {
    "trees": [
        ("Your mountain", "", {}),
        ("Plant", "area C2", {"area C2": "empty sugi", "worker yellow": ": 2"}),
        ("Grow", "area C1", {"area C2": "sugi, 1 tall", "area C1": "matsu, 2 tall"}),
        ("Cut", "area B2", {"area C1": "3 tall", "area B2": "sugi, 3 tall"}),
        ("Once in each area", "area B1", {"sawmill": "sugi log of length 3", "area B1": "empty hinoki"}),
        ("Let it rain", "done", {"worker yellow": ": 0"}),
        ("Trees: done", None, {"area C2": "sugi, 3 tall", "worker yellow": ": 2"}),
    ],
    "rice": [
        ("Four kinds of worker", "", {}),
        ("Make a paddy", "area B2", {"worker artisan": ": 1", "worker yellow": ": 1"}),
        ("Harvest", "area C3", {"area B2": "paddy", "hire": "Rice: 0"}),
        ("A second pair of hands", "area B2, area B1", {"hire": "Rice: 1", "area C3": "paddy"}),
        ("Hire", "hire", {"hire": "Rice: 2"}),
        ("The villager", "area B1", {"hire": "Rice: 0", "worker villager": ": 1"}),
        ("Rain feeds paddies", "done", {"area B1": "hinoki, 2 tall"}),
        ("Rice and workers: done", None, {"hire": "Rice: 6", "worker artisan": ": 0", "worker yellow": ": 1"}),
    ],
    "building": [
        ("Structures", "", {"structure 3": "Locked"}),
        ("The sawmill", "sawmill > saw split S1+S2", {"sawmill": "sugi log of length 3"}),
        ("Build a fortress", "area D2", {"hire": "Rice: 3"}),
        ("Join, and build a farm", "area D3", {"area D2": "fortress", "hire": "Rice: 3"}),
        ("A bonus", "", {"bonus 1": "Earned", "hire": "Rice: 2", "worker yellow": ": 1"}),
        ("Harvest the farm", "area D3", {"area D3": "farm"}),
        ("Building: done", None, {"hire": "Rice: 4", "structure 1": "4 HP", "structure 2": "4 HP"}),
    ],
    "expanding": [
        ("Muster", "area D2", {"expand": "Military: 1"}),
        ("Expand", "expand", {"expand": "Military: 3"}),
        ("Add the land", "area D1", {"expand": "Military: 0"}),
        ("A new junction", "area C1, area D1", {"area D1": "empty sugi"}),
        ("New land: done", None, {"area D1": "sugi, 1 tall"}),
    ],
    "forestry": [
        ("The forestry track", "", {}),
        ("Study", "area C2", {"research": ": 0"}),
        ("Exactly that tall", "area C1", {"research": ": 1", "area C2": "1 tall", "area C1": "3 tall"}),
        ("Study again", "area C1", {"area C1": "4 tall"}),
        ("Trees that score", "", {"worker green": ": 1", "step 2": "3 or more tall then scores 1 HP"}),
        ("Forestry: done", None, {}),
    ],
    "floods": [
        ("The weather", "", {}),
        ("Floods slide", "", {"area C1": "% flood risk"}),
        ("Foresee", "foresee 1", {"research": ": 1"}),
        ("Stop the slide", "area B1", {"foresee 1": "flood on the forecast", "area C1": "100% flood risk"}),
        ("Keep land dry", "area C2", {"area B1": "paddy"}),
        ("Watch the water", "done", {"area D3": "100% flood risk"}),
        (
            "Floods: done",
            None,
            {"area D3": "a flood", "area B2": "a flood", "area C2": "sugi, 1", "area C1": "matsu, 4"},
        ),
    ],
    "bidding": [
        ("A rival", "", {}),
        ("Edo", "", {}),
        ("Bid", "diplomat 5", {"gift 1": "samurai"}),
        ("Take a gift", "gift 1", {}),
        ("The order holds", "", {"worker yellow": ": 3", "gift 2": "taken by Tanuki"}),
        ("Bidding: done", None, {}),
    ],
    "demands": [
        ("The shogun’s demands", "", {}),
        ("Everyone works at once", "area C2, area C1", {}),
        (
            "Know your rival",
            "",
            {
                "seat 1": "0 rice, a matsu log 1 long and a sugi log 2 long",
                "demand 1": "Spots: 7. Tanuki can afford it.",
                "demand 5": "Spots: 6. Tanuki can afford it.",
            },
        ),
        ("On to the demands", "done", {}),
        ("Win the race", "demand 1", {"demand 1": "Tanuki can afford it"}),
        ("One claim a turn", "demand 3", {"demand 5": "6 taken by Tanuki", "demand 3": "Spots: 10.  Available"}),
        ("Drop out", "done", {"sawmill": "Logs: none"}),
        ("The race for demands: done", None, {"seat 0": "17 honor", "seat 1": "6 honor"}),
    ],
    "scoring": [
        ("Favors", "", {"favor 1": "1/2", "favor 2": "met", "favor 3": "met", "favor 4": "2/7"}),
        ("Is the lead safe?", "", {"seat 0": "16 honor", "seat 1": "7 honor points without favors"}),
        ("Meet a favor", "area B2", {}),
        ("The last weather", "done", {"favor 1": "met"}),
        ("The last demands", "done", {"sawmill": "Logs: hinoki log of length 2. Split"}),
        ("The final count", "", {"seat 0": "20 honor", "seat 1": "18 honor"}),
        ("Favors and scoring: done", None, {}),
    ],
    "solo": [
        ("Timber is honor", "", {"score": "target to beat is now 162"}),
        ("Send a diplomat", "diplomat 3", {}),
        ("Take a gift", "gift 2", {}),
        ("Grow a tree", "area B2", {}),
        ("Tame a flood", "area B1", {"area C1": "% flood risk"}),
        ("Cut it down", "area B2", {}),
        ("Study", "area C2", {"sawmill": "sugi log of length 3"}),
        ("Build", "area D2", {}),
        ("Save what you can", "area D3", {"area D3": "% flood risk"}),
        ("Fulfil a demand", "demand 1", {}),
        ("Reach a corner", "demand 5", {}),
        ("Score the goal", "goal 1", {}),
        ("Meet the weather", "done", {}),
        ("The target", "", {"area D3": "a flood", "score": "target to beat is now 142"}),
        ("A round alone: done", None, {}),
    ],
}

# The controls that look as if they would play something, though the lesson does not advise it.
UNADVISED = """.ringyo-card.ready:not(.advised, .study), [data-key=done]:not(.advised), [data-key=confirm],
  .ringyo-move-bar .undo, .bar [data-key=Undo], .bar [data-key=Result]"""


def dock(page):
    return page.get_by_role("complementary", name="Tutorial")


def take_lesson(page, title, presses, claims):
    player = Player(page, "touch")
    expect(dock(page).get_by_role("heading")).to_have_text(title)
    for key, words in claims.items():
        expect(page.locator(f'.board-root [data-key="{key}"]:is(button, [role=button])').last).to_contain_text(words)
    expect(page.locator(UNADVISED)).to_have_count(0)
    if presses == "":
        dock(page).get_by_role("button", name="Next", exact=True).tap()
    for move in presses.split(", ") if presses else ():
        expect(page.locator(".advised:visible, .advice .step").first).to_be_in_viewport()
        keys = move.split(" > ")
        player.play(*keys, *([] if move.startswith(("done", "saw")) else ["confirm"]))


@pytest.mark.slow
@pytest.mark.parametrize("chapter", CHAPTERS)
def test_a_chapter_does_what_it_says(phone, chapter):
    phone.goto(f"/games/ringyo/tutorial/{chapter}")
    for lesson in CHAPTERS[chapter]:
        take_lesson(phone, *lesson)


def test_panels_come_in_when_needed_and_a_wrong_move_has_no_confirm(page):
    panels = page.locator(".ringyo-pane, .ringyo-stores, .ringyo-seats, .ringyo-picks")
    page.goto("/games/ringyo/tutorial/trees")
    expect(dock(page)).to_contain_text("Your mountain")
    expect(panels).to_have_count(0)
    dock(page).get_by_role("button", name="Next").click()
    expect(panels).to_have_count(1)
    player = Player(page).press("area B2")
    expect(player.move_bar).to_contain_text("For this lesson: Place a yellow samurai between B1, C1 and C2 and plant")
    expect(player.find("confirm")).to_have_count(0)


@pytest.mark.slow
def test_the_list_counts_old_progress_and_a_rival_plays_on_after_a_reload(phone):
    phone.goto("/")
    phone.evaluate("localStorage['zashiki.1.tutorial.ringyo'] = JSON.stringify({playedOut: 'gone'})")
    phone.goto("/games/ringyo/tutorial")
    expect(phone.get_by_role("listitem").locator("strong")).to_have_count(len(CHAPTERS))
    expect(phone.get_by_role("link", name=re.compile("A round alone.*Done"))).to_be_visible()
    assert_accessible(phone)
    assert_unobstructed(phone)
    phone.get_by_role("link", name="Bidding").tap()
    for number, lesson in enumerate(CHAPTERS["bidding"]):
        take_lesson(phone, *lesson)
        if number == 2:
            phone.reload()
    dock(phone).get_by_role("button", name="Next chapter").tap()
    expect(dock(phone)).to_contain_text("The shogun’s demands")
    assert_accessible(phone)
    phone.goto("/games/ringyo/tutorial")
    expect(phone.get_by_text("2 of 10 chapters done")).to_be_visible()
    expect(phone.get_by_role("link", name=re.compile("Bidding.*Done"))).to_be_visible()


def test_a_tutorial_begun_before_there_were_chapters_goes_on_and_can_start_again(page):
    page.goto("/")
    setup = page.evaluate("importWeb('ringyo/tutorial/pack.js').then(({pack, deal}) => ({pack, deal}))")
    table = open_table(page, "ringyo", **setup, moves=[[0, "diplomat 3"]])
    place = {"table": table, "lesson": 2, "done": False}
    page.evaluate("(place) => localStorage['zashiki.1.tutorial.ringyo'] = JSON.stringify(place)", place)
    page.goto("/games/ringyo/tutorial")
    page.get_by_role("link", name="Go on").click()
    expect(dock(page)).to_contain_text("Take a gift")
    dock(page).get_by_role("button", name="Do it for me").click()
    page.locator("dialog.question .primary").click()
    expect(dock(page)).to_contain_text("Grow a tree")
    dock(page).get_by_role("button", name="Start again").click()
    expect(dock(page)).to_contain_text("1 of 14")
    assert page.request.get(f"/api/tables/{table}").status == 404
