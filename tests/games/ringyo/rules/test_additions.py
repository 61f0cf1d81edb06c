"""A worked case for each optional part of the pack format."""

from collections import Counter

import pytest
from librt.vecs import vec
from mypy_extensions import i64

import zashiki
from tests.support.playing import assert_even, play_out
from tests.support.ringyo import Scene, pack, structure
from zashiki.games.ringyo.rules import decks
from zashiki.games.ringyo.text import phrases

RICE_OR_LOG = {"one_of": [{"rice": 3}, {"logs": ["H2"], "hp": 1}]}


def test_hp_from_rewards_count_at_once_and_have_a_row_on_the_score_sheet():
    scene = Scene(start={"hp": 1}, gifts=[{}, {}, {"hp": 2}])
    assert (scene.me.score.rewards, scene.me.score.total) == (3, 3)
    assert scene.news() == ["took “Gift 3”: 2 HP"]
    assert ("Rewards", (3,)) in [(row.label, row.values) for row in scene.skip_to("over").view.score_sheet]


def test_a_gifts_choice_is_made_before_the_turn_passes_and_can_be_taken_back():
    scene = Scene(players=2, phase="gift", gifts=[RICE_OR_LOG | {"research": 1}]).play("gift 1", seat=1)
    assert scene.news() == ["took “Gift 1”: 1 research token and either 3 rice or (a hinoki log 2 long and 1 HP)"]
    assert (scene.game.to_move, scene.game.legal_moves(1)) == ([1], ["choose 1", "choose 2"])
    assert "choose 2   H2, 1 HP" in scene.game.view(1).to_text()
    scene.refuses("foresee 1", "no weather card", seat=1).refuses("gift 2", "First choose your reward", seat=1)
    scene.refuses("choose 3", "only 2 options", seat=1).play("choose 1", seat=1)
    assert (scene.game.to_move, scene.view.seats[1].rice) == ([0], 3)
    scene.refuses("choose 1", "no reward to choose").game.undo(1)
    seat = scene.play("choose 2", seat=1).view.seats[1]
    assert (seat.rice, seat.research, seat.logs, seat.score.total, seat.choice) == (0, 1, ("H2",), 1, ())


def test_choices_earned_together_come_in_pack_order_and_a_drawn_favor_stops_undo():
    favor_or_not = {"one_of": [{"favor": 1}, {}, {"military": 1}]}
    scene = Scene(
        start={"samurai": 1},
        structures=[structure("fortress")],
        structure_bonuses=[{"needs": [1], "reward": RICE_OR_LOG}, {"needs": [1], "reward": favor_or_not}],
        favors=[{"name": "Favor", "hp": 1, "needs": []}],
    ).play("place yellow A1-B1-B2, build 1 A1")
    assert scene.offered("choose") == ["1", "2"]
    assert scene.play("choose 1").offered("choose") == ["1", "2", "3"]
    assert (scene.play("choose 1").view.undoable, scene.me.favors, scene.me.actions_left) == (0, (1,), 1)


def test_a_choice_at_the_start_comes_before_the_diplomat():
    scene = Scene(players=2, phase="diplomat", start=RICE_OR_LOG).refuses("diplomat 1", "First choose")
    assert "6" in scene.play("choose 1").offered("diplomat")
    assert scene.game.legal_moves(1) == ["choose 1", "choose 2"]


def test_wood_of_any_species_is_named_as_it_is_paid():
    demand = {"cost": {"logs": ["S2", "*2", "*1"]}, "spots": [5]}
    scene = Scene(start={"logs": ["S2", "H2", "M2", "M1", "H3"]}, demands=[demand])
    assert scene.offered("demand") == ["1 with M1+H2", "1 with M1+M2"]
    scene.refuses("demand 1", "Name the logs that you pay, as in 'demand 1 with H1+H2'")
    scene.refuses("demand 1 with M1+H3", "Name the logs").refuses("demand 2 with M1", "write just 'demand 2'")
    scene.refuses("demand 1 with M1+S2", "takes 2 sugi logs 2 long, and you have 1")
    assert scene.game.play(0, "Demand 1 WITH m2 + m1") == "demand 1 with M1+M2"
    assert scene.me.logs == ("H2", "H3")


def test_a_structure_takes_wood_of_any_species():
    scene = Scene(start={"samurai": 1, "logs": ["H1", "H2", "S4"]}, structures=[structure("fortress", ["*3"])])
    scene.play("place yellow A1-B1-B2, split S1+S3, build 1 B2 with S3")
    assert (scene.me.logs, scene.me.built) == (("H1", "H2", "S1"), (1,))


SLOPE = """
      S2  H1
    S~  H3  M.
      M1  S=
"""
RICH, STUDIED = {"count": "rice", "at_least": 5}, {"count": "forestry", "at_least": 1}


@pytest.mark.parametrize(
    ("need", "found", "phrase"),
    [
        ({"count": "trees", "next_to": "floods"}, 3, "3 trees next to a flood"),
        ({"count": "trees", "next_to": "trees", "next_to_species": "M"}, 1, "1 tree next to a matsu tree"),
        ({"count": "floods", "next_to": "paddies"}, 0, "no floods next to a paddy or farm"),
        ({"count": "rice"}, 70, "70 rice in store"),
        ({"count": "military"}, 1, "1 military token in store"),
        ({"count": "research"}, 2, "2 research tokens in store"),
        ({"count": "logs", "min_length": 2}, 2, "2 logs 2 or more long in store"),
        ({"count": "logs", "species": "H"}, 1, "1 hinoki log in store"),
        ({"count": "wood", "species": "S"}, 5, "5 segments of sugi in store"),
        ({"count": "forestry"}, 1, "1 step of the forestry track"),
    ],
)
def test_conditions_on_neighbours_stores_and_the_track(need, found, phrase):
    exactly = need | {"at_least": found, "at_most": found}
    scene = favors(exactly, need | {"at_least": found + 1}, need | {"at_least": found})
    assert scene.me.score.favors == 1 + 4
    assert phrases.needs_phrase(scene.view.pack, scene.view.pack.favors[0].needs).removeprefix("exactly ") == phrase


def favors(*needs):
    """Each need is a favor in hand, worth twice the last."""
    return Scene(
        SLOPE,
        start={"rice": 70, "military": 1, "research": 2, "logs": ["S1", "S4", "H2"], "favor": 3, "samurai": 1},
        forestry=[{"tree": "S2"}],
        favors=[{"name": "Favor", "hp": 2**at, "needs": [need]} for at, need in enumerate(needs)],
        rules={"solo_favors_score": True},
    ).play("place yellow A1-A2-B2, study A1")


def test_either_or():
    farm = {"count": "farms", "at_least": 1}
    scene = favors(
        {"any_of": [farm, {"all_of": [RICH, STUDIED]}]},
        {"any_of": [farm, {"all_of": [RICH, farm]}]},
        {"any_of": [RICH, STUDIED]},
    )
    assert scene.me.score.favors == 1 + 4
    assert phrases.needs_phrase(scene.view.pack, scene.view.pack.favors[0].needs) == (
        "either at least 1 farm or (at least 5 rice in store and at least 1 step of the forestry track)"
    )


def test_the_table_is_laid_for_the_number_of_players():
    demands = [{"cost": {}, "spots": [5, 3, 1]}] * 10
    layouts = {"1": {"spots": 1}, "2": {"gifts": 2, "demands": 10, "spots": 2}}
    solo, two, three = (Scene(players=players, layouts=layouts, demands=demands) for players in (1, 2, 3))
    laid = [(len(view.gifts), len(view.demands), view.demands[0].spots) for view in (solo.view, two.view, three.view)]
    assert laid == [(3, 8, (5,)), (2, 10, (5, 3)), (4, 8, (5, 3))]
    two.skip_to("demands").play("demand 10", seat=1).play("demand 10")
    assert [seat.score.total for seat in two.view.seats] == [3, 5]


def short_game(weather):
    """Two of three weather cards a round, so the deck runs out in the middle of round 2."""
    data = pack(start={"research": 9}) | {"weather_per_round": 2, "weather": [{"event": "rain"}] * 3}
    deal = zashiki.new_game("ringyo", pack=data, seed=0).record()["deal"] | {"weather": weather}
    game = zashiki.new_game("ringyo", pack=data, deal=deal)
    while game.view(0).round == 1:
        game.play(0, "done" if game.view(0).phase == "province" else game.legal_moves(0)[0])
    return game


def test_a_reshuffle_is_announced_but_its_order_stays_secret():
    one, other = short_game([1, 2, 3, 1, 2, 1, 3, 2, 1, 3]), short_game([1, 2, 3, 2, 1, 3, 2, 1, 3, 1])
    assert one.view(0) == other.view(0)
    assert one.view(0).history[-1].events[-1].text == "The weather deck ran out, so its discards were shuffled."
    assert one.view(0).weather_left == (1, 2, 3)
    redealt = Counter(tuple(one.view(0).redeal(seed).record()["deal"]["weather"][:4]) for seed in range(40))
    assert_even(redealt, [(1, 2, 3, 1), (1, 2, 3, 2)])
    one.play(0, "foresee 2")
    assert {one.view(0).redeal(seed).view(0).weather for seed in range(5)} == {(None, 1)}


def test_what_could_lie_face_down_across_a_reshuffle():
    known = vec[i64]([0, 1] + [decks.UNKNOWN] * 8)
    assert [list(decks.candidates(known, 3, 2, index)) for index in (2, 3)] == [[2], [0, 1]]


@pytest.mark.parametrize("weather", [[1, 2, 1, 3, 2, 1, 3, 2, 1, 3], [1, 2, 3, 3, 2, 1, 3, 2, 1, 3]])
def test_a_deal_that_no_reshuffle_could_give_is_refused(weather):
    with pytest.raises(ValueError, match=r"weather: number \d is dealt twice"):
        short_game(weather)


def test_each_seat_has_its_own_province():
    data = pack(start={"samurai": 1, "military": 3}, lands=["M"])
    del data["province"]
    data["provinces"] = [{"map": " S\nS S +"}, {"map": "H H\n H +", "row_costs": [2], "start": {"A2": "tree 2"}}]
    game = zashiki.new_game("ringyo", 3, pack=data, seed=0)
    while game.view(0).phase != "province":
        game.play(game.to_move[0], game.legal_moves(game.to_move[0])[0])
    places = [[move for move in game.legal_moves(seat) if move.startswith("place")] for seat in range(3)]
    assert places == [["place yellow A1-B1-B2"], ["place yellow A1-A2-B1"], ["place yellow A1-B1-B2"]]
    areas = [(area.name, area.column, area.row_cost, area.height) for area in game.view(0).seats[1].areas]
    assert areas == [("A1", 0, 2, 0), ("A2", 2, 2, 2), ("B1", 1, 0, 0), ("B2", 3, 0, 0)]
    with pytest.raises(zashiki.IllegalMove, match="do not meet at a junction in your province"):
        game.play(1, "place yellow A1-B1-B2")
    game.play(1, "expand")
    with pytest.raises(zashiki.IllegalMove, match="Your province has no B3"):
        game.play(1, "land B3")
    game.play(1, "land B2")
    assert "place yellow A2-B1-B2" in game.legal_moves(1)
    assert play_out(game, 0).result
