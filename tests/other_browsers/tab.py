"""The page in a browser that Selenium drives, with a real pointer and real keys."""

import json
import time

from selenium.webdriver import ActionChains

from tests.browser.harness import IMPORT_WEB

PATIENCE = 300  # Only a failing test waits this long, so it can allow for WebKit starting the site on a busy machine.

PREPARE = """
  localStorage.setItem("zashiki.1.settings", JSON.stringify({pause: 0, volume: 0}));
  window.problems = [];
  addEventListener("error", ({error}) => error && problems.push(`${error}\\n${error.stack}`));
  addEventListener("unhandledrejection", ({reason}) => problems.push(`${reason}\\n${reason?.stack}`));
  // If the control has moved since it was aimed at, the click must not press whatever took its place.
  for (const type of ["pointerdown", "mousedown", "pointerup", "mouseup", "click"]) {
    addEventListener(type, (event) => {
      if (type === "pointerdown") window.missed = !window.aimedAt?.contains(event.target);
      if (!window.missed) return;
      event.preventDefault();
      event.stopImmediatePropagation();
    }, {capture: true});
  }
"""
CALL = """async (method, path, body) => {
  const {callService} = await importWeb("shell/host.js");
  const response = await callService(path, {method, body, headers: {"Content-Type": "application/json"}});
  return [response.status, await response.text()];
}"""
# WebKit's driver misjudges where an SVG element is, so clicks go by coordinates. A covered control has no point.
POINT = """
  const found = [...arguments].flatMap((selector) => [...document.querySelectorAll(selector)]);
  const control = window.aimedAt = found.find((each) => each.checkVisibility());
  if (!control) return null;
  const box = (control.querySelector(".ground") ?? control).getBoundingClientRect();
  const point = [box.x + box.width / 2, box.y + box.height / 2].map(Math.round);
  if (control.contains(document.elementFromPoint(...point))) return point;
  if (!control.closest(".stage")) control.scrollIntoView({block: "center"});
"""


class Tab:
    def __init__(self, driver):
        self.driver = driver
        self.run = driver.execute_script
        driver.set_script_timeout(PATIENCE)
        driver.command_executor.client_config.timeout = PATIENCE

    def load(self, url):
        self.driver.get(url)
        self._prepare()

    def reload(self):
        assert self.problems() == []
        self.driver.refresh()
        self._prepare()

    def _prepare(self):
        self.run(PREPARE)
        if self.driver.name == "firefox":
            # An ordinary script runs in a sandbox there, and would import second copies of the page's modules.
            self.driver.script.execute(f"() => {{ {IMPORT_WEB} }}")
        else:
            self.run(IMPORT_WEB)

    def problems(self):
        return self.run("return problems")

    def call(self, function, *arguments):
        """Awaits an async function of the page."""
        script = f"""const done = arguments[1];
          ({function})(...arguments[0]).then((value) => done({{value}}), (error) => done({{failure: `${{error}}`}}));"""
        answer = self.driver.execute_async_script(script, arguments)
        assert "failure" not in answer, answer
        return answer.get("value")

    def request(self, method, path, data=None):
        """`path` is below /api/."""
        status, text = self.call(CALL, method, path, data and json.dumps(data))
        assert status < 300, text
        return json.loads(text)

    def go(self, path):
        self.call("async (path) => (await importWeb('shell/router.js')).go(path)", path)

    def until(self, condition):
        """Waits for the condition, and returns its value."""
        deadline = time.monotonic() + PATIENCE
        while not (value := condition()):
            assert time.monotonic() < deadline, f"It never happened. {self.problems()}\n{self.text('body')[:1500]!r}"
            time.sleep(0.1)
        return value

    def has(self, selector):
        return self.run(
            "return [...document.querySelectorAll(arguments[0])].some((e) => e.checkVisibility())", selector
        )

    def wait_for(self, selector):
        self.until(lambda: self.has(selector))

    def text(self, selector):
        return self.run("return document.querySelector(arguments[0])?.innerText ?? ''", selector)

    def point(self, *selectors):
        """Aims at the first of these controls that is on show, and gives its middle unless it is covered."""
        return self.run(POINT, *selectors)

    def try_click(self, *selectors):
        if not (point := self.point(*selectors)):
            return False
        actions = ActionChains(self.driver, duration=0)
        actions.w3c_actions.pointer_action.move_to_location(*point).click()
        actions.perform()
        return not self.run("return window.missed")

    def click(self, selector):
        self.until(lambda: self.try_click(selector))

    def drag(self, source, target):
        end, start = self.until(lambda: self.point(target)), self.until(lambda: self.point(source))
        actions = ActionChains(self.driver, duration=0)
        pointer = actions.w3c_actions.pointer_action.move_to_location(*start).pointer_down()
        pointer.move_to_location((start[0] + end[0]) // 2, (start[1] + end[1]) // 2).move_to_location(*end).pointer_up()
        actions.perform()

    def type(self, *keys):
        ActionChains(self.driver).send_keys(*keys).perform()
