"""Positions with one right answer, which the expert must find."""

import zashiki
from tests.support.ringyo import Scene, structure

WOOD = """
      S.
    S.  S.
  S.  S.  S.
"""


def think(scene, seat=0, level="expert"):
    """Plays the seat's whole turn, planning again after each reveal, and returns the moves."""
    bot, turn, moves = zashiki.bot(level, seed=1, effort=3000), scene.game.turn(seat), []
    while seat in scene.game.to_move and scene.game.turn(seat) == turn:
        moves += [scene.game.play(seat, move) for move in bot.plan(scene.game.view(seat))]
    return moves


def last_round(picture=WOOD, **changes):
    return Scene(picture, **changes).skip_to("province", round=5)


def test_it_plants_grows_cuts_joins_and_builds_in_one_round():
    scene = last_round(
        start={"samurai": 1, "rice": 7, "logs": ["S1"]}, structures=[structure("fortress", ["S3"], hp=9)]
    )
    assert "join S1+S2" in think(scene)
    assert scene.game.result.scores == (9,)


def test_it_spends_scarce_wood_on_the_richer_of_two_structures():
    cheap, rich = structure("fortress", ["S2"], hp=2), structure("fortress", ["S2"], hp=7, column=2)
    scene = last_round("  H.\nH.  H.", start={"samurai": 1, "logs": ["S3"]}, structures=[cheap, rich])
    think(scene)
    assert scene.me.built == (2,)


def test_it_plants_over_the_flood_that_would_take_a_wanted_tree():
    scene = Scene(
        """
          S~
        H4  H4
        """,
        weather=["flood S"],
        start={"villager": 1},
        demands=[{"cost": {"logs": ["H5", "H3"]}, "spots": [20]}],
        gifts=[{"samurai": 0}] * 3 + [{"samurai": 1, "rice": 2}] * 22,
    )
    think(scene)
    scene.shows("""
          S1
        H4  H4
    """)


def test_the_solo_samurai_takes_the_route_that_reaches_the_richest_demand():
    rice = {"cost": {"rice": 1}, "spots": [1]}
    demands = [rice, rice, {"cost": {"rice": 1}, "spots": [5]}, rice]
    scene = last_round(start={"rice": 2}, demands=demands, goals=[[{"count": "farms", "at_least": 9}]] * 10)
    # Only places 1 and 2 are linked to each other, and each demand met takes 10 off the target.
    assert sorted(move for move in think(scene) if move.startswith("demand")) == ["demand 1", "demand 2"]


def test_it_first_claims_the_demand_that_a_rival_could_take():
    contested, safe = {"cost": {"logs": ["S1"]}, "spots": [5]}, {"cost": {"military": 1}, "spots": [6]}
    gifts = [{}] * 12 + [{"military": 1}, {}, {}]
    scene = Scene(players=2, start={"logs": ["S1"]}, demands=[contested, safe], gifts=gifts).skip_to("demands", round=5)
    first = scene.game.to_move[0]
    assert scene.game.view(first).seats[first].military == 1
    assert think(scene, first) == ["demand 1"]


def test_it_bids_high_enough_for_a_great_gift_and_takes_it():
    scene = Scene(
        WOOD, phase="diplomat", gifts=[{"samurai": 3, "rice": 9}], structures=[structure("fortress", ["S4"], 9)]
    )
    assert think(scene) == ["diplomat 5"]
    assert think(scene) == ["gift 1"]


def test_it_keeps_the_lowest_diplomat_on_the_hard_side():
    scene = Scene(phase="diplomat", hard=True, start={"rice": 90})
    while scene.game.to_move:
        think(scene)
    assert scene.me.diplomats == (1,)


def test_it_foresees_with_a_spare_token_but_keeps_one_that_a_demand_needs():
    weather = {"weather": ["flood S", "rain S"], "start": {"samurai": 1, "research": 1}}
    assert "foresee 1" in think(last_round(**weather))
    moves = think(last_round(**weather, demands=[{"cost": {"research": 1}, "spots": [4]}]))
    assert "demand 1" in moves
    assert "foresee 1" not in moves


def test_it_expands_for_a_species_that_it_lacks():
    scene = last_round(
        """
          S.
        S.  S.
          ++
        """,
        lands=["H"],
        start={"samurai": 2, "military": 3},
        goals=[[{"count": "trees", "species": "H", "at_least": 1}], *[[{"count": "farms", "at_least": 9}]] * 9],
        demands=[{"cost": {}, "spots": [1]}] * 8,
    )
    moves = think(scene)
    assert moves.index("expand") < moves.index("plant C1") < moves.index("goal")
