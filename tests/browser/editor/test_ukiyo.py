"""Entering a box of Ukiyo, and playing it on the screen and beside a real table."""

import pytest
from playwright.sync_api import expect

from tests.browser.editor.acts import add_pack, button, control, open_pack, press, stored
from tests.browser.harness import assert_accessible, status


def line(symbol, length, direction="any", times=1):
    return {"kind": "line", "symbol": symbol, "length": length, "direction": direction, "times": times}


def shape(*rows, mirror=True, times=1):
    return {"kind": "shape", "rows": list(rows), "mirror": mirror, "times": times}


TYPED = {
    "f": {"kind": "full"},
    "la5d": line("acorn", 5, "diagonal"),
    "p.b/bbb/./s": shape(".B.", "BBB", "...", "S.."),
    "gs12": {"kind": "group", "symbol": "sakura", "size": 12, "times": 1},
    "nb<4": {"kind": "count", "symbol": "butterfly", "at_most": 4},
    "mbs": {"kind": "more", "symbol": "butterfly", "than": "sakura"},
    "n?@4": {"kind": "count", "symbol": "any", "at_least": 4, "place": "corners"},
    "p?.?": shape("X.X"),
    "xs!": {"kind": "not", "task": {"kind": "apart", "symbol": "sakura"}},
}


@pytest.mark.slow
def test_a_box_is_typed_in_card_after_card(page):
    page.goto("/")
    page.get_by_role("link", name="Your packs").click()
    button(page, "New pack for Ukiyo").click()
    button(page, "Blank all cards").click()
    button(page, "Blank them").click()
    expect(page.get_by_role("region", name="Card 1")).to_contain_text("needs")
    faces = ["csabcs"[turn:] + "csabcs"[:turn] for turn in range(len(TYPED))]
    for face, keys in zip(faces, TYPED, strict=True):
        page.keyboard.type(f"{face}{keys}")
        control(page, "next").press("Enter") if keys.endswith("!") else page.keyboard.press("Enter")
    cards = stored(page)["draft"]["cards"][: len(TYPED)]
    assert [card["task"] for card in cards] == list(TYPED.values())
    assert ["".join(card["face"]).lower() for card in cards] == faces
    button(page, "Play").click()
    expect(page.get_by_role("dialog", name="14 problems")).to_be_visible()
    page.get_by_role("button", name="Card 12, face: needs all six symbols").click()
    expect(page.get_by_role("region", name="Card 12")).to_be_visible()
    assert_accessible(page)


def test_a_sum_with_a_margin_in_a_place_is_entered_and_played_in_its_own_words(phone):
    open_pack(phone, challenges=[{"tier": "Easy", "tasks": [1]}])
    task = "cards.0.task"
    press(phone, f"{task}.kind=more", f"{task}.than=any", f"{task}.by+")
    control(phone, f"{task}.symbol tally").select_option(label="A sum")
    press(phone, f"{task}.symbol+sakura", f"{task}.symbol+acorn")
    control(phone, f"{task}.place").select_option(label="On the edge")
    control(phone, "cards.0.wording").press_sequentially("a <b>fence</b>")
    more = {"kind": "more", "symbol": ["crane", "sakura"], "than": "any", "by": 2, "place": "edge"}
    assert stored(phone)["draft"]["cards"][0] == {
        "number": 1,
        "face": ["CCS", "ABB"],
        "task": more,
        "wording": "a <b>fence</b>",
    }
    press(phone, "tab Challenges")
    button(phone, "Play").tap()
    expect(status(phone)).to_have_attribute("data-state", "yours")
    phone.locator(".ukiyo-task[data-task='1']").tap()
    button(phone, "Rules for this").tap()
    sheet = phone.get_by_role("dialog", name="Task 1")
    expect(sheet.get_by_role("heading", name="a <b>fence</b>")).to_be_visible()
    expect(sheet).to_contain_text("At least 2 more cranes and sakura together than any other symbol on the edge.")


def test_a_seventh_tap_changes_nothing_until_a_cell_is_chosen(phone):
    open_pack(phone)
    for letter in "BBSACCS":
        control(phone, f"stamp {letter}").tap(force=True)
    assert stored(phone)["draft"]["cards"][0]["face"] == ["BBS", "ACC"]
    press(phone, "face 1", "stamp A")
    assert stored(phone)["draft"]["cards"][0]["face"] == ["BAS", "ACC"]


def test_undo_shows_the_card_that_it_changes(page):
    open_pack(page, at="#cards/3")
    press(page, "face 4", "stamp A", "stamp B", "tile 8", "tab Switches")
    page.keyboard.press("Control+z")
    expect(page.get_by_role("region", name="Card 3")).to_be_visible()
    page.keyboard.press("s")  # The cursor is back where it was, too.
    assert stored(page)["draft"]["cards"][2]["face"][1][1:] == "AS"


@pytest.mark.slow
def test_keys_work_from_the_bar_with_caps_lock_and_on_a_russian_layout(page):
    open_pack(page)
    session = page.context.new_cdp_session(page)

    def press_from_the_bar(key, letter, modifiers=0):
        button(page, "Export").focus()
        event = {"key": key, "code": f"Key{letter}", "modifiers": modifiers}
        session.send("Input.dispatchKeyEvent", {"type": "keyDown", **event})

    for key, letter in zip("ыSфAиBдс", "SSAABBLC", strict=True):
        press_from_the_bar(key, letter)
    card = {"number": 1, "face": ["SSA", "ABB"], "task": line("crane", 4)}
    assert stored(page)["draft"]["cards"][0] == card
    for undo in "яZ":
        press_from_the_bar("в", "D")
        assert stored(page)["draft"]["cards"][0]["task"]["direction"] == "diagonal"
        press_from_the_bar(undo, "Z", modifiers=2)  # with Ctrl
        assert stored(page)["draft"]["cards"][0] == card


@pytest.mark.slow
def test_a_card_and_a_challenge_are_tapped_in_and_one_more_tap_plays_them(phone):
    phone.emulate_media(color_scheme="dark")
    open_pack(phone, challenges=[])
    task = "cards.0.task"
    taps = [f"stamp {letter}" for letter in "BBSACC"] + [f"{task}.kind=shape", f"{task} brush=A"]
    taps += [f"{task} cell {cell}" for cell in (8, 14, 15, 21)]
    taps += [f"{task}.mirror=false", f"{task}.kind=any_of", f"{task}.tasks.1.length=3", f"{task}.tasks.1.times=2"]
    for key in taps:
        control(phone, key).tap()
    either = {"kind": "any_of", "tasks": [shape("A.", "AA", ".A", mirror=False), line("acorn", 3, times=2)]}
    assert stored(phone)["draft"]["cards"][0] == {"number": 1, "face": ["BBS", "ACC"], "task": either}
    sentence = phone.locator(".ukiyo-result p").inner_text().removesuffix(".")
    assert "separate" in sentence
    assert_accessible(phone)
    press(phone, "tab Switches", "rules.must_touch=true", "tab Challenges", "add", "task 3", "task 1")
    button(phone, "Play").tap()
    expect(status(phone)).to_have_attribute("data-state", "yours")
    expect(phone.locator("[data-task='1']")).to_contain_text(sentence)
    pack = phone.request.get(f"/api/tables/{phone.url.split('/')[-1]}").json()["pack"]
    assert (pack["challenges"], pack["rules"]["must_touch"]) == ([{"tier": "Easy", "tasks": [1, 3]}], True)


@pytest.mark.server
def test_a_saved_pack_is_chosen_for_the_ladder_and_for_an_online_table(page):
    add_pack(page, name="<b>Box</b>", challenges=[{"tier": "Ours alone", "tasks": [1]}])
    add_pack(page, name="Broken", cards=[])
    page.goto("/games/ukiyo/challenges")
    expect(page.get_by_role("option", name="Broken (has problems)")).to_have_attribute("disabled", "")
    page.get_by_label("Pack").select_option(label="<b>Box</b>")
    expect(page.get_by_role("heading", name="Ours alone")).to_be_visible()
    page.goto("/games/ukiyo/new")
    page.get_by_label("Online with friends").check()
    page.get_by_label("Your name").fill("Aiko")
    button(page, "Open the table").click()
    expect(page.get_by_role("definition").get_by_text("<b>Box</b>")).to_be_visible()


@pytest.mark.slow
def test_a_real_table_is_copied_and_gets_the_best_placement_with_its_chance(phone):
    add_pack(phone, name="Box", challenges=[{"tier": "Quick", "tasks": list(range(1, 14))}])
    phone.goto("/games/ukiyo/beside")
    phone.get_by_label("Challenge").select_option(label="1 · Quick")
    button(phone, "Begin").tap()
    dock, placed = phone.locator(".dock"), phone.locator(".ukiyo-placed > *")
    dock.get_by_role("button", name="Card 15").tap()
    button(phone, "Another card").tap()
    dock.get_by_role("button", name="Card 16").tap()
    expect(dock).to_contain_text("Card 16")
    phone.keyboard.press("r")
    phone.keyboard.press("Enter")
    expect(placed).to_have_attribute("data-turn", "90")
    dock.get_by_role("button", name="Card 14").tap()
    expect(dock).to_contain_text("Card 14")
    phone.goto("/games/ukiyo/beside")
    button(phone, "Carry on").tap()
    button(phone, "Best placement").tap()
    expect(dock.get_by_role("heading")).to_have_text("No way left to win")
    assert_accessible(phone)
    button(phone, "Place it there").tap()
    dock.get_by_role("button", name="Card 15").tap()
    button(phone, "Place it there").tap()
    expect(dock).to_contain_text("of 13 tasks complete")
    expect(placed).to_have_count(3)
