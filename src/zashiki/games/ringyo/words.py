"""Ringyō's components in plain words, made from the pack."""

from collections import Counter
from collections.abc import Iterable

from zashiki.core.words import bounds, counted, listing
from zashiki.games.ringyo.pack import Cost, Need, Reward, RingyoPack, WeatherCard

WORKER_NAMES = ("villager", "artisan", "yellow samurai", "green samurai")

_GOODS = {
    "samurai": ("yellow samurai", "yellow samurai"),
    "upgrade": ("samurai upgrade", ""),
    "artisan": ("artisan", ""),
    "villager": ("villager", ""),
    "rice": ("rice", "rice"),
    "military": ("military token", ""),
    "research": ("research token", ""),
    "favor": ("favor", ""),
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
    return counted(number, *_GOODS[kind])


def log_phrase(pack: RingyoPack, wood: str, number: int = 1) -> str:
    """ "S3" as "a sugi log 3 long"."""
    name = f"{pack.species[wood[0]]} log"
    return f"{a(name) if number == 1 else counted(number, name)} {wood[1]} long"


def tree_phrase(pack: RingyoPack, wood: str) -> str:
    return f"{a(pack.species[wood[0]])} {wood[1]} tall"


def logs_phrase(pack: RingyoPack, logs: Iterable[str]) -> str:
    return listing(log_phrase(pack, wood, number) for wood, number in Counter(logs).items())


def goods_phrase(pack: RingyoPack, goods: Reward | Cost) -> str:
    parts = [log_phrase(pack, wood, number) for wood, number in Counter(goods.logs).items()]
    parts += [amount(kind, number) for kind in _GOODS if (number := getattr(goods, kind, 0))]
    return listing(parts) or "nothing"


def weather_phrase(pack: RingyoPack, card: WeatherCard) -> str:
    return f"{card.event} on {pack.species[card.species] if card.species else 'the forecast species'}"


def needs_phrase(pack: RingyoPack, needs: Iterable[Need]) -> str:
    return listing(need_phrase(pack, need) for need in needs) or "nothing"


def need_phrase(pack: RingyoPack, need: Need) -> str:
    how_many, number = bounds(need.at_least, need.at_most)
    species = f"{pack.species[need.species]} " if need.species else ""
    rows = f" in row{'s' * (len(need.rows) > 1)} {listing(sorted(need.rows), 'or')}" if need.rows else ""
    if need.count in _THINGS:
        return f"{how_many} {_THINGS[need.count][number != 1]}{f' on {species}land' if species else ''}{rows}"
    height = need.min_height or 1
    tall = "" if height == 1 else " 5 tall" if height == 5 else f" {height} or more tall"
    trees = f"{species}tree{'s' * (number != 1 or need.count == 'species')}{tall}{rows}"
    if need.count == "species":
        return f"{how_many} species among your {trees}"
    if need.count == "grove" and number:
        return f"{'a grove' if need.at_most is None else 'a largest grove'} of {how_many} touching {trees}"
    return f"{how_many} {trees}"
