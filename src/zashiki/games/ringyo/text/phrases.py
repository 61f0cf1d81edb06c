"""Ringyō's components in plain words, made from the pack."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from zashiki.base.english import bounds, counted, listing
from zashiki.games.ringyo.pack.model import (
    ANY_WOOD,
    AREA_COUNTS,
    AnyNeed,
    AnyOf,
    Cost,
    Gain,
    Need,
    Reward,
    RingyoPack,
    WeatherCard,
)
from zashiki.games.ringyo.view.parts import SetupView

WORKER_NAMES = ("villager", "artisan", "yellow samurai", "green samurai")


class GoodsWords(NamedTuple):
    one: str
    many: str
    use: str = ""
    """What it is for, as the page's rules say. Workers have a topic of their own there."""


GOODS = {
    "samurai": GoodsWords("yellow samurai", "yellow samurai"),
    "upgrade": GoodsWords("samurai upgrade", "samurai upgrades", "An upgrade turns a yellow samurai green."),
    "artisan": GoodsWords("artisan", "artisans"),
    "villager": GoodsWords("villager", "villagers"),
    "rice": GoodsWords("rice", "rice", "Rice hires villagers, joins logs and pays for building high up."),
    "military": GoodsWords("military token", "military tokens", "Military tokens buy bonus lands."),
    "research": GoodsWords("research token", "research tokens", "Research tokens show weather cards early."),
    "favor": GoodsWords("favor", "favors", "A favor is a secret card."),
    "hp": GoodsWords("HP", "HP", "Honor points (HP) are your score."),
}
_THINGS = {
    "paddies": ("paddy or farm", "paddies or farms"),
    "farms": ("farm", "farms"),
    "fortresses": ("fortress", "fortresses"),
    "floods": ("flood", "floods"),
}


def a(noun: str) -> str:
    return f"{'an' if noun[:1].lower() in 'aeiou' else 'a'} {noun}"


def amount(kind: str, number: int) -> str:
    """As in "3 rice" or "1 military token"."""
    return counted(number, GOODS[kind].one, GOODS[kind].many)


def log_phrase(pack: RingyoPack, wood: str, number: int = 1) -> str:
    """For "S3", "a sugi log 3 long"."""
    name, kind = ("log", " of any species") if wood[0] == ANY_WOOD else (f"{pack.species[wood[0]]} log", "")
    return f"{a(name) if number == 1 else counted(number, name)} {wood[1]} long{kind}"


def tree_phrase(pack: RingyoPack, wood: str) -> str:
    return f"{a(pack.species[wood[0]])} {wood[1]} tall"


def logs_phrase(pack: RingyoPack, logs: Iterable[str]) -> str:
    return listing(log_phrase(pack, wood, number) for wood, number in Counter(logs).items())


def _items(pack: RingyoPack, goods: Gain | Cost) -> list[str]:
    logs = [log_phrase(pack, wood, number) for wood, number in Counter(goods.logs).items()]
    return logs + [amount(kind, number) for kind in GOODS if (number := getattr(goods, kind, 0))]


def goods_phrase(pack: RingyoPack, goods: Gain | Cost) -> str:
    parts = _items(pack, goods)
    if isinstance(goods, Reward) and goods.one_of:
        options = (_bracketed(goods_phrase(pack, option), len(_items(pack, option)) > 1) for option in goods.one_of)
        parts.append(f"either {listing(options, 'or')}")
    return listing(parts) or "nothing"


def _bracketed(phrase: str, is_compound: bool) -> str:
    """Brackets keep a phrase's own "and" or "or" apart from that of the list around it."""
    return f"({phrase})" if is_compound else phrase


def weather_phrase(pack: RingyoPack, card: WeatherCard) -> str:
    return f"{card.event} on {pack.species[card.species] if card.species else 'the forecast species'}"


def needs_phrase(pack: RingyoPack, needs: Sequence[AnyNeed]) -> str:
    inner = (_bracketed(need_phrase(pack, need), isinstance(_unwrapped(need), AnyOf)) for need in needs[:-1])
    return listing((*inner, *(need_phrase(pack, need) for need in needs[-1:]))) or "nothing"


def need_phrase(pack: RingyoPack, need: AnyNeed) -> str:
    need = _unwrapped(need)
    if isinstance(need, Need):
        return _area_phrase(pack, need) if need.count in AREA_COUNTS else _store_phrase(pack, need)
    if not isinstance(need, AnyOf):
        return needs_phrase(pack, need.all_of)
    options = (_bracketed(need_phrase(pack, part), not isinstance(_unwrapped(part), Need)) for part in need.any_of)
    return f"either {listing(options, 'or')}"


def _unwrapped(need: AnyNeed) -> AnyNeed:
    """The need without any any-of or all-of around it that has only one part."""
    parts = () if isinstance(need, Need) else need.any_of if isinstance(need, AnyOf) else need.all_of
    return _unwrapped(parts[0]) if len(parts) == 1 else need


def _store_phrase(pack: RingyoPack, need: Need) -> str:
    how_many, number = bounds(need.at_least, need.at_most)
    species, plural = f"{pack.species[need.species]} " if need.species else "", "s" * (number != 1)
    if need.count == "forestry":
        return f"{how_many} step{plural} of the forestry track"
    if need.count == "logs":
        return f"{how_many} {species}log{plural}{_from(need.min_length, 'long')} in store"
    if need.count == "wood":
        return f"{how_many} segment{plural} of {species or 'wood '}in store"
    return f"{how_many} {GOODS[need.count][number != 1]} in store"


def _from(least: int | None, measure: str) -> str:
    return "" if least in (None, 1) else f" 5 {measure}" if least == 5 else f" {least} or more {measure}"


def _beside(pack: RingyoPack, need: Need) -> str:
    if not need.next_to:
        return ""
    species = pack.species[need.next_to_species] if need.next_to_species else ""
    if need.next_to == "trees":
        return f" next to {a(f'{species} tree'.lstrip())}"
    return f" next to {a(_THINGS[need.next_to][0])}{f' on {species} land' if species else ''}"


def _area_phrase(pack: RingyoPack, need: Need) -> str:
    how_many, number = bounds(need.at_least, need.at_most)
    species = f"{pack.species[need.species]} " if need.species else ""
    rows = f" in row{'s' * (len(need.rows) > 1)} {listing(sorted(need.rows), 'or')}" if need.rows else ""
    where = rows + _beside(pack, need)
    if need.count in _THINGS:
        return f"{how_many} {_THINGS[need.count][number != 1]}{f' on {species}land' if species else ''}{where}"
    trees = f"{species}tree{'s' * (number != 1 or need.count == 'species')}{_from(need.min_height, 'tall')}{where}"
    if need.count == "species":
        return f"{how_many} species among your {trees}"
    if need.count == "grove" and number:
        return f"{'a grove' if need.at_most is None else 'a largest grove'} of {how_many} touching {trees}"
    return f"{how_many} {trees}"


def setup_phrase(setup: SetupView) -> str:
    """As in "the province “Kiso” and the forestry track “Survey”"."""
    return listing(f"the {kind.replace('_', ' ')} “{board.name}”" for kind, board in vars(setup).items() if board)
