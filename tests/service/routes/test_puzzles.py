"""Solving puzzles, when they come back, those made from a review, and taking them to another Zashiki."""

import datetime
import json
import sqlite3

import pytest

import zashiki
from tests.server.client import PERSON, RANDOM
from tests.service.routes.test_coach import DAY, poll
from tests.service.routes.test_transfer import bring, export
from zashiki.games import puzzles
from zashiki.service.routes import puzzles as routes
from zashiki.service.storage import puzzle_queries

LAST_CARD, OTHER = [
    each
    for each in puzzles.of_game("ukiyo")
    if each.position.players == 1 and not each.position.replay().view(0).unseen
][:2]


@pytest.fixture
def wait(monkeypatch):
    """`wait(days)` moves the puzzles' clock on."""
    times = [datetime.datetime(2027, 1, 1, 12, tzinfo=datetime.UTC)]
    monkeypatch.setattr(routes, "now", lambda: times[-1])
    return lambda days: times.append(times[-1] + datetime.timedelta(days))


def listed(visitor, grade=None):
    return {each["id"]: each for each in visitor.json("puzzles")["puzzles"] if grade in (None, each["grade"])}


def send(visitor, puzzle_id, route, moves):
    return visitor.post(f"/api/puzzles/{puzzle_id}/{route}", json={"moves": moves})


def answer(visitor, puzzle_id, moves):
    return send(visitor, puzzle_id, "answer", moves).raise_for_status().json()


def state(visitor, puzzle_id=LAST_CARD.id):
    return listed(visitor)[puzzle_id]["state"]


def thrown_away(puzzle=LAST_CARD):
    """A solo game whose last card could have won. Its pack is renamed, so its puzzle is not the built-in one."""
    game = puzzle.position.replay()
    game.play(0, puzzle.tempting[0])
    record = game.record()
    record["pack"]["name"] = "Mine"
    return record


def own_puzzles(visitor, record):
    table = visitor.post("/api/records", json=record).raise_for_status().json()["id"]
    return poll(visitor, f"tables/{table}/seats/0/puzzles")


@pytest.fixture
def last_move_only(monkeypatch):
    """A review that blames the last move at once, since the coach's reviews have tests of their own."""
    monkeypatch.setattr("zashiki.service.jobs.game_jobs.review", blame_last_move)


def blame_last_move(game, seat, progress):
    at = max(at for at, (mover, _) in enumerate(game.moves) if mover == seat)
    moment = {"kind": "mistake", "at": at, "change": -1, "round": "Last"}
    return {"review": {"moments": [moment]}, "lines": {f"mistake/{at}": []}}


def test_solving_one_after_a_miss_makes_no_table(visitor, stranger):
    opening = visitor.json(f"puzzles/{LAST_CARD.id}")
    assert opening["goal"].startswith("This is the last card.")
    assert not {"best", "theme", "deal"} & {*opening, *listed(visitor)[LAST_CARD.id]}
    missed = answer(visitor, LAST_CARD.id, LAST_CARD.tempting)
    assert (missed["outcome"], state(visitor)) == ("missed", "waiting")
    assert "incomplete" in missed["reason"]
    assert answer(visitor, LAST_CARD.id, LAST_CARD.best)["outcome"] == "solved"
    answer(visitor, LAST_CARD.id, LAST_CARD.tempting)
    assert (state(visitor), state(stranger)) == ("solved", "new")
    assert not any(visitor.json(f"tables?finished={flag}")["tables"] for flag in ("true", "false"))


def test_misses_put_a_puzzle_off_for_longer_and_longer(visitor, wait):
    for days in (1, 3, 7, 7):
        for _ in range(2):
            answer(visitor, LAST_CARD.id, LAST_CARD.tempting)
        wait(days - 0.5)
        assert state(visitor) == "waiting"
        wait(0.5)
        assert state(visitor) == "due"


def test_an_answer_that_was_shown_counts_only_when_the_puzzle_is_back(visitor, wait):
    shown = visitor.post(f"/api/puzzles/{LAST_CARD.id}/solution").json()
    assert answer(visitor, LAST_CARD.id, shown["moves"])["outcome"] == "solved"
    assert state(visitor) == "waiting"
    wait(1)
    answer(visitor, LAST_CARD.id, LAST_CARD.tempting)
    answer(visitor, LAST_CARD.id, shown["moves"])
    assert state(visitor) == "solved"


@pytest.mark.parametrize(
    ("moves", "words"),
    [([], "only part"), (["dance"], "not an Ukiyo move"), (LAST_CARD.best * 2, "complete"), (["pass"] * 999, "moves")],
)
def test_a_bad_answer_is_refused_and_is_no_miss(visitor, moves, words):
    refused = send(visitor, LAST_CARD.id, "answer", moves)
    assert refused.is_client_error
    assert words in refused.json()["message"]
    assert state(visitor) == "new"


def test_the_board_stops_before_made_up_weather_and_undoes_nothing_from_before_the_puzzle(visitor):
    puzzle = next(each for each in puzzles.of_game("ringyo") if len(each.best) > 2 and each.best[-1] == "done")
    assert visitor.json(f"puzzles/{puzzle.id}")["frame"]["view"]["undoable"] == 0
    before, after = (send(visitor, puzzle.id, "position", moves).json() for moves in (puzzle.best[:-1], puzzle.best))
    assert (before["complete"], after["complete"], after["unplayed"]) == (False, True, ["done"])
    assert after["frame"]["steps"] == before["frame"]["steps"]


@pytest.mark.usefixtures("last_move_only")
class TestOwn:
    def test_a_costly_choice_is_kept_once_and_comes_back_until_it_is_solved(self, visitor, stranger, wait):
        (kept,) = own_puzzles(visitor, thrown_away())["puzzles"]
        assert own_puzzles(visitor, thrown_away())["puzzles"] == [kept]
        assert list(listed(visitor, "own")) == [kept["id"]]
        assert stranger.get(f"/api/puzzles/{kept['id']}").status_code == 404
        answer(visitor, kept["id"], LAST_CARD.best)
        assert state(visitor, kept["id"]) == "waiting"
        wait(1)
        assert state(visitor, kept["id"]) == "due"
        answer(visitor, kept["id"], LAST_CARD.best)
        assert state(visitor, kept["id"]) == "solved"

    def test_a_bots_choice_is_not_kept(self, visitor):
        table = visitor.table(seats=(PERSON, RANDOM))
        assert visitor.get(f"/api/tables/{table}/seats/0/puzzles").status_code == 403
        visitor.sit(table).finish()
        assert visitor.json(f"tables/{table}/seats/1/puzzles") == {"puzzles": [], "full": False}

    def test_at_the_limit_only_a_solved_one_gives_way(self, visitor, wait, monkeypatch):
        monkeypatch.setattr(puzzle_queries, "MOST_OWN", 1)
        (first,) = own_puzzles(visitor, thrown_away())["puzzles"]
        assert own_puzzles(visitor, thrown_away(OTHER)) == {"puzzles": [], "full": True}
        wait(1)
        answer(visitor, first["id"], LAST_CARD.best)
        (second,) = own_puzzles(visitor, thrown_away(OTHER))["puzzles"]
        assert list(listed(visitor, "own")) == [second["id"]]

    def test_looking_for_puzzles_in_a_daily_deal_marks_further_tries_as_hinted(self, visitor):
        table = visitor.table(daily=DAY)
        visitor.sit(table).finish()
        poll(visitor, f"tables/{table}/seats/0/puzzles")
        visitor.sit(visitor.table(daily=DAY)).finish()
        assert [outcome["hinted"] for outcome in visitor.json("games/ukiyo/outcomes")] == [False, True]

    def test_a_damaged_one_is_named_and_dropped(self, visitor, server):
        (kept,) = own_puzzles(visitor, thrown_away())["puzzles"]
        with sqlite3.connect(server.data / "zashiki.sqlite3") as db:
            db.execute("UPDATE puzzles SET puzzle = substr(puzzle, 9)")
        db.close()
        assert list(listed(visitor, "own")) == [kept["id"]]
        assert "damaged" in visitor.get(f"/api/puzzles/{kept['id']}").json()["message"]
        assert not listed(visitor, "own")

    def test_the_file_of_everything_carries_them_and_never_unsolves_one(self, visitor, stranger):
        (kept,) = own_puzzles(visitor, thrown_away())["puzzles"]
        answer(visitor, LAST_CARD.id, LAST_CARD.tempting)
        answer(visitor, OTHER.id, OTHER.best)
        answer(stranger, LAST_CARD.id, LAST_CARD.best)
        for _ in range(2):
            assert "left out" not in bring(stranger, export(visitor))
        assert [state(stranger, each) for each in (LAST_CARD.id, OTHER.id, kept["id"])] == ["solved"] * 2 + ["waiting"]
        assert listed(stranger, "own") == listed(visitor, "own")
        assert answer(stranger, kept["id"], LAST_CARD.best)["outcome"] == "solved"

    @pytest.mark.parametrize("damage", [{"best": ["pass"]}, {"format": 2}, {"position": {"game": "ukiyo"}}])
    def test_a_damaged_one_in_a_file_is_left_out(self, visitor, stranger, damage):
        own_puzzles(visitor, thrown_away())
        entries = [json.loads(line) for line in export(visitor).splitlines()]
        next(entry for entry in entries if entry.get("kind") == "puzzle")["puzzle"].update(damage)
        (reason,) = bring(stranger, "\n".join(map(json.dumps, entries)).encode())["left out"]
        assert "damaged" in reason
        assert not listed(stranger, "own")


@pytest.mark.slow
def test_a_real_review_makes_a_puzzle_of_a_win_thrown_away(visitor):
    record = thrown_away()
    assert len(zashiki.load_game(record).moves) - 1 in [each["at"] for each in own_puzzles(visitor, record)["puzzles"]]
