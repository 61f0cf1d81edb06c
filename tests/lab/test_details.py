"""Records, the table of moves and the table of times."""

import re
from pathlib import Path

import pytest

import zashiki
from tests.support.lab import lines, rows
from zashiki.lab.recorders import details, layout_of

SAMPLES = Path(__file__).with_name("samples")
ARENA = "arena ukiyo random casual --moves --out run"


def moves(path="run/moves.csv"):
    return sorted(tuple(cell for column, cell in row.items() if column != "seconds") for row in rows(path))


@pytest.mark.parametrize("command", ["arena ringyo random casual", "report ukiyo --parts challenges --level random"])
def test_each_move_is_that_of_its_record_with_its_games_result(lab, command):
    found = lab(f"{command} --games 2 --moves --out run")
    table = rows(found["moves"])
    assert len(table) == sum(int(row["moves"]) for row in rows(found["rows"]))
    for row in rows(found["rows"]):
        name = f"records/{row['seed']}-{row['deal']}-{row['seating']}.json"
        whole = zashiki.load_game(f"run/{name}")
        game, winners = whole.after(0), whole.result.winners
        for ply, line in enumerate(line for line in table if line["record"] == name):
            seat = int(line["seat"])
            assert (int(line["ply"]), int(line["legal"])) == (ply, len(game.legal_moves(seat)))
            assert (line["bot"], line["score"]) == (row[f"seat{seat}_bot"], str(whole.result.scores[seat]))
            assert float(line["share"]) == (seat in winners and 1 / len(winners))
            game.play(seat, line["move"])
        assert game.record() == whole.record()


def test_nothing_more_is_kept_than_was_asked_for(lab):
    def kept(options):
        lab(f"report ukiyo --parts table --players 2 --level random --games 3 --out run --fresh {options}")
        return len(list(Path("run").glob("records/*"))), Path("run/moves.csv").exists()

    assert [kept("--moves"), kept("--records"), kept("")] == [(3, True), (3, False), (0, False)]


def test_a_killed_run_resumes_with_each_move_once(lab):
    lab(f"{ARENA} --games 6")
    whole, times = moves(), len(lines("run/times.csv"))
    Path("run/rows.csv").write_bytes(b"".join(Path("run/rows.csv").read_bytes().splitlines(keepends=True)[:-2]))
    Path("run/moves.csv").write_bytes(Path("run/moves.csv").read_bytes()[:-9])
    lab(f"{ARENA} --games 6")
    assert (moves(), len(lines("run/times.csv"))) == (whole, times)


def test_a_run_cannot_keep_some_games_and_not_others(lab):
    lab(f"{ARENA} --games 2")
    assert "another choice of --records and --moves" in lab(ARENA.replace("--moves", ""), refused=True)
    Path("run/times.csv").write_bytes(details.header("times.csv"))
    assert "times.csv is damaged" in lab(f"{ARENA} --games 2", refused=True)
    Path("run/moves.csv").unlink()
    assert "moves.csv is missing" in lab(ARENA, refused=True)


def test_files_that_are_not_the_labs_are_left_alone(lab):
    Path("run/records").mkdir(parents=True)
    for name in ("moves.csv", "records/mine.json"):
        Path("run", name).write_text("mine")
    assert "is not the lab's" in lab(f"{ARENA} --fresh", refused=True)
    assert Path("run/moves.csv").read_text() == Path("run/records/mine.json").read_text() == "mine"


def test_format_1_is_written_unchanged():
    row = layout_of("ukiyo").read((SAMPLES / "ukiyo-rows-1.csv").read_bytes().splitlines()[1])
    plies = [details.Ply(0, 28, 0.25), details.Ply(0, 1, 0.0)]
    written = {
        "times": details.time_lines(row, plies),
        "moves": details.move_lines(row, plies, [(0, "place 1 0,0 0"), (0, "pass")]),
    }
    for name, text in written.items():
        assert details.header(f"{name}.csv") + text == (SAMPLES / f"{name}-1.csv").read_bytes()
        assert details.key_of(text) == details.game_key(row)


def test_the_manuals_recipe_gives_a_legal_action_for_each_move(lab):
    manual = (Path(__file__).parents[2] / "src/zashiki/lab/README.md").read_text(encoding="utf-8")
    lab(f"{ARENA} --games 4")
    exec(re.search(r"```python\n(# train.py.*?)```", manual, re.DOTALL)[1], names := {})
    assert len(names["examples"]) == len(moves())
    assert all(seen["action_mask"][action] for seen, action, _ in names["examples"])
