"""An Ukiyo view, drawn for a terminal."""

from zashiki.base.english import counted, listing
from zashiki.games.ukiyo.rules.state import LOCK_IN_BONUS
from zashiki.games.ukiyo.rules.tableau import Picture
from zashiki.games.ukiyo.text.tasks import describe_card
from zashiki.games.ukiyo.view.model import UkiyoView, reach

COLOURS = (
    (r"\bC\b", "bold red"),
    (r"\bS\b", "bold magenta"),
    (r"\bA\b", "bold yellow"),
    (r"\bB\b", "bold cyan"),
    (r"(?<= )\.", "dim"),
    (r"\[x\]", "bold green"),
)
_LOCK_IN = (
    "Our house rule: unless you play last, a task that holds after your final placement is locked in, "
    f"and scores {LOCK_IN_BONUS} extra."
)


def draw(view: UkiyoView, names: tuple[str, ...], brief: bool) -> str:
    if brief:
        return "\n".join([*_grid(view), "", *(_task(view, card) for card in view.tasks or view.hand)])
    parts = [_grid(view)]
    if view.tasks:
        parts.append(["Tasks", *(_task(view, card) for card in view.tasks)])
    if view.last_cards:
        last = (f"{_task(view, card)} ({names[seat]})" for seat, card in enumerate(view.last_cards))
        parts.append(["Last cards", *last])
    if view.hand and view.phase != "over":
        cards = (line for card in view.hand for line in _card(view, card))
        parts.append(["To place" if view.tasks else "Your hand", *cards])
    notes = [f"{'Still to come' if view.tasks else 'Unseen'}: {listing(view.unseen)}"] if view.unseen else []
    if view.players > 1 and view.phase == "play":
        notes.append(", ".join(f"{names[seat]}: {counted(size, 'card')}" for seat, size in enumerate(view.hand_sizes)))
        if view.options.lock_in:
            notes.append(_LOCK_IN)
    return "\n\n".join("\n".join(lines) for lines in (*parts, notes) if lines)


def _grid(view: UkiyoView) -> list[str]:
    """Every cell that a card could still cover."""
    if not view.rows:
        return ["The table is empty. The first card goes at 0,0."]
    xs, ys = reach(view)
    symbols = {(view.left + x, view.top + y): letter for y, row in enumerate(view.rows) for x, letter in enumerate(row)}
    lines = [f"{y:>3} " + "".join(f"{symbols.get((x, y), '.'):>3}" for x in xs) for y in ys]
    return [" y\\x" + "".join(f"{x:>3}" for x in xs), *lines, "    C crane, S sakura, A acorn, B butterfly"]


def _task(view: UkiyoView, card: int) -> str:
    task = describe_card(view.pack, card)
    shapes = "".join(f" [{' / '.join(rows)}]" for rows in task.shapes)
    meaning = f" ({task.generated})" if task.generated else ""
    locked = card in view.locked_in
    mark = "x" if locked or any(holding.card == card for holding in view.holding) else " "
    return f" [{mark}] {card:>2}  {task.phrase}{meaning}{shapes}{': locked in' * locked}"


def _card(view: UkiyoView, card: int) -> list[str]:
    """The face in each rotation, side by side, under its task."""
    rows: list[str] = list(view.pack.card(card).face)
    lines = ["", "", ""]
    for degrees in (0, 90, 180, 270):
        for index in range(3):
            label = f"{degrees}:" if index == 0 else ""
            lines[index] += f"{label:>9} {' '.join(rows[index]) if index < len(rows) else '':<5}"
        rows = Picture(rows).turned().rows()
    return [f" card {card}" if view.tasks else _task(view, card), *(line.rstrip() for line in lines)]
