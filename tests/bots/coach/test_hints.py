import random
import re

import pytest

import zashiki
from tests.support.coaching import assert_plain, before_last_workers, cranes_game, play_on
from tests.support.playing import positions
from tests.support.secrets import twin
from zashiki.bots import coach
from zashiki.games.ringyo.coach.plans import Plan
from zashiki.games.ringyo.coach.reasons import moves as move_reasons
from zashiki.games.ringyo.guide.position import Position
from zashiki.games.ringyo.rules import moves

GAMES = ("ukiyo", "ringyo")


def some_turns(name, players, size, count, additions=False):
    games = positions(name, players, size, players, additions=additions)[:-1]
    return [(game, game.to_move[-1]) for game in games[:: max(len(games) // count, 1)]]


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.parametrize(
    ("players", "size"), [(1, "varied"), (2, "varied"), (4, "varied"), (1, "smallest"), (3, "smallest")]
)
def test_a_hint_is_legal_and_in_plain_words_with_any_pack(name, size, players):
    for game, seat in some_turns(name, players, size, 8, additions=True):
        hint, played = coach.hint(game.view(seat)), game.copy()
        assert hint.moves
        for move in hint.moves:
            played.play(seat, move)
        assert_plain(hint.reason)


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.parametrize("players", [1, 3])
def test_twin_deals_get_the_same_hint(name, players):
    turns = [(game, twin(game, seat, random.Random(1)), seat) for game, seat in some_turns(name, players, "varied", 4)]
    assert any(game.record() != other.record() for game, other, _ in turns)
    for game, other, seat in turns:
        assert coach.hint(game.view(seat)) == coach.hint(other.view(seat))


def test_a_hint_stays_the_same_while_rivals_work():
    game = before_last_workers(3, seed=1)
    hint = coach.hint(game.view(2))
    play_on(game, lambda game: game.to_move == [2])
    assert coach.hint(game.view(2)) == hint


def test_a_ukiyo_reason_names_the_task_that_the_move_completes():
    game = cranes_game(11, moves=12)
    hint = coach.hint(game.view(0))
    assert hint.reason == "This completes task 14 (no cranes showing). Tasks 15 and 16 stay complete. That wins."
    game.play(0, *hint.moves)
    assert game.result.winners == (0,)


@pytest.mark.slow
def test_ringyo_reasons_tell_of_each_action_and_name_no_hidden_card():
    game, told = zashiki.new_game("ringyo", seed=2), set()
    while game.to_move:
        view = game.view(0)
        hint, pack = coach.hint(view), view.pack
        seen = {"gifts": view.seen.gifts, "demands": view.seen.demands, "goals": view.seen.goals}
        seen["favors"] = view.seen.favors[0]
        names = {getattr(pack, deck)[card - 1].name for deck, cards in seen.items() for card in cards if card}
        assert set(re.findall("“([^”]*)”", hint.reason)) <= names
        assert_plain(hint.reason)
        for move in hint.moves:
            verb, *_, place = [*move.split(), ""] if " " not in move else move.split()
            score = game.view(0).seats[0].score.structures
            game.play(0, move)
            if verb in ("plant", "grow", "cut", "harvest", "paddy", "muster", "study"):
                assert place in hint.reason
            elif verb == "build":
                assert f"scores {game.view(0).seats[0].score.structures - score} HP" in hint.reason
            told.add(verb)
    assert {"plant", "grow", "cut", "build", "demand"} <= told


def test_a_hint_picks_the_better_of_two_rewards():
    pack = zashiki.new_game("ringyo").view(0).pack.to_data()
    for gift in pack["gifts"]:
        gift["reward"] = {"one_of": [{"rice": 1}, {"rice": 1, "samurai": 2}]}
    game = zashiki.new_game("ringyo", pack=pack, seed=1)
    game.play(0, "diplomat 1")
    game.play(0, *coach.hint(game.view(0)).moves)
    hint = coach.hint(game.view(0))
    assert hint.moves == ("choose 2",)
    assert "2 yellow samurai and 1 rice" in hint.reason


def test_a_kind_of_move_that_the_coach_has_no_words_for_still_gets_a_reason():
    position = Position.of(zashiki.new_game("ringyo", seed=1).view(0))
    assert_plain(move_reasons.reason(position, moves.move(31), Plan(())))


def test_a_hint_needs_the_view_of_a_seat_that_is_to_move():
    game = zashiki.new_game("ukiyo", 2, seed=1)
    with pytest.raises(TypeError, match="takes a view"):
        coach.hint(game)
    with pytest.raises(ValueError, match="not to move"):
        coach.hint(game.view(1 - game.to_move[0]))
    with pytest.raises(ValueError, match="is over"):
        coach.hint(cranes_game(0).view(0))
