"""Whether a screen fits: no control is covered or clipped, and a board holds all that a pack gives it to draw."""

import re

from tests.browser.harness import open_table

SMALL_SCREENS = [(740, 340), (375, 553), (1280, 800), (1366, 768)]
"""A phone on its side and upright, each less its browser's bars, and two laptops."""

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

OBSTRUCTIONS = """(inSight) => {
  const scope = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const style = (element) => getComputedStyle(element);
  const box = (element) => element.getBoundingClientRect();
  const name = (element) => (element.ariaLabel || element.textContent.trim() || element.outerHTML).slice(0, 50);
  const ancestors = (element) => element.parentElement && element !== scope && style(element).position !== "fixed"
    ? [element.parentElement, ...ancestors(element.parentElement)].filter((each) => each !== document.body) : [];
  const isShown = (element) => element.checkVisibility({visibilityProperty: true, opacityProperty: true})
    && !element.closest("[inert]") && box(element).width > 2 && box(element).height > 2
    && [element, ...ancestors(element)].every((each) => style(each).clipPath !== "inset(50%)");
  const screen = new DOMRect(0, 0, innerWidth, innerHeight);
  const AXES = [["overflowX", "left", "right", "width"], ["overflowY", "top", "bottom", "height"]];
  const sticksOut = (inner, outer, [, start, end]) => inner[start] < outer[start] - 2 || inner[end] > outer[end] + 2;

  // Scrolls only what a player can scroll, unlike scrollIntoView. Returns why the control is still out of sight.
  function bringIntoSight(control) {
    const mayScroll = !inSight.includes(name(control));
    for (const frame of [...ancestors(control).filter((each) => each instanceof HTMLElement), null]) {
      for (const axis of AXES) {
        const [overflow, start, , length] = axis;
        const how = frame ? style(frame)[overflow] : "auto";
        const outer = frame ? box(frame) : screen;
        if (how === "visible") continue;
        if (mayScroll && ["auto", "scroll"].includes(how)) {
          const offset = box(control)[start] - outer[start] - (outer[length] - box(control)[length]) / 2;
          (frame ?? window).scrollBy({[start]: offset, behavior: "instant"});
        }
        if (sticksOut(box(control), outer, axis)) return `is cut off by ${frame?.className ?? "the screen"}`;
      }
    }
  }

  function coveredBy(control) {
    // A drawn shape need not fill its box, and a link may wrap.
    if (control instanceof SVGElement || style(control).display === "inline") return;
    const {x, y, width, height} = box(control);
    for (const [across, down] of [[0.5, 0.5], [0.25, 0.25], [0.75, 0.75]]) {
      const top = document.elementsFromPoint(x + across * width, y + down * height)
        .find((element) => !element.matches(".tap-shield"));
      const own = top && (control.contains(top) || top.contains(control) || top.closest("label")?.contains(control));
      if (top && !own) return `is covered by ${top.getAttribute("class") ?? top.nodeName}`;
    }
  }

  const scrolled = [document.scrollingElement, ...scope.querySelectorAll("*")]
    .map((element) => [element, element.scrollLeft, element.scrollTop]);
  const controls = [...scope.querySelectorAll("button, a[href], input, select, summary, [role=button]")]
    .filter(isShown);
  const faults = controls.flatMap((control) => {
    const spills = control.matches(".button") && control.scrollWidth > control.clientWidth + 3;
    const fault = bringIntoSight(control) ?? coveredBy(control) ?? (spills && "is too narrow for its label");
    for (const [element, left, top] of scrolled) {
      if (element.scrollLeft !== left || element.scrollTop !== top) element.scrollTo({left, top, behavior: "instant"});
    }
    return fault ? `"${name(control)}" ${fault}` : [];
  });
  const cutText = [...scope.querySelectorAll("*")].filter((element) => element instanceof HTMLElement
    && element.scrollWidth > element.clientWidth + 1 && ["hidden", "clip"].includes(style(element).overflowX)
    && style(element).whiteSpace === "nowrap" && style(element).textOverflow !== "ellipsis" && isShown(element));
  return [
    ...faults,
    ...cutText.map((element) => `the text "${name(element)}" is cut short`),
    ...inSight.filter((wanted) => !controls.map(name).includes(wanted)).map((wanted) => `"${wanted}" is not shown`),
  ];
}"""


def obstructions(page, *in_sight):
    """A sentence for each control that is covered or cannot be scrolled into sight, and each line that is cut short.

    The controls named in `in_sight` must also be there without scrolling. With a dialog open, only it is checked.
    """
    return page.evaluate(OBSTRUCTIONS, in_sight)


def each_small_screen(page):
    """Gives the page each size in turn, and then its own again."""
    own = page.viewport_size
    try:
        for width, height in SMALL_SCREENS:
            page.set_viewport_size({"width": width, "height": height})
            page.evaluate("new Promise(requestAnimationFrame)")
            yield f"{width}x{height}"
    finally:
        page.set_viewport_size(own)


def assert_unobstructed(page, *in_sight):
    """There are no `obstructions` on any of the small screens."""
    faults = [f"{size}: {fault}" for size in each_small_screen(page) for fault in obstructions(page, *in_sight)]
    assert not faults, "\n".join(faults)


def open_game(page, game, seats=None):
    """At a table where `game` stands as it does now."""
    record = game.record()
    setup = {key: record[key] for key in ("pack", "options", "deal", "moves")}
    return open_table(page, record["game"], seats or [{}] * game.players, **setup)


def assert_fits(page):
    """Each control holds its content and is on screen or can be scrolled to, and all that is said is plain words."""
    faults = page.evaluate(SPILLS) + NOT_WORDS.findall(page.locator(".board-root").text_content())
    assert not faults, faults
