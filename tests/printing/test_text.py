import re

import pytest
from PIL import ImageChops

from tests.support.printed import Printed, squeezed, standard
from zashiki import load_pack
from zashiki.printing import font_warning, fonts
from zashiki.printing.text import Style, wrap

NAMES = ["大工の組合「匠」からの贈り物", "Đặng, Łódź & <Ærø> (50%) \\", "Ελάτη и кедр", "W" * 120, "鬱" * 120]


@pytest.fixture(scope="module")
def printed():
    data = standard("ringyo")
    data["gifts"] = [{"name": name, "reward": {"rice": 1}} for name in [*NAMES, "Cafe\u0301\u200d 한🌲"]]
    data["species"][next(iter(data["species"]))] = "杉" * 120
    return Printed(data | {"players": {}, "favors": [], "weather": [], "weather_per_round": 0}, ink_saving=True)


def test_accented_japanese_and_long_names_print_whole_on_their_cards(printed):
    cards = [squeezed(card.text) for card in printed.fronts("Gift cards") if card.text.startswith("GIFT")]
    for name, card in zip([*NAMES, "Café □□"], cards, strict=False):
        assert card.startswith(f"GIFT{squeezed(name)}")


def test_a_name_too_long_for_its_place_points_to_a_note_that_has_it_all(printed):
    number = re.search(r"杉…seenote(\d+)", squeezed(printed.texts[printed.pages_of("Province boards")[0]]))[1]
    assert printed.says(f"Note {number}. {'杉' * 120}")


def test_a_character_that_no_font_has_is_named_on_the_first_page(printed):
    warning = font_warning(printed.pack)
    assert warning.endswith("print as □: U+D55C hangul syllable han and U+1F332 evergreen tree.")
    assert squeezed(warning) in squeezed(printed.texts[0])
    assert font_warning(load_pack({**standard("ukiyo"), "name": "浮世 Édition"})) is None


def test_japanese_characters_have_outlines_of_their_own():
    """Text can be read back from a PDF even if its glyphs are blank, or all the same."""
    one, three = (Printed({**standard("ukiyo"), "name": name}, ink_saving=True).picture(0, 3) for name in "一三")
    assert ImageChops.difference(one, three).getbbox()


@pytest.mark.parametrize(
    ("text", "sample", "lines"),
    [
        ("one two three", "one two", ["one two", "three"]),
        ("杉と檜、松と欅。", "杉と檜", ["杉と", "檜、松", "と欅。"]),
        ("a 11111", "111", ["a", "111", "11"]),
    ],
)
def test_lines_break_where_a_reader_expects(text, sample, lines):
    with fonts.loaded(text):
        assert wrap(text, Style(10), Style(10).width(sample) + 0.01) == lines
