import pytest

COUNT = """async (skipping) => {
  const {countUp} = await importWeb("shell/table/count-up.js");
  const rows = [
    {label: "Trees", values: [2, -1]},
    {label: "Demands", values: [1, 0]},
    {label: "Total", values: [3, -1], is_total: true},
    {label: "Tie-break", values: [7, 7]},
  ];
  const drawn = [];
  await countUp(rows, document.createElement("dialog"), (shown) => {
    drawn.push(shown.map(({values}) => values[0]).join("|"));
    if (skipping && drawn.length === 2) document.body.click();
  });
  return drawn;
}"""
STEPS = ["||0|", "1||1|", "2||2|", "2|1|3|"]


@pytest.mark.parametrize(
    ("motion", "skipping", "drawn"),
    [("no-preference", False, STEPS), ("no-preference", True, STEPS[:2]), ("reduce", False, [])],
)
def test_a_score_counts_up_by_source_unless_it_is_skipped(page, motion, skipping, drawn):
    page.emulate_media(reduced_motion=motion)
    assert page.evaluate(COUNT, skipping) == drawn
