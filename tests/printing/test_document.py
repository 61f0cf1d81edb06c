import math
import re
from concurrent.futures import ThreadPoolExecutor
from itertools import combinations

import pytest
from PIL import ImageChops, ImageStat
from pypdfium2 import raw

from tests.support import packs
from tests.support.printed import MM, POKER, Printed, printed_standard, standard
from zashiki import load_pack
from zashiki.games import registry
from zashiki.printing import make_pdf

GAMES = tuple(registry.NAMES)
MARGIN = 6


def assert_inside_margins(printed, numbers):
    for number in numbers:
        picture = printed.picture(number, 1)
        left, top, right, bottom = ImageChops.invert(picture).getbbox()
        assert min(left, top, picture.width - right, picture.height - bottom) >= MARGIN, f"page {number + 1}"


def assert_text_is_clear(printed, piece):
    boxes = [line.get_bounds() for line in printed.within(piece.page, piece.form, raw.FPDF_PAGEOBJ_TEXT)]
    for left, top, right, bottom in boxes:
        assert min(left, top, piece.size[0] - right, piece.size[1] - bottom) > 0.5, piece.text
    for one, other in combinations(boxes, 2):
        overlap = (min(one[axis + 2], other[axis + 2]) - max(one[axis], other[axis]) for axis in (0, 1))
        assert min(overlap) <= 0, piece.text


@pytest.mark.parametrize(("paper", "size"), [("a4", (210, 297)), ("letter", (215.9, 279.4))])
def test_every_page_is_the_paper_asked_for_and_keeps_its_margins(paper, size):
    printed = printed_standard("ukiyo", paper)
    for page in printed.pages:
        assert [side / MM for side in page.get_size()] == pytest.approx(size, abs=0.01)
    assert_inside_margins(printed, range(5))


def test_an_unknown_paper_is_refused():
    with pytest.raises(ValueError, match="'a3' is not one of the papers: a4, letter"):
        make_pdf(load_pack(standard("ukiyo")), paper="a3")


@pytest.mark.parametrize("game", GAMES)
def test_the_file_is_all_vectors_and_holds_its_fonts(game):
    file = printed_standard(game).bytes
    assert b"/Subtype /Image" not in file
    fonts = re.findall(rb"/BaseFont /(\S+)", file)
    assert len(fonts) == file.count(b"/FontFile2") >= 2
    assert all(b"+NotoSerif" in font for font in fonts)


@pytest.mark.parametrize("game", GAMES)
def test_every_page_says_that_it_is_unofficial_and_our_own_words_all_print(game):
    printed = printed_standard(game)
    assert all("unofficial edition" in text for text in printed.texts)
    assert printed.says("and so are the components of our built-in packs")
    assert not re.search("[□\0]", printed.text) and not printed.says("see note")


def test_cards_have_a_mark_in_the_margin_for_every_cut():
    printed = printed_standard("ukiyo", "letter")
    number = printed.pages_of("Cards", "(front)")[0]
    cards, marks = printed.pieces(number), [line for line in printed.lines(number) if min(line[2:]) < 0.001]
    assert [card.size for card in cards] == [POKER] * 8
    for axis in (0, 1):
        starts = {card[1 + axis] for card in cards}
        cuts = [*starts, max(starts) + POKER[axis]]
        pointing = sorted(mark[axis] for mark in marks if mark[2 + axis] < 0.001)
        assert pointing == pytest.approx(sorted(cuts * 2), abs=0.01)


def test_the_rulers_are_true():
    lengths = {round(width, 2) for _, _, width, height in printed_standard("ukiyo").lines(0) if height < 0.001}
    assert {80, 76.2} <= lengths


def test_the_contents_name_the_right_pages():
    printed = printed_standard("ringyo")
    favors = printed.pages_of("Favor cards", "(front)")
    assert printed.says(f"{len(printed.pack.favors)} Favor cards {favors[0] + 1}–{favors[-1] + 1}")


@pytest.mark.parametrize("game", GAMES)
def test_printed_whole_on_both_sides_each_sheet_to_cut_has_its_own_back_or_a_blank_one(game):
    printed = printed_standard(game)
    to_cut = [number for number in range(len(printed.pages)) if has_cut_marks(printed, number)]
    assert len(to_cut) == {"ukiyo": 2, "ringyo": 26}[game]
    for number in to_cut:
        assert number % 2 == 0, f"page {number + 1} is on the back of a sheet"
        if number in printed.pages_of("", "(front)"):
            assert number + 1 in printed.pages_of("", "(back)")
        else:
            assert number + 1 in printed.pages_of("left blank") and not printed.pieces(number + 1)


def has_cut_marks(printed, number):
    return any(width < 0.001 and height == pytest.approx(2.5, abs=0.01) for *_, width, height in printed.lines(number))


def test_a_one_sided_file_has_no_blank_pages_and_each_back_follows_its_front():
    printed = printed_standard("ringyo", one_sided=True)
    assert not printed.pages_of("left blank") and printed.says("Print on one side")
    assert printed.pages_of("", "(back)") == [number + 1 for number in printed.pages_of("", "(front)")]


def test_an_offset_moves_the_backs_and_their_ring_but_no_front():
    plain, moved = printed_standard("ukiyo"), printed_standard("ukiyo", back_offset=(1.5, -2))
    for side, shift in (("(front)", (0, 0)), ("(back)", (1.5, -2))):
        number = plain.pages_of("Cards", side)[0]
        corners = [
            [(piece.x, piece.y) for piece in each.pieces(number)] + [list(each.lines(number))[-1][:2]]
            for each in (plain, moved)
        ]
        assert len(corners[0]) == 9
        for (x, y), (moved_x, moved_y) in zip(*corners, strict=True):
            assert (moved_x - x, moved_y - y) == pytest.approx(shift, abs=0.01)


@pytest.mark.parametrize("offset", [(5.1, 0), (0, -6), (math.nan, 0)])
def test_an_offset_that_would_leave_the_paper_is_refused(offset):
    with pytest.raises(ValueError, match="from -5 to 5 mm"):
        make_pdf(load_pack(standard("ukiyo")), back_offset=offset)


def test_printing_starts_no_thread_or_process_since_a_browser_has_neither(monkeypatch):
    for starter in ("threading.Thread.start", "subprocess.Popen", "os.fork"):
        monkeypatch.setattr(starter, lambda *_, starter=starter, **__: pytest.fail(f"{starter} was called"))
    assert make_pdf(load_pack(standard("ukiyo"))) == printed_standard("ukiyo").bytes


def test_saving_ink_takes_under_half_of_it_and_loses_no_word():
    def ink(printed):
        pictures = (printed.picture(number, 2) for number in printed.pages_of("Cards")[:2])
        return sum(sum(ImageStat.Stat(ImageChops.invert(picture)).mean) for picture in pictures)

    full, saving = printed_standard("ukiyo"), printed_standard("ukiyo", ink_saving=True)
    assert ink(saving) < ink(full) / 2
    assert saving.text == full.text


def test_a_pack_always_gives_the_same_file_even_beside_another_thread():
    plain, japanese = (load_pack({**standard("ukiyo"), **change}) for change in ({}, {"name": "浮世"}))
    with ThreadPoolExecutor(2) as pool:
        files = list(pool.map(make_pdf, [plain, japanese]))
    assert files[0] == printed_standard("ukiyo").bytes != files[1]


@pytest.mark.parametrize(
    "size", [pytest.param(size, marks=[pytest.mark.slow] * (size == "largest")) for size in packs.SIZES]
)
@pytest.mark.parametrize("game", GAMES)
def test_any_pack_prints_with_its_text_inside_its_pieces(game, size):
    data = packs.generate(game, 2, size, additions=True)
    if size == "largest":  # More of the same would only take longer.
        shortened = dict.fromkeys(("challenges", "favors", "lands", "forestry", "structure_bonuses"), 3)
        shortened |= {"demands": 15, "goals": 10, "gifts": 12, "weather": 20}
        data |= {key: data[key][:most] for key, most in shortened.items() if key in data}
    printed = Printed(data, paper="letter", ink_saving=size != "varied")
    batches = ["Cards"] if game == "ukiyo" else ["Gift cards", "Favor cards", "Goal cards", "Demand tiles"]
    pieces = [piece for batch in batches for piece in printed.fronts(batch) if piece.size in (POKER, (52, 62))]
    assert len(pieces) >= 16
    for piece in pieces:
        assert_text_is_clear(printed, piece)
    boards = printed.pages_of("Province boards")[:1] + printed.pages_of("Structure and")[:1]
    assert_inside_margins(printed, [1, 2, *boards, pieces[0].page, len(printed.pages) - 1])
    assert not re.search("[□\0]", printed.text)
