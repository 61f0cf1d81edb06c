"""Painting, linking and filling in a box of Ringyō."""

import pytest
from playwright.sync_api import expect

import zashiki
from tests.browser.editor.acts import button, control, open_pack, press, save_draft, standard, stored
from tests.browser.harness import assert_accessible, status
from tests.support.packs import generate


@pytest.mark.slow
def test_painting_renames_areas_and_takes_their_starts_and_costs_along(page):
    province = {"map": " S H\nM K +\n", "row_costs": [2], "start": {"A2": "tree 1"}}
    open_pack(page, "ringyo", province=province)
    press(page, " brush=K", "hex −1,2", "hex 0,−1", " brush=flood", "hex 1,0", " brush=erase", "hex 1,4")
    control(page, "hex 1,2").press("s")
    button(page, "Raise: Row C").click()
    painted = {"map": "   K\nK S H\n M S\n", "row_costs": [0, 2, 1], "start": {"B3": "tree 1", "C1": "flood"}}
    assert stored(page)["draft"]["province"] == painted
    assert_accessible(page)
    button(page, "A different province for seat 2").click()
    page.get_by_role("button", name="A1: empty").press("Delete")
    draft = stored(page)["draft"]
    second = {"map": "K S H\n M S\n", "row_costs": [2, 1], "start": {"A3": "tree 1", "B1": "flood"}}
    assert (draft["provinces"], "province" in draft) == ([painted, second], False)


def test_a_forestry_step_names_its_tree(page):
    open_pack(page, "ringyo", forestry=[{"tree": "H3", "reward": {}}])
    press(page, "tab Forestry")
    expect(control(page, "tile 0").locator(".name")).to_have_text("hinoki 3")


def test_undo_keeps_the_chosen_brush(page):
    open_pack(page, "ringyo", province={"map": " S H\nM S +\n"})
    press(page, " brush=K", "hex 1,0")
    button(page, "Undo").click()
    press(page, "hex 1,2")
    assert stored(page)["draft"]["province"]["map"] == " S H\nM K +\n"


CRAMPED = """() => [...document.querySelectorAll(".tiles > .tile")].filter((tile) => {
  const frame = tile.getBoundingClientRect();
  const spills = (part) => part.getBoundingClientRect().width > frame.width - 8;
  const squashed = (part) => part.scrollHeight > part.clientHeight + 2;
  return [...tile.children].some(spills) || [...tile.querySelectorAll(".name")].some(squashed);
}).map((tile) => tile.textContent)"""


def test_a_tile_holds_all_that_is_on_it(page):
    open_pack(page, "ringyo", "#gifts/1")
    for deck in ("Forecasts", "Demands", "Favors"):
        press(page, f"tab {deck}")
        assert page.evaluate(CRAMPED) == []


@pytest.mark.slow
def test_every_addition_has_its_form_and_the_result_is_played(page):
    decks = {"gifts": [{"name": "Gift", "reward": {}}] * 5, "favors": [], "weather": [{"event": "rain"}] * 4}
    structures = [{"row": 1, "column": column, "kind": "farm", "logs": [], "hp": column} for column in (1, 2, 3)]
    bonuses = [{"needs": [1, 3], "reward": {}}]
    open_pack(page, "ringyo", "#gifts/2", **decks, structures=structures, structure_bonuses=bonuses)
    options = "gifts.1.reward.one_of"
    button(page, "Add a choice of rewards").click()
    press(page, f"{options}.0.hp add", f"{options}.0.hp add", f"{options}.1 fill", f"{options}.1.logs add 2")
    press(page, "tab Structures", "tile 1", "Remove this structure", "structures.1 wood=*", "structures.1.logs add 3")
    press(page, "tab Favors", "add")
    page.get_by_label("Next to").select_option(label="A fortress")
    page.get_by_label("Count").select_option(label="Either of several…")
    page.get_by_label("Count").last.select_option(label="Rice in store")
    page.get_by_role("textbox", name="At least").last.fill("many")
    expect(page.get_by_role("region", name="Favor 1")).to_contain_text("whole number")
    assert_accessible(page)
    page.get_by_role("textbox", name="At least").last.fill("5")
    press(page, "tab Players")
    control(page, "players.3.gifts").fill("5")
    press(page, "tab Solo boards", "solo.hard 0", "solo.hard 1", "solo.hard 7", "solo.hard 0")
    saved = stored(page)
    draft = saved["draft"]
    assert draft["gifts"][1]["reward"]["one_of"] == [{"hp": 2}, {"logs": ["S2"]}]
    assert (draft["structures"][1]["logs"], draft["structure_bonuses"][0]["needs"]) == (["*3"], [1, 2])
    either = [{"count": "trees", "at_least": 1, "next_to": "fortresses"}, {"count": "rice", "at_least": 5}]
    assert draft["favors"][0]["needs"] == [{"any_of": either}]
    assert "5 rice" in saved["captions"]["favors.0"]
    assert draft["players"] == {"3": {"gifts": 5}}
    links = {frozenset(link) for link in standard("ringyo")["solo"]["hard"]["links"]}
    assert {frozenset(link) for link in draft["solo"]["hard"]["links"]} == links ^ {
        frozenset({0, 1}),
        frozenset({0, 7}),
    }
    button(page, "Play").click()
    expect(status(page)).to_have_attribute("data-state", "yours")
    expect(page.get_by_role("heading", level=1)).to_contain_text("Solo, hard")


@pytest.mark.parametrize(
    ("at", "key"),
    [
        ("#weather/1", "weather_per_round"),
        ("#demands/2", "demands.1.spots.0"),
        ("#solo/1", "solo.hard.diplomat_penalty"),
    ],
)
def test_the_problem_with_an_emptied_number_leads_to_its_field(page, at, key):
    open_pack(page, "ringyo", at)
    control(page, key).fill("")
    press(page, "tab Start")
    button(page, "1 problem").click()
    page.get_by_role("button", name="should be a whole number, but is empty").click()
    expect(control(page, key)).to_be_focused()
    expect(control(page, key)).to_have_attribute("aria-invalid", "true")


def test_a_number_that_an_earlier_release_saved_as_missing_is_found_too(page):
    draft = {key: value for key, value in standard("ringyo").items() if key != "weather_per_round"}
    page.goto(f"/packs/{save_draft(page, draft)}")
    button(page, "1 problem").click()
    button(page, "Cards a round: must be filled in").click()
    expect(control(page, "weather_per_round")).to_be_focused()


def test_an_amount_can_be_cleared_and_retyped(page):
    open_pack(page, "ringyo", "#start/1", start={"rice": 3})
    control(page, "start.rice").fill("")
    assert "rice" not in stored(page)["draft"]["start"]
    page.keyboard.type("12")
    assert stored(page)["draft"]["start"]["rice"] == 12


VISIT_ALL = """() => {
  const press = (key) => document.querySelector(`[data-key="${key}"]`)?.click();
  return [...document.querySelectorAll(".editor > nav button")].flatMap(({ dataset }) => {
    press(dataset.key);
    for (const item of [1, 2]) press(`tile ${item}`);
    return document.documentElement.scrollWidth > 360 ? dataset.key : [];
  });
}"""


@pytest.mark.parametrize("game", ["ukiyo", "ringyo"])
def test_a_generated_pack_fits_a_phone_and_looking_changes_nothing(phone, game):
    data = zashiki.load_pack(generate(game, 1, additions=True)).to_data()
    pack = save_draft(phone, data)
    phone.goto(f"/packs/{pack}")
    assert stored(phone)["draft"] == data
    assert phone.evaluate(VISIT_ALL) == []
    assert stored(phone)["revision"] == 1


def test_a_tapped_structure_brings_its_form_into_sight(phone):
    open_pack(phone, "ringyo", "#structures/1")
    control(phone, "tile 7").tap()
    expect(phone.get_by_role("heading", name="Structure 8")).to_be_in_viewport()


def test_removing_a_species_that_is_in_use_is_a_problem_that_undo_fixes(phone):
    open_pack(phone, "ringyo", "#species/1")
    button(phone, "Remove species K").tap()
    expect(phone.locator(".verdict")).to_have_attribute("data-level", "problem")
    phone.locator(".verdict").tap()
    phone.get_by_role("button", name="Province, map").first.tap()
    expect(phone.get_by_role("group", name="Map")).to_be_visible()
    button(phone, "Undo").tap()
    assert stored(phone)["draft"] == standard("ringyo")


@pytest.mark.slow
def test_boards_to_deal_are_added_edited_and_removed_and_a_problem_leads_to_its_own(page):
    open_pack(page, "ringyo", province={"map": " S H\nM K +\n"}, lands=["S"], favors=[])
    before = stored(page)["draft"]
    button(page, "Add a province").click()
    page.get_by_label("Its name").fill("Kiso")
    press(page, " brush=K", "hex 1,0", "tab Forestry")
    button(page, "Add a forestry track").click()
    press(page, "Remove this step", "tab Structures")
    button(page, "Add a structure board").click()
    press(page, "tile 2", "Remove this structure", "tile 5", "Remove this structure")
    setup = stored(page)["draft"]["setup"]
    maps = {board["name"]: board["map"] for board in setup["provinces"]}
    assert maps == {"Province 1": " S H\nM K +\n", "Kiso": " S H\nK K +\n"}
    assert [len(board["structures"]) for board in setup["structure_boards"]] == [9, 7]
    assert [track["steps"] for track in setup["forestry_tracks"]] == [before["forestry"], before["forestry"][1:]]

    press(page, "tab Bonuses", "add", "tab Gifts")
    button(page, "1 problem").click()
    page.get_by_role("button", name="Setup, structure board 2, bonus 7").click()
    expect(control(page, "tile 6")).to_be_focused()
    page.reload()
    expect(page.get_by_label("Its name")).to_have_value("Structure board 2")
    assert_accessible(page)

    button(page, "Remove this structure board").click()
    for tab, noun in (("Forestry", "forestry track"), ("Province", "province")):
        press(page, f"tab {tab}")
        page.get_by_role("combobox", name=noun).select_option(index=1)
        button(page, f"Remove this {noun}").click()
    assert stored(page)["draft"] == before
