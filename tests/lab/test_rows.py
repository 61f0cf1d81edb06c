from dataclasses import replace
from pathlib import Path

import pytest

import zashiki
from tests.support import packs
from tests.support.lab import example, rows, saved
from zashiki.lab.recorders import RECORDERS, layout_of
from zashiki.lab.run.worker import GameSpec, play

SAMPLES = Path(__file__).with_name("samples")


@pytest.mark.parametrize("game", ["ukiyo", "ringyo"])
def test_format_1_is_read_whole_and_its_columns_have_not_moved(game):
    header, *lines = (SAMPLES / f"{game}-rows-1.csv").read_bytes().splitlines()
    layout = layout_of(game)
    assert layout.header().startswith(header + b",")
    assert {layout.read(line).players for line in lines} == {1, 2, 3, 4}
    for line in lines:
        assert layout.write(layout.read(line)).startswith(b"2" + line[1:] + b",")


@pytest.mark.parametrize("game", ["ukiyo", "ringyo"])
def test_format_2_is_read_and_written_unchanged(game):
    header, *lines = (SAMPLES / f"{game}-rows-2.csv").read_bytes().splitlines(keepends=True)
    layout = layout_of(game)
    assert header == layout.header()
    assert {layout.read(line).players for line in lines} == {1, 2, 3, 4}
    assert [layout.write(layout.read(line)) for line in lines] == lines


@pytest.mark.parametrize("name", ['=HYPERLINK("x")', "+1", "-2", "@SUM(A1)", " =1", "1-2", "007", "TRUE", "NA", "'a"])
def test_a_name_stays_text_in_a_spreadsheet(name, tmp_path):
    layout = layout_of("ukiyo")
    row = replace(layout.read((SAMPLES / "ukiyo-rows-1.csv").read_bytes().splitlines()[1]), pack=name)
    (tmp_path / "rows.csv").write_bytes(layout.header() + layout.write(row))
    assert rows(tmp_path / "rows.csv")[0]["pack"] == f"'{name}"
    assert layout.read(layout.write(row)).pack == name


def test_a_rows_seed_deals_its_game_again(lab):
    row = rows(
        lab(f"report --pack {saved(example('ukiyo'))} --parts table --players 3 --level random --games 1")["rows"]
    )[0]
    game = zashiki.new_game("ukiyo", 3, pack="pack.json", seed=int(row["seed"]))
    assert row["seat2_hand"].split() == [str(card) for card in game.view(2).hand]
    assert row[f"seat{game.to_move[0]}_start"] == "1"
    assert row["seat3_bot"] == ""
    for move in row["played"].removeprefix("'").split(";"):
        game.play(int(move[0]), move[2:])
    assert game.result.scores == tuple(int(row[f"seat{seat}_score"]) for seat in range(3))


@pytest.mark.parametrize("players", [1, 3])
@pytest.mark.parametrize("seed", [1, 2])
def test_ringyo_facts_add_up(players, seed):
    data = example("ringyo") if seed == 1 else packs.generate("ringyo", seed, additions=True)
    pack = zashiki.load_pack(data)
    row = play(GameSpec("", 0, 0, seed, pack, {}, ("casual" if seed == 1 else "random",) * players), None).row
    assert sorted(seat.start for seat in row.seats) == list(range(1, players + 1))
    assert sum(len(seat.gifts_first) for seat in row.seats) == 5
    for seat in row.seats:
        assert sum(seat.hp.values()) == seat.score
        assert seat.hp["structures"] == sum(pack.structures[built - 1].hp for built in seat.built)
        assert seat.hp["favors"] == sum(pack.favors[favor - 1].hp for favor in seat.favors_scored)
        assert seat.hp["demands"] == sum(seat.claimed_hp)
        assert seat.hp["goals"] == 4 * len(row.goals_scored)
        assert len(seat.diplomats) == len(seat.gifts) == 5
        assert {*seat.gifts} <= {*seat.gifts_offered}
        assert {*seat.built} <= {*seat.buildable}
        assert {*seat.claimed} <= {*seat.claimable} <= {*row.demands}
        assert all(seat.used[action] <= seat.offered[action] for action in ("plant", "cut", "hire", "build"))
    assert any(seat.score for seat in row.seats)


@pytest.mark.parametrize(
    ("record", "ending"), [("task-shown", "shown"), ("tiebreak-task", "tiebreak"), ("highest-card", "highest")]
)
def test_each_ukiyo_ending_is_told_apart(record, ending):
    game = zashiki.load_game(SAMPLES.parents[1] / "fixtures" / f"ukiyo-{record}.json")
    assert RECORDERS["ukiyo"](game).facts()[0]["ending"] == ending


def test_flood_losses_are_those_that_the_log_tells():
    game = zashiki.load_game(SAMPLES.parents[1] / "fixtures" / "ringyo-highest-score.json")
    events = [event for step in game.view(None).history for event in step.events if event.kind == "flood"]
    _, seats = RECORDERS["ringyo"](game).facts()
    for seat, facts in enumerate(seats):
        told = " ".join(event.text for event in events if event.seat == seat)
        assert facts["lost"]["tree"] == told.count("the tree on")
    assert any(facts["lost"]["tree"] for facts in seats)
