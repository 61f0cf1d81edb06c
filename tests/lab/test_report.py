import subprocess
import sys
from dataclasses import replace
from html.parser import HTMLParser
from pathlib import Path

import pytest
from typer.testing import CliRunner

import zashiki
from tests.support.lab import example, rows, saved
from zashiki.cli import app
from zashiki.lab.commands.report import report
from zashiki.lab.commands.request import Request
from zashiki.lab.recorders import layout_of
from zashiki.lab.recorders.ringyo import ACTIONS
from zashiki.lab.run.executors import start_executor
from zashiki.lab.run.runner import Runner

NASTY = '<script>alert("x")</script>{{7*7}}'
KEEPS_ITS_HIGHEST = """
class Highest:
    def choose(self, view):
        return min(view.legal_moves, key=lambda move: int(move.split()[1]))
"""


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags, self.attributes, self.text = set(), [], ""
        self.feed(Path(path).read_text(encoding="utf-8"))

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        self.attributes += attributes

    def handle_data(self, data):
        self.text += data


@pytest.mark.parametrize(("game", "games"), [("ringyo", 20), ("ukiyo", 250)])
@pytest.mark.slow
def test_a_whole_report_fills_every_table_and_shows_every_measure(game, games, tmp_path):
    pack = zashiki.load_pack(example(game))
    request = Request(games=games, effort=200, out=tmp_path)
    with start_executor(1, None) as executor:
        results = report(pack, request, Runner(executor))
    assert all("openings" in measure for measure in set(results.figures) - set(results.to_data()["measures"]))
    assert {table.key for table in request.study(pack).tables()} == {table.key for table in results.tables}
    assert "effort of 200 steps" in results.setting


def test_a_gift_that_is_always_taken_first_is_among_the_findings_that_lead_the_page(lab):
    pack = example("ringyo") | {"name": NASTY}
    pack["gifts"][9]["name"] = NASTY
    command = f"report --pack {saved(pack)} --parts table --players 2 --level random"
    path, layout = Path(lab(f"{command} --games 1")["rows"]), layout_of("ringyo")
    row = layout.read(path.read_bytes().splitlines()[1])
    with path.open("wb") as file:
        file.write(layout.header())
        for deal in range(100):
            seat = replace(row.seats[0], gifts_offered_first=(10, 11), gifts_first=(10 if deal else 11,))
            file.write(
                layout.write(
                    replace(row, deal=deal, seats=(seat, replace(seat, gifts_offered_first=(), gifts_first=())))
                )
            )
    found = lab(f"{command} --games 100")
    texts = [finding["text"] for finding in found["findings"] if finding["measure"].endswith(".first")]
    assert texts == [f"Gift 10 ({NASTY}) is taken first 99% (95 to 100) of the time."]

    page = Page(found["page"])
    assert page.text.index(found["findings"][0]["text"]) < page.text.index("Wins by seat")
    assert f"Gift 10 ({NASTY})" in page.text
    assert not page.tags & {"script", "link", "img", "iframe"}
    links = {value.removeprefix("#") for name, value in page.attributes if name in ("href", "src")}
    assert links <= {value for name, value in page.attributes if name == "id"}


@pytest.mark.slow
def test_a_task_out_of_order_and_a_hopeless_challenge_are_found(lab):
    pack = example("ukiyo")
    for card in pack["cards"]:
        card["task"] = {"kind": "count", "symbol": "crane", "at_least": 36 if card["number"] == 2 else 1}
    pack["challenges"] = [{"tier": "Easy", "tasks": list(range(2, 16))}, {"tier": "Hard", "tasks": list(range(3, 17))}]
    tasks = lab(f"report --pack {saved(pack)} --parts tasks --level random --games 240")
    assert tasks["findings"][0]["text"].startswith("Task 3 is easier than task 2: it is completed 100% ")
    challenges = lab("report --pack pack.json --parts challenges --level random --games 120")
    assert [finding["measure"] for finding in challenges["findings"]] == ["tiers.2.random", "challenges.1.random"]


@pytest.mark.slow
def test_a_card_that_always_wins_and_one_that_is_never_completed_are_found_and_shown(lab):
    pack = example("ukiyo")
    for card in pack["cards"]:
        card["task"] = {"kind": "count", "symbol": "crane", "at_least": 1}
    pack["cards"][1]["task"] = {"kind": "shape", "rows": ["CCCCCC"] * 5}
    Path("highest.py").write_text(KEEPS_ITS_HIGHEST)
    command = f"report --pack {saved(pack)} --parts table --players 2 --level highest:Highest --out run"
    found = lab(f"{command} --games 220")
    findings = {finding["measure"]: finding for finding in found["findings"]}
    assert findings["cards.2.done"]["text"].startswith("Card 2 is never completed by its holder: 0% ")
    assert "whoever is dealt card 16 nearly always wins: 100% " in findings["cards-2.16.holder"]["text"]
    assert found["measures"]["spread.2.top"] == found["measures"]["cards.16.wins"]
    winning = [card for card in range(1, 17) if found["measures"][f"cards.{card}.outright"]["value"] >= 0.01]
    assert found["measures"]["spread.all.cards"]["value"] == len(winning) < 5

    won, failed = (zashiki.load_game(findings[measure]["example"]) for measure in ("cards-2.16.holder", "cards.2.done"))
    assert won.view(None).last_cards[won.result.winners[0]] == 16
    assert any(2 in hand for hand in failed.record()["deal"]["hands"])
    page = Page(found["page"])
    assert ("aria-label", " / ".join(["CCCCCC"] * 5)) in page.attributes
    assert page.text.count("Example game") == len(findings)
    links = {value.removeprefix("#") for name, value in page.attributes if name == "href"}
    assert links <= {value for name, value in page.attributes if name == "id"}

    assert lab(f"{command} --games 2")["findings"] == []
    assert not list(Path("run/examples").iterdir())


@pytest.mark.slow
def test_openings_that_repeat_are_found_for_the_province_that_has_them(lab):
    pack = example("ringyo")
    board = pack.pop("province")
    pack |= {"setup": {"provinces": [board | {"name": name} for name in ("Kiso", "Hida")]}}
    command = f"report --pack {saved(pack)} --parts table --players 2 --level random --games 70"
    path, layout = Path(lab(command)["rows"]), layout_of("ringyo")
    games = [layout.read(line) for line in path.read_bytes().splitlines()[1:]]
    first = games[0]
    game = zashiki.new_game("ringyo", 2, pack="pack.json", seed=first.seed)
    opening = []
    for seat, move in first.played_moves:
        if seat == 0 and game.view(0).round == 1 and move.split()[0] in ACTIONS:
            opening.append(f"{move.split()[0]}-{move.split()[-1]}")
        game.play(seat, move)
    assert (first.seats[0].opening.split(), first.province) == (opening, game.record()["deal"]["province"])

    area = game.view(0).seats[0].areas[0].name
    with path.open("wb") as file:
        file.write(layout.header())
        for row in games:
            seats = tuple(replace(seat, opening=f"cut-{area}" * (row.deal % 5 < 3)) for seat in row.seats)
            file.write(layout.write(replace(row, province=1 + (row.deal % 5 < 3), seats=seats)))
    found = lab(command)
    (finding,) = (finding for finding in found["findings"] if "openings" in finding["measure"])
    assert finding["text"].startswith("Openings repeat on Hida: 100% ")
    assert finding["measure"] == f"openings-2.cut-{area}.players"
    assert [found["measures"][f"repeats.{key}.players"]["value"] for key in ("all", 1, 2)] == [0.6, 0, 1]
    assert zashiki.load_game(finding["example"]).result


def test_an_option_reaches_the_tables_but_not_solo(lab):
    command = "report ukiyo --parts table,challenges --players 1,2 --level random --games 5"
    found = lab(f"{command} --option lock-in --records")
    records = [zashiki.load_game(path) for path in Path(found["records"]).iterdir()]
    assert {(game.players, bool(game.options.lock_in)) for game in records} == {(1, False), (2, True)}
    assert found["options"] == {"lock_in": True}


def test_the_figures_are_those_of_the_rows(lab):
    found = lab("report ukiyo --parts table --players 2 --level random --games 40")
    games = rows(found["rows"])
    last_wins = sum(row[f"seat{seat}_start"] == "2" and row[f"seat{seat}_won"] == "1" for row in games for seat in "01")
    assert (found["games"], len(games)) == (40, 40)
    assert found["measures"]["seats-2.2.wins"]["value"] == last_wins / 40
    assert sum(found["measures"][f"cards.{card}.wins"]["value"] for card in range(1, 17)) == pytest.approx(1)


def test_without_json_it_prints_the_headlines_and_a_progress_bar(tmp_path):
    command = f"lab report ukiyo --parts table --level random --games 6 --jobs 1 --out {tmp_path}"
    result = CliRunner().invoke(app, command.split())
    assert "The last of two players wins" in result.stdout
    assert "Nothing stands out from the noise" in result.stdout
    assert "6/6" in result.stderr


@pytest.mark.parametrize(
    ("command", "complaint"),
    [
        ("report", "name a game"),
        ("report chess", "not one of the games"),
        ("report --pack none.toml", "cannot read none.toml"),
        ("report ringyo --pack pack.json", "this pack is for ukiyo, not ringyo"),
        ("report ukiyo --parts floods", "'floods' is not one of tasks, table"),
        ("report ukiyo --players 5", "from 1 to 4, not 5"),
        ("report ukiyo --players two", "should be numbers"),
        ("report ukiyo --level god", "level: 'god' is neither a level (random"),
        ("report ukiyo --parts table --players 1", "nothing to play"),
        ("report ukiyo --effort 5 --full-strength", "not both"),
        ("report ukiyo --jobs 2 --cluster x", "not both"),
        ("report ukiyo --out pack.json", "pack.json: File exists"),
        ("arena ukyo club casual", "'ukyo' is not one of the games"),
        ("compare ukiyo ringyo", "one pack is for ukiyo and the other for ringyo"),
        ("compare ukiyo ukiyo ringyo-standard", "one pack is for ukiyo and the other for ringyo"),
        ("report --pack tabel", "built-in packs: "),
        ("report ukiyo --option seed=1", "--option: unknown key 'seed'"),
        ("report ukiyo --option challenge=2", "--option is for games of two or more"),
    ],
)
def test_bad_input_is_named(lab, command, complaint):
    saved(example("ukiyo"))
    assert complaint in lab(command, refused=True)


def test_help_needs_no_extra_and_a_command_without_it_says_how_to_install_it():
    script = """
import sys
from zashiki.cli import main
assert not {"numpy", "scipy", "jinja2", "zashiki.lab"} & set(sys.modules)
sys.modules["optuna"] = None
main()
"""
    done = subprocess.run([sys.executable, "-c", script, "lab", "report", "ukiyo"], capture_output=True, text=True)
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert "pip install '.[lab]'" in done.stderr
