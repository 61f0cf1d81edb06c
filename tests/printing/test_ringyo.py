import math
import re
from collections import Counter
from itertools import product

import pytest
from pypdfium2 import raw

from tests.support.printed import POKER, Printed, printed_standard, squeezed, standard
from zashiki import load_pack
from zashiki.base.english import sentence
from zashiki.games.ringyo.pack.hexmap import read_map
from zashiki.games.ringyo.picture.legend import GOODS
from zashiki.games.ringyo.text import phrases
from zashiki.printing.ringyo.looks import narrow_gaps
from zashiki.printing.ringyo.tokens import COIN_TINTS

WIDE = "S H M K S H M K +\n H M K S H M K S\n"


@pytest.fixture(scope="module")
def unusual():
    """A pack with the optional parts of the format, and each switch turned."""
    choice = {"rice": 7, "one_of": [{"hp": 30}, {"logs": ["S2"]}]}
    data = standard("ringyo") | {
        "province": None,
        "provinces": [{"map": "S H\n M +\n", "start": {"A1": "tree 4"}, "row_costs": [9]}, {"map": WIDE}],
        "lands": ["K", "S"],
        "start": {"samurai": 1},
        "gifts": [{"name": f"Gift {number}", "reward": choice} for number in range(7)],
        "structures": [{"row": 1, "column": 1, "kind": "farm", "logs": ["*3"], "hp": 77}],
        "structure_bonuses": [],
        "forestry": [{"tree": "H2", "scores_height": 3}],
        "favors": [],
        "goals": [{"name": "Store", "needs": [{"count": "rice", "at_least": 5}]}] * 10,
        "weather": [{"event": "rain"}],
        "weather_per_round": 1,
        "players": {"1": {"spots": 1}, "3": {"gifts": 7, "demands": 6, "spots": 3}},
        "rules": {"rain_feeds": "matching", "reopen": "reach", "solo_favors_score": True},
    }
    return Printed({key: value for key, value in data.items() if value is not None}, ink_saving=True)


def tally(printed, batch):
    return Counter(squeezed(piece.text) for piece in printed.fronts(batch))


def test_every_card_is_poker_size_with_its_words_and_its_own_decks_back():
    printed = printed_standard("ringyo")
    pack = printed.pack
    decks = {
        "Gift": [f"{gift.name} {sentence(phrases.goods_phrase(pack, gift.reward))}" for gift in pack.gifts],
        "Favor": [f"{each.name} {each.hp} {sentence(phrases.needs_phrase(pack, each.needs))}" for each in pack.favors],
        "Goal": [f"{goal.name} 4 {sentence(phrases.needs_phrase(pack, goal.needs))}" for goal in pack.goals],
        "Forecast": [f"{pack.species[each.species]} Water slides {each.slide}" for each in pack.forecasts],
        "Weather": [phrases.weather_phrase(pack, card) for card in pack.weather],
    }
    for deck, expected in decks.items():
        cards = [card for card in printed.fronts(f"{deck} cards") if card.text.startswith(deck.upper())]
        for card, text in zip(cards, expected, strict=True):
            assert card.size == POKER
            in_order = ".*".join(map(re.escape, text.lower().split()))
            assert re.search(in_order, squeezed(card.text).lower())
        assert {printed.back_of(card).text for card in (cards[0], cards[-1])} == {deck}


def test_demands_show_their_spots_and_fit_both_sides_of_the_solo_board_which_list_every_link():
    printed = printed_standard("ringyo")
    tiles = [tile for tile in printed.fronts("Demand tiles") if tile.size == (52, 62)]
    for tile, demand in zip(tiles, printed.pack.demands, strict=True):
        assert squeezed(tile.text).startswith(squeezed(demand.name))
        assert squeezed(tile.text).endswith("".join(f"{hp}HP" for hp in demand.spots))
    sides = (printed.pack.solo.normal, printed.pack.solo.hard)
    (normal,) = printed.fronts("Solo board")
    for board, side in zip((normal, printed.back_of(normal)), sides, strict=True):
        captions = re.findall(r"(\d)linkedto((?:\d,)*(?:\dand)?\d)", squeezed(board.text))
        links = {frozenset((int(place), int(other))) for place, to in captions for other in re.findall(r"\d", to)}
        assert links == set(map(frozenset, side.links))
        assert f"+{side.diplomat_penalty}×yourunuseddiplomat" in squeezed(board.text)


def test_areas_touch_as_on_the_map_with_room_for_a_token_and_workers():
    printed = printed_standard("ringyo")
    boards = printed.fronts("Province boards")
    assert [board.text.split()[0] for board in boards] == ["Red", "Blue", "Green", "Gold"]
    labels = printed.within(boards[0].page, boards[0].form, raw.FPDF_PAGEOBJ_TEXT)
    at = {label.extract().strip(): label.get_matrix().on_point(0, 0) for label in labels}
    cells = read_map(printed.pack.boards[0].map)
    token = printed.fronts("Workers")[-1].size[0]
    for cell in cells:
        for other in cells:
            if (other.row - cell.row, abs(other.column - cell.column)) in ((0, 2), (1, 1)):
                assert math.dist(at[cell.name], at[other.name]) == pytest.approx(2 * token, abs=0.5)


def parts_of(printed, batch, label):
    return [piece for piece in printed.fronts(batch) if label in piece.text]


def test_each_seat_has_its_own_map_and_a_wide_one_comes_in_parts_that_name_the_seat(unusual):
    (red,), (green,) = (parts_of(unusual, "Province boards", f"{seat} province") for seat in ("Red", "Green"))
    assert "start: tree 4" in red.text and "+9" in red.text and "A3" not in green.text
    for seat in ("Blue", "Gold"):
        left, right = parts_of(unusual, "Province boards", f"{seat} province:")
        assert left.text.endswith(f"{seat} province: column 1 of 2") and right.text.endswith("column 2 of 2")
        assert left.size[0] + right.size[0] > 9 * 30


def structures(rows, columns):
    places = product(range(1, rows + 1), range(1, columns + 1))
    return [{"row": row, "column": column, "kind": "farm", "logs": ["S3", "*2"], "hp": 12} for row, column in places]


@pytest.mark.parametrize(
    ("batch", "label", "change"),
    [
        ("Structure and", "Red daimyō:", {"structures": structures(4, 3)}),
        ("Structure and", "Red daimyō:", {"structures": structures(7, 7)}),
        ("Province boards", "Red province:", {"province": {"map": WIDE * 2, "row_costs": [10, 20, 30, 40]}}),
        ("Province boards", "Red province:", {"province": {"map": "S H M\n K S\n" * 6, "row_costs": [11] * 12}}),
    ],
)
def test_a_large_board_is_never_split_through_a_word_or_a_number(batch, label, change):
    printed = Printed(standard("ringyo") | change, ink_saving=True)
    parts = parts_of(printed, batch, label)
    assert len(parts) > 1
    for part in parts:
        (board,) = printed.within(part.page, part.form, raw.FPDF_PAGEOBJ_FORM)
        boxes = list(printed.text_boxes(part.page, board))
        assert len(boxes) > 30
        width, height = part.size[0], part.size[1] - 6  # without the strip that labels it
        for left, top, right, bottom in boxes:
            assert not any(left < x < right for x in (0, width)) and not any(top < y < bottom for y in (0, height))


def test_one_more_row_of_structures_takes_one_more_sheet():
    more = Printed(standard("ringyo") | {"structures": structures(4, 3)})
    assert len(more.pages) == len(printed_standard("ringyo").pages) + 2


def test_wide_gaps_in_a_map_are_narrowed_but_never_closed_or_put_out_of_line():
    assert narrow_gaps([1000, 2, 0, 5, 505], widest=4) == {0: 0, 2: 2, 5: 5, 505: 9, 1000: 12}


def test_there_are_tokens_for_four_players(unusual):
    areas = 2 * 4 + 2 * 17
    fronts = filter(unusual.back_of, unusual.fronts("Trees") + unusual.fronts("Floods"))
    tokens = {(piece.page, piece.x, piece.y): piece for piece in fronts if piece.size == (15, 15)}.values()
    counts = Counter(piece.text for piece in tokens)
    assert counts["1"] == counts["flood"] == areas
    kinds = {piece.text: piece for piece in tokens}
    backs = {name: unusual.back_of(kinds[name]).text for name in ("1", "3", "flood")}
    assert backs == {"1": "2", "3": "4", "flood": "paddy"}
    assert tally(unusual, "Farms and fortresses")["farm"] == 4
    assert tally(unusual, "Diplomats")["6costs2rice"] == 4
    assert unusual.says("8 Land tiles")
    assert tally(unusual, "research and HP")["100"] == 4  # Five gifts may give 150 HP.


def test_every_kind_of_reward_is_pictured_and_has_a_piece_to_count_it_with():
    assert GOODS.keys() == {*COIN_TINTS, "villager", "artisan", "samurai", "upgrade", "favor"}
    gifts = [{"name": "Gift", "reward": {kind: 7}} for kind in GOODS]
    printed = Printed(standard("ringyo") | {"gifts": gifts}, ink_saving=True)
    cards = parts_of(printed, "Gift cards", "GIFT")
    assert [squeezed(card.text).count("7") for card in cards] == [2] * len(GOODS)  # beside the picture, and in words


def test_choices_any_wood_and_the_track_are_shown(unusual):
    assert squeezed(parts_of(unusual, "Gift cards", "GIFT")[0].text).startswith("GIFTGift07andeither30or2")
    (board,) = {squeezed(piece.text).partition("daimyō")[2] for piece in parts_of(unusual, "Structure and", "daimyō")}
    assert "77" in board and "any3" in board and "hinoki,2tall" in board and "treeatleast3tall" in board


@pytest.mark.parametrize(
    "phrase",
    [
        "3 players: 7 gifts, 6 demands, 3 spots on each",
        "Each paddy on that species' land",
        "Closed demands stay closed",
        "The favors that you keep score as usual",
        "Each has only 1 spot in play",
    ],
)
def test_the_aid_follows_the_pack(unusual, phrase):
    assert unusual.says(phrase)
    assert not printed_standard("ringyo").says(phrase)


@pytest.mark.slow
def test_each_board_that_set_up_deals_is_printed_for_each_seat_with_tokens_for_any():
    printed = Printed(load_pack("ringyo-provinces").to_data(), ink_saving=True)
    setup = printed.pack.setup
    kinds = {"province": setup.provinces, "structures": setup.structure_boards, "forestry": setup.forestry_tracks}
    for (kind, boards), seat in product(kinds.items(), ("Red", "Blue", "Green", "Gold")):
        assert all(printed.says(f"{seat} {kind}: {board.name}") for board in boards)
    assert printed.says("Pick one province, one structure board and one forestry track at random")
    assert tally(printed, "Farms and fortresses").items() >= {
        (kind, 4 * max(sum(each.kind == kind for each in board.structures) for board in setup.structure_boards))
        for kind in ("farm", "fortress")
    }
