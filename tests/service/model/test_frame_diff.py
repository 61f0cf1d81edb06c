from dataclasses import dataclass

from zashiki.service.model.frame_diff import changes


@dataclass(frozen=True)
class Area:
    name: str
    height: int


def test_only_what_differs_is_listed_down_to_the_depth():
    old = {"areas": (Area("A1", 1), Area("B1", 2)), "round": 1}
    new = {"areas": (Area("A1", 1), Area("B1", 3)), "round": 1}
    assert changes(old, new, "view", 3) == [(("view", "areas", 1, "height"), 3)]
    assert changes(old, new, "view", 2) == [(("view", "areas", 1), Area("B1", 3))]


def test_a_part_whose_shape_has_changed_goes_whole():
    old = {"areas": (Area("A1", 1),), "risks": {"A1": 5}, "goal": None}
    new = {"areas": (Area("A1", 1), Area("B1", 1)), "risks": {"B1": 5}, "goal": Area("A1", 1)}
    assert changes(old, new, "view", 4) == [(("view", name), part) for name, part in new.items()]


def test_no_path_has_a_key_that_json_would_turn_to_text():
    assert changes({"takers": {3: 0}}, {"takers": {3: 1}}, "view", 4) == [(("view", "takers"), {3: 1})]
