"""Visitors' own packs, and positions copied from a real table."""

import json
import sys

import pytest

import zashiki
from tests.service.stored import SAMPLES, restore
from tests.support.packs import generate
from zashiki.games import built_in, packs, registry
from zashiki.server.guards import COOKIE
from zashiki.service.jobs import pack_jobs
from zashiki.service.model.refusal import Refusal


def standard(game="ukiyo", **changes):
    return registry.ruleset(game).standard_pack().to_data() | changes


def add(visitor, draft):
    return visitor.post("/api/packs", json={"draft": draft}).raise_for_status().json()["id"]


def save(visitor, pack, revision, draft):
    """As a browser would, which escapes what UTF-8 cannot carry."""
    content = json.dumps({"revision": revision, "draft": draft})
    return visitor.put(f"/api/packs/{pack}", content=content, headers={"Content-Type": "application/json"})


def test_a_draft_with_problems_is_kept_and_explained_but_not_played(visitor):
    pack, draft = add(visitor, standard()), standard(name="Half \ud83d")
    draft["cards"][6]["face"][0] = "CXA"
    draft["cards"][0]["task"] = {"kind": "line", "symbol": "acorn", "length": 4}
    del draft["cards"][1]["task"]
    said = save(visitor, pack, 1, draft).json()
    assert [problem["path"] for problem in said["problems"]] == [["name"], ["cards", 1], ["cards", 6, "face"]]
    assert said["captions"]["cards.0"] == "A line of 4 acorns."
    assert "cards.1" not in said["captions"]
    assert visitor.json(f"packs/{pack}") == {"id": pack, "game": "ukiyo", "draft": draft, **said}
    assert [(each["name"], each["problems"]) for each in visitor.json("packs")["packs"]] == [("Half ?", 3)]
    for path in (f"packs/{pack}/toml", f"packs/{pack}/pdf", f"games/ukiyo?pack={pack}"):
        assert "problem to mend first" in visitor.get(f"/api/{path}").json()["message"]


def test_a_save_from_an_old_revision_is_refused_unless_it_changes_nothing(visitor):
    pack = add(visitor, standard())
    assert [save(visitor, pack, 1, standard(name="First")).json()["revision"] for _ in range(2)] == [2, 2]
    assert save(visitor, pack, 1, standard(name="Second")).json()["code"] == "stale"
    assert save(visitor, pack, 2, standard("ringyo")).json()["code"] == "invalid"
    assert visitor.json(f"packs/{pack}")["draft"]["name"] == "First"


def test_packs_are_private(visitor, stranger):
    pack = add(visitor, standard())
    reads = [f"packs/{pack}{part}" for part in ("", "/toml", "/pdf")] + [f"games/ukiyo?pack={pack}"]
    answers = [stranger.get(f"/api/{path}") for path in reads]
    answers += [save(stranger, pack, 1, standard(name="Mine")), stranger.delete(f"/api/packs/{pack}")]
    assert [answer.status_code for answer in answers] == [404] * 6
    assert stranger.json("packs") == {"packs": []}
    assert visitor.json(f"packs/{pack}")["revision"] == 1


@pytest.mark.parametrize("game", registry.NAMES)
def test_a_pack_comes_back_the_same_from_its_export_and_from_a_record(visitor, game):
    data = zashiki.load_pack(generate(game, 3, additions=True)).to_data()
    exported = visitor.get(f"/api/packs/{add(visitor, data)}/toml").text
    record = json.dumps(zashiki.new_game(game, 2, pack=data).record())
    for content in (exported.replace("\n", "\r\n").encode("utf-16"), record.encode()):
        imported = visitor.post("/api/packs/import", content=content).json()["id"]
        assert visitor.json(f"packs/{imported}")["draft"] == data


def test_a_bad_file_is_refused_with_every_problem(visitor):
    text = packs.starter("ukiyo").replace("format = 1", "format = 1\ncolour = 2").replace("number = 7,", "number = 77,")
    refusal = visitor.post("/api/packs/import", content=text).json()["message"]
    assert "unknown key 'colour'" in refusal
    assert "card 77, number" in refusal
    assert visitor.post("/api/packs/import", content=b"\x89PNG\x00\xff").status_code == 400
    assert visitor.post("/api/packs", json={"draft": {"game": ["ukiyo"]}}).status_code == 400
    assert visitor.json("packs") == {"packs": []}


def test_editing_a_pack_changes_no_game_and_each_pack_has_its_own_results(visitor):
    draft = standard(name="Box", challenges=[{"tier": "Quick", "tasks": list(range(1, 15))}])
    pack = add(visitor, draft)
    started = visitor.json(f"games/ukiyo?pack={pack}")["pack"]
    table = visitor.table(pack=started)
    save(visitor, pack, 1, standard(name="Box")).raise_for_status()
    assert visitor.json(f"tables/{table}")["pack"] == started
    assert visitor.sit(table).finish()
    assert visitor.json(f"games/ukiyo/outcomes?pack={pack}") == visitor.json("games/ukiyo/outcomes") == []
    save(visitor, pack, 2, draft | {"name": "Renamed"}).raise_for_status()
    assert [outcome["table"] for outcome in visitor.json(f"games/ukiyo/outcomes?pack={pack}")] == [table]
    visitor.delete(f"/api/packs/{pack}").raise_for_status()
    assert visitor.json(f"tables/{table}")["pack"] == started


def test_a_stored_pack_outlives_its_release_and_the_limits_lose_nothing(tmp_path, serve, people):
    restore(SAMPLES[2], tmp_path)
    visitor, stranger = people(2, serve(PACKS_A_VISITOR=2, PACK_BYTES_IN_ALL=5_000))
    visitor.cookies.set(COOKIE, "a" * 32, domain="127.0.0.1")
    [listed] = visitor.json("packs")["packs"]
    assert visitor.json(f"games/ukiyo?pack={listed['id']}")["pack"]["name"] == "Aiko's box"
    small = {"game": "ukiyo"}
    pack = add(visitor, small)
    assert visitor.post("/api/packs", json={"draft": small}).json()["code"] == "too_many"
    assert add(stranger, small)
    deep = json.loads("[" * 30 + "]" * 30)
    for name, code in (("x" * 5_000, "storage"), ("x" * 1_600_000, "too_large"), (deep, "invalid")):
        assert save(visitor, pack, 1, small | {"name": name}).json()["code"] == code
    assert visitor.json(f"packs/{pack}")["draft"] == small


def test_an_offset_for_backs_is_at_most_five_millimetres(visitor):
    refused = visitor.get(f"/api/packs/{add(visitor, standard())}/pdf?back_down=5.5").json()
    assert refused["code"] == "invalid" and "back_down" in refused["message"]


def test_without_the_printing_extra_the_refusal_says_how_to_get_it(monkeypatch):
    monkeypatch.delitem(sys.modules, "zashiki.printing", raising=False)
    monkeypatch.setitem(sys.modules, "reportlab", None)
    with pytest.raises(Refusal, match=r"cannot print.*pip install"):
        pack_jobs.pdf(zashiki.load_pack(standard()), "a4", False)


@pytest.mark.parametrize(
    ("route", "copied", "cause"),
    [
        ("ukiyo/position", {"options": {"tasks": [1, 2]}, "turned_up": 2}, "Card 2 is one of the tasks."),
        ("ukiyo/position", {"options": {"tasks": [1]}, "moves": ["place 3 0,0 0"], "turned_up": 3}, "placed already"),
        ("ukiyo/position", {"options": {"tasks": [1]}, "moves": ["place 3 0,0 0", "place 4 5,0 0"]}, "wide"),
        ("ukiyo/position", {"turned_up": 17}, "There is no card 17."),
        ("ukiyo/advice", {}, "until a card is turned up"),
        ("ringyo/position", {}, "cannot be set up by hand"),
    ],
)
def test_an_impossible_copy_of_a_table_is_refused_with_its_cause(visitor, route, copied, cause):
    assert cause in visitor.post(f"/api/games/{route}", json=copied).json()["message"]


def test_each_built_in_pack_is_played_by_name_and_has_its_own_results(visitor):
    listed, played = visitor.json("games")["packs"]["ukiyo"], {}
    assert {each["id"]: each["name"] for each in listed} == {key: it.name for key, it in zashiki.packs("ukiyo").items()}
    for each in listed:
        name = each["id"]
        table = played[name] = visitor.table(pack=name)
        described = visitor.json(f"tables/{table}")
        assert (described["built_in"], described["origin"]) == (name, "dealt" if each["standard"] else "custom")
        assert described["pack"] == visitor.json(f"games/ukiyo?pack={name}")["pack"]
        assert [game["table"] for game in visitor.json(f"games/ukiyo/unfinished?pack={name}")] == [table]
        summary = visitor.json("tables")["tables"][0]["summary"]
        assert summary.get("built_in") == (None if each["standard"] else each["name"])
        assert visitor.sit(table).finish()
    for query, table in [("", played["ukiyo-standard"]), *((f"?pack={name}", table) for name, table in played.items())]:
        assert [outcome["table"] for outcome in visitor.json(f"games/ukiyo/outcomes{query}")] == [table]
    assert visitor.json(f"tables/{visitor.table(pack=standard())}")["built_in"] is None


@pytest.mark.parametrize("entry", built_in.entries(), ids=lambda entry: entry.name)
def test_a_built_in_pack_can_be_exported_but_not_changed(visitor, entry):
    assert packs.examine(visitor.get(f"/api/packs/{entry.name}/toml").content).pack == entry.pack
    assert visitor.delete(f"/api/packs/{entry.name}").status_code == 404
    assert save(visitor, entry.name, 1, standard()).status_code == 404


def test_a_tables_pack_is_never_taken_for_a_path(visitor, tmp_path):
    (path := tmp_path / "pack.json").write_text(json.dumps(standard()))
    for pack, words in ((str(path), "built-in packs"), ("ringyo-standard", "is for Ringyō"), (7, "name of a built-in")):
        refusal = visitor.post("/api/tables", json={"game": "ukiyo", "seats": [{}], "pack": pack}).json()
        assert (refusal["code"], words in refusal["message"]) == ("invalid", True), refusal
    assert visitor.get("/api/games/ukiyo?pack=ringyo-standard").json()["code"] == "invalid"
