import re
from pathlib import Path

import pytest
from typer.testing import CliRunner

from tests.support.lab import example, rows, saved
from zashiki.cli import app


@pytest.mark.slow
def test_a_pack_against_itself_changes_nothing(lab):
    found = lab("compare ukiyo ukiyo --level casual --games 80")
    assert (found["findings"], found["edits"]) == ([], [])
    assert {change["value"] for change in found["changes"].values()} == {0}


def test_a_change_that_only_reshuffles_is_no_finding(lab):
    pack = example("ringyo")
    saved(pack, "a.json")
    pack["weather"].reverse()
    pack["forecasts"].reverse()
    found = lab(f"compare a.json {saved(pack)} --parts solo --level random --games 100")
    assert any(change["value"] for change in found["changes"].values())
    assert found["findings"] == []


def test_a_real_change_is_found_on_paired_deals(lab):
    pack = example("ringyo")
    saved(pack, "a.json")
    pack["solo"]["hard"]["diplomat_penalty"] += 10
    found = lab(f"compare {saved(pack)} --pack a.json --parts solo --level random --games 100")
    assert found["edits"] == ["solo.hard.diplomat_penalty: 8 → 18"]
    assert {finding["measure"] for finding in found["findings"]} == {"solo.random-hard.target", "solo.random-hard.lead"}
    assert any("“Target” rose from" in finding["text"] for finding in found["findings"])
    assert 10 <= found["changes"]["solo.random-hard.target"]["value"] <= 60
    games = rows(found["rows"])
    assert len({row["seed"] for row in games}) == len({(row["deal"], row["seed"]) for row in games}) == len(games) / 4


def test_a_headline_in_the_terminal_has_both_packs_figures(lab):
    pack = example("ukiyo") | {"challenges": [{"tier": "Only", "tasks": [1]}]}
    for name, cranes in (("a.json", 36), ("b.json", 0)):
        pack["cards"][0]["task"] = {"kind": "count", "symbol": "crane", "at_least": cranes}
        saved(pack, name)
    said = CliRunner().invoke(app, "lab compare a.json b.json --parts challenges --level random --games 8 --jobs 1")
    assert re.search(r"Random wins Only +0% → +100% \(", said.stdout)


def test_packs_of_different_sizes_are_compared_on_what_they_share(lab):
    pack = example("ukiyo")
    saved(pack, "a.json")
    del pack["challenges"][2:]
    found = lab(f"compare a.json {saved(pack)} --parts challenges --level random --games 12")
    assert {row["challenge"] for row in rows(found["rows"])} == {"1", "2"}
    assert found["edits"][0].startswith("challenges.3: {")


def test_a_list_of_edits_that_is_cut_short_says_so(lab):
    pack = example("ukiyo") | {"challenges": [{"tier": "Old", "tasks": [1]}] * 25}
    saved(pack, "a.json")
    saved(pack | {"challenges": [{"tier": "New", "tasks": [1]}] * 25}, "b.json")
    said = CliRunner().invoke(app, "lab compare a.json b.json --parts challenges --level random --games 2 --jobs 1")
    assert 'challenges.19.tier: "Old" → "New"\nThe page has 6 more.\n' in said.stdout


def test_many_packs_share_one_table_and_a_new_one_plays_only_its_own_games(lab):
    pack = example("ukiyo")
    for name, cranes in (("a", 36), ("b", 1), ("c", 9), ("d", 12)):
        for card in pack["cards"]:
            card["task"] = {"kind": "count", "symbol": "crane", "at_least": cranes}
        saved(pack, f"{name}.json")
    command = "compare a.json b.json c.json --parts table --players 2 --level random"
    found = lab(f"{command} --games 45")
    assert [found["measures"][f"packs.{number}.endings_highest_all"]["value"] for number in (1, 2)] == [1, 0]
    assert found["findings"][0]["text"].startswith("a.json: With 2 players, 100% ")
    assert (found["format"], found["games"], "rows" in found) == (2, 45, False)
    assert len({frozenset(row["seed"] for row in rows(report["rows"])) for report in found["reports"]}) == 1
    page = Path(found["page"])
    links = re.findall(r'href="(packs/[^"]*)', page.read_text(encoding="utf-8"))
    assert [page.parent / link for link in links] == [Path(report["page"]) for report in found["reports"]]
    assert all((page.parent / link).exists() for link in links)

    written = [Path(report["rows"]).stat().st_mtime_ns for report in found["reports"]]
    said = CliRunner().invoke(app, f"lab {command} d.json --games 60 --jobs 1").stdout
    assert re.search(r"No task complete.*\na.json +100% +0 .*\nb.json +0% .*\nc.json.*\nd.json", said)
    assert [Path(report["rows"]).stat().st_mtime_ns for report in found["reports"]] == written
    assert len(list(page.parent.glob("packs/*"))) == 4
