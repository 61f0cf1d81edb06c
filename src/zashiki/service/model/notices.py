"""Telling everyone at an online table what has been done."""

import datetime

from zashiki.service.model import limits
from zashiki.service.model.table_state import TableState


def with_notice(state: TableState, template: str, *about: int, by: int | None = None) -> TableState:
    """Tells the table. The names of the seats in `about` fill the template, and the seat `by` need not be told.

    The page fills the template itself, with the names as it shows them.
    """
    assert state.sharing
    earlier = state.sharing.notices
    now = datetime.datetime.now(datetime.UTC).isoformat(timespec="seconds")
    names = [state.seats[number].name for number in about]
    notice = {
        "number": earlier[-1]["number"] + 1 if earlier else 1,
        "time": now,
        "text": template.format(*names),
        "template": template,
        "about": list(zip(about, names, strict=True)),
        "by": by,
    }
    return state.with_sharing(notices=(*earlier, notice)[-limits.NOTICES_KEPT :])
