from tests.support.ringyo import Scene
from tests.support.ringyo_guide import plain_guide as guide

FREE = {"cost": {}, "spots": [3]}


def offer(scene, move):
    return guide(scene.view)["offers"][move]


def board(*links):
    side = {"diplomat_penalty": 2, "links": list(links)}
    return {"normal": side, "hard": side}


def test_done_names_unused_workers_and_actions():
    scene = Scene(start={"villager": 2, "samurai": 3}).play("place yellow A1-B1-B2, plant A1")
    assert offer(scene, "done")["warnings"] == [
        "You have not placed 2 villagers and 2 yellow samurai.",
        "Your yellow samurai has 1 action left.",
    ]
    assert offer(Scene(), "done")["warnings"] == []


def test_done_names_a_demand_that_only_needs_sawing():
    changes = {"start": {"logs": ["S3"]}, "demands": [{"cost": {"logs": ["S2"]}, "spots": [3]}]}
    for scene in (Scene(**changes), Scene(players=2, phase="demands", **changes).play("done", seat=1)):
        assert offer(scene, "done")["warnings"] == ["You could still fulfil “Demand 1”."]
    assert offer(Scene(players=2, **changes), "done")["warnings"] == []


def test_done_names_the_goal():
    scene = Scene(demands=[FREE] * 5).play("demand 1, demand 5")
    assert offer(scene, "done")["warnings"] == ["You could still score the goal."]


def test_a_move_that_reveals_something_is_final():
    scene = Scene(demands=[FREE] * 5, start={"rice": 2, "research": 1}, weather=["rain"])
    assert offer(scene, "foresee 1")["final"] == "This reveals a weather card, so it cannot be undone."
    assert offer(scene, "demand 1")["final"] == "This reveals a demand, so it cannot be undone."
    assert offer(scene, "hire")["final"] == ""
    assert offer(Scene(players=2), "done")["final"] == "Once the others have moved, this cannot be undone."


def test_stranding_and_dead_ends():
    scene = Scene(demands=[FREE] * 8, solo=board([0, 1], [0, 2], [0, 4], [2, 3], [4, 5]))
    assert "strands your samurai" in offer(scene, "demand 1")["warnings"][0]
    assert "dead end" in offer(scene, "demand 2")["warnings"][0]
    assert offer(scene, "demand 4")["warnings"] == []
    assert offer(scene.play("demand 4"), "demand 5")["warnings"] == []


def test_discarding_the_last_goal_can_strand_him():
    favors = [{"name": "Favor", "hp": 1, "needs": []}] * 10
    scene = Scene(demands=[FREE] * 5, favors=favors, start={"favor": 10}).play("demand 1, demand 5")
    scene.play(", ".join(f"favor {number}" for number in range(1, 9)))
    assert offer(scene, "favor 9")["warnings"] == []
    assert "strands your samurai" in offer(scene.play("favor 9"), "favor 10")["warnings"][0]
