"""How many of each token four players need."""

import math
from collections import Counter

from zashiki.games.ringyo.pack import setup
from zashiki.games.ringyo.pack.compile import layout_for
from zashiki.games.ringyo.pack.hexmap import SITE, junction_names, read_map
from zashiki.games.ringyo.pack.model import Reward, RingyoPack
from zashiki.games.ringyo.rules.decks import ROUNDS
from zashiki.printing.ringyo.looks import SEATS

_HIRES = 3
_LOGS = {1: 8, 2: 8, 3: 6, 4: 4, 5: 4}
# What a seat may gather from its province, beyond any reward.
_INCOME = {"rice": 50, "military": 20}
_COINS = (1, 5, 20, 100, 1000)


def areas(pack: RingyoPack) -> int:
    """The areas of all four seats, once each has expanded as far as it can."""
    return max(_areas(dealt) for _, dealt in setup.each_dealt(pack, "province"))


def _areas(pack: RingyoPack) -> int:
    maps = [[cell.letter for cell in read_map(pack.boards[seat % len(pack.boards)].map)] for seat in range(len(SEATS))]
    return sum(len(letters) - max(0, letters.count(SITE) - len(pack.lands)) for letters in maps)


def structures(pack: RingyoPack) -> list[str]:
    """The kind of each structure that one seat needs, to fill any of the boards."""
    kinds: list[str] = []
    for _, dealt in setup.each_dealt(pack, "structure_board"):
        own = [each.kind for each in dealt.structures]
        kinds += (Counter[str](own) - Counter(kinds)).elements() if kinds else own
    return kinds


def _most(reward: Reward, kind: str) -> int:
    most: int = getattr(reward, kind) + max((getattr(option, kind) for option in reward.one_of), default=0)
    return most


def _gained(pack: RingyoPack, kind: str, rounds: int) -> int:
    """The most that rewards can give one seat, with gifts from that many rounds."""
    gifts = sorted((_most(gift.reward, kind) for gift in pack.gifts), reverse=True)
    reshuffled = len(gifts) < ROUNDS * max(layout_for(pack, players).gifts for players in range(1, len(SEATS) + 1))
    boards = [dealt.structure_bonuses for _, dealt in setup.each_dealt(pack, "structure_board")]
    tracks = [dealt.forestry for _, dealt in setup.each_dealt(pack, "forestry_track")]
    once = sum(max(sum(_most(item.reward, kind) for item in items) for items in each) for each in (boards, tracks))
    return _most(pack.start, kind) + once + (gifts[0] * rounds if reshuffled else sum(gifts[:rounds]))


def workers(pack: RingyoPack) -> tuple[int, int]:
    """How many samurai, and how many villagers or artisans. Nobody can place more than there are junctions."""
    boards = [board for _, dealt in setup.each_dealt(pack, "province") for board in dealt.boards]
    junctions = max(len(junction_names([read_map(board.map)])) for board in boards)
    temporary = _gained(pack, "villager", 1) + _gained(pack, "artisan", 1) + _HIRES
    return len(SEATS) * min(junctions, _gained(pack, "samurai", ROUNDS)), len(SEATS) * min(junctions, temporary)


def coins(pack: RingyoPack, kind: str) -> dict[int, int]:
    """How many tokens of each value let every seat show any amount that it is likely to hold."""
    most = _gained(pack, kind, ROUNDS) + _INCOME.get(kind, 0)
    counts = {}
    for value, larger in zip(_COINS, (*_COINS[1:], math.inf), strict=True):
        each = int(min(most, larger - 1) // value)
        counts[value] = len(SEATS) * (each + (2 if each and value == 1 else 0))  # Spare ones save making change.
    return counts


def logs(pack: RingyoPack, wood: str) -> int:
    """How many of one log: at least enough for every seat's start, plus the largest cost or reward."""
    built = [each for _, dealt in setup.each_dealt(pack, "structure_board") for each in dealt.structures]
    costs = [each.logs for each in built] + [each.cost.logs for each in pack.demands]
    given = [gain.logs for gain in pack.gains]
    largest = max(pile.count(wood) for pile in costs + given)
    return max(_LOGS[int(wood[1])], largest + len(SEATS) * pack.start.logs.count(wood))


def markers(pack: RingyoPack) -> int:
    """Markers per colour, for the demands, the turn order and the forestry track. Solo play pools all colours."""
    tiles = max(layout_for(pack, players).tiles for players in range(2, len(SEATS) + 1))
    solo = layout_for(pack, 1)
    spots = sorted((min(len(demand.spots), solo.spots) for demand in pack.demands), reverse=True)[: solo.tiles]
    return max(tiles + 2, math.ceil((sum(spots) + 1) / len(SEATS)))
