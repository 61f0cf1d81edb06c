from tests.support.ringyo import Scene, structure
from tests.support.ringyo_guide import paired_guide as guide
from zashiki.games.ringyo.guide import catalogue

SLOPE = """
      S2
    H.  S~
  M=  S.  H1
"""


def act(scene, area, action):
    return next(act for act in guide(scene.view)["acts"][area] if act["action"] == action)


def best(scene, area, action):
    """What the board proposes first: how many moves to undo, and the moves to play."""
    found = act(scene, area, action)
    stand = found["assignments"][0]["stands"][0]
    return stand["undo"], ", ".join(stand["moves"] + found["offer"]["moves"])


def test_the_least_skilled_worker_who_can_do_it_is_proposed():
    scene = Scene(SLOPE, start={"villager": 1, "artisan": 1, "samurai": 1})
    assert best(scene, "A1", "grow") == (0, "place villager A1-B1-B2, grow A1")
    assert best(scene, "B2", "paddy")[1].startswith("place artisan")


def test_a_worker_with_an_action_left_comes_first():
    scene = Scene(SLOPE, start={"villager": 1, "samurai": 1}).play("place yellow A1-B1-B2, grow A1")
    assert best(scene, "B1", "plant") == (0, "plant B1")


def test_he_moves_over_to_reach_a_neighbour_of_the_area_he_worked():
    scene = Scene(SLOPE, start={"samurai": 2}).play("place yellow A1-B1-B2, paddy B2")
    assert best(scene, "C3", "grow") == (2, "place yellow B2-C2-C3, paddy B2, grow C3")
    assert best(scene, "C1", "harvest") == (0, "place yellow B1-C1-C2, harvest C1")


def test_he_does_not_move_over_past_a_reveal():
    scene = Scene(SLOPE, start={"samurai": 2, "research": 1}, weather=["rain"])
    scene.play("place yellow A1-B1-B2, paddy B2, foresee 1")
    assert best(scene, "C3", "grow") == (0, "place yellow B2-C2-C3, grow C3")


def test_a_villager_is_hired_when_nobody_is_left():
    assert best(Scene(SLOPE, start={"rice": 2}), "A1", "cut") == (0, "hire, place villager A1-B1-B2, cut A1")


def test_it_says_why_nobody_can():
    scene = Scene(SLOPE, start={"rice": 1})
    assert act(scene, "A1", "cut")["offer"]["why_not"].endswith("Hiring costs 2 rice, and you have 1.")
    assert act(scene, "B2", "paddy")["offer"]["why_not"].startswith("That takes an artisan or a samurai")
    scene = Scene(SLOPE, start={"villager": 2}).play("place villager A1-B1-B2, grow A1")
    assert act(scene, "A1", "cut")["offer"]["why_not"] == "No junction beside A1 is free."


def test_a_build_brings_its_sawing_and_the_price():
    start = {"artisan": 1, "rice": 2, "logs": ["S4", "H1", "H1"]}
    scene = Scene(SLOPE, start=start, structures=[structure("fortress", ["S1", "H2"], hp=5)], row_costs=[0, 1])
    offer = act(scene, "B1", "build")["offer"]
    assert offer["moves"] == ["split S1+S3", "join H1+H1", "build 1 B1"]
    assert offer["sawing"] == "First split sugi 4 into 1 + 3 and join hinoki 1 + 1, for 1 rice."
    assert offer["text"] == "Build a fortress for 5 HP, paying 1 rice, with {worker}."


def test_the_rice_for_joins_and_for_the_row_add_up():
    start = {"artisan": 1, "rice": 1, "logs": ["H1", "H1"]}
    scene = Scene(SLOPE, start=start, structures=[structure("fortress", ["H2"])], row_costs=[0, 1])
    why_not = "That takes 2 rice (1 for joining logs and 1 for building so high up), and you have 1."
    assert act(scene, "B1", "build")["offer"]["why_not"] == why_not
    assert act(scene, "C2", "build")["offer"]["moves"] == ["join H1+H1", "build 1 C2"]


def test_a_structure_says_what_it_lacks():
    plans = [structure("farm"), structure("fortress", ["S3", "M1"], column=2), structure("fortress", row=2)]
    offers = guide(Scene(start={"artisan": 1, "logs": ["S1"]}, structures=plans).view)["offers"]
    assert offers["structure 1"]["why_not"] == "A farm needs a paddy to stand on: make one from a flood."
    assert offers["structure 2"]["why_not"] == "Too little wood: you need 2 more sugi and 1 more matsu."
    assert "locked" in offers["structure 3"]["why_not"]


def test_a_structure_that_is_paid_for_says_if_nobody_can_build_it():
    plans, logs = [structure("fortress", ["S1"])], ["S1"]
    offers = guide(Scene(SLOPE, start={"villager": 1, "logs": logs}, structures=plans).view)["offers"]
    assert offers["structure 1"]["why_not"] == "That takes an artisan or a samurai, and you have none to place."
    offers = guide(Scene(SLOPE, start={"artisan": 1, "logs": logs}, structures=plans).view)["offers"]
    assert offers["structure 1"]["why_not"] == ""


def test_undo_takes_an_action_with_its_sawing_its_placement_and_its_hire():
    start = {"artisan": 1, "rice": 3, "logs": ["H1", "H1"]}
    scene = Scene(SLOPE, start=start, structures=[structure("fortress", ["H2"])])
    assert guide(scene.view)["undo"] == {"move": 0, "worker": 0, "round": 0}
    scene.play("place artisan B1-C1-C2, join H1+H1, build 1 C2")
    assert guide(scene.view)["undo"] == {"move": 3, "worker": 3, "round": 3}
    scene.play("hire, place villager A1-B1-B2, grow A1")
    assert guide(scene.view)["undo"] == {"move": 3, "worker": 3, "round": 6}
    scene = Scene(SLOPE, start=start).play("hire, place artisan B1-C1-C2")
    assert guide(scene.view)["undo"] == {"move": 1, "worker": 1, "round": 2}
    assert guide(scene.play("plant B1, plant C2").view)["undo"] == {"move": 1, "worker": 3, "round": 4}


def test_progress_counts_each_condition():
    needs = [{"count": "trees", "at_least": 3}, {"count": "floods", "at_most": 1}]
    scene = Scene(SLOPE, start={"villager": 1}, goals=[needs])
    assert guide(scene.view)["progress"]["goal 1"] == {"holds": False, "text": "2/3 · now 1"}
    scene.play("place villager A1-B1-B2, plant B2")
    assert guide(scene.view)["progress"]["goal 1"] == {"holds": True, "text": "3/3 · now 0"}


def test_progress_looks_at_stores_and_at_each_side_of_an_either_or():
    either = {"any_of": [{"count": "rice", "at_least": 5}, {"count": "wood", "at_least": 4}]}
    scene = Scene(SLOPE, start={"villager": 1, "rice": 1, "logs": ["H2"]}, goals=[[either]])
    assert guide(scene.view)["progress"]["goal 1"] == {"holds": False, "text": "1/5 or 2/4"}
    assert guide(scene.play("place villager A1-B1-B2, cut A1").view)["progress"]["goal 1"]["holds"]


def test_wood_of_any_species_is_paid_with_the_least_sawing_and_the_other_ways_are_listed():
    demands = [{"cost": {"logs": [log]}, "spots": [1]} for log in ("*2", "*4")]
    told = guide(Scene(start={"rice": 1, "logs": ["S1", "S1", "H3", "M2"]}, demands=demands).view)
    assert told["offers"]["demand 1"]["moves"] == ["demand 1 with M2"]
    assert [(payment["logs"], payment["moves"], payment["sawing"]) for payment in told["payments"]["demand 1"]] == [
        ("M2", [], ""),
        ("H2", ["split H1+H2"], "First split hinoki 3 into 1 + 2, for free."),
        ("S2", ["join S1+S1"], "First join sugi 1 + 1, for 1 rice."),
    ]
    assert told["offers"]["demand 2"]["why_not"] == "Too little wood: you need a log 4 long of any species."


def test_a_way_of_paying_says_what_rice_it_leaves_for_the_row():
    start = {"samurai": 1, "rice": 1, "logs": ["S1", "S1", "M2"]}
    told = guide(Scene(start=start, row_costs=[1], structures=[structure("fortress", ["*2"])]).view)
    listed = {
        key: [(payment["logs"], payment["rice_left"]) for payment in ways] for key, ways in told["payments"].items()
    }
    assert listed == {"structure 1": [("M2", 1), ("S2", 0)]}


def test_captions_come_from_the_pack():
    track = [{"tree": "S2", "scores_height": 3}, {"tree": "H1", "reward": {"rice": 2}}]
    captions = catalogue(Scene(forestry=track).view.pack)["captions"]
    assert captions["step 1"] == "Study a sugi 2 tall. Each tree 3 or more tall then scores 1 HP more."
    assert captions["step 2"] == "Study a hinoki 1 tall to gain 2 rice."
