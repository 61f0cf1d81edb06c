"""`render`, the one way to update the page."""

import pytest

# Each script has the functions of dom.js, and `root`, an empty element in the page.
HARNESS = """async () => {
  const {drawnOnce, html, render, svg} = await importWeb("shell/dom.js");
  const root = document.body.appendChild(html("div"));
  try { %s } finally { root.remove(); }
}"""


@pytest.fixture
def run(page):
    return lambda script: page.evaluate(HARNESS % script)


def test_any_tree_becomes_any_other(run):
    assert run("""
      let seed = 1;
      const below = (limit) => (seed = seed * 48271 % 2147483647) % limit;
      const pick = (...choices) => choices[below(choices.length)];
      const tree = (depth) => Array.from({length: below(5)}, () => !depth || !below(3) ? pick("a", "<b>", 7, null)
        : html(pick("p", "button"), {"data-key": pick(null, 1, 2), title: pick(null, "t"),
          style: pick(null, {"--x": below(3)})}, tree(depth - 1)));
      return Array.from({length: 300}).every(() => {
        const next = html("div", {}, tree(3));
        const wanted = next.cloneNode(true);
        pick(root, ...root.querySelectorAll("button")).focus();
        return render(root, [...next.childNodes]).isEqualNode(wanted);
      });""")


def test_a_keyed_element_keeps_the_focus_wherever_it_moves(run):
    assert run("""
      const draw = (keys) => render(root, [...keys].map((key) => html("button", {"data-key": key}, key)));
      const b = draw("abc").children[1];
      b.focus();
      return ["bca", "cab", "db"].map((keys) => [draw(keys).textContent, document.activeElement === b]);
    """) == [["bca", True], ["cab", True], ["db", True]]


def test_only_the_latest_listener_is_called(run):
    assert run("""
      const heard = [];
      for (const name of ["old", "new", null]) {
        render(root, html("button", {onclick: name && (() => heard.push(name))})).firstChild.click();
      }
      return heard;""") == ["old", "new"]


@pytest.mark.parametrize("field", ['html("input", {value})', 'html("textarea", {}, value)'])
def test_a_field_follows_the_state_except_while_it_is_typed_in(run, field):
    assert run(f"""
      const draw = (value) => render(root, {field}).firstChild;
      const field = draw("a");
      field.focus();
      field.value = "typed";
      const during = draw("b").value;
      field.blur();
      return [during, draw("c").value];""") == ["typed", "c"]


def test_a_refused_choice_is_put_back(run):
    assert run("""
      const options = () => ["a", "b"].map((name) => html("option", {selected: name === "b"}, name));
      const draw = () => render(root, html("select", {}, options()), html("input", {type: "checkbox"})).children;
      const [menu, box] = draw();
      [menu.value, box.checked] = ["a", true];
      draw();
      return [menu.value, box.checked];""") == ["b", False]


def test_a_region_is_left_to_its_own_render(run):
    assert (
        run("""
      const draw = (before) => render(root, before && html("div", {}, before), html("div", {"data-region": "r"}));
      render(draw().firstChild, "inner");
      return draw("outer ").textContent;""")
        == "outer inner"
    )


def test_a_drawing_is_made_only_when_it_is_new(run):
    assert run("""
      const made = [];
      const draw = (key) => render(root, svg("svg", {}, drawnOnce(key, () => made.push(key) && svg("text", {}, key))));
      return [[..."aab"].map((key) => draw(key).textContent), made];""") == [["a", "a", "b"], ["a", "b"]]


@pytest.mark.slow
def test_a_render_caused_by_a_render_comes_last(run):
    assert (
        run("""
      const onblur = () => render(root, html("p", {}, "second"));
      render(root, html("input", {onblur}), html("i")).firstChild.focus();
      root.firstChild.remove = function () { this.blur(); Element.prototype.remove.call(this); };
      render(root, html("b", {}, "first"));
      return root.innerHTML;""")
        == "<p>second</p>"
    )
