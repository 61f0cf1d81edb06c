import json
import subprocess
import sys
from pathlib import Path

import pypdfium2
from typer.testing import CliRunner

from tests.support.printed import printed_standard, standard
from zashiki.cli import app


def test_a_games_name_prints_its_standard_pack(run):
    assert "Wrote ukiyo.pdf" in run("print Ukiyo")
    assert Path("ukiyo.pdf").read_bytes() == printed_standard("ukiyo").bytes
    run("print ukiyo --paper Letter --ink-saving")
    assert Path("ukiyo.pdf").read_bytes() != printed_standard("ukiyo", "letter").bytes
    assert pypdfium2.PdfDocument("ukiyo.pdf")[0].get_size() == (612, 792)


def test_backs_can_be_offset_and_blank_pages_left_out(run):
    run("print ukiyo --one-sided --back-offset -1 0.5")
    assert Path("ukiyo.pdf").read_bytes() == printed_standard("ukiyo", one_sided=True, back_offset=(-1, 0.5)).bytes
    assert "from -5 to 5 mm" in run("print ukiyo --back-offset 9 0", status=1)


def test_a_file_is_printed_under_its_name_with_a_warning_of_missing_characters(run):
    Path("mine.json").write_text(json.dumps({**standard("ukiyo"), "name": "🌲"}))
    result = CliRunner().invoke(app, ["print", "mine.json"])
    assert result.exit_code == 0 and Path("mine.pdf").is_file()
    assert "warning:" in result.stderr and "U+1F332 evergreen tree" in result.stderr


def test_bad_input_is_refused_and_no_other_kind_of_file_is_overwritten(run):
    Path("mine.toml").write_text("format = 1")
    assert "game" in run("print mine.toml", status=1)
    assert "lost.toml" in run("print lost.toml", status=1)
    assert "not one of the games" in run("print chess", status=1)
    assert "not one of the papers" in run("print ukiyo --paper a3", status=1)
    assert "is not a PDF" in run("print ukiyo -o mine.toml", status=1)
    assert [file.read_text() for file in Path().iterdir()] == ["format = 1"]


def test_without_the_extra_one_line_says_how_to_get_it():
    """It also shows that the command line starts without the PDF library."""
    script = "import sys; sys.modules['reportlab'] = None; from zashiki.cli import main; main()"
    done = subprocess.run([sys.executable, "-c", script, "print", "ukiyo"], capture_output=True, text=True)
    assert done.returncode == 1
    assert done.stderr == "Printing needs its extra. In Zashiki's folder, run: pip install '.[print]'\n"
