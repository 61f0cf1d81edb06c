"""Chances, reasons and lines, in positions whose truth is known."""

from pathlib import Path

import pytest

import zashiki
from tests.support import ukiyo
from tests.support.coaching import assert_plain, cranes_game, play_on
from tests.support.playing import play_randomly
from zashiki.base import build
from zashiki.base.rng import Rng
from zashiki.bots import coach
from zashiki.games.ukiyo.coach import UkiyoCoach, causes, reasons
from zashiki.games.ukiyo.coach.effort import effort_for
from zashiki.games.ukiyo.coach.odds import Odds, odds_for
from zashiki.games.ukiyo.pack import notation
from zashiki.search.coaching import Point

FORK = Path(__file__).with_name("fork.json")
FOUR_ACORNS = {"kind": "line", "symbol": "acorn", "length": 4, "direction": "straight"}
compiled = pytest.mark.skipif(not build.is_compiled(), reason="needs the coach's full effort")


def odds_of(game):
    return odds_for(game.view(game.to_move[0]), effort_for(game.players, build.is_compiled()))


def stacked(cards, lock_in=False, **changes):
    """Seat 0 starts and holds the low cards. Each card is laid on the one before."""
    deal = {"first": 0, "hands": [[*range(1, 8)], [*range(10, 17)]]}
    game = zashiki.new_game("ukiyo", 2, pack=ukiyo.pack(**changes), deal=deal, lock_in=lock_in)
    for card in cards:
        game.play(game.to_move[0], f"place {card} 0,0 0")
    return game


def end_of(line, game):
    """The line played out in its redeal, which the seat must be unable to tell from the game."""
    seat, played = game.to_move[0], line.redeal.copy()
    assert played.view(seat).to_data() == game.view(seat).to_data()
    for mover, move in line.moves:
        played.play(mover, move)
    return played


def explained(game, move):
    """Also checks that the lines are legal, and that only the better one wins."""
    found, seat = causes.of_mistake(odds_of(game), notation.parse(move)), game.to_move[0]
    assert found.played_line.moves[0] == (seat, move)
    assert seat not in end_of(found.played_line, game).result.winners
    assert seat in end_of(found.other_line, game).result.winners
    assert_plain(f"{found.reason} {found.shortfall}".strip())
    return found


ACORN = {"kind": "count", "symbol": "acorn", "at_least": 1}
FIVE_ROUNDS = [1, 10, 2, 11, 3, 12, 4, 13, 5, 14]


def test_a_task_that_can_be_locked_in_is_a_sure_win():
    """Without the house rule, the rival would cover the acorns."""
    game = stacked(FIVE_ROUNDS, lock_in=True, faces={6: "ASS SSS"}, tasks={7: ACORN})
    odds = odds_of(game)
    assert "That locks it in." in reasons.for_hint(odds)
    assert all(ending.won and ending.holds(7) for ending in odds.endings(odds.advised))
    assert odds.after([odds.advised], Rng(0))[0] > 0.9


def test_a_hint_does_not_offer_to_break_a_task_that_would_be_locked_in():
    changes = {"faces": {6: "ASS SSS"}, "tasks": {9: ACORN}}
    for lock_in in (False, True):
        odds = odds_of(stacked([*FIVE_ROUNDS, 6], lock_in, **changes))
        odds.advised = notation.parse("place 15 0,0 0")
        assert ("breaks task 9" in reasons.for_hint(odds)) != lock_in


@compiled
def test_a_fork_is_rated_as_nearly_won():
    """After 8 moves, seat 0 can make a square of sakura with card 14 in several places."""
    game = zashiki.load_game(FORK)
    (chance,) = odds_of(game.after(7)).after([notation.parse(game.moves[7][1])], Rng(0))
    assert chance > 0.85


@compiled
@pytest.mark.slow
def test_building_a_fork_is_no_mistake_and_its_win_no_luck():
    review = coach.review(zashiki.load_game(FORK), 0)
    assert [moment for moment in review.moments if moment.at > 7 or (moment.at, moment.kind) == (7, "mistake")] == []
    assert 7 in [moment.at for moment in review.praise]
    assert min(point.value for point in review.curve if point.at >= 8) > 0.85


def test_a_missed_block_names_the_task_and_shows_the_reply():
    """Seat 0 is sure of task 7. Only task 16 beats it, and any of the rival's cards would finish three acorns."""
    faces = dict.fromkeys((8, 9, 15, 16), "ASS SSS") | {14: "AAA SSS"}
    tasks = {7: ukiyo.ALWAYS, 16: FOUR_ACORNS}
    game = stacked([1, 10, 2, 11, 3, 12, 4, 13, 5, 14], faces=faces, tasks=tasks)
    found = explained(game, "place 6 0,2 0")
    assert found.cause == "missed_block"
    assert found.shortfall.startswith("Your move leaves task 16 (")
    (seat, reply), *_ = found.played_line.moves[1:]
    assert seat == 1
    assert end_of(found.played_line, game).result.scores[1] == 16
    assert f"card {reply.split()[1]} completes it" in found.shortfall


def test_a_discarded_winner_is_named():
    game = stacked([1, 10, 2, 11, 3, 12, 4, 13, 5, 14], tasks={6: ukiyo.ALWAYS})
    found = explained(game, "place 6 0,0 0")
    assert found.cause == "discarded_winner"
    assert found.reason.startswith("This keeps card 6, which won ")


def test_a_card_that_could_be_spared_is_not_blamed_for_its_placement():
    """Either card can cover the cranes, which is all that the other's task needs."""
    none = {"kind": "count", "symbol": "crane", "at_most": 0}
    game = stacked(
        [1, 10, 2, 11, 3, 12, 4, 13, 5, 14, 6], faces={6: "CCC CCC"}, tasks={15: none, 16: none, 7: ukiyo.ALWAYS}
    )
    for card in (15, 16):
        assert explained(game, f"place {card} 0,2 0").cause != "discarded_winner"


def test_a_solo_mistake_names_the_task_that_failed_and_no_other():
    found = explained(cranes_game(11, moves=12), "place 12 0,2 0")
    assert found.cause == "task_lost"
    assert found.reason == "This completes task 14 (no cranes showing). That wins."
    assert "task 14" in found.shortfall


def test_a_solo_hint_aims_at_a_layout_that_wins():
    game = play_on(zashiki.new_game("ukiyo", challenge=1, seed=1), lambda game: len(game.moves) == 8)
    hint = UkiyoCoach(build.is_compiled()).hint(game.view(0))
    moves = [move for _, move in game.moves] + [*hint.moves, *hint.aim]
    aimed = zashiki.new_game("ukiyo", challenge=1, deal={"deck": [int(move.split()[1]) for move in moves]})
    for move in moves:
        aimed.play(0, move)
    assert aimed.result.winners == (0,)


def test_moments_are_placed_in_the_words_of_the_table():
    table = coach.replay_of(play_on(stacked([])), 0)
    assert [UkiyoCoach(False).round_of(table, at) for at in (0, 1, 2, 12)] == [
        *("Round 1", "Round 1", "Round 2", "Tie-break")
    ]
    assert UkiyoCoach(False).round_of(coach.replay_of(cranes_game(0), 0), 4) == "Card 5"


def test_a_mistake_never_loses_more_than_the_chance_shown(monkeypatch):
    monkeypatch.setattr(Odds, "gap", lambda *_: -1.0)
    game, losses, shown = play_randomly(zashiki.new_game("ukiyo", challenge=11, seed=0), 13), {}, {}
    for found in UkiyoCoach(False).survey(coach.replay_of(game, 0)):
        if isinstance(found, Point):
            shown[found.at] = found.value
        elif found.kind == "mistake" and (comparison := found.prepare()):
            losses[found.at] = -comparison.trial(Rng(0))
    assert losses == {at: shown[at] for at in losses}
    assert any(0 < loss < 1 for loss in losses.values())
