"""Ratings, the record against each level, and how both travel in the file of everything."""

import json
import random
from pathlib import Path

import pytest

from tests.server.client import PERSON, RANDOM
from tests.service.routes.test_transfer import bring, export, only_table, rewritten, tables
from zashiki.bots import LEVELS
from zashiki.games import built_in, registry
from zashiki.service.progress import ratings
from zashiki.service.progress.ratings import Rating

RATED = {"rated": True, "pack": "ukiyo-table"}


def result(number, bots, winners, *, game="ukiyo", name=None, **summary):
    """A line of the file of everything. The person has seat 0."""
    seats = [{"name": "You", "bot": None}, *({"name": name or f"{bot.title()} bot", "bot": bot} for bot in bots)]
    scores = {"winners": winners, "scores": [1] * len(seats)}
    summary = {"players": len(seats), "seats": seats, "options": {}, "hinted": False, "result": scores} | summary
    fields = {"id": f"{number:016x}", "game": game, "pack": None, "daily": None, "summary": summary}
    return {"kind": "result", **fields, "finished": f"2026-03-04T12:{number // 60:02}:{number % 60:02}Z"}


def file_of(*entries):
    return "\n".join(map(json.dumps, [{"zashiki": "everything", "format": 1}, *entries, {"kind": "end"}])).encode()


def standing(visitor, *entries):
    if entries:
        assert bring(visitor, file_of(*entries)) == {"added results": len(entries)}
    return visitor.json("games/ukiyo/standing")


def record(found):
    return {each["level"]: (each["won"], each["drawn"], each["lost"]) for each in found["levels"]}


def resign(visitor, table):
    token = visitor.json(f"tables/{table}")["seats"][0]["token"]
    visitor.post(f"/api/tables/{table}/resign", json={"token": token}).raise_for_status()


@pytest.mark.parametrize("game", registry.NAMES)
def test_the_levels_were_measured_in_order_on_the_pack_of_rated_games(game):
    levels = ratings.of_levels(game)
    assert tuple(levels) == LEVELS and sorted(levels.values()) == list(levels.values())
    measured = json.loads(Path(registry.__file__).with_name("bot_ratings.json").read_bytes())[game]
    assert built_in.required(measured["pack"]).listed.best_for == (2, 3, 4)


@pytest.mark.parametrize("games", [5, 40])
def test_the_margin_holds_the_true_rating_about_95_times_in_100(games):
    luck, bots, inside = random.Random(1), ratings.of_levels("ukiyo").values(), 0
    for _ in range(200):
        rating = ratings.of_newcomer("ukiyo")
        true = Rating(luck.gauss(*rating), 0)
        for _ in range(games):
            bot = min(bots, key=lambda bot, value=rating.value: abs(bot.value - value))
            rating = ratings.after(rating, bot, float(luck.random() < true.chance_against(bot)))
        inside += abs(rating.value - true.value) <= rating.to_data()["margin"]
    assert 180 <= inside <= 199


def test_a_newcomer_has_no_rating_and_is_offered_the_casual_bot(visitor):
    found = standing(visitor)
    assert (found["rating"], found["history"], found["suited"]) == (None, [], "casual")
    assert visitor.get("/api/games/chess/standing").status_code == 404


def test_nobody_is_sent_to_the_random_bot(visitor):
    found = standing(visitor, *(result(number, ["random"], [1], rating="rated") for number in range(5)))
    assert found["rating"]["value"] < found["levels"][0]["rating"]["value"] and found["suited"] == "casual"


def test_games_from_before_ratings_make_a_record_and_suggest_a_level(visitor):
    found = standing(
        visitor,
        result(1, ["expert"], [0], hinted=True),
        *(result(number, ["expert"], [0]) for number in range(10, 16)),
        result(5, ["club", "casual"], [1]),
        result(6, ["club"], [0, 1]),
        result(7, ["club"], [0], name="Ben"),  # A bot that stood in for a friend.
        result(8, [], [0]),
        result(9, ["club"], [0], game="ringyo"),
    )
    assert record(found) == dict.fromkeys(LEVELS, (0, 0, 0)) | {
        "casual": (0, 0, 1),
        "club": (0, 1, 1),
        "expert": (7, 0, 0),
    }
    expert = found["levels"][-1]
    assert (expert["won_with_help"], expert["first_win"]["finished"][:19]) == (1, "2026-03-04T12:00:10")
    assert (found["rating"], found["suited"]) == (None, "expert")


def test_only_rated_games_move_the_rating_and_an_upset_moves_it_most(people):
    def change(visitor, level):
        unrated = [result(1, ["club"], [1]), result(2, ["club"], [1], rating="cut_short")]
        found = standing(visitor, *unrated, result(3, [level], [0], rating="rated"))
        [game] = found["history"]
        assert found["rating"] == {"value": game["value"], "margin": game["margin"], "games": 1}
        assert game["value"] - game["change"] == ratings.of_newcomer("ukiyo").value
        return game["change"]

    easy, hard = map(change, people(2), ("random", "expert"))
    assert 0 < easy < hard


def test_at_a_larger_table_a_loss_is_to_the_winner_and_a_resignation_to_all(people):
    games = (
        result(1, ["expert"], [1], rating="rated"),
        result(1, ["expert", "random"], [1], rating="rated"),
        result(1, ["expert", "random"], [0], rating="rated", resigned=[0]),
    )
    two, three, resigned = (
        standing(visitor, game)["rating"]["value"] for visitor, game in zip(people(3), games, strict=True)
    )
    assert two == three > resigned


def test_deleting_a_rated_game_is_a_loss_that_travels_once(people):
    first, second = people(2)
    first.delete(f"/api/tables/{first.table(seats=[PERSON, RANDOM], **RATED)}").raise_for_status()
    [game] = standing(first)["history"]
    assert game["verdict"] == "lost" and game["change"] < 0
    assert bring(second, export(first)) == {"added results": 1}
    assert bring(second, export(first)) == bring(first, export(second)) == {}
    assert standing(second)["rating"] == standing(first)["rating"]


@pytest.mark.parametrize("bots", [1, 2])
def test_a_rated_game_stays_rated_and_its_resignation_follows_it(people, bots):
    first, second, third = people(3)
    table = first.table(seats=[PERSON, *[RANDOM] * bots], **RATED)
    assert first.sit(table).await_turn()
    bring(second, export(first))
    copy = only_table(second)
    assert second.json(f"tables/{copy}")["rating"] == "rated"
    resign(first, table)
    tab = first.sit(table, None)
    tab.hear_until(lambda: bots == 1 or tab.view["result"])
    assert bring(second, export(first)) == {"updated games": 1}
    assert bring(third, export(second)) == {"added games": 1, "added results": 1}
    assert bring(first, export(third)) == bring(second, export(first)) == {}
    for visitor in (first, second, third):
        assert tables(visitor) == [] and [each["summary"]["resigned"] for each in tables(visitor, True)] == [[0]]
        assert [game["verdict"] for game in standing(visitor)["history"]] == ["lost"]


def test_a_game_resigned_here_and_played_out_there_is_rated_once_as_it_first_ended(people):
    first, second = people(2)
    table = first.table(seats=[PERSON, RANDOM], **RATED)
    assert first.sit(table).await_turn()
    bring(second, export(first))
    resign(first, table)
    before = standing(first)
    second.sit(only_table(second)).finish()
    assert bring(first, export(second)) == {"forked games": 1, "added results": 1}
    assert standing(first) == before


def test_a_game_that_was_cut_short_elsewhere_is_unrated_here(visitor):
    table = visitor.table(seats=[PERSON, RANDOM], **RATED)
    assert visitor.sit(table).await_turn()
    content = export(visitor)
    for each in (rewritten(content, "game", rating="cut_short"), content):
        bring(visitor, each)
        assert visitor.json(f"tables/{table}")["rating"] == "cut_short"
    assert "no person’s" in bring(visitor, rewritten(content, "game", resigned=[1]))["left out"][0]
