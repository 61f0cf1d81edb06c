import pytest

from zashiki.base.names import shown_names


@pytest.mark.parametrize(
    ("names", "shown"),
    [
        (["Aiko", "花子", "Zoë", "नमस्ते"], ["Aiko", "花子", "Zoë", "नमस्ते"]),
        (["Aiko", "aiko ", "\N{CYRILLIC CAPITAL LETTER A}iko", "Ben"], ["Aiko (1)", "aiko (2)", "Аiko (3)", "Ben"]),
        (["Ben", "B\u200ben"], ["Ben (1)", "Ben (2)"]),
        (["Al", "Al", "Al (1)"], ["Al (1)", "Al (2)", "Al (1) (3)"]),
        (["\u202eneB", "a\u2028b"], ["neB", "a b"]),
        (["שרה", "Ben"], ["\u2068שרה\u2069", "Ben"]),
        (["x" * 120, "x" * 119], ["x" * 23 + "… (1)", "x" * 23 + "… (2)"]),
        (["e" + "\u0301" * 100], ["e" + "\u0301" * 4]),
        ([" ", "\u3164", "Player 1"], ["Player 1 (1)", "Player 2", "Player 1 (3)"]),
    ],
)
def test_names_are_short_distinct_and_cannot_reorder_a_line(names, shown):
    assert list(shown_names(names)) == shown
