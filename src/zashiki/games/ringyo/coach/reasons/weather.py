"""What a round's weather did."""

from zashiki.base.english import counted, listing
from zashiki.core.history import Step
from zashiki.games.ringyo.guide.position import Position


def for_weather(before: Position, step: Step, is_good: bool) -> str:
    own = [event for event in step.events if event.seat == before.seat]
    slides = [slide for event in own if event.kind == "flood" for slide in event.data["slides"]]
    lost = [f"the {slide['destroyed']} on {slide['to']}" for slide in slides if slide["destroyed"]]
    flooded = sum(len(event.data["flooded"]) for event in own if event.kind == "flood")
    grown = {area for event in own if event.kind == "rain" for area in event.data["grown"]}
    rice = sum(event.data["rice"] for event in own if event.kind == "rain")
    rain = (
        f"rain grew {'' if is_good or lost else 'only '}{counted(len(grown), 'tree')} and brought {rice or 'no'} rice"
        if grown or rice
        else "no rain helped"
    )
    floods = f"floods destroyed {listing(lost)}" if lost else "floods destroyed nothing"
    cards = sum(event.kind == "weather" and event.data["event"] == "flood" for event in step.events)
    if cards and not lost and is_good:
        floods = f"{counted(cards, 'flood card')} passed without destroying anything"
    elif flooded and not lost:
        floods = f"floods covered {counted(flooded, 'empty area')}"
    return f"The weather was {'kinder' if is_good else 'harsher'} than you could expect: {floods}, and {rain}."
