"""Taking everything to another Zashiki."""

import json
from pathlib import Path

import pytest

import zashiki
from tests.server.client import HANDS, PERSON, RANDOM, Party
from tests.service.routes.test_coach import DAY, ask_hint
from tests.service.stored import edit
from zashiki.games import packs
from zashiki.service.transfer.exporting import HEADER_BYTES

SAMPLE = Path(__file__).parents[1] / "storage" / "samples" / "everything-1.jsonl"
PACK = zashiki.new_game("ukiyo").record()["pack"]
SHORT_PACK = PACK | {"name": "Mine", "challenges": PACK["challenges"][:3]}


def export(visitor, **body):
    return visitor.post("/api/everything/export", json=body).raise_for_status().content


def send(visitor, content):
    return visitor.post("/api/everything/import", content=content)


def bring(visitor, content):
    """What changed, as in {"added games": 2}, and what was left out."""
    report = send(visitor, content).raise_for_status().json()
    counts = {f"{how} {kind}": n for how in ("added", "updated", "forked") for kind, n in report[how].items()}
    return {key: value for key, value in (counts | {"left out": report["left_out"]}).items() if value}


def entries(content):
    return [json.loads(line) for line in content.splitlines()]


def rewritten(content, kind, /, **changes):
    changed = [entry | changes if entry.get("kind") == kind else entry for entry in entries(content)]
    return "\n".join(json.dumps(entry, separators=(",", ":")) for entry in changed).encode()


def tables(visitor, finished=False):
    return visitor.json(f"tables?finished={finished}")["tables"]


def only_table(visitor):
    [table] = tables(visitor)
    return table["id"]


def all_shown(visitor):
    """Every list that the page shows, without ids."""
    lists = [tables(visitor), tables(visitor, True), visitor.json("packs")["packs"]]
    lists += [visitor.json(f"games/{game}/outcomes") for game in ("ukiyo", "ringyo")]
    lists += [visitor.json(f"games/ukiyo/outcomes?pack={pack['id']}") for pack in lists[2] if not pack["problems"]]
    return [[{key: row[key] for key in row.keys() - {"id", "table"}} for row in rows] for rows in lists]


def new_pack(visitor, draft=SHORT_PACK):
    return visitor.post("/api/packs", json={"draft": draft}).raise_for_status().json()["id"]


def keep_challenges(visitor, count):
    [pack] = visitor.json("packs")["packs"]
    stored = visitor.json(f"packs/{pack['id']}")
    draft = stored["draft"] | {"challenges": PACK["challenges"][:count]}
    visitor.put(f"/api/packs/{pack['id']}", json={"revision": stored["revision"], "draft": draft}).raise_for_status()


def challenge_counts(visitor):
    ids = [pack["id"] for pack in visitor.json("packs")["packs"]]
    return sorted(len(visitor.json(f"packs/{each}")["draft"]["challenges"]) for each in ids)


def play_a_while(visitor):
    new_pack(visitor)
    new_pack(visitor, {"game": "ringyo", "name": "Half done \u2603"})
    deleted = visitor.table(options={"challenge": 2})
    visitor.sit(deleted).finish()
    visitor.delete(f"/api/tables/{deleted}").raise_for_status()
    visitor.sit(visitor.table(pack=SHORT_PACK)).finish()
    daily = visitor.table(daily=DAY)
    tab = visitor.sit(daily)
    while len(tab.view["placed"]) < 12:
        tab.play()
    ask_hint(visitor, daily, tab).raise_for_status()
    tab.finish()
    visitor.sit(visitor.table(seats=[{"name": "Aiko"}, RANDOM], options={"match": 2})).finish()
    visitor.sit(visitor.table("ringyo")).play()


def test_everything_arrives_once_however_often_it_travels(people):
    first, second, third = people(3)
    play_a_while(first)
    before, content = all_shown(first), export(first)
    for other in (second, third):
        assert bring(other, content) == {"added games": 4, "added packs": 2, "added results": 4}
    for visitor in (first, second):
        assert bring(visitor, content) == bring(visitor, export(third)) == {}
        assert all_shown(visitor) == before
    for table in tables(second):
        second.delete(f"/api/tables/{table['id']}").raise_for_status()
    assert all_shown(first) == all_shown(third) == before
    assert bring(second, content) == {"added games": 2}
    assert second.sit(tables(second)[0]["id"]).view["game"] == "ringyo"


def test_the_first_formats_sample_still_opens(visitor):
    assert bring(visitor, SAMPLE.read_bytes()) == {"added games": 4, "added packs": 2, "added results": 4}
    assert [each["hinted"] for each in visitor.json("games/ukiyo/outcomes") if each["daily"] == DAY] == [True]
    assert visitor.sit(visitor.table(daily=DAY)).frame["hinted"]
    assert send(visitor, SAMPLE.read_bytes()).json()["page"] == {"name": "Aiko"}


@pytest.fixture
def pair(people):
    """Two visitors with one solo game, a move in."""
    first, second = people(2)
    first.sit(first.table()).play()
    bring(second, export(first))
    return first, second


def test_the_further_game_is_kept_even_while_it_is_open(pair):
    first, second = pair
    old, tab, further = export(first), first.sit(only_table(first)), second.sit(only_table(second))
    further.play()
    assert bring(first, export(second)) == {"updated games": 1}
    assert bring(first, old) == {}
    assert tab.catch_up() == further.view
    further.finish()
    assert bring(first, export(second)) == {"updated games": 1}
    assert all_shown(first) == all_shown(second)


def test_games_that_diverged_are_both_kept_and_both_count(pair):
    first, second = pair
    for visitor, choice in zip(pair, (0, -1), strict=True):
        tab = visitor.sit(only_table(visitor))
        tab.play(tab.view["legal_moves"][choice])
    tab.finish()
    assert bring(first, export(second)) == {"forked games": 1, "added results": 1}
    first.sit(only_table(first)).finish()
    assert bring(second, export(first)) == {"forked games": 1, "added results": 1}
    assert bring(first, export(second)) == {}
    assert all_shown(first) == all_shown(second)


def test_the_same_ending_on_both_sides_is_one_result(pair):
    first, second = pair
    for visitor in pair:
        visitor.sit(only_table(visitor)).finish()
    assert bring(first, export(second)) == {}


def test_a_hint_taken_on_one_side_marks_the_game_on_the_other(pair):
    first, second = pair
    edit_hints = entries(export(second))[1]["record"] | {"hints": [1]}
    bring(first, rewritten(export(second), "game", record=edit_hints))
    first.sit(only_table(first)).finish()
    assert first.json("games/ukiyo/outcomes")[0]["hinted"]


def test_a_match_goes_on_with_its_bot(people):
    first, second = people(2)
    opening = first.table(seats=[PERSON, RANDOM], options={"match": 3})
    first.sit(opening).finish()
    bring(second, export(first))
    following = second.post(f"/api/tables/{only_table(second)}/next").json()["id"]
    second.sit(following).finish()
    assert bring(first, export(second)) == {"added games": 1, "added results": 1}
    assert first.post(f"/api/tables/{opening}/next").json()["id"] == only_table(first)
    tab = first.sit(first.post(f"/api/tables/{only_table(first)}/next").json()["id"])
    tab.finish()
    assert sum(tab.view["match"]["wins"]) == 3


def test_a_pack_follows_edits_on_one_side_and_keeps_both_versions_otherwise(people):
    first, second = people(2)
    new_pack(first)
    old = export(first)
    bring(second, old)
    for count in (4, 3):  # The second edit goes back to the first version.
        keep_challenges(second, count)
        assert bring(second, old) == {}
        assert bring(first, export(second)) == {"updated packs": 1}
        assert challenge_counts(first) == [count]
    keep_challenges(first, 5)
    keep_challenges(second, 6)
    assert bring(first, export(second)) == bring(second, export(first)) == {"forked packs": 1}
    assert bring(first, export(second)) == {}
    assert challenge_counts(first) == challenge_counts(second) == [5, 6]
    assert {pack["name"] for pack in first.json("packs")["packs"]} == {"Mine", "Mine (other version)"}


def test_no_token_and_no_unfinished_online_game_leaves(people):
    aiko, ben, elsewhere = people(3)
    over, playing = Party([aiko, ben]), Party([aiko, ben])
    tabs = [*over.sit(), *playing.sit(), aiko.sit(aiko.table(seats=[PERSON, PERSON], deal=HANDS))]
    over.play_until(lambda view: view["result"])
    content = export(aiko)
    for secret in (over.invitation, playing.invitation, playing.table, *(tab.token for tab in tabs)):
        assert secret.encode() not in content
    [reason] = entries(content)[0]["left_out"]
    assert "(Aiko, Ben) is an unfinished online game" in reason
    assert bring(aiko, content) == {}
    assert bring(elsewhere, content) == {"added games": 2, "added results": 1}
    [record] = tables(elsewhere, finished=True)
    assert (record["shared"], record["origin"]) == (False, "upload")
    assert elsewhere.json(f"tables/{record['id']}/record") == aiko.json(f"tables/{over.table}/record")
    # An entry that takes an online table's id neither changes it nor learns of its moves.
    assert bring(aiko, rewritten(content, "game", id=playing.table)) == {}
    playing.play_until(lambda view: view["placed"])


def test_past_a_visitors_limits_the_rest_is_taken(serve, people):
    first, second = people(2, serve(OPEN_TABLES_A_VISITOR=1, PACKS_A_VISITOR=1))
    first.sit(first.table()).finish()
    for visitor, name in ((first, "One"), (second, "Two")):
        visitor.table(seats=[{"name": name}])
        new_pack(visitor, SHORT_PACK | {"name": name})
    report = bring(second, export(first))
    game, pack = report.pop("left out")
    assert report == {"added games": 1, "added results": 1}
    assert pack.startswith("The pack “One”. You have 1 packs, which is the limit.")
    assert "(One). You have 1 games in progress" in game


@pytest.mark.parametrize(
    ("kind", "changes", "reason"),
    [
        ("game", {"record": {}}, "(You) is damaged"),
        ("game", {"seats": [{"name": "You", "bot": "wizard"}]}, "a game, is damaged: “seats.0.bot”"),
        ("game", {"seats": [{"name": "\ud800", "bot": None}]}, "a game, is damaged: “seats.0.name”"),
        ("game", {"updated": "0001-01-01T00:00+09:00"}, "Line 2 is damaged"),
        ("game", {"updated": "Friday"}, "“updated”"),
        ("game", {"kind": ["spell"]}, "Line 2 is damaged"),
        ("result", {"summary": {}}, "a result, is damaged"),
        ("result", {"game": "ringyo"}, "The result of Ringyō"),
        (
            "pack",
            {"draft": {"game": "ukiyo", "name": float("nan")}},
            "Line 3 is damaged: it is not a whole JSON",
        ),
        ("pack", {"draft": {"game": "chess", "name": "Mine"}}, "The pack “Mine” is damaged"),
        ("result", {"game": "chess"}, "is damaged"),
    ],
)
def test_a_damaged_entry_is_named_and_the_rest_is_taken(visitor, stranger, kind, changes, reason):
    new_pack(visitor)
    visitor.sit(visitor.table(options={"challenge": 2})).finish()
    report = bring(stranger, rewritten(export(visitor), kind, **changes))
    [left_out] = report.pop("left out")
    assert reason in left_out
    assert sum(report.values()) == 2


def test_a_wrong_file_is_told_apart_and_changes_nothing(visitor):
    sample, game = SAMPLE.read_bytes(), zashiki.new_game("ukiyo")
    causes = {
        json.dumps(game.record(), indent=1).encode(): "Upload a record",
        packs.starter("ukiyo").encode(): "Your packs",
        sample.replace(b'"format":1', b'"format":2', 1): "newer Zashiki",
        b"\x89PNG\xff": "not a file made by",
        b"": "empty",
        b"\n" * 300_000: "200,000 lines",
    }
    for content, cause in causes.items():
        assert cause in send(visitor, content).json()["message"]
    assert not any(all_shown(visitor))
    assert "under History" in visitor.post("/api/packs/import", content=sample).json()["message"]


def test_a_file_that_is_cut_short_says_so_and_the_whole_one_completes_it(visitor):
    sample = SAMPLE.read_bytes()
    first = bring(visitor, sample[: sample.index(b'{"kind":"pack"')])
    assert first["added games"] == 4
    assert "cut short" in first["left out"][0]
    assert bring(visitor, sample) == {"added packs": 2, "added results": 4}


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_saved_again_by_an_editor_is_read_alike(visitor, encoding):
    content = "".join(f"\r\n{json.dumps(entry, ensure_ascii=False)}\r\n" for entry in entries(SAMPLE.read_bytes()))
    assert bring(visitor, content.encode(encoding)) == {"added games": 4, "added packs": 2, "added results": 4}
    assert bring(visitor, SAMPLE.read_bytes()) == {}


def test_the_versions_of_a_game_are_limited(serve, people):
    first, second = people(2, serve(VERSIONS_OF_AN_ITEM=1))
    first.table()
    bring(second, export(first))
    for visitor, choice in ((first, 0), (second, -1)):
        tab = visitor.sit(only_table(visitor))
        tab.play(tab.view["legal_moves"][choice])
    assert "1 versions of it already" in bring(first, export(second))["left out"][0]


def test_a_file_cannot_pass_off_its_own_pack_as_the_standard_one(visitor, stranger):
    visitor.table(pack=SHORT_PACK)
    bring(stranger, rewritten(export(visitor), "game", origin="dealt"))
    assert tables(stranger)[0]["origin"] == "custom"


def test_an_export_says_what_is_damaged_or_does_not_fit_even_with_storage_full(serve, people):
    server = serve(TRANSFER_BYTES=HEADER_BYTES + 8_000)
    [visitor] = people(1, server)
    new_pack(visitor)
    *_, damaged = [visitor.table() for _ in range(5)]
    edit(server, "UPDATE deals SET record = '{' WHERE table_id = ?", damaged)
    server.storage.is_full = True
    header = entries(export(visitor))[0]
    assert header["holds"] == {"games": 2, "packs": 1, "results": 0}
    assert "lacks your oldest 2 games" in header["left_out"][0]
    assert header["left_out"][1].endswith("(You) is damaged.")
