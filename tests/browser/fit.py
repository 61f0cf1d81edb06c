"""Whether a board holds all that a pack gives it to draw."""

import re

from tests.browser.harness import open_table

NOT_WORDS = re.compile(r"[A-Z]\d-[A-Z]\d|[A-Z]\d\+[A-Z]\d|choose \d|undefined|null|NaN|\[object")

# Badges are placed absolutely, and hang over their card's edge on purpose.
SPILLS = """() => {
  const root = document.querySelector(".board-root");
  const style = (element) => getComputedStyle(element);
  const within = (element, frame, [x, y] = [true, true]) => {
    const [inner, outer] = [element, frame].map((each) => each.getBoundingClientRect());
    const past = (...gaps) => Math.max(...gaps) > 2;
    return !(x && past(outer.left - inner.left, inner.right - outer.right))
      && !(y && past(outer.top - inner.top, inner.bottom - outer.bottom));
  };
  const parts = (element) => element instanceof SVGElement || style(element).overflow !== "visible" ? []
    : [...element.children]
      .filter((part) => part.checkVisibility() && style(part).position !== "absolute")
      .flatMap((part) => [part, ...parts(part)]);
  const inReach = (element) => {
    let frame = element.parentElement;
    while (frame !== root && !style(frame).overflow.includes("auto")) frame = frame.parentElement;
    if (frame === root) return within(element, root);
    const fixed = [style(frame).overflowX, style(frame).overflowY].map((overflow) => overflow !== "auto");
    return frame.clientHeight > 24 && within(element, frame, fixed) && inReach(frame);
  };
  return [...root.querySelectorAll("button")]
    .filter((button) => button.checkVisibility())
    .filter((button) => !inReach(button) || !parts(button).every((part) => within(part, button)))
    .map((button) => button.dataset.key ?? button.className);
}"""


def open_game(page, game, seats=None):
    """At a table where `game` stands as it does now."""
    record = game.record()
    setup = {key: record[key] for key in ("pack", "options", "deal", "moves")}
    return open_table(page, record["game"], seats or [{}] * game.players, **setup)


def assert_fits(page):
    """Each control holds its content and is on screen or can be scrolled to, and all that is said is plain words."""
    faults = page.evaluate(SPILLS) + NOT_WORDS.findall(page.locator(".board-root").text_content())
    assert not faults, faults
