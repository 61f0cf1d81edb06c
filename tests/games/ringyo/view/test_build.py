from tests.support.ringyo import Scene

FAVORS = [{"name": f"Favor {number}", "hp": 3, "needs": [{"count": "rice", "at_least": 9}]} for number in (1, 2)]


def test_views_share_no_part_that_shows_a_hand():
    scene = Scene(players=2, favors=FAVORS, start={"favor": 1})
    assert [scene.game.view(viewer).seats[0].favors for viewer in (0, 1, None, 0)] == [(1,), None, None, (1,)]


def test_spots_show_their_seats_in_the_order_claimed():
    scene = Scene(players=3, phase="demands", demands=[{"cost": {}, "spots": [3, 2]}])
    first, second = scene.view.order[:2]
    scene.play("demand 1", first).play("demand 1", second)
    assert scene.view.demands[0].claims == (first, second) == (2, 1)
