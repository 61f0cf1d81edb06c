"""Bots at a table, with workers that answer when and as the test says."""

import asyncio
from contextlib import closing

import pytest

import zashiki
from tests.server.client import HANDS, PERSON, RANDOM
from tests.service.host import PausedJobs, ThreadJobs
from zashiki.service.jobs.offloader import Offloader
from zashiki.service.model import limits
from zashiki.service.model.table_state import TableSeat, TableState
from zashiki.service.tables import bot_seats
from zashiki.service.tables.open_tables import OpenTables
from zashiki.sqlite import SqliteStorage


class ManualQueue:
    def __init__(self):
        self.jobs = asyncio.Queue()

    def require_room(self, _visitor):
        pass

    async def run_hurried(self, _since, _visitor, _job, level, _seed, view):
        answer = asyncio.get_running_loop().create_future()
        self.jobs.put_nowait((level, view, answer))
        return await answer


@pytest.fixture
def play_out(tmp_path):
    """Runs `scenario(table, queue)` at a table where a person has placed a card and the bot is thinking."""

    async def run(database, scenario):
        queue = ManualQueue()
        tables = OpenTables(database, bot_seats.BotSeats(queue, {}), Offloader(None), on_delete=lambda _: None)
        game = zashiki.new_game("ukiyo", players=2, deal=HANDS)
        state = TableState(game, (TableSeat("Aiko"), TableSeat("Bot", "expert")), "v", "dealt")
        table = await tables.open(await tables.add(state), "v")
        await table.play(0, 0, ["place 3 0,0 0"])
        await scenario(table, queue)
        moved = asyncio.Event()
        table.watchers.add(lambda _: moved.set())
        await moved.wait()
        return [move for _, move in table.state.game.moves]

    with closing(SqliteStorage(tmp_path / "db")) as database:
        yield lambda scenario: asyncio.run(asyncio.wait_for(run(database, scenario), 60))


def test_planning_stops_when_its_position_is_undone(play_out):
    async def scenario(table, queue):
        _, _, outdated = await queue.jobs.get()
        await table.play(0, 1, (), "undo", undo=1)
        await table.play(0, 2, ["place 4 0,0 0"])
        _, view, answer = await queue.jobs.get()
        assert outdated.cancelled()
        assert (view.seat, view.placed[0].card) == (1, 4)
        answer.set_result((["place 9 0,0 0"], False))

    assert play_out(scenario) == ["place 4 0,0 0", "place 9 0,0 0"]


def test_a_bot_that_keeps_failing_does_not_stop_the_game(play_out, monkeypatch):
    monkeypatch.setattr(bot_seats, "SECONDS_BEFORE_RETRY", 0)

    async def scenario(_table, queue):
        (await queue.jobs.get())[2].set_exception(RuntimeError("a bug"))
        (await queue.jobs.get())[2].set_result((["place 1 0,0 0"], False))
        level, _, answer = await queue.jobs.get()
        assert level == "random"
        answer.set_result((["place 9 0,0 0"], False))

    assert play_out(scenario) == ["place 3 0,0 0", "place 9 0,0 0"]


def test_the_page_is_told_while_a_bots_move_cannot_be_saved(serve, people, monkeypatch):
    monkeypatch.setattr(bot_seats, "SECONDS_BEFORE_RETRY", 0.01)
    server = serve(jobs=(jobs := PausedJobs()))
    [visitor] = people(1, server)
    table = visitor.table(seats=[RANDOM, PERSON], deal=HANDS)
    tab = visitor.sit(table, 1)
    server.storage.is_full = True
    jobs.resume(server)
    tab.hear_until(lambda: tab.problem)
    assert "storage is full" in tab.problem
    assert visitor.sit(table, 1).problem == tab.problem

    server.storage.is_full = False
    assert tab.await_turn()
    tab.hear_until(lambda: tab.problem is None)


def test_a_bot_that_runs_out_of_time_is_stopped_and_the_page_is_told(serve, people):
    class EndlessExpert(ThreadJobs):
        async def run(self, lane, job, level, *args, progress=None):
            if level == "expert":
                limits.SECONDS_FOR_A_JOB[lane] = 60
                await asyncio.Event().wait()
            return await super().run(lane, job, level, *args)

    [visitor] = people(1, serve(jobs=EndlessExpert(), SECONDS_FOR_A_JOB={"bots": 0.01}))
    tab = visitor.sit(visitor.table(seats=[{"bot": "expert"}, PERSON], deal=HANDS), 1)
    assert tab.await_turn()
    tab.hear_until(lambda: tab.problem)
    assert "took too long" in tab.problem
