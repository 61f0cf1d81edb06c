"""Someone at the Ringyō board, with a mouse, a finger or a keyboard."""

from tests.browser.fit import open_game
from tests.browser.harness import await_turn, moving

# Which key leads towards a control: an arrow within its group, or else Tab.
NEXT_KEY = """(target) => {
  const here = document.activeElement;
  if (here === target) return null;
  const group = target.closest("[data-arrows]");
  if (target instanceof SVGElement && group.contains(here)) {
    const [from, to] = [here, target].map((each) => each.querySelector(".ground, .dot").getBoundingClientRect());
    if (Math.abs(to.y - from.y) > 5) return to.y > from.y ? "ArrowDown" : "ArrowUp";
    return to.x > from.x ? "ArrowRight" : "ArrowLeft";
  }
  return here.compareDocumentPosition(target) & Node.DOCUMENT_POSITION_PRECEDING ? "Shift+Tab" : "Tab";
}"""

PANES = ("build", "forestry", "demands", "favors", "weather", "province")


class Player:
    def __init__(self, page, device="mouse"):
        self.page = page
        self.device = device
        self.move_bar = page.locator(".ringyo-move-bar p")
        self.question = page.locator("dialog.question")

    def sit(self, game, seats=None):
        open_game(self.page, game, seats)
        return self

    def find(self, key):
        return self.page.locator(f'[data-key="{key}"]:is(button, [role=button]):visible').last

    def use(self, control):
        if self.device == "touch":
            return control.tap()
        if self.device == "mouse":
            return control.click()
        for _ in range(200):
            if (key := control.evaluate(NEXT_KEY)) is None:
                return self.page.keyboard.press("Enter")
            self.page.keyboard.press(key)
        raise AssertionError(f"The keyboard cannot reach {control}")

    def press(self, *keys):
        for key in keys:
            if self.device == "keyboard" and key == "done":
                self.page.keyboard.press("e")
                continue
            if self.device == "keyboard" and key.startswith("demand"):
                self.page.keyboard.press("d")
            self.use(self.find(key))
        return self

    def look_at(self, pane):
        """A wide screen shows every pane already."""
        if self.page.locator(".ringyo-tabs").is_visible():
            self.press(f"pane {pane}")
        return self

    def each_pane(self):
        """Brings each into sight, ending with the province."""
        for pane in PANES if self.page.locator(".ringyo-tabs").is_visible() else PANES[-1:]:
            yield self.look_at(pane)

    def play(self, *keys):
        """Presses these; the last one sends a move, once any question is answered yes."""
        self.press(*keys[:-1])
        with moving(self.page):
            self.press(keys[-1])
            if self.question.is_visible():
                self.use(self.question.locator(".primary"))
        return self

    def take_first(self, selector):
        """Plays the first card of a kind that can be played, if there is one."""
        ready = self.page.locator(f"{selector}.ready:visible")
        return ready.count() and self.play(ready.first.get_attribute("data-key"), "confirm")

    def work(self):
        """Does whatever is proposed on the first area that is free for it."""
        for area in self.page.locator(".area:not(:has(.site))").all():
            self.use(area)
            if self.find("confirm").count():
                return self.play("confirm")
        raise AssertionError("No area can be worked.")

    def take_turn(self):
        phase = self.page.locator(".ringyo-table").get_attribute("data-phase")
        if self.page.locator(".ringyo-picks").is_visible():
            assert self.take_first(".ringyo-picks button")
        elif phase == "province" and not self.page.locator(".ringyo-map .worker").count():
            self.work()
        elif not self.take_first(".tile") or phase == "province":
            self.play("done")

    def play_to_the_end(self):
        while await_turn(self.page):
            self.take_turn()

    def area(self, name):
        return self.find(f"area {name}")

    def in_store(self, name):
        return self.page.locator(".ringyo-stores button", has_text=f"{name}:")
