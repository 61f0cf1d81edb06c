import pytest
from playwright.sync_api import expect

from tests.browser.ringyo.player import Player

LESSONS = [
    ("Send a diplomat", "diplomat 3"),
    ("Take a gift", "gift 2"),
    ("Grow a tree", "area B2"),
    ("Tame a flood", "area B1"),
    ("Cut it down", "area B2"),
    ("Study", "area C2"),
    ("Build", "area D2"),
    ("Save what you can", "area D3"),
    ("Fulfil a demand", "demand 1"),
    ("Reach a corner", "demand 5"),
    ("Score the goal", "goal 1"),
]


@pytest.mark.slow
def test_pointing_at_what_is_marked_finishes_it_and_it_resumes(phone):
    phone.goto("/games/ringyo/tutorial")
    player, lesson = Player(phone, "touch"), phone.get_by_role("complementary", name="Tutorial")
    lesson.get_by_role("button", name="Next").tap()
    player.press("diplomat 1", "confirm")
    expect(phone.locator(".toast")).to_contain_text("Send diplomat 3")
    for title, key in LESSONS:
        expect(lesson.get_by_role("heading")).to_have_text(title)
        expect(phone.locator(".advised:visible, .advice .step").first).to_be_in_viewport()
        player.play(key, "confirm")
        if title == "Study":
            phone.reload()
    lesson.get_by_role("button", name="Do it for me").tap()
    player.question.get_by_role("button", name="End round").tap()
    expect(player.area("D3")).to_have_accessible_name("D3: a flood on matsu land, just changed")
    lesson.get_by_role("button", name="Next").tap()
    expect(lesson).to_contain_text("You are ready")
