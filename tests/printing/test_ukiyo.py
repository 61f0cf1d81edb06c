from itertools import product

import pytest
from pypdfium2 import raw

from tests.support import packs
from tests.support.printed import POKER, Printed, printed_standard, squeezed, standard
from zashiki.base.english import listing
from zashiki.games.ukiyo.text.tasks import describe

TINTS = {"C": (201, 219, 238), "S": (251, 223, 218), "A": (207, 219, 169), "B": (251, 236, 180)}


def symbols(printed, card):
    """The centre and the side of each symbol on a card, from the card's centre. The art is 100 units square."""
    matrices = (form.get_matrix() for form in printed.within(card.page, card.form, raw.FPDF_PAGEOBJ_FORM))
    return [(m.e + 50 * m.a - POKER[0] / 2, m.f + 50 * m.d - POKER[1] / 2, 100 * m.a) for m in matrices]


def test_a_card_turned_any_way_lines_up_with_one_beneath_and_hides_only_the_cells_that_it_covers():
    printed = printed_standard("ukiyo")
    for card in printed.fronts("Cards"):
        face = symbols(printed, card)[:6]
        centres, side = [complex(x, y) for x, y, _ in face], face[0][2]
        cell = abs(centres[1] - centres[0])
        for turn, below in product((1, 1j, -1, -1j), centres):
            middle = below - centres[0] * turn  # Its first symbol lies exactly on one of the card beneath.
            above = [middle + centre * turn for centre in centres]
            for centre in above:
                steps = (centre - centres[0]) / cell
                assert steps == pytest.approx(complex(round(steps.real), round(steps.imag)), abs=0.001)
            for centre in centres:
                offset = (centre - middle) / turn
                clearance = max(abs(offset.real) - POKER[0] / 2, abs(offset.imag) - POKER[1] / 2)
                covered = any(abs(centre - other) < 0.1 for other in above)
                assert clearance < -side / 2 if covered else clearance > side / 2


def test_each_card_shows_its_own_face_number_and_task():
    printed = printed_standard("ukiyo")
    pictures = {number: printed.picture(number, 2) for number in printed.pages_of("Cards", "(front)")}
    for card, piece in zip(printed.pack.cards, printed.fronts("Cards"), strict=True):
        assert squeezed(piece.text) == squeezed(f"{card.number} {describe(card.task).sentence}")
        for letter, (x, y, _) in zip("".join(card.face), symbols(printed, piece), strict=False):
            beside = (piece.x + POKER[0] / 2 + x - 12, piece.y + POKER[1] / 2 + y)
            assert pictures[piece.page].getpixel([2 * at for at in beside]) == pytest.approx(TINTS[letter], abs=2)


def test_all_backs_are_alike():
    printed = printed_standard("ukiyo")
    assert [printed.back_of(card).text for card in printed.fronts("Cards")] == ["Ukiyo"] * 16


def test_a_shape_is_drawn_on_its_card_and_a_task_too_long_for_one_is_in_the_list():
    data = standard("ukiyo")
    shape = {"kind": "shape", "rows": ["S.", "SA", "S."], "mirror": False}
    data["cards"][0]["task"] = shape
    data["cards"][1]["task"] = {"kind": "any_of", "tasks": [shape] * 5}
    printed = Printed(data)
    first, second, *_ = printed.fronts("Cards")
    drawn = symbols(printed, first)[6:]
    (left, top, _), step = drawn[0], drawn[1][1] - drawn[0][1]
    cells = [(round((x - left) / step), round((y - top) / step)) for x, y, _ in drawn]
    assert cells == [(0, 0), (0, 1), (1, 1), (0, 2)]
    assert "not mirrored" in " ".join(first.text.split())
    assert "See task 2 in the list" in second.text
    assert printed.says(f"Task 2. {describe(printed.pack.card(2).task).sentence}")


@pytest.mark.parametrize("must_touch", [False, True])
def test_the_aid_has_every_challenge_and_follows_the_switches(must_touch):
    rules = {"must_touch": must_touch, "tiebreak": "first_to_complete" if must_touch else "after_all"}
    challenges = [{"tier": f"段 {number // 20}", "tasks": [16, number % 15 + 1]} for number in range(70)]
    printed = Printed(packs.generate("ukiyo", 1) | {"rules": rules, "challenges": challenges}, ink_saving=True)
    assert printed.says("must overlap the tableau") == printed.says("wins at once") == must_touch
    for number, challenge in enumerate(challenges, 1):
        assert printed.says(f"{number} cards {listing(challenge['tasks'])}")
