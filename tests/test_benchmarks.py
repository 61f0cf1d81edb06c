from benchmarks.intervals import average, win_rate
from tests.support.lab import rows
from zashiki import new_game
from zashiki.lab.commands.arena import arena
from zashiki.lab.commands.request import Request
from zashiki.lab.run.executors import start_executor
from zashiki.lab.run.runner import Runner


def test_intervals_are_wilsons_and_students():
    assert win_rate([True] * 8 + [False] * 2) == "80.0% (49.0% to 94.3%)"
    assert win_rate([True] * 20) == "100.0% (83.9% to 100.0%)"
    assert average(range(1, 11)) == "5.5 (3.3 to 7.7)"


def test_openspiels_search_plays_every_seat_in_the_arena(tmp_path):
    pack = new_game("ukiyo").view(0).pack
    name = "benchmarks.rivals:OpenSpielIsmcts(seconds=1e-4)"
    with start_executor(1, None) as executor:
        results = arena(pack, [name, "random"], Request(games=2, out=tmp_path), Runner(executor))
    games = rows(results.rows)
    assert [(game["seat0_bot"], game["seat1_bot"]) for game in games] == [(name, "random"), ("random", name)]
    assert results.figures["bots.1.wins"].value == (int(games[0]["seat0_won"]) + int(games[1]["seat1_won"])) / 2
