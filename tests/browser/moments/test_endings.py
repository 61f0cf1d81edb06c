"""Nothing gives a result away before its ceremony, and the score is in sight after it."""

import pytest
from playwright.sync_api import expect

import zashiki
from tests.browser.fit import assert_unobstructed, each_small_screen
from tests.browser.harness import await_turn, score_sheet
from tests.browser.ringyo.player import Player

# Keeps what each painted frame shows. A slow machine paints fewer, but never a wrong one.
WATCH = """() => {
  window.seen = new Set();
  const look = () => {
    const result = document.querySelector(".bar .status[data-state=over]") || bar.textContent.includes("Result");
    seen.add(document.querySelector(".score-sheet[open]") ? "sheet" : result ? "result" : "play");
    requestAnimationFrame(look);
  };
  const bar = document.querySelector(".bar");
  look();
}"""


def one_move_from_the_end():
    game = zashiki.new_game("ringyo", 1, seed=1)
    while not game.result:
        legal = game.legal_moves(0)
        game.play(0, "done" if "done" in legal else legal[0])
    record = game.record()
    return zashiki.load_game({key: record[key] for key in record if key != "result"} | {"moves": record["moves"][:-1]})


@pytest.mark.slow
def test_the_count_comes_before_the_result_and_leaves_its_total_in_sight(phone):
    player = Player(phone, "touch").sit(one_move_from_the_end())
    assert await_turn(phone)
    phone.emulate_media(reduced_motion="no-preference")
    phone.evaluate(WATCH)
    player.play("done")
    expect(score_sheet(phone).get_by_role("button", name="Play again")).to_be_visible()
    assert phone.evaluate("[...seen]") == ["play", "sheet"]
    phone.emulate_media(reduced_motion="reduce")
    for _ in each_small_screen(phone):
        expect(score_sheet(phone).locator("tr.total")).to_be_in_viewport(ratio=0.9)
    assert_unobstructed(phone, "Play again", "Review")
