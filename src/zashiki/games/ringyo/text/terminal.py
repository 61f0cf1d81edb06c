"""A Ringyō view, drawn for a terminal."""

from zashiki.base.english import counted, listing
from zashiki.games.ringyo.pack.model import Cost, Gain, Reward, RingyoPack
from zashiki.games.ringyo.text import phrases
from zashiki.games.ringyo.view.model import RingyoView
from zashiki.games.ringyo.view.parts import AreaView, SeatView, SoloView

PHASE_TITLES = {
    "diplomat": "Edo: choose a diplomat",
    "gift": "Edo: take a gift",
    "province": "Province phase",
    "demands": "Demands phase",
    "over": "the end",
}
_MARKS = {"flood": "~~", "paddy": "==", "farm": "=F", "fortress": "[]", None: "."}
_LEGEND = "3 tree of that height, ~~ flood, == paddy, =F farm, [] fortress, . empty, + expansion site"
COLOURS = (
    (r"\b[A-Z]\d+:(?=\S)", "dim"),
    (r"(?<=\d:)[A-Z][1-5]", "bold green"),
    (r"~~", "bold blue"),
    (r"==|=F", "bold yellow"),
    (r"\[\]", "bold red"),
)


def draw(view: RingyoView, names: tuple[str, ...], brief: bool) -> str:
    if brief and view.seat is not None:
        return "\n".join(_seat(view, view.seats[view.seat], names[view.seat]))
    # The viewer's own province comes last, nearest the prompt.
    seats = sorted(range(view.players), key=lambda seat: seat == view.seat)
    parts = [_demands(view, names)]
    if view.solo:
        parts.append(_solo(view.pack, view.solo))
    if view.seat is not None and view.phase != "over":
        parts.append(_boards(view.pack, view.seats[view.seat]))
    parts += [_seat(view, view.seats[seat], names[seat]) for seat in seats]
    parts.append(_round(view, names))
    return "\n\n".join("\n".join(lines) for lines in parts if lines)


def _brief(goods: Gain | Cost) -> str:
    amounts = goods.model_dump(exclude={"logs", "one_of"})
    parts = [*goods.logs, *(f"{number} {'HP' if kind == 'hp' else kind}" for kind, number in amounts.items() if number)]
    if isinstance(goods, Reward) and goods.one_of:
        parts.append(f"one of [{' | '.join(map(_brief, goods.one_of))}]")
    return ", ".join(parts) or "nothing"


def _round(view: RingyoView, names: tuple[str, ...]) -> list[str]:
    pack = view.pack
    forecast = pack.forecasts[view.forecast - 1]
    cards = (phrases.weather_phrase(pack, pack.weather[card - 1]) if card else "?" for card in view.weather)
    lines = [
        ", ".join(f"{letter} {name}" for letter, name in pack.species.items()),
        _LEGEND,
        *([f"Set-up dealt {phrases.setup_phrase(view.setup)}."] if view.setup else []),
        "",
        f"Round {view.round} of 5, {PHASE_TITLES[view.phase]}. Order: {', '.join(names[seat] for seat in view.order)}.",
        f"Forecast: {pack.species[forecast.species]}, floods slide {forecast.slide}. Weather: {', '.join(cards)}",
    ]
    if view.phase in ("diplomat", "gift"):
        for offer in view.gifts:
            gift = pack.gifts[offer.gift - 1]
            taken = "" if offer.taken_by is None else f" (taken by {names[offer.taken_by]})"
            lines.append(f"  gift {offer.gift:<3} {gift.name}: {_brief(gift.reward)}{taken}")
    return lines


def _demands(view: RingyoView, names: tuple[str, ...]) -> list[str]:
    lines = ["Demands"]
    for place, tile in enumerate(view.demands, 1):
        text = "face down"
        if tile.demand:
            demand = view.pack.demands[tile.demand - 1]
            spots = [
                f"{hp} ({names[tile.claims[at]]})" if at < len(tile.claims) else str(hp)
                for at, hp in enumerate(tile.spots)
            ]
            text = f"demand {tile.demand:<3} {demand.name}: {_brief(demand.cost)} for {' / '.join(spots)} HP"
        if view.solo:
            linked = sorted({end for link in view.solo.links if place in link for end in link} - {place})
            status = ", open" if place in view.solo.open else ", closed" if place in view.solo.closed else ""
            text = f"place {place}  {text}  [links {' '.join(map(str, linked))}{status}]"
        lines.append(f"  {text}")
    return lines


def _solo(pack: RingyoPack, solo: SoloView) -> list[str]:
    target = solo.target if solo.target == solo.target_at_most else f"{solo.target} to {solo.target_at_most}"
    lines = [
        f"The samurai stands {f'on place {solo.samurai}' if solo.samurai else 'in the centre (0)'}. Target: {target}."
    ]
    for label, goal in (("Goal", solo.goal), ("Next goal", solo.next_goal)):
        if goal:
            lines.append(f"{label}: {phrases.needs_phrase(pack, pack.goals[goal - 1].needs)}")
    return lines


def _boards(pack: RingyoPack, seat: SeatView) -> list[str]:
    lines = ["Structures"]
    for number, structure in enumerate(pack.structures, 1):
        status = "built" if number in seat.built else "open" if number in seat.unlocked else "locked"
        lines.append(f"  {number:>2} {structure.kind:<8} {' '.join(structure.logs):<9} {structure.hp:>2} HP  {status}")
    for number, bonus in enumerate(pack.structure_bonuses, 1):
        if number not in seat.bonuses:
            lines.append(f"     bonus for {listing(bonus.needs)}: {_brief(bonus.reward)}")
    lines.append("Forestry track")
    for index, step in enumerate(pack.forestry):
        scores = f"trees {step.scores_height}+ tall score 1 HP" if step.scores_height else ""
        gains = scores if scores and step.reward.is_empty else "; ".join(filter(None, (_brief(step.reward), scores)))
        lines.append(f"  [{'x' if index < seat.studied else ' '}] {step.tree}: {gains}")
    return lines


def _hex(area: AreaView) -> str:
    if area.species is None:
        return f"{area.name}:+"
    return f"{area.name}:{area.species}{area.height or _MARKS[area.holds]}"


def _province(areas: tuple[AreaView, ...]) -> list[str]:
    lines = [""] * (areas[-1].row + 1)
    for area in areas:
        lines[area.row] = lines[area.row].ljust(2 + 4 * area.column) + _hex(area)
    return lines


def _seat(view: RingyoView, seat: SeatView, name: str) -> list[str]:
    pack = view.pack
    costs = {area.name[0]: area.row_cost for area in seat.areas if area.row_cost}
    workers = ", ".join(f"{number} {kind}" for kind, number in vars(seat.unplaced).items() if number)
    lines = [
        f"{name}: {seat.score.total} HP{', favors aside' if seat.favors is None else ''}",
        *_province(seat.areas),
        f"  {seat.rice} rice, {seat.military} military, {seat.research} research, {counted(seat.favor_count, 'favor')}",
        f"  Logs: {' '.join(seat.logs) or 'none'}. Diplomats: {' '.join(map(str, seat.diplomats))}.",
        f"  Workers to place: {workers or 'none'}",
    ]
    if seat.favors is None:
        return lines
    if costs:
        lines.append(f"  Extra rice to build: {', '.join(f'row {row} {rice}' for row, rice in costs.items())}")
    for number in seat.favors:
        favor = pack.favors[number - 1]
        lines.append(f"  favor {number:<3} {favor.hp} HP for {phrases.needs_phrase(pack, favor.needs)}")
    if seat.placed:
        lines.append(f"  Placed: {', '.join(f'{item.worker} {item.junction}' for item in seat.placed)}")
    if seat.actions_left:
        lines.append(f"  The last has {counted(seat.actions_left, 'action')} left, on {listing(seat.reach, 'or')}.")
    if seat.tile:
        lines.append(f"  Place the {pack.species[seat.tile]} land that you drew.")
    lines += [f"  choose {number}   {_brief(option)}" for number, option in enumerate(seat.choice, 1)]
    return lines
