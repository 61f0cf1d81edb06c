"""Nothing that is typed is lost, and a pack goes in and out as a file."""

import pytest
from playwright.sync_api import expect

import zashiki
from tests.browser.editor.acts import await_saved, button, open_pack, standard, stored
from tests.browser.harness import assert_accessible
from zashiki.games import packs
from zashiki.printing import make_pdf


def name_field(page):
    return page.get_by_label("Name of the pack")


@pytest.mark.slow
def test_a_draft_survives_a_reload_even_if_the_server_s_answer_was_lost(page):
    pack = open_pack(page, at="#challenges/3")

    def lose_answer(route):
        if route.request.post_data_json["draft"]["name"] == "Heard":
            route.fetch()
        route.abort()

    page.route(
        f"**/api/packs/{pack}", lambda route: lose_answer(route) if route.request.post_data else route.fallback()
    )
    name_field(page).fill("Heard")
    expect(page.get_by_role("alert")).to_contain_text("kept in this browser")
    name_field(page).fill("")
    page.reload()
    expect(page.get_by_role("region", name="Challenge 3")).to_be_visible()
    expect(name_field(page)).to_have_value("")
    page.unroute_all()
    saved = stored(page)
    assert (saved["draft"]["name"], saved["revision"], len(saved["problems"])) == ("", 3, 1)


@pytest.mark.slow
def test_two_tabs_never_overwrite_each_other(page):
    pack = open_pack(page, at="#rules/1")

    def other_tab_saves(revision, name):
        change = {"revision": revision, "draft": standard("ukiyo") | {"name": name}}
        assert page.request.put(f"/api/packs/{pack}", data=change).ok

    other_tab_saves(1, "Theirs")
    page.evaluate("dispatchEvent(new Event('focus'))")
    expect(name_field(page)).to_have_value("Theirs")
    other_tab_saves(2, "Theirs again")
    name_field(page).fill("Dropped")
    button(page, "Use the other tab’s").click()
    expect(name_field(page)).to_have_value("Theirs again")
    other_tab_saves(3, "Theirs at last")
    name_field(page).fill("Mine")
    button(page, "Save mine as a new pack").click()
    expect(name_field(page)).to_have_value("Mine (copy)")
    page.goto("/packs")
    expect(page.locator(".pack-list li strong")).to_have_text(["Mine (copy)", "Theirs at last"])
    assert_accessible(page)
    button(page, "Delete Mine (copy)").click()
    button(page, "Delete").click()
    expect(page.locator(".pack-list li strong")).to_have_text(["Theirs at last"])


@pytest.mark.slow
def test_your_packs_saves_waiting_changes_and_never_passes_off_the_old_version(page):
    pack = open_pack(page, at="#rules/1")
    page.route(f"**/api/packs/{pack}", lambda route: route.abort() if route.request.post_data else route.fallback())
    name_field(page).fill("Newer")
    page.get_by_role("link", name="Packs").click()
    rows = page.locator(".pack-list li")
    expect(rows).to_contain_text("NewerChanges not saved yet")
    expect(rows.get_by_role("button", name="Play")).to_have_count(0)
    button(page, "Copy Newer").click()
    expect(name_field(page)).to_have_value("Newer (copy)")
    assert stored(page)["draft"] == standard("ukiyo") | {"name": "Newer (copy)"}
    page.reload()
    page.unroute_all()
    page.get_by_role("link", name="Packs").click()
    expect(rows).to_contain_text(["NewerReady to play", "Newer (copy)Ready to play"])


def test_typing_keeps_its_field_and_caret_while_saves_are_answered(page):
    open_pack(page, name="Box")
    field = name_field(page).element_handle()
    field.press("Home")
    page.keyboard.type("My")
    await_saved(page)
    page.keyboard.type(" old ")
    assert stored(page)["draft"]["name"] == "My old Box"
    assert field.evaluate("(field) => [field === document.activeElement, field.selectionStart]") == [True, 7]


@pytest.mark.slow
def test_a_file_is_imported_exported_and_printed(page, tmp_path):
    def choose(text):
        file = {"name": "box.toml", "mimeType": "text/plain", "buffer": text.replace("\n", "\r\n").encode("utf-16")}
        page.locator("input[type=file]").set_input_files(file)

    def download(name):
        with page.expect_download() as downloading:
            button(page, name).click()
        downloading.value.save_as(path := tmp_path / downloading.value.suggested_filename)
        return path

    page.goto("/packs")
    text = packs.starter("ukiyo").replace("My Ukiyo", "浮世")
    choose(text.replace("number = 7,", "number = 77,"))
    expect(page.get_by_role("dialog")).to_contain_text("card 77, number")
    button(page, "Close").click()
    choose(text)
    await_saved(page)
    assert zashiki.load_pack(download("Export")).to_data() == standard("ukiyo") | {"name": "浮世"}
    button(page, "Print").click()
    page.get_by_label("Letter").check()
    page.get_by_label("Save ink").check()
    page.get_by_label("One side").check()
    page.get_by_text("Offset the backs").click()
    page.get_by_label("Right, in mm").fill("-1.5")
    page.get_by_label("Down, in mm").fill("2")
    pack = zashiki.load_pack(standard("ukiyo") | {"name": "浮世"})
    expected = make_pdf(pack, paper="letter", ink_saving=True, one_sided=True, back_offset=(-1.5, 2))
    assert download("Make the PDF").read_bytes() == expected
