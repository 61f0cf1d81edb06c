"""A bad pack is refused with its place and cause; an odd one gets a warning."""

import itertools
import json
import re

import pytest

import zashiki
from tests.support import ringyo, ukiyo
from tests.support.documents import GONE, changed, paths
from tests.support.packs import SIZES, generate
from tests.support.playing import positions
from zashiki.games import packs, registry

LINE = {"kind": "line", "symbol": "acorn", "length": 4}
NEED = {"count": "farms", "at_least": 1}
DEAR = {"name": "Dear", "cost": {"logs": ["*1", "*2", "*3", "*4", "*5"]}, "spots": []}


def all_of(*tasks):
    return {"kind": "all_of", "tasks": list(tasks)}


def sakura(kind, **fields):
    return {"kind": kind, "symbol": "sakura", **fields}


UKIYO = [
    ("game", GONE, "'game' is missing: it should be one of ukiyo, ringyo"),
    ("game", "go", "game: 'go' is not one of the games: ukiyo, ringyo"),
    ("format", 3, "format: 3 is newer than this version of Zashiki reads (2); upgrade Zashiki"),
    ("name", "\x1b[2J", "name: must not hold control characters"),
    ("name", 7, "name: should be text, not 7"),
    ("rules.must_tuch", True, "rules: unknown key 'must_tuch' (did you mean 'must_touch'?)"),
    ("rules.must_touch", "yes", "rules, must_touch: should be true or false, not 'yes'"),
    ("cards.15", GONE, "cards: needs at least 16 items, not 15"),
    ("cards.1.number", 1, "cards: two cards are numbered 1, and none 2"),
    ("cards.6.task", {"kind": "shape", "rows": []}, "card 7, task, rows: the shape is empty"),
    ("cards.6.face", ["CSA", "C.."], "card 7, face: has 2 blank cells; every cell of a face needs a symbol"),
    ("cards.6.face", ["CSA", "CSX"], "card 7, face: 'X' is not one of C, S, A, B"),
    ("cards.6.face", ["CS", "AB", "CS"], "card 7, face: should be two rows of three symbols"),
    ("cards.6.task", {}, "card 7, task: 'kind' is missing"),
    ("cards.6.task", {"kind": "ring"}, "card 7, task: kind 'ring' is not one of 'full', "),
    ("cards.6.task", LINE | {"length": 7}, "card 7, task, length: should be at most 6, not 7"),
    ("cards.6.task", LINE | {"length": True}, "card 7, task, length: should be a whole number, not true"),
    (
        "cards.6.task",
        {"kind": "count", "symbol": "acorn"},
        "card 7, task: needs a number for “at least”, “at most” or both",
    ),
    ("cards.6.task", {"kind": "shape", "rows": ["A.", "A."]}, "card 7, task, rows: has a blank outer row or column"),
    ("cards.6.task", {"kind": "shape", "rows": ["A", "AA"]}, "card 7, task, rows: should be rows of one length"),
    ("cards.6.task", {"kind": "all_of", "tasks": [LINE, {"kind": "apart"}]}, "card 7, task, task 2: 'symbol' is miss"),
    ("cards.6.task", {"kind": "shape", "rows": ["A A", "A A"]}, "card 7, task, rows: a space could be a gap"),
    ("cards.6.task", {"kind": "shape", "rows": [" A", "A "]}, "card 7, task, rows: a space could be a gap"),
    ("cards.6.task", {"kind": "not", "task": LINE | {"times": 7}}, "card 7, task, task, times: should be at most 6"),
    ("cards.6.task", LINE | {"size": 3}, "card 7, task: unknown key 'size' (the keys here are kind, symbol, length"),
    ("cards.6.task", all_of(*[all_of(*[LINE | {"times": 2}] * 9)] * 2), "card 7, task: has 18 parts that ask"),
    ("cards.6.task", all_of(*[all_of(*[all_of(LINE)] * 16)] * 16), "card 7, task: has 529 parts; the limit is 300"),
    ("challenges.0.tasks", [], "challenge 1, tasks: needs at least 1 item, not 0"),
    ("challenges.0.tasks", [2, 2], "challenge 1, tasks: card 2 is listed twice"),
    ("challenges.0.tasks", list(range(1, 17)), "challenge 1, tasks: may have at most 15 items, not 16"),
]
RINGYO = [
    ("species.s", "sawara", "species: 'S' and 's' are the same key; keep one"),
    ("species.sw", "sawara", "species, sw: 'sw' is not one capital letter"),
    ("province.map", " \n", "province, map: is empty"),
    ("province.map", "S S\nS S", "province, map: B1 is out of line"),
    ("province.map", "S\tS", "province, map: has a tab, whose width differs"),
    ("province.map", "S 7", "province, map: row A: '7' is not a species letter"),
    ("province.map", " S\n S S\n  S S", "province, map: A1 is out of line"),
    ("province", GONE, "'province' is missing"),
    ("provinces", [{"map": "S"}], "give 'province' or 'provinces', not both"),
    ("province.gifts", [], "province: unknown key 'gifts' (it belongs at the top level"),
    ("province.map", "S K", "province, map: on A2, 'K' is not one of the species S, H, M"),
    ("province.map", "S " * 61, "province, map: has 61 areas and sites; the limit is 60"),
    ("province.start", {"Z9": "flood"}, "province, start: 'Z9' is not an area with land on the map"),
    ("province.start", {"A1": "tree 6"}, "province, start, A1: 'tree 6' is not 'flood', 'paddy' or 'tree N'"),
    ("gifts", [], "gifts: needs at least 1 item, not 0"),
    ("gifts.2.reward", {"rise": 1}, "gift 3, reward: unknown key 'rise' (did you mean 'rice'?)"),
    ("gifts.2.reward", {"rice": -1}, "gift 3, reward, rice: should be at least 0, not -1"),
    ("gifts.2.reward", {"logs": ["S6"]}, "gift 3, reward, log 1: 'S6' is not a species letter and a length"),
    ("gifts.2.reward", {"logs": ["K1"]}, "gift 3, reward, log 1: 'K' is not one of the species"),
    ("gifts.2.reward", {"logs": "S1"}, "gift 3, reward, logs: should be a list, not 'S1'; put [ ] round it"),
    ("gifts.2.reward", {"logs": ["*1"]}, "gift 3, reward, log 1: '*1' is not a species letter"),
    ("gifts.2.reward", {"one_of": [{}]}, "gift 3, reward: a choice needs at least 2 options"),
    ("gifts.2.reward", {"one_of": [{}, {"logs": ["K1"]}]}, "gift 3, reward, option 2, log 1: 'K' is not one of"),
    ("gifts.2.reward", {"one_of": [{}, {"one_of": []}]}, "gift 3, reward, option 2: unknown key 'one_of'"),
    ("gifts", [{"name": "Gift", "reward": {}}] * 4, "gifts: a round for 4 players needs 5 cards, not 4"),
    ("players", {"1": {"gifts": 4}}, "players, 1, gifts: the solo board fixes this"),
    ("players", {"3": {"gifts": 2}}, "players, 3, gifts: each player takes one, so it should be at least 3"),
    ("players", {"2": {"demands": 9}}, "players, 2, demands: the pack has 8 demands, so 9 cannot be laid out"),
    ("players", {"5": {}}, "players, 5: should be '1', '2', '3' or '4', not '5'"),
    ("demands.0.cost", {"logs": ["*1", "*2", "*3", "*4", "*5"] * 2}, "demand 1, cost, logs: can be paid in 7,776 ways"),
    ("demands", [DEAR] * 21, "the costs can be paid in 5,103 ways in all; the limit is 5,000"),
    ("goals.0.needs", [NEED | {"count": "rice", "rows": ["A"]}], "goal 1, need 1: “rows” is for paddies,"),
    (
        "goals.0.needs",
        [NEED | {"next_to_species": "S"}],
        "goal 1, need 1: a species to be next to also needs “next to”",
    ),
    ("goals.0.needs", [{"any_of": [NEED | {"species": "K"}]}], "goal 1, need 1, any_of 1, species: 'K' is not"),
    ("goals.0.needs", [{"any_of": [{"all_of": [NEED] * 12}] * 12}] * 2, "goal 1, needs: has 314 parts; the limit"),
    ("weather_per_round", None, "weather_per_round: should be a whole number, but is empty"),
    ("name", "x" * 121, "name: may have at most 120 characters, not 121"),
    ("weather_per_round", 2, "weather: a round needs 2 cards, not 0"),
    ("structures", [ringyo.structure("farm")] * 2, "structure 2: structure 1 already lies in row 1, column 1"),
    ("structure_bonuses", [{"needs": [4], "reward": {}}], "structure_bonus 1, needs: there is no structure 4"),
    ("demands.0.cost", {"villager": 1}, "demand 1, cost: unknown key 'villager'"),
    ("goals.0.needs", [NEED | {"min_height": 2}], "goal 1, need 1: “min height” is for trees, species, grove"),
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


@pytest.mark.parametrize("game", [ukiyo, ringyo])
def test_no_message_is_in_a_programmers_words(game):
    data, messages = zashiki.load_pack(game.pack()).to_data(), set()
    for path, value in itertools.product(paths(data), (None, True, [])):
        messages |= {problem.message for problem in packs.examine(changed(data, path, value)).problems}
    assert len(messages) > 10
    assert [text for text in messages if re.search(r"None|True|Input|valid|dict|tuple|another kind", text)] == []


def test_many_problems_are_listed_together_up_to_a_limit():
    with pytest.raises(zashiki.PackError) as refusal:
        zashiki.load_pack(ringyo.pack(gifts=[{"rice": 100}] * 60))
    *problems, rest = str(refusal.value).split("\n")
    assert (len(problems), rest) == (50, "… and 10 more")


def test_no_problem_hides_another_and_each_has_its_path():
    data = ringyo.pack(lands=["K"], weather_per_round="many", structure_bonuses=[{"needs": [2], "rewerd": {"hp": -1}}])
    data["province"]["start"] = {"Z9": "flood"}
    del data["game"]
    assert [problem.path for problem in packs.examine(data).problems] == [
        (),
        ("province", "start"),
        ("weather_per_round",),
        ("lands", 0),
        ("structure_bonuses", 0),
        ("structure_bonuses", 0, "reward", "hp"),
        ("structure_bonuses", 0, "needs"),
    ]


def test_a_card_is_named_by_its_number_wherever_the_file_lists_it():
    data = changed(ukiyo.pack(), "cards.6.face", ["CXA", "CSY"])
    data["cards"].reverse()
    assert [(problem.path, str(problem)) for problem in packs.examine(data).problems] == [
        (("cards", 9, "face"), f"card 7, face: {letter!r} is not one of C, S, A, B") for letter in "XY"
    ]


def test_a_flood_of_problems_is_cut_short():
    problems = packs.examine(ukiyo.pack() | {f"key {number}": 1 for number in range(50_000)}).problems
    assert (len(problems), problems[-1].message) == (1001, "there are more; only the first 1,000 are listed")


def test_provinces_share_the_limit_on_names():
    data = changed(ringyo.pack(), "province", GONE) | {"provinces": [{"map": "S " * 40}, {"map": "S\n" + " S" * 40}]}
    with pytest.raises(zashiki.PackError, match="provinces: have 80 different names of areas and sites"):
        zashiki.load_pack(data)


@pytest.mark.parametrize(
    ("game", "path", "value", "warning"),
    [
        (ukiyo, "name", "Twins", "card 2, face: is the same as card 1's"),
        (ukiyo, "challenges", [], "challenges: there are none"),
        (
            ukiyo,
            "cards.0.task",
            LINE,
            "card 1, task: can never hold: it needs 4 acorns, and the cards to be placed show",
        ),
        (ukiyo, "cards.0.task", sakura("apart"), "card 1, task: can never hold: the last card placed shows in full"),
        (ukiyo, "cards.0.task", sakura("more", than="sakura"), "card 1, task: can never hold: it asks for opposite"),
        (ukiyo, "cards.0.task", sakura("group", size=20, times=2), "card 1, task: can never hold: it asks for opp"),
        (ukiyo, "cards.0.task", {"kind": "not", "task": ukiyo.ALWAYS}, "card 1, task: can never hold: it contradicts"),
        (ukiyo, "cards.0.task", ukiyo.ALWAYS, "card 1, task: always holds"),
        (ukiyo, "name", "Lost", "challenge 1, tasks: cannot be won, since card 14's task can never hold"),
        (ringyo, "solo.hard.links", [[0, 1], [0, 2], [2, 5]], "solo, hard, links: place 1 is a dead end"),
        (ringyo, "structures", [ringyo.structure("farm", row=2)], "structure 1: can never be unlocked"),
        (ringyo, "province.map", "S S S", "province, map: no three areas all touch"),
        (ringyo, "province.map", " S\nS S S   +", "province, map: no junction touches B3"),
        (ringyo, "province.map", " S\nS S S   +", "province, map: no land can ever reach B4"),
        (ringyo, "province.row_costs", [1, 1, 1], "province, row_costs: there are 3, for 2 rows"),
        (ringyo, "goals.0.needs", [NEED], "goal 1, need 1: can never hold: it needs 1, and this pack allows none"),
        (ringyo, "goals.0.needs", [{"count": "trees", "at_least": 4}], "goal 1, need 1: can never hold: it needs 4"),
        (ringyo, "name", "Idle", "start: neither it nor any reward gives an artisan or a samurai"),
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


def test_a_challenge_whose_tasks_exclude_each_other():
    tasks = {14: sakura("count", at_least=9), 15: sakura("count", at_most=8), 16: {"kind": "full"}}
    warnings = zashiki.load_pack(ukiyo.pack(tasks=tasks)).warnings()
    assert warnings[-1] == "challenge 1, tasks: cannot be won: it asks for opposite things of the sakura"


@pytest.mark.parametrize("seed", range(4))
def test_a_task_that_holds_in_play_is_never_called_hopeless(seed):
    games = positions("ukiyo", 4, "varied", seed, True)
    held = {holding.card for game in games[1:] for holding in game.view(None).holding}
    doubts = games[0].view(None).pack.find_warnings()
    assert held
    assert not held & {path[1] + 1 for path, message in doubts if message.startswith("can never")}


@pytest.mark.parametrize("name", registry.NAMES)
def test_the_standard_packs_draw_no_warning(name):
    assert list(zashiki.load_pack(registry.ruleset(name).standard_path).warnings()) == []


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("name", registry.NAMES)
def test_a_pack_is_the_same_from_a_file_with_its_keys_in_another_order(name, size, tmp_path):
    pack = zashiki.load_pack(generate(name, 1, size))
    (tmp_path / "pack.json").write_text(json.dumps(pack.to_data(), sort_keys=True))
    assert {zashiki.load_pack(tmp_path / "pack.json"), pack} == {pack}


@pytest.mark.parametrize(("size", "additions"), [("varied", ()), ("varied", True), ("smallest", True)])
@pytest.mark.parametrize("name", registry.NAMES)
def test_a_pack_written_as_toml_loads_back_equal(name, size, additions):
    pack = zashiki.load_pack(generate(name, 2, size, additions) | {"name": '林業 "#1" \\ “True” \u2028 it\'s'})
    for commented in (False, True):
        assert packs.examine(packs.to_toml(pack, commented=commented).encode()).pack == pack


def nested(depth):
    return {"kind": "any_of", "tasks": [nested(depth - 1)]} if depth else LINE


def test_a_pack_that_loads_leaves_room_for_its_record():
    deepest = zashiki.new_game("ukiyo", pack=ukiyo.pack(tasks={1: nested(8)}))
    assert zashiki.load_game(deepest.record()).record() == deepest.record()
    with pytest.raises(zashiki.PackError, match="nested deeper than the limit of 20"):
        zashiki.load_pack(ukiyo.pack(tasks={1: nested(9)}))
    with pytest.raises(zashiki.PackError, match="more than the limit of 100,000 values"):
        zashiki.load_pack(ringyo.pack(goals=[[NEED | {"rows": ["A"] * 26}] * 12] * 300))
