"""What the lab keeps of each game played: one row of `rows.csv`."""

from functools import cache

from zashiki.lab.recorders.recorder import Recorder
from zashiki.lab.recorders.ringyo import RingyoRecorder
from zashiki.lab.recorders.rows import CsvLayout
from zashiki.lab.recorders.ukiyo import UkiyoRecorder

RECORDERS: dict[str, type[Recorder]] = {"ukiyo": UkiyoRecorder, "ringyo": RingyoRecorder}


@cache
def layout_of(game: str) -> CsvLayout:
    return CsvLayout(RECORDERS[game].row, RECORDERS[game].seat)
