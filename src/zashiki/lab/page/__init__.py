"""Results as one HTML page that needs no script, font or network."""

from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from zashiki.formats import files
from zashiki.lab.commands.results import Results
from zashiki.lab.page.charts import Axis
from zashiki.lab.stats.findings import FALSE_ALARM, Tone


def write_page(results: Results) -> None:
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
    )
    files.write(results.page, page)
