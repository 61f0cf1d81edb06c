"""The solo target, in words."""

from tests.support.ringyo import Scene
from tests.support.ringyo_guide import plain_guide as guide

FREE = {"cost": {}, "spots": [3]}
RING = {"diplomat_penalty": 8, "links": [[place, place + 1] for place in range(8)]}


def scene():
    return Scene(start={"rice": 2}, demands=[FREE] * 8, solo={"normal": RING, "hard": RING})


def test_it_gives_the_range_while_the_kept_diplomat_is_open():
    assert guide(scene().play("demand 1").view)["target"] == (
        "The target is 166: 150 for demands and 16 if you keep diplomat 2. Keeping diplomat 6 would make it 198. "
        "A demand counts 20, or 10 once fulfilled."
    )


def test_the_last_bid_says_what_it_adds_and_the_end_offers_no_more_demands():
    played = scene().play(", ".join(f"demand {number}" for number in range(1, 9)))
    assert "keep" not in guide(played.skip_to("diplomat", round=4).view)["offers"]["diplomat 5"]["text"]
    offers = guide(played.skip_to("diplomat", round=5).view)["offers"]
    assert offers["diplomat 5"]["text"].endswith("You then keep diplomat 6, who adds 48 to the target, making it 128.")
    assert offers["diplomat 6"]["text"].endswith("You then keep diplomat 5, who adds 40 to the target, making it 120.")
    view = played.play("diplomat 5, gift 13, done").view
    assert view.result.target == 128
    assert guide(view)["target"] == "The target is 128: 80 for demands and 48 for keeping diplomat 6."
