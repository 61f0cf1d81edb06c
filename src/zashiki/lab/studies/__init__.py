"""What a report on each game plays, measures and claims."""

from typing import Any

from zashiki.lab.studies.ringyo.study import RingyoStudy
from zashiki.lab.studies.study import GameStudy
from zashiki.lab.studies.ukiyo.study import UkiyoStudy

STUDIES: dict[str, type[GameStudy[Any]]] = {"ukiyo": UkiyoStudy, "ringyo": RingyoStudy}
