"""A bad pack is refused with its place and cause; an odd one gets a warning."""

import json

import pytest

import zashiki
from tests.support import ringyo, ukiyo
from tests.support.documents import GONE, changed
from tests.support.packs import SIZES, generate
from zashiki.games import registry

LINE = {"kind": "line", "symbol": "acorn", "length": 4}
NEED = {"count": "farms", "at_least": 1}

UKIYO = [
    ("game", GONE, "'game' is missing: it should be one of ukiyo, ringyo"),
    ("game", "go", "game: 'go' is not one of the games: ukiyo, ringyo"),
    ("format", 2, "format: 2 is newer than this version of Zashiki reads (1); upgrade Zashiki"),
    ("name", "\x1b[2J", "name: must not hold control characters"),
    ("name", 7, "name: should be text, not 7"),
    ("rules.must_tuch", True, "rules: unknown key 'must_tuch' (did you mean 'must_touch'?)"),
    ("rules.must_touch", "yes", "rules, must_touch: should be true or false, not 'yes'"),
    ("cards.15", GONE, "cards: needs at least 16 items, not 15"),
    ("cards.1.number", 1, "cards: two cards are numbered 1, and none 2"),
    ("cards.6.face", ["CSA", "CSX"], "card 7, face: 'X' is not one of C, S, A, B"),
    ("cards.6.face", ["CS", "AB", "CS"], "card 7, face: should be two rows of three symbols"),
    ("cards.6.task", {}, "card 7, task: 'kind' is missing"),
    ("cards.6.task", {"kind": "ring"}, "card 7, task: kind 'ring' is not one of 'full', "),
    ("cards.6.task", LINE | {"length": 7}, "card 7, task, length: should be at most 6, not 7"),
    ("cards.6.task", LINE | {"length": True}, "card 7, task, length: should be a whole number, not True"),
    ("cards.6.task", {"kind": "count", "symbol": "acorn"}, "card 7, task: needs 'at_least', 'at_most' or both"),
    ("cards.6.task", {"kind": "shape", "rows": ["A.", "A."]}, "card 7, task, rows: has a blank outer row or column"),
    ("cards.6.task", {"kind": "shape", "rows": ["A", "AA"]}, "card 7, task, rows: should be rows of one length"),
    ("cards.6.task", {"kind": "all_of", "tasks": [LINE, {"kind": "apart"}]}, "card 7, task, task 2: 'symbol' is miss"),
    ("challenges.0.tasks", [], "challenge 1, tasks: needs at least 1 item, not 0"),
    ("challenges.0.tasks", [2, 2], "challenge 1, tasks: card 2 is listed twice"),
    ("challenges.0.tasks", list(range(1, 17)), "challenge 1, tasks: may have at most 15 items, not 16"),
]
RINGYO = [
    ("species.s", "sawara", "species, s: 's' is not one capital letter"),
    ("province.map", " \n", "province, map: is empty"),
    ("province.map", "S S\nS S", "province, map: B1 is out of line"),
    ("province.map", "S\tS", "province, map: row A: '\\t' is not a species letter"),
    ("province.map", "S K", "province, map, A2: 'K' is not one of the species S, H, M"),
    ("province.map", "S " * 61, "province, map: has 61 areas and sites; the limit is 60"),
    ("province.start", {"Z9": "flood"}, "province, start: 'Z9' is not an area with land on the map"),
    ("province.start", {"A1": "tree 6"}, "province, start, A1: 'tree 6' is not 'flood', 'paddy' or 'tree N'"),
    ("gifts", [], "gifts: needs at least 1 item, not 0"),
    ("gifts.2.reward", {"rise": 1}, "gift 3, reward: unknown key 'rise' (did you mean 'rice'?)"),
    ("gifts.2.reward", {"rice": -1}, "gift 3, reward, rice: should be at least 0, not -1"),
    ("gifts.2.reward", {"logs": ["S6"]}, "gift 3, reward, log 1: 'S6' is not a species letter and a length"),
    ("gifts.2.reward", {"logs": ["K1"]}, "gift 3, reward, logs: 'K' is not one of the species"),
    ("weather_per_round", 2, "weather: a round needs 2 cards, not 0"),
    ("structures", [ringyo.structure("farm")] * 2, "structures: two lie in row 1, column 1"),
    ("structure_bonuses", [{"needs": [4], "reward": {}}], "structure_bonus 1, needs: there is no structure 4"),
    ("demands.0.cost", {"villager": 1}, "demand 1, cost: unknown key 'villager'"),
    ("goals.0.needs", [NEED | {"min_height": 2}], "goal 1, need 1: 'min_height' is for trees, species, grove"),
    ("solo.hard.links", [[0, 9]], "solo, hard, link 1, item 2: should be at most 8, not 9"),
    ("rules", {"reopen": "never"}, "rules, reopen: should be 'again' or 'reach', not 'never'"),
]


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(
    ("game", "path", "value", "message"), [(ukiyo, *case) for case in UKIYO] + [(ringyo, *case) for case in RINGYO]
)
def test_a_bad_pack_is_refused_with_its_place_and_cause(game, path, value, message):
    with pytest.raises(zashiki.PackError) as refusal:
        zashiki.load_pack(changed(game.pack(), path, value))
    assert str(refusal.value).startswith(message)
    assert "\n" not in str(refusal.value)


def test_many_problems_are_listed_together_up_to_a_limit():
    with pytest.raises(zashiki.PackError) as refusal:
        zashiki.load_pack(ringyo.pack(gifts=[{"rice": 100}] * 60))
    *problems, rest = str(refusal.value).split("\n")
    assert (len(problems), rest) == (50, "… and 10 more")


@pytest.mark.parametrize(
    ("game", "path", "value", "warning"),
    [
        (ukiyo, "name", "Twins", "card 2, face: is the same as card 1's"),
        (ukiyo, "challenges", [], "challenges: there are none"),
        (ringyo, "name", "Bare", "species: hinoki has no area and no land tile"),
        (ringyo, "lands", ["S"], "lands: 1 tile, but the map has 0 sites"),
        (ringyo, "demands.0.spots", [], "demand 1, spots: four players would use 3"),
        (ringyo, "goals.0.needs", [NEED | {"at_most": 0}], "goal 1, need 1: can never hold"),
        (ringyo, "goals.0.needs", [NEED | {"rows": ["Z"]}], "goal 1, need 1, rows: the map has no row Z"),
        (ringyo, "solo.hard.links", [], "solo, hard, links: none leads to place 1"),
    ],
)
def test_what_can_be_played_is_only_a_warning(game, path, value, warning):
    assert any(line.startswith(warning) for line in zashiki.load_pack(changed(game.pack(), path, value)).warnings())


@pytest.mark.parametrize("name", registry.NAMES)
def test_the_standard_packs_draw_no_warning(name):
    assert list(zashiki.load_pack(registry.ruleset(name).standard_path).warnings()) == []


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("name", registry.NAMES)
def test_a_pack_is_the_same_from_a_file_with_its_keys_in_another_order(name, size, tmp_path):
    pack = zashiki.load_pack(generate(name, 1, size))
    (tmp_path / "pack.json").write_text(json.dumps(pack.to_data(), sort_keys=True))
    assert {zashiki.load_pack(tmp_path / "pack.json"), pack} == {pack}


def nested(depth):
    return {"kind": "any_of", "tasks": [nested(depth - 1)]} if depth else LINE


def test_a_pack_that_loads_leaves_room_for_its_record():
    deepest = zashiki.new_game("ukiyo", pack=ukiyo.pack(tasks={1: nested(8)}))
    assert zashiki.load_game(deepest.record()).record() == deepest.record()
    with pytest.raises(zashiki.PackError, match="nested deeper than the limit of 20"):
        zashiki.load_pack(ukiyo.pack(tasks={1: nested(9)}))
    with pytest.raises(zashiki.PackError, match="more than the limit of 100,000 values"):
        zashiki.load_pack(ringyo.pack(goals=[[NEED | {"rows": ["A"] * 26}] * 12] * 300))
