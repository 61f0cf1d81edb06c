"""Packs whose set-up deals a province, a structure board and a forestry track."""

from collections import Counter

import pytest

import zashiki
from tests.support.packs import generate
from tests.support.playing import assert_even, play_out
from zashiki.games import packs

KINDS = ("province", "structure_board", "forestry_track")


@pytest.fixture
def data():
    return zashiki.packs("ringyo")["ringyo-provinces"].to_data()


def problems(data):
    return [str(problem) for problem in packs.examine(data).problems]


def test_a_game_is_that_of_the_ordinary_pack_with_the_boards_dealt():
    data = generate("ringyo", 2, "dealt", additions=True)
    setup = data.pop("setup")
    game = play_out(zashiki.new_game("ringyo", 3, pack=data | {"setup": setup}, seed=1), 1)
    deal = game.record()["deal"]
    province, board, track = (setup[f"{kind}s"][deal.pop(kind) - 1] for kind in KINDS)
    assert [dealt.name for dealt in vars(game.view(None).setup).values()] == [
        each.pop("name") for each in (province, board, track)
    ]
    data |= {"province": province, "structures": board["structures"], "structure_bonuses": board["bonuses"]}
    ordinary = zashiki.load_game(game.record() | {"pack": data | {"forestry": track["steps"]}, "deal": deal})
    assert ordinary.view(1).to_data(exclude={"setup", "history"}) == game.view(1).to_data(exclude={"setup", "history"})


def test_every_board_is_dealt_as_often_and_all_seats_get_the_same(data):
    pack = zashiki.load_pack(data)
    views = [zashiki.new_game("ringyo", 2, pack=pack, seed=seed).view(None) for seed in range(120)]
    for kind in KINDS:
        counts = Counter(getattr(view.setup, kind).name for view in views)
        assert_even(counts, [board["name"] for board in data["setup"][f"{kind}s"]])
    assert all(view.seats[0].areas == view.seats[1].areas for view in views)


def test_the_log_the_terminal_and_the_picture_name_what_was_dealt(data):
    deal = zashiki.new_game("ringyo", pack=data, seed=0).record()["deal"] | dict.fromkeys(KINDS, 2)
    view = zashiki.new_game("ringyo", pack=data, deal=deal).view(0)
    said = "dealt the province “Yoshino”, the structure board “River villages” and the forestry track “Old growth”."
    assert view.history[0].events[0].text == f"Set-up {said}"
    assert said in view.to_text()
    assert "Ringyō in Yoshino" in view.to_svg()


def test_a_pack_may_deal_one_kind_of_board_and_fix_the_others(data):
    standard, tracks = zashiki.load_pack("ringyo").to_data(), {"forestry_tracks": data["setup"]["forestry_tracks"]}
    game = zashiki.new_game("ringyo", pack=standard | {"forestry": [], "setup": tracks}, seed=0)
    view = game.view(0)
    assert [kind for kind in KINDS if kind in game.record()["deal"]] == ["forestry_track"]
    assert view.pack.forestry == game.pack.setup.forestry_tracks[view.setup.forestry_track.number - 1].steps
    assert view.pack.to_data()["province"] == standard["province"]


@pytest.mark.parametrize(
    ("pack", "change", "message"),
    [
        ("provinces", {"province": 7}, "province: should be the position of one of the pack's, from 1 to 6"),
        ("provinces", {"forestry_track": None}, "forestry_track: should be the position"),
        ("standard", {"province": 1}, "province: this pack has none to choose from"),
    ],
)
def test_a_deal_of_a_board_that_the_pack_lacks_is_refused(pack, change, message):
    deal = zashiki.new_game("ringyo", pack=pack, seed=0).record()["deal"]
    with pytest.raises(ValueError, match=message):
        zashiki.new_game("ringyo", pack=pack, deal=deal | change)


def test_a_problem_names_its_board(data):
    data["setup"]["provinces"][2]["start"]["Z9"] = "flood"
    data["setup"]["structure_boards"][1]["bonuses"][0]["needs"] = [30]
    data["setup"]["forestry_tracks"][3]["steps"][0]["tree"] = "X2"
    data["forestry"] = [{"tree": "S1"}]
    assert sorted(problem.partition(":")[0] for problem in problems(data)) == [
        "forestry",
        "setup, forestry_track 4, step 1, tree",
        "setup, province 3, start",
        "setup, structure_board 2, bonus 1, needs",
    ]


def test_a_warning_names_the_board_at_fault_and_no_other(data):
    assert zashiki.load_pack(data).warnings() == []
    provinces, boards, tracks = data["setup"].values()
    provinces[0]["row_costs"] = [1] * 9
    boards[2]["structures"][0]["logs"] = []
    tracks[0]["steps"] = tracks[0]["steps"][:3]
    tracks[2]["name"] = tracks[1]["name"]
    data["favors"] = [{"name": "Far", "hp": 0, "needs": [{"count": "forestry", "at_least": 4}]}]
    assert zashiki.load_pack(data).warnings() == [
        "setup, province 1, row_costs: there are 9, for 5 rows (province “Kiso”)",
        "setup, structure_board 3, structure 1, logs: there are none, so it takes no wood to build "
        "(structure board “Mountain keep”)",
        "favor 1, need 1: can never hold: it needs 4, and this pack allows 3 (forestry track “Nursery”)",
        "setup, forestry_tracks: two are called “Old growth”, so players cannot tell which was dealt",
        "favor 1, hp: is 0, so the favor scores nothing",
    ]


def test_it_is_written_as_toml_that_loads_back(data):
    pack = zashiki.load_pack(data)
    text = packs.to_toml(pack, commented=True)
    assert packs.examine(text.encode()).pack == pack
    assert "[[setup.structure_boards]]" in text
