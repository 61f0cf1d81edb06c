"""Both games' daily deals as the page gets them, and Ringyō's par."""

import datetime

import pytest

import zashiki
from tests.service.routes.test_coach import DAY, ask_hint
from zashiki.games import registry

MONDAY = datetime.date(2027, 1, 4)
PAR_DAY, PAR = "2026-01-05", 105
"""The same on every host. If a change to the expert moves it, players' pars from before will differ too."""


def begin(visitor, game, day=DAY):
    return visitor.post(f"/api/games/{game}/days/{day}").raise_for_status().json()["id"]


def test_ukiyos_editions_keep_their_deals():
    first, second = (edition(MONDAY) for edition in registry.get("ukiyo").daily().editions)
    assert (first.options, first.deal["deck"]) == ({"challenge": 2}, [6, 13, 15, 14, 8, 2, 3, 4, 12, 9, 16, 7, 11])
    assert (second.options, second.deal["deck"]) == (
        {"tasks": [1, 2, 12]},
        [16, 13, 8, 14, 15, 7, 11, 3, 4, 10, 5, 6, 9],
    )


def test_ukiyos_deal_can_be_won_is_no_rung_and_has_higher_tasks_at_the_weekend():
    ladder = [sorted(challenge.tasks) for challenge in zashiki.new_game("ukiyo").pack.challenges]
    days = [registry.get("ukiyo").daily().editions[-1](MONDAY + datetime.timedelta(days=n)) for n in range(28)]
    for day in days:
        game = zashiki.new_game("ukiyo", deal=day.deal, **day.options)
        for move in zashiki.solve(game, effort=2_000_000).moves:
            game.play(0, move)
        assert game.result.winners == (0,) and day.options["tasks"] not in ladder
    sums = [sum(day.options["tasks"]) for day in days]
    assert max(sums[::7]) < min(sums[6::7])


def test_a_try_at_the_first_edition_is_carried_on_but_the_first_route_keeps_its_deal(visitor, stranger):
    old = visitor.table(daily=DAY)
    assert begin(visitor, "ukiyo") == old
    new = begin(stranger, "ukiyo")
    assert stranger.sit(new).view["tasks"] == stranger.json(f"games/ukiyo/days/{DAY}")["options"]["tasks"]
    challenge = stranger.json(f"games/ukiyo/daily/{DAY}")["options"]["challenge"]
    assert stranger.sit(stranger.table(daily=DAY)).view["options"]["challenge"] == challenge


def test_ringyos_deal_is_the_same_for_all_and_help_carries_to_the_next_try(visitor, stranger):
    tables = [(visitor, begin(visitor, "ringyo")), (stranger, begin(stranger, "ringyo"))]
    tables.append((stranger, begin(stranger, "ringyo", "2026-01-01")))
    deals = []
    for player, table in tables:
        player.sit(table).finish()
        deals.append(player.json(f"tables/{table}/record")["deal"])
    assert deals[0] == deals[1] != deals[2]
    second = begin(visitor, "ringyo")
    ask_hint(visitor, second, visitor.sit(second)).raise_for_status()
    visitor.delete(f"/api/tables/{second}").raise_for_status()
    visitor.sit(begin(visitor, "ringyo")).finish()
    found = [(outcome["daily"], outcome["hinted"]) for outcome in visitor.json("games/ringyo/outcomes")]
    assert found == [(DAY, False), (DAY, True)]


def test_par_is_fixed_for_a_day(visitor):
    assert visitor.json(f"games/ringyo/days/{PAR_DAY}/par") == {"par": PAR}


@pytest.mark.parametrize(
    ("path", "cause"),
    [
        (f"ukiyo/days/{DAY}/par", "has no par"),
        ("ringyo/days/9999-01-01/par", "not come yet"),
        (f"chess/days/{DAY}", "no daily deal"),
        ("ringyo/days/2026-02-30", "“path.date” is not in the form"),
    ],
)
def test_a_day_that_cannot_be_had_says_why(visitor, path, cause):
    assert cause in visitor.get(f"/api/games/{path}").json()["message"]
