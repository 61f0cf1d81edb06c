"""Packs and records as people really write them load as the clean ones do, and junk gets a message."""

import contextlib
import json
import random

import numpy as np
import pytest

import zashiki
from tests.support import ringyo, ukiyo
from tests.support.documents import changed
from tests.support.packs import generate
from tests.support.playing import play_out, positions
from zashiki.core import record
from zashiki.formats import files
from zashiki.games import packs, registry
from zashiki.games.ringyo.pack.hexmap import normalise_map, read_map

MAP = " S\nS S\n"
PADDIES = {"count": "paddies", "at_least": 1}


def apart(symbol):
    return {"kind": "apart", "symbol": symbol}


@pytest.mark.parametrize(
    ("game", "path", "written", "clean"),
    [
        (ukiyo, "cards.0.task", apart("Cherry Blossom"), apart("sakura")),
        (ukiyo, "cards.0.task", apart("cherry-blossoms"), apart("sakura")),
        (ukiyo, "cards.0.task", {"Kind": "Apart", "symbols": "butterflies"}, apart("butterfly")),
        (
            ukiyo,
            "cards.0.task",
            {"kind": "Any of", "task": [apart("cranes")]},
            {"kind": "any_of", "tasks": [apart("crane")]},
        ),
        (
            ukiyo,
            "cards.0.task",
            {"kind": "shapes", "rows": ["b . b", ". b ."]},
            {"kind": "shape", "rows": ["B.B", ".B."]},
        ),
        (ukiyo, "cards.0.face", [" c s a", "ＢＣＳ"], ["CSA", "BCS"]),
        (ukiyo, "cards.0.face", "CSA / BCS", ["CSA", "BCS"]),
        (ukiyo, "cards.0.number", " 1", 1),
        (ukiyo, "cards.0.number", 1.0, 1),
        (ukiyo, "rules", {"Must Touch": "TRUE", "tie-break": "After all"}, {"must_touch": True}),
        (ukiyo, "name", " Bo\N{COMBINING MACRON}\N{ZERO WIDTH SPACE}\N{NO-BREAK SPACE}2 ", "Bō 2"),
        (ringyo, "game", "Ringyō", "ringyo"),
        (ringyo, "province.map", "\r\n       s  \r\n\r\n      s s\r\n    ", MAP),
        (ringyo, "province.map", "\t S\n\tS\N{NO-BREAK SPACE}S", MAP),
        (ringyo, "province.start", {"a 1": "Tree3", "b1": "Paddies"}, {"A1": "tree 3", "B1": "paddy"}),
        (ringyo, "start", {"Villagers": 2, "favours": 1, "log": ["s 3"]}, {"villager": 2, "favor": 1, "logs": ["S3"]}),
        (ringyo, "demands.0.cost", {"logs": ["any 3", "?1"]}, {"logs": ["*3", "*1"]}),
        (ringyo, "goals.0.needs", [{"Any Of": [{"count": "paddy", "at least": 1}]}], [{"any_of": [PADDIES]}]),
        (ringyo, "structures", [ringyo.structure("Fortresses")], [ringyo.structure("fortress")]),
    ],
)
def test_another_way_to_write_it(game, path, written, clean):
    assert zashiki.load_pack(changed(game.pack(), path, written)) == zashiki.load_pack(
        changed(game.pack(), path, clean)
    )


def sloppy(value, key=""):
    """Every key and every text but a name in the other case, among spaces."""
    if isinstance(value, dict):
        return {f" {name.swapcase()} ": sloppy(item, name) for name, item in value.items()}
    if isinstance(value, list):
        return [sloppy(item, key) for item in value]
    if key == "map":
        return "".join(f"    {line.lower()} \r\n" for line in value.split("\n"))
    is_name = key in ("name", "names", "tier", "wording") or len(key) == 1
    return f" {value if is_name else value.swapcase()} " if isinstance(value, str) else value


@pytest.mark.parametrize("name", registry.NAMES)
def test_a_whole_record_written_sloppily_and_saved_by_notepad(name, tmp_path):
    clean = positions(name, 1, "varied", 0, True)[-1].record()
    text = json.dumps(sloppy(clean), indent=1).replace("\n", "\r\n")
    (tmp_path / "game.json").write_bytes(text.encode("utf-16"))
    assert zashiki.load_game(tmp_path / "game.json").record() == clean


def test_any_name_that_can_be_saved_can_be_read_back():
    names = (" ", "\N{DEVANAGARI LETTER QA}" * 120)
    assert zashiki.load_game(zashiki.new_game("ukiyo", 2, names=names).record()).names == names


def test_a_move_from_a_word_processor():
    assert ukiyo.solo().play(0, "ｐｌａｃｅ　１ ０，０ ９０") == "place 1 0,0 90"
    assert ringyo.Scene(start={"samurai": 1}).game.play(0, "place yellow A1–B1–B2") == "place yellow A1-B1-B2"


SCRAPS = [*"\"'[]{},=.#*+-\\ \n\t\x00019Ssé“", "", "", "", '"""', "true", "null", "1e999", "[[a]]"]


def mangled(text, rng):
    for _ in range(rng.randint(1, 2)):
        at = rng.randrange(len(text))
        text = text[:at] + rng.choice(SCRAPS) + text[at + rng.choice([0, 1, 1, 5]) :]
    return text


@pytest.mark.parametrize("name", registry.NAMES)
def test_a_mangled_pack_is_playable_or_has_printable_problems(name):
    rng, text = random.Random(0), packs.to_toml(zashiki.load_pack(generate(name, 1, additions=True)))
    reports = [packs.examine(mangled(text, rng).encode()) for _ in range(60)]
    assert all(bool(report.pack) != bool(report.problems) for report in reports)
    assert all(str(line).isprintable() for report in reports for line in report.problems + report.warnings)
    for pack in [report.pack for report in reports if report.pack][:3]:
        assert play_out(zashiki.new_game(name, 2, pack=pack, seed=0), 0).result


@pytest.mark.parametrize("name", registry.NAMES)
def test_a_mangled_record_replays_or_is_refused(name):
    rng, refused = random.Random(0), 0
    text = record.to_text(positions(name, 2, "smallest", 0, True)[-1].record())
    for _ in range(60):
        try:
            zashiki.load_game(files.decode(mangled(text, rng).encode(), zashiki.RecordError)).view(0)
        except zashiki.RecordError:
            refused += 1
    assert 0 < refused < 60


def test_a_mangled_map_is_refused_or_has_every_cell_in_line():
    rng, read = random.Random(0), 0
    for _ in range(2000):
        picture = normalise_map(mangled("  S H\n M K +\nS + H M\n", rng))
        with contextlib.suppress(ValueError):
            cells = read_map(picture)
            read += 1
            assert [cell.letter for cell in cells] == list("".join(picture.split()))
            assert len({(cell.row + cell.column) % 2 for cell in cells}) == 1
            assert normalise_map(picture) == picture
    assert read > 100


def test_a_json_pack_may_name_its_schema():
    assert zashiki.load_pack({"$schema": "schema.json", **ukiyo.pack()}) == zashiki.load_pack(ukiyo.pack())


@pytest.mark.parametrize("as_numpy", [np.array, lambda cards: list(np.array(cards))])
def test_numpy_numbers_are_taken_at_any_depth(as_numpy):
    tasks, deck = [*range(3, 17)], [2, 1]
    game = zashiki.new_game("ukiyo", tasks=as_numpy(tasks), deal={"deck": as_numpy(deck)})
    assert game.record() == zashiki.new_game("ukiyo", tasks=tasks, deal={"deck": deck}).record()
    assert zashiki.solve(tasks=as_numpy(tasks), deck=as_numpy(deck)) == zashiki.solve(tasks=tasks, deck=deck)
    assert zashiki.new_game("ringyo", hard=np.True_).options.hard is True
