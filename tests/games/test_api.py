"""Bad set-ups, deals, records, seats and moves are refused with their cause, and with no other exception."""

import contextlib
import random
import re

import pytest

import zashiki
from tests.support import ringyo, ukiyo
from tests.support.documents import GONE, changed, paths
from tests.support.playing import positions
from zashiki.core import record
from zashiki.games import registry

JUNK = [GONE, None, True, -1, 0, 7, 10**30, 1.5, "", "S", "\x1b[2J", "\ud800", "x" * 999, [], [[]], {}, {"kind": []}]


class Index:
    """Stands for a NumPy integer."""

    def __init__(self, value):
        self.value = value

    def __index__(self):
        return self.value


@pytest.mark.parametrize(
    ("name", "arguments", "message"),
    [
        ("chess", {}, "'chess' is not one of the games: ukiyo, ringyo"),
        ("ukiyo", {"players": 5}, "players: should be at most 4, not 5"),
        ("ukiyo", {"players": "2"}, "players: should be a whole number, not '2'"),
        ("ukiyo", {"seed": "x"}, "seed: should be a whole number"),
        ("ukiyo", {"seed": 1, "deal": {}}, "give a seed or a deal, not both"),
        ("ukiyo", {"names": ["A", "B"]}, "names: needs one for each"),
        ("ukiyo", {"names": ["A\n"]}, "name 1: must not hold control characters"),
        ("ukiyo", {"challenge": 21}, "options: there is no challenge 21; this pack has 20 challenges"),
        ("ukiyo", {"challenge": 0}, "options, challenge: should be at least 1, not 0"),
        ("ukiyo", {"chalenge": 1}, "options: unknown key 'chalenge' (did you mean 'challenge'?)"),
        ("ukiyo", {"challenge": 1, "tasks": [1]}, "options: give a challenge or tasks, not both"),
        ("ukiyo", {"players": 2, "challenge": 1}, "options: a challenge or tasks are for one player only"),
        ("ukiyo", {"match": True}, "match: needs at least two players"),
        ("ukiyo", {"pack": ringyo.pack()}, "this pack is for Ringyō, not Ukiyo"),
        ("ringyo", {"players": 2, "match": 2}, "match: Ringyō is not played in matches"),
        ("ringyo", {"players": 2, "hard": True}, "options: the hard side of the board is for one player only"),
    ],
)
def test_a_bad_set_up(name, arguments, message):
    with pytest.raises(ValueError, match=f"^{re.escape(message)}"):
        zashiki.new_game(name, **arguments)


@pytest.mark.parametrize(
    ("name", "players", "path", "value", "message"),
    [
        ("ukiyo", 1, "deck.0", 2, "deal, deck: card 2 is one of the tasks"),
        ("ukiyo", 1, "deck.0", GONE, "is missing"),
        ("ukiyo", 1, "deck.0", 17, "deal, deck 1: should be at most 16, not 17"),
        ("ukiyo", 2, "first", 2, "deal, first: there is no seat 2 among 2 players"),
        ("ukiyo", 2, "hands.0.0", GONE, "deal, hands: should be 2 hands of 7 cards"),
        ("ukiyo", 2, "hands.0", [1] * 7, "deal, hands: card 1 is dealt twice"),
        ("ringyo", 2, "order", [0, 0], "deal, order: should list each seat from 0 to 1 once"),
        ("ringyo", 2, "gifts.0", 400, "deal, gifts: the pack has"),
        ("ringyo", 2, "forecasts", [1] * 5, "deal, forecasts: number 1 is dealt twice"),
        ("ringyo", 2, "goals", [1], "deal, goals: should have 0 cards, not 1"),
        ("ringyo", 1, "goals", GONE, "deal, goals: should have 10 cards, not 0"),
        ("ringyo", 2, "favors.0.0", GONE, "deal, favors: should be a pile of"),
        ("ringyo", 2, "lands.0.0", "Z", "deal, lands: should be a pile for each seat"),
    ],
)
def test_a_deal_that_no_shuffle_gives(name, players, path, value, message):
    deal = zashiki.new_game(name, players, seed=1).record()["deal"]
    with pytest.raises(ValueError, match=re.escape(message)):
        zashiki.new_game(name, players, deal=changed(deal, path, value))


@pytest.mark.parametrize(
    ("path", "value", "message"),
    [
        ("format", 2, "format: 2 is newer than this version"),
        ("mvoes", [], "unknown key 'mvoes' (did you mean 'moves'?)"),
        ("deal", GONE, "'deal' is missing"),
        ("hints", [0, 0], "hints: needs one for each"),
        ("pack.cards.2.face", 3, "pack, card 3, face: should be a list, not 3"),
        ("moves", [[0]], "move 1, item 2: is missing"),
        ("moves", [[0, "place 1 0,0 0"], [0, "pass"]], "move 2 (seat 0, 'pass'): You must place a card"),
        ("moves", [[1, "pass"]], "move 1 (seat 1, 'pass'): There is no seat 1"),
        ("moves", [[0, "pass"]] * 20_001, "moves: may have at most 20000 items"),
        ("match", {"games": 1, "earlier": [{"winners": [0], "scores": [1]}]}, "match, earlier: should have fewer"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_record(path, value, message):
    with pytest.raises(zashiki.RecordError, match=f"^{re.escape(message)}"):
        zashiki.load_game(changed(ukiyo.solo().record(), path, value))


def test_a_pack_and_a_record_are_told_apart():
    with pytest.raises(zashiki.RecordError, match="this is a pack"):
        zashiki.load_game(ukiyo.pack())
    with pytest.raises(zashiki.PackError, match="this is a game's record"):
        zashiki.load_pack(ukiyo.solo().record())


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("name", registry.NAMES)
def test_junk_anywhere_in_a_record_loads_or_gets_a_printable_refusal(name):
    data, rng = positions(name, 2, "varied", 1, True)[5].record(), random.Random(0)
    for path in rng.sample(list(paths(data)), 60):
        try:
            zashiki.load_game(changed(data, path, rng.choice(JUNK))).view(0).to_json().encode()
        except zashiki.RecordError as refusal:
            assert all(line.isprintable() and len(line) < 250 for line in str(refusal).split("\n"))


@pytest.mark.parametrize("name", registry.NAMES)
def test_a_mangled_move_is_played_or_refused(name):
    rng, scraps = random.Random(0), [*"0129 -+,aSZßı²\0\n", "", "9" * 40, "\ud800"]
    for game in positions(name, 1, "varied", 0, True)[:-1]:
        for move in rng.choices(game.legal_moves(0), k=30):
            at = rng.randrange(len(move) + 1)
            with contextlib.suppress(zashiki.IllegalMove):
                mangled = move[:at] + rng.choice(scraps) + move[at + rng.randrange(2) :]
                assert game.copy().play(0, mangled) in game.legal_moves(0)


@pytest.mark.parametrize("move", [None, 7, b"pass", "pass" + " " * 100])
def test_a_move_is_a_short_text(move):
    with pytest.raises(zashiki.NotationError, match="is not a move"):
        ukiyo.solo().play(0, move)


@pytest.mark.parametrize("seat", [-1, 1, "0", 0.0, 10**30])
def test_a_seat_that_is_not_at_the_table(seat):
    game = ukiyo.solo()
    for refused in (game.view, game.legal_moves, game.turn, game.mark_hint):
        with pytest.raises(ValueError, match="There is no seat"):
            refused(seat)
    for refused in (game.undo, lambda seat: game.play(seat, "place 1 0,0 0")):
        with pytest.raises(zashiki.IllegalMove, match="There is no seat"):
            refused(seat)


def test_any_integer_type_will_do():
    game = zashiki.new_game("ukiyo", Index(1), seed=Index(5), challenge=Index(2))
    assert game.record() == zashiki.new_game("Ukiyo", seed=5, challenge=2).record()
    assert game.view(Index(0)) == game.view(0)
    assert game.view(0).redeal(Index(3)).record() == game.view(0).redeal(3).record()
    assert zashiki.bot("random", Index(3)).seed == 3


@pytest.mark.parametrize("name", registry.NAMES)
def test_a_seed_repeats_a_deal_and_none_does_not(name):
    one, same, other, *unseeded = (zashiki.new_game(name, 4, seed=seed).record() for seed in (1, 1, 2, None, None))
    assert one == same != other
    assert unseeded[0] != unseeded[1]


def test_a_game_never_outgrows_its_record(monkeypatch):
    monkeypatch.setattr(record, "MAX_MOVES", 2)
    ringyo.Scene().refuses("done", "reached the limit of 2 moves")


@pytest.mark.parametrize("name", ["ukiyo", "ringyo"])
def test_a_picture_with_too_few_names_says_so(name):
    view = zashiki.new_game(name, 3, seed=1).view(0)
    for draw in (view.to_text, view.to_svg):
        with pytest.raises(ValueError, match="needs one for each player, so 3, not 2"):
            draw(("Aiko", "Ben"))


def test_going_back_takes_a_whole_number_of_moves():
    with pytest.raises(ValueError, match=r"never stood after 0\.0"):
        zashiki.new_game("ukiyo", seed=1).after(0.0)


def test_games_on_one_pack_share_it_unless_its_species_are_in_another_order():
    record = zashiki.new_game("ringyo", seed=1).record()
    first, second = (zashiki.load_game(record).view(0).pack for _ in range(2))
    assert first is second
    record["pack"]["species"] = dict(reversed(first.species.items()))
    assert list(zashiki.load_game(record).view(0).pack.species) == list(first.species)[::-1]
