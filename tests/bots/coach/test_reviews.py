import random
from dataclasses import replace

import pytest

import zashiki
from tests.support import ukiyo
from tests.support.coaching import assert_plain, before_last_workers, cranes_game, mistakes, play_on
from tests.support.playing import positions
from tests.support.secrets import twin
from zashiki.base.rng import Rng
from zashiki.bots import coach
from zashiki.bots.lines import played_out
from zashiki.games.ringyo import coach as ringyo_coach
from zashiki.search.coaching import Candidate, Comparison, ReviewPolicy


def suspicions(game, seat, kind):
    """Every decision or turn of luck that the coach looks at, however small."""
    found = coach.coach_of(game.name).survey(coach.replay_of(game, seat))
    return (each for each in found if isinstance(each, Candidate) and each.kind == kind)


def verdict(game, seat, kind, at):
    suspicion = next(each for each in suspicions(game, seat, kind) if each.at == at)
    return coach.confirm(suspicion, coach.coach_of(game.name).standard(game.players))


def table_before_blunder():
    """The second seat has cards 1 and 2 left. Only task 1 can hold, and every card of the rival's is higher."""
    hands = [list(range(10, 17)), list(range(1, 8))]
    game = zashiki.new_game("ukiyo", 2, pack=ukiyo.pack(tasks={1: ukiyo.ALWAYS}), deal={"first": 0, "hands": hands})
    for turn, card in enumerate([10, 7, 11, 6, 12, 5, 13, 4, 14, 3, 15]):
        game.play(turn % 2, f"place {card} 0,0 0")
    return game


@pytest.mark.parametrize(
    ("name", "players", "size"),
    [
        ("ukiyo", 1, "varied"),
        ("ukiyo", 2, "smallest"),
        ("ukiyo", 4, "largest"),
        ("ringyo", 1, "smallest"),
        pytest.param("ringyo", 3, "varied", marks=pytest.mark.slow),
    ],
)
def test_a_review_of_any_game_shows_progress_ends_at_the_result_and_says_the_same_again(name, players, size):
    game, seat = positions(name, players, size, players)[-1], players - 1
    told, stages = map(list, zip(*coach.review_in_stages(game, seat), strict=True))
    review, result = stages[-1], game.result
    assert told == sorted(told)
    assert (told[0] < 0.25, len(set(told)) > 4, told[-1]) == (True, True, 1)
    ending = {"chance": seat in result.winners, "score": result.scores[seat]}
    assert review.curve[-1].at == len(game.moves)
    assert review.curve[-1].value == ending.get(review.measure, result.scores[0] - (result.target or 0))
    assert stages[0].curve
    for stage in stages:
        assert stage.curve == review.curve[: len(stage.curve)]
        assert set(stage.moments) <= set(review.moments)
    for moment in review.moments + review.praise:
        if words := f"{moment.reason} {moment.shortfall}".strip():
            assert_plain(words)
        retry = game.after(moment.at)
        ends = played_out(moment, retry.view(seat))
        for end, line in zip(ends, (moment.played_line, moment.other_line), strict=False):
            assert not line or end.moves[moment.at :] == line.moves
        for move in moment.better:
            retry.play(seat, move)
    assert coach.review(zashiki.load_game(game.record()), seat) == review


def test_a_missed_solo_win_is_found_with_the_winning_move():
    game = cranes_game(11, moves=12)
    game.play(0, "place 12 0,2 0")
    (mistake,) = mistakes(coach.review(game, 0))
    assert (mistake.at, mistake.change, mistake.played) == (12, -1, ("place 12 0,2 0",))
    assert "completes task 14" in mistake.reason
    retry = game.after(12)
    retry.play(0, *mistake.better)
    assert retry.result.winners == (0,)


def test_giving_up_the_winning_card_is_found_whatever_the_rival_held():
    game = table_before_blunder()
    games = [game, twin(game, 1, random.Random(3))]
    assert games[0].view(0).hand != games[1].view(0).hand
    for each in games:
        each.play(1, "place 1 0,0 0")
    (mistake,), (same,) = (mistakes(coach.review(play_on(each), 1)) for each in games)
    assert (mistake.at, mistake.change, mistake.better[0].split()[1]) == (11, -1, "2")
    assert "Your move gives up task 1 (" in mistake.shortfall
    assert same == mistake


def test_a_last_card_placed_in_the_tie_break_is_not_said_to_be_given_up():
    """Any placement of card 16 completes the rival's task, and a pass wins."""
    pack = ukiyo.pack(faces={16: "AAA AAA"}, tasks={1: {"kind": "count", "symbol": "acorn", "at_least": 1}})
    game = zashiki.new_game("ukiyo", 2, pack=pack, deal={"first": 0, "hands": [[*range(1, 8)], [*range(10, 17)]]})
    for card in (2, 10, 3, 11, 4, 12, 5, 13, 6, 14, 7, 15, 16):
        game.play(game.to_move[0], f"place {card} 0,0 0")
    game.play(0, "pass")
    mistake = verdict(game, 1, "mistake", 12)
    assert mistake.better == ("pass",)
    assert mistake.shortfall == "Your move completes task 1 (at least 1 acorn showing) for a rival."


@pytest.mark.parametrize("players", [1, 2])
def test_a_wasted_round_is_found_whatever_the_weather_was(players):
    game = before_last_workers(players, seed=3)
    at, other = len(game.moves), twin(game, 0, random.Random(1))
    assert other.record()["deal"]["weather"] != game.record()["deal"]["weather"]
    for each in (game, other):
        each.play(0, "done")
        play_on(each)
    mistake = min(mistakes(coach.review(game, 0)), key=lambda moment: moment.change)
    assert (mistake.at, mistake.played) == (at, ("done",))
    assert mistake.change < -10
    assert "actions unused" in mistake.shortfall
    assert mistake.better[0] in game.after(at).legal_moves(0)
    assert verdict(other, 0, "mistake", at) == mistake


@pytest.mark.parametrize(("place", "change", "words"), [(12, -0.5, "at a bad time"), (11, 0.5, "at a good time")])
def test_a_game_that_the_cards_decided_is_put_down_to_luck(place, change, words):
    review = coach.review(cranes_game(place), 0)
    (moment,) = review.moments
    assert (moment.kind, moment.at, moment.change, moment.better) == ("luck", 11, change, ())
    assert words in moment.reason


def test_the_same_round_is_lucky_in_rain_and_unlucky_in_floods():
    game = play_on(zashiki.new_game("ringyo", seed=1), lambda game: game.view(0).round == 4)
    cards, each_round = game.view(0).pack.weather, game.view(0).pack.weather_per_round
    changes = {}
    for event in ("rain", "flood"):
        record = game.record()
        seen = record["deal"]["weather"][: 3 * each_round]
        rest = sorted({*range(1, len(cards) + 1)} - {*seen}, key=lambda card: cards[card - 1].event != event)
        record["deal"]["weather"] = seen + rest[: 2 * each_round]
        case = list(suspicions(play_on(zashiki.load_game(record)), 0, "luck"))[3].prepare()
        changes[event] = sum(case.trial(Rng(seed)) for seed in range(12))
        assert_plain(case.reason)
    assert changes["flood"] < 0 < changes["rain"]


@pytest.mark.parametrize(
    ("name", "players"),
    [("ukiyo", 1), ("ukiyo", 3), *(pytest.param("ringyo", players, marks=pytest.mark.slow) for players in (1, 2))],
)
def test_no_move_of_a_hints_is_ever_put_on_trial(name, players, monkeypatch):
    light = ringyo_coach.LIGHT  # Its steps are for a few suspicions, and would run out before all were looked at.
    monkeypatch.setattr(ringyo_coach, "LIGHT", replace(light, steps=replace(light.steps, mistakes=10**9)))
    game, rival = zashiki.new_game(name, players, seed=4), zashiki.bot("casual", seed=1)
    while game.to_move:
        hint = coach.hint(game.view(0)).moves if 0 in game.to_move else ()
        if seat := max(game.to_move):  # A rival moves while the player reads the hint.
            game.play(seat, rival.choose(game.view(seat)))
        for move in hint:
            game.play(0, move)
    cases = [suspicion.prepare() for suspicion in suspicions(game, 0, "mistake")]
    assert len(cases) >= 4
    assert cases == [None] * len(cases)


def test_a_forced_move_is_no_mistake():
    game = cranes_game(0, moves=0)
    for move in game.legal_moves(0):  # They differ only in which way the table is turned.
        played = game.copy()
        played.play(0, move)
        assert next(suspicions(play_on(played), 0, "mistake")).prepare() is None

    game = zashiki.new_game("ringyo", seed=1)
    game.play(0, "diplomat 1")
    (gift,) = (move for move in game.legal_moves(0) if move.startswith("gift"))
    game.play(0, gift)
    assert 1 not in {suspicion.at for suspicion in suspicions(play_on(game), 0, "mistake")}


@pytest.mark.parametrize(("gap", "noise", "found"), [(-10, 3, True), (-2, 0, False), (0, 60, False), (10, 3, False)])
def test_a_gap_is_a_mistake_only_when_large_and_clear_of_noise(gap, noise, found):
    case = Comparison(lambda rng: gap + noise * (2 * rng.below(2) - 1), "Because.", ("played",), ("better",))
    standard = ReviewPolicy(mistakes=1, lucks=1, trials=20, least_mistake=3, least_luck=3)
    moments = [coach.confirm(Candidate(at, "mistake", -50, lambda: case), standard) for at in range(20)]
    assert [moment is not None for moment in moments] == [found] * 20
    assert all(moment.change == pytest.approx(gap, abs=noise) for moment in moments if moment)


def test_only_a_finished_game_is_reviewed():
    with pytest.raises(ValueError, match="only a finished game"):
        coach.review(cranes_game(0, moves=3), 0)
