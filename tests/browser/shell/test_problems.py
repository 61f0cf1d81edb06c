"""What the page shows when the server cannot go on."""

import psutil
import pytest
from playwright.sync_api import expect

from tests.browser.harness import await_turn, open_table
from tests.server.client import HANDS, PERSON, RANDOM
from tests.server.process import ForkedServer, until
from zashiki.server.folder import DATABASE


@pytest.mark.slow
def test_a_band_says_that_a_bots_move_cannot_be_saved_until_it_can(visit, tmp_path):
    with ForkedServer(tmp_path, WORKERS=1) as server:
        page = visit("phone", url=server.url)
        open_table(page, "ukiyo", [RANDOM, PERSON], deal=HANDS)
        await_turn(page)
        workers = until(server.workers)
        for worker in workers:
            worker.suspend()
        open_table(page, "ukiyo", [RANDOM, PERSON], deal=HANDS)
        # The system refuses to let any of the server's files grow, as it does on a full disk.
        room = server.process.rlimit(psutil.RLIMIT_FSIZE)
        server.process.rlimit(psutil.RLIMIT_FSIZE, ((tmp_path / f"{DATABASE}-wal").stat().st_size, room[1]))
        for worker in workers:
            worker.resume()
        expect(page.get_by_role("alert")).to_contain_text("storage is full")

        server.process.rlimit(psutil.RLIMIT_FSIZE, room)
        await_turn(page)
        expect(page.get_by_text("storage is full")).to_have_count(0)
