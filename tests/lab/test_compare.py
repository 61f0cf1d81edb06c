import re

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
