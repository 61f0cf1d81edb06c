"""Under load, bots share the workers' time."""

import asyncio
import time

import pytest

import zashiki
from tests.server.client import PERSON
from tests.service.host import PausedJobs
from zashiki.service.jobs import fair_queue, game_jobs
from zashiki.service.jobs.fair_queue import LEAST_SECONDS, FairQueue


class EchoJobs:
    async def run(self, _lane, _job, seconds):
        await asyncio.sleep(0)
        return seconds


def shares(visitors, waited=0):
    """What each job is allowed, of three workers."""

    async def ask():
        queue, since = FairQueue(EchoJobs(), "bots", 2), time.monotonic() - waited
        return await asyncio.gather(*(queue.run_hurried(since, visitor, None) for visitor in visitors))

    return asyncio.run(ask())


@pytest.mark.parametrize("visitors", ["a", "aaaaaaaa", "abc", "aaaaab"])
def test_there_is_no_limit_while_no_visitor_waits_for_another(visitors):
    assert set(shares(visitors, waited=60)) == {None}


def test_those_who_wait_share_the_time_that_is_left(monkeypatch):
    monkeypatch.setattr(fair_queue, "SECONDS_TO_REPLY", 100_000)
    found = shares(range(33))
    assert found[:3] == [None] * 3
    assert found[3] == pytest.approx(100_000 * 3 / 30, rel=0.11)
    assert found[-1] == pytest.approx(100_000 / 2, rel=0.01), "The last has waited too, though the queue is now empty."
    assert shares(range(33), waited=100_001)[3] == LEAST_SECONDS


@pytest.mark.parametrize("game", ["ukiyo", "ringyo"])
def test_a_plan_says_whether_it_was_cut_short(game):
    view = (game := zashiki.new_game(game, 2, seed=1)).view(game.to_move[0])
    moves, was_cut_short = game_jobs.plan("expert", 1, view, 1e-6)
    assert moves[0] in view.legal_moves
    assert was_cut_short
    assert game_jobs.plan("club", 1, view, 1000) == (zashiki.bot("club", seed=1).plan(view), False)


def test_a_rated_game_is_unrated_only_where_load_cut_its_bot_short(serve, people):
    class Jobs(PausedJobs):
        async def run(self, lane, _job, _level, _seed, view, seconds):
            return await super().run(lane, list, view.legal_moves[:1]), seconds is not None

    server = serve(jobs=(jobs := Jobs()))
    seats = [PERSON, {"bot": "expert"}]
    tabs = [
        visitor.sit(visitor.table("ringyo", seats, rated=True, pack="ringyo-provinces"))
        for visitor in people(6, server)
    ]
    jobs.resume(server)
    ratings = []
    for tab in tabs:
        tab.hear_until(lambda tab=tab: tab.view["seats"][1]["finished"])
        ratings.append([message["rating"] for message in tab.heard if message["type"] == "standing"][-1])
    assert ratings[:3] == ["rated", "rated", "cut_short"]
