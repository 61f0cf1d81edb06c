"""The Demands phase, for two to four players."""

from tests.support.ringyo import Scene

FREE = {"cost": {}, "spots": [7, 5, 3, 1]}


def demands(players, *tiles, **changes):
    """All bid 1, so the last seat goes first."""
    return Scene(players=players, phase="demands", demands=tiles, **changes)


def test_a_claim_pays_the_exact_cost():
    cost = {"logs": ["S2"], "rice": 1, "military": 2, "research": 1}
    scene = demands(2, {"cost": cost, "spots": [6]}, start=cost | {"logs": ["S3"], "rice": 2}).play("done", 1)
    scene.refuses("demand 1", "takes a sugi log 2 long").play("split S1+S2, demand 1")
    me = scene.me
    assert (me.logs, me.rice, me.military, me.research, me.score.demands) == (("S1",), 1, 0, 0, 6)
    scene.refuses("demand 2", "costs 99 rice, and you have 1")


def test_spots_go_in_order_one_to_a_player_and_one_fewer_than_there_are_players():
    scene = demands(3, FREE, FREE).play("demand 1", 2).play("demand 1", 1)
    scene.refuses("demand 1", "no free spot (2 spots in play)").play("demand 2")
    scene.refuses("demand 1", "already hold a spot", 2)
    assert [seat.score.demands for seat in scene.view.seats] == [7, 5, 7]
    assert (scene.view.demands[0].spots, scene.view.demands[0].claims) == ((7, 5), (2, 1))


def test_turns_go_round_a_special_action_is_free_and_done_is_final():
    scene = demands(3, FREE, FREE, FREE, start={"logs": ["S2"]})
    for seat, move in [(2, "split S1+S1"), (2, "demand 1"), (1, "done"), (0, "demand 1"), (2, "demand 2"), (0, "done")]:
        assert scene.game.to_move == [seat]
        scene.play(move, seat)
    assert scene.play("demand 3", 2).game.to_move == [2]
    assert (scene.play("done", 2).view.round, scene.view.phase) == (2, "diplomat")


def test_claims_last_all_game_and_are_made_only_in_this_phase():
    scene = demands(2, FREE, FREE).play("demand 1", 1).skip_to("province")
    scene.refuses("demand 2", "in the Demands phase").refuses("goal", "Goals are for solo games")
    assert scene.skip_to("demands").offered("demand") == ["2"]
