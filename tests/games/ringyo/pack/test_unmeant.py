"""Warnings for what is playable but probably not meant."""

import pytest

import zashiki
from zashiki.games import registry

STANDARD = zashiki.load_pack(registry.ruleset("ringyo").standard_path)
SOME, NONE = {"count": "farms", "at_least": 2}, {"count": "farms", "at_most": 1}
CONTRADICTION = "can never all hold: one asks for at least 2, and another at most 1"


def warnings_with(deck, key, value):
    data = STANDARD.to_data()
    (data[deck] if deck == "species" else data[deck][0])[key] = value
    return zashiki.load_pack(data).warnings()


@pytest.mark.parametrize(
    ("deck", "key", "value", "warning"),
    [
        ("demands", "cost", {}, "demand 1, cost: is empty, so the demand can be fulfilled for nothing"),
        ("demands", "spots", [0, 0, 0], "demand 1, spots: are all worth 0 HP"),
        ("structures", "logs", [], "structure 1, logs: there are none, so it takes no wood to build"),
        ("favors", "needs", [], "favor 1, needs: there are none, so it always holds"),
        ("goals", "needs", [], "goal 1, needs: there are none, so it always holds"),
        ("favors", "hp", 0, "favor 1, hp: is 0, so the favor scores nothing"),
        ("favors", "needs", [SOME, NONE], f"favor 1, needs: {CONTRADICTION}"),
        ("goals", "needs", [{"all_of": [NONE, SOME]}], CONTRADICTION),
        ("gifts", "reward", {}, "gift 1, reward: is empty, so it gives nothing"),
        ("structure_bonuses", "reward", {}, "1, reward: is empty, so it gives nothing"),
        ("gifts", "reward", {"one_of": [{"rice": 1}, {}]}, "gift 1, reward: one of its options gives nothing"),
        ("forestry", "reward", {"one_of": [{"rice": 1}] * 2}, "reward: two of its options are the same"),
        ("species", "H", "Sugi", "S and H are both called Sugi, so players cannot tell them apart"),
    ],
)
def test_it_is_the_only_warning(deck, key, value, warning):
    (found,) = warnings_with(deck, key, value)
    assert found.endswith(warning)


@pytest.mark.parametrize("needs", [[{"any_of": [SOME, NONE]}], [SOME, NONE | {"species": "S"}]])
def test_needs_that_can_hold_together_get_none(needs):
    assert warnings_with("favors", "needs", needs) == []
