import re
import sys
import time
from collections import Counter
from pathlib import Path

import pytest
from typer.testing import CliRunner

import zashiki
from tests.support.lab import lines, rows
from zashiki.cli import app
from zashiki.lab.commands.arena import seatings
from zashiki.lab.run import entrants, worker

DOCS = Path(__file__).parents[2] / "docs" / "lab.md"

FLAKY = """
import random

class Bot:
    made = 0

    def __init__(self):
        Bot.made += 1

    def choose(self, view):
        print("thinking")
        if Bot.made == 4:
            {fault}
        return random.choice(view.legal_moves)
"""


@pytest.fixture
def write_bot(monkeypatch):
    monkeypatch.setattr(sys, "dont_write_bytecode", True)

    def write_bot(source):
        Path("mybot.py").write_text(source, encoding="utf-8")
        sys.modules.pop("mybot", None)

    yield write_bot
    sys.modules.pop("mybot", None)


@pytest.mark.parametrize(("bots", "players", "count"), [(2, 2, 2), (3, 2, 6), (4, 4, 24), (2, 3, 6), (3, 1, 3)])
def test_every_bot_takes_every_seat_equally_often(bots, players, count):
    orders = seatings(bots, players)
    taken = Counter((seat, bot) for order in orders for seat, bot in enumerate(order))
    assert len(set(orders)) == count
    assert (len(taken), len(set(taken.values()))) == (bots * players, 1)


def test_like_bots_come_out_exactly_even(lab):
    found = lab("arena ukiyo random random random --games 30")
    assert [found["measures"][f"bots.{bot}.wins"]["value"] for bot in (1, 2, 3)] == [0.333333] * 3
    assert found["findings"] == []


def test_the_stronger_bot_is_found_in_solo(lab):
    found = lab("arena ukiyo random casual --players 1 --games 80")
    assert any(finding["text"].startswith("random scores less than casual") for finding in found["findings"])


def test_the_bot_in_the_manual_plays(lab, write_bot):
    write_bot(re.search(r"```python\n(# mybot.py.*?)```", DOCS.read_text(encoding="utf-8"), re.DOTALL)[1])
    games = rows(lab("arena ukiyo mybot:Dice random --games 4")["rows"])
    assert Counter(row["seat0_bot"] for row in games) == {"mybot:Dice": 2, "random": 2}


@pytest.mark.parametrize(
    ("fault", "complaint"),
    [
        ("1 / 0", "mybot:Bot raised ZeroDivisionError: division by zero"),
        ("raise SystemExit(3)", "mybot:Bot raised SystemExit: 3"),
        ("return 'place 1 40,40 0'", "mybot:Bot played an illegal move, 'place 1 40,40 0': "),
        ("return None", "mybot:Bot played an illegal move"),
    ],
)
def test_a_faulty_bot_is_named_and_once_mended_resumes(lab, write_bot, fault, complaint):
    write_bot(FLAKY.format(fault=fault))
    command = "arena ukiyo mybot:Bot random --games 10"
    said = lab(f"{command} --out run", refused=True)
    assert complaint in said
    assert ("mybot.py, line 13" in said) == ("raised" in complaint)
    assert len(rows("run/rows.csv")) == 3
    assert zashiki.load_game("run/fault.json").to_move == [1]

    write_bot(FLAKY.format(fault="pass"))
    lab(f"{command} --out run")
    lab(f"{command} --out whole")
    assert lines("run/rows.csv") == lines("whole/rows.csv")

    write_bot(FLAKY.format(fault="pass  # Improved."))
    assert "played with an earlier mybot:Bot" in lab(f"{command} --out run", refused=True)


def test_a_bot_that_brings_its_worker_down_is_no_traceback(lab, write_bot):
    write_bot(FLAKY.format(fault="import os; os._exit(1)"))
    assert "The workers stopped" in lab("arena ukiyo mybot:Bot random --games 20 --jobs 2", refused=True)


@pytest.mark.parametrize(
    ("bots", "complaint"),
    [
        ("", "name 1 to 12 bots"),
        ("clubb", "'clubb' is neither a level"),
        ("mybot.py:", "should be written module:Class"),
        ("nobody:Bot", "No module named 'nobody'"),
        ("mybot:Other", "mybot has no class Other"),
        ("mybot:Idle", "needs a method choose(view)"),
        ("expert:fast club", "No module named 'expert'"),
        ("club ismcts:10x", "ismcts:10x: what follows the colon should be seconds"),
    ],
)
def test_a_bad_bot_is_refused_before_any_game(lab, write_bot, bots, complaint):
    write_bot("class Idle: ...")
    assert complaint in lab(f"arena ukiyo {bots} --out run", refused=True)
    assert not Path("run").exists()


SPY = """
import random

seen = []

class Bot:
    def __init__(self, seed):
        self.seed, self.first_draw = seed, random.random()

    def choose(self, view):
        seen.append((view.seat, self.seed, self.first_draw, random.random()))
        return view.legal_moves[0]
"""


def test_a_bots_seed_and_the_random_module_depend_only_on_what_its_seat_sees(lab, write_bot, monkeypatch):
    def told(hands, seed):
        """What the first seat is given at its first two moves. Its rival plays card 8 between them."""
        game = zashiki.new_game("ukiyo", 2, deal={"first": 0, "hands": hands})
        monkeypatch.setattr(worker, "new_game", lambda *_, **__: game)
        write_bot(SPY)
        worker.play(
            worker.GameSpec("", 0, 0, seed, game.view(0).pack, {}, ("mybot:Bot",) * 2, seed), None, str(Path.cwd())
        )
        return [entry for entry in sys.modules["mybot"].seen if entry[0] == 0][:2]

    own, rival = [1, 2, 3, 4, 5, 6, 7], [8, 9, 10, 11, 12, 13, 14]
    first = told([own, rival], seed=1)
    assert told([own, [8, 11, 12, 13, 14, 15, 16]], seed=2) == first
    assert told([[1, 2, 3, 4, 5, 6, 16], rival], seed=1)[0][1:] != first[0][1:]
    assert first[0][3] != first[1][3]


def test_no_level_is_given_the_deals_seed(lab, monkeypatch):
    seeds = []
    monkeypatch.setattr(entrants, "LevelBot", lambda level, seed, **_: seeds.append(seed) or zashiki.bot(level, seed))
    deals = {int(row["seed"]) for row in rows(lab("arena ukiyo random random --games 6")["rows"])}
    assert len(set(seeds)) == 6
    assert not {seed - seat for seed in seeds for seat in range(4)} & deals


def test_an_interval_stays_within_what_is_possible(lab, write_bot):
    write_bot("class Bot:\n    def choose(self, view):\n        return view.legal_moves[0]")
    edge = lab("arena ukiyo mybot:Bot random --games 6 --seed 1")["measures"]["pairs.1-2.edge"]
    assert edge["low"] == -1 < edge["value"] < edge["high"] <= 1


SLEEPER = """
import time

class Bot:
    def __init__(self, nap=0):
        time.sleep(10 * nap)
        self.nap = nap

    def choose(self, view):
        time.sleep(self.nap)
        return view.legal_moves[0]
"""


def test_settings_reach_a_bot_and_its_time_is_its_own(lab, write_bot, monkeypatch):
    now = [0.0]
    monkeypatch.setattr(time, "perf_counter", lambda: now[0])
    monkeypatch.setattr(time, "sleep", lambda seconds: now.append(now.pop() + seconds))
    write_bot(SLEEPER)
    found = lab("arena ukiyo 'mybot:Bot(nap=0.5)' mybot:Bot 'mybot:Bot(nap=2)' --players 2 --games 12")
    assert [found["times"][f"times.{bot}.move"]["value"] for bot in (1, 2, 3)] == [0.5, 0, 2]
    games = [row for row in rows(Path(found["rows"]).with_name("times.csv")) if row["bot"] == "mybot:Bot(nap=2)"]
    assert found["times"]["times.3.game"]["value"] == pytest.approx(sum(2 * int(row["moves"]) for row in games) / 8)
    assert not any(measure.startswith("times") for measure in found["measures"])


@pytest.mark.parametrize(("players", "games"), [(1, 30), (2, 40), (3, 120)])
def test_the_stronger_bot_is_rated_higher(lab, players, games):
    measures = lab(f"arena ukiyo random casual --players {players} --games {games}")["measures"]
    assert measures["bots.2.rating"]["value"] == -measures["bots.1.rating"]["value"] > 0
    assert measures["pairs.1-2.rating"]["high"] < 0


def test_the_terminal_and_the_page_show_ratings_and_times(lab):
    command = "lab arena ukiyo ismcts(effort=5) casual:0.001 --games 4 --jobs 1 --out run"
    said = CliRunner().invoke(app, command.split()).stdout
    assert re.search(r"Rating +Wins +Score +Time a move\n.* \(\S+ to \S+\) .* ms \(", said)
    assert "A bot played by the clock" in said
    page = Path("run/report.html").read_text(encoding="utf-8")
    assert all(f'id="{measure}"' in page for measure in ("bots.1.rating", "pairs.1-2.rating", "times.2.move"))


def test_the_lab_treats_strong_as_any_other_bot(lab):
    view = zashiki.new_game("ukiyo", seed=1).view(0)
    assert entrants.make_bot("strong", 1, 10, view, ".").effort is None
    found = lab("report ukiyo --parts challenges --games 20 --level strong")
    assert "tiers.1.bot" in found["measures"] and not any("strong" in measure for measure in found["measures"])


@pytest.mark.parametrize(
    ("question", "measures"),
    [
        ("ukiyo --parts challenges --games 20", {"tiers.1.bot", "challenges.20.bot"}),
        ("ukiyo --parts tasks --games 50", {"tasks.1.all"}),
        ("ukiyo --parts skill,table --players 2 --effort 10 --games 8", {"skill.club.wins", "seats-2.1.wins"}),
        ("ringyo --parts solo --games 2", {"solo.bot-hard.wins", "solo-spare.rice.left"}),
    ],
)
def test_a_report_can_study_a_bot_of_ones_own(lab, write_bot, question, measures):
    write_bot(
        "import random\nclass Bot:\n  def __init__(_, by): ...\n  def choose(_, v): return random.choice(v.legal_moves)"
    )
    found = lab(f"report {question} --level 'mybot:Bot(by=0.5)'")
    assert measures <= found["measures"].keys()
    assert "mybot:Bot(by=0.5)" in {row["seat0_bot"] for row in rows(found["rows"])}
