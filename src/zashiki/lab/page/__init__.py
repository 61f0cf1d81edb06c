"""Results as one HTML page that needs no script, font or network."""

import re
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from zashiki.core.game import Game
from zashiki.formats import art, files
from zashiki.lab.commands.results import Results
from zashiki.lab.page.charts import Axis
from zashiki.lab.stats.findings import FALSE_ALARM, Tone

_ART = "<!-- art -->"


def write_page(results: Results) -> None:
    for report in results.reports:
        write_page(report)
    templates = Environment(
        loader=FileSystemLoader(Path(__file__).parent),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    page = templates.get_template("report.html.jinja").render(
        results=results,
        marked={claim.measure: claim.tone for claim in reversed(results.findings)},
        axis_of=Axis.fitting,
        false_alarm=FALSE_ALARM,
        Tone=Tone,
        picture=_picture,
    )
    used = art.definitions(results.job.game, re.findall(r'<use href="#([^"]*)', page))
    files.write(results.page, page.replace(_ART, used))


def _picture(position: Game) -> str:
    """Without its own copy of the art, which the page holds once."""
    return re.sub("<defs>.*</defs>", "", position.view(None).to_svg(position.names), flags=re.DOTALL)
