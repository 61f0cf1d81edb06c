"""Ringyō moves as text."""

import re
from collections.abc import Iterable, Sized
from functools import lru_cache

from zashiki.base import bits
from zashiki.base.english import listing
from zashiki.core.errors import IllegalMove, NotationError
from zashiki.formats.validation import quote
from zashiki.games.ringyo.pack import payments
from zashiki.games.ringyo.pack.hexmap import area_names, junction_names, read_map
from zashiki.games.ringyo.pack.model import DIPLOMAT_VALUES, MAX_OPTIONS, Gain, RingyoPack
from zashiki.games.ringyo.rules import moves
from zashiki.games.ringyo.rules.components import LONGEST, Goods

HELP = """\
diplomat 4, gift 12          bid, then take a gift by its number
place yellow B1-C1-C2        a villager, artisan, yellow or green samurai, on a junction
plant C1, grow C1, cut C1, harvest C1, paddy C1, muster C1, study C1, build 5 C1
split S2+S3, join S1+S1+S2   name the parts
hire, expand, land D1, foresee 2
demand 3, goal, favor 9      the last two are solo only
demand 3 with S2+H3          name the logs that stand for any species; so too for build
choose 2                     an option of a reward
done                         end your Province or Demands phase"""

# In the order of the verbs in `moves`.
_EXAMPLES = (
    *("plant C1", "grow C1", "cut C1", "harvest C1", "paddy C1", "build 5 C1", "muster C1", "study C1"),
    *("place yellow B1-C1-C2", "split S2+S3", "join S1+S1+S2", "hire", "expand", "land D1", "foresee 2"),
    *("diplomat 4", "gift 12", "demand 3", "goal", "favor 9", "done", "choose 2"),
)
VERBS = tuple(example.split()[0] for example in _EXAMPLES)
WORKERS = ("villager", "artisan", "yellow", "green")
_NUMBERED = (moves.FORESEE, moves.GIFT, moves.DEMAND, moves.FAVOR, moves.CHOOSE)


class Notation:
    """The names of one pack's areas, junctions, logs and moves."""

    def __init__(self, pack: RingyoPack) -> None:
        self.pack = pack
        self.letters = pack.letters
        maps = [read_map(board.map) for board in pack.boards]
        self.areas = area_names(maps)
        self.junctions = ["-".join(junction) for junction in junction_names(maps)]
        self._stand_ins = {
            verb: [payments.stand_ins(logs, self.letters) for logs in costs]
            for verb, costs in (
                (moves.BUILD, [structure.logs for structure in pack.structures]),
                (moves.DEMAND, [demand.cost.logs for demand in pack.demands]),
            )
        }
        self._logs = [f"{letter}{length}" for letter in self.letters for length in range(1, LONGEST + 1)]
        self._spelt: dict[int, str] = {}
        self._parsed: dict[str, int] = {}

    def names(self, areas: int) -> tuple[str, ...]:
        return tuple(self.areas[area] for area in bits.members(areas))

    def log(self, kind: int) -> str:
        return self._logs[kind]

    def ways(self, move: int) -> list[tuple[str, ...]]:
        """For each way of paying for the move, the logs that stand for those of any species."""
        verb = moves.verb_of(move)
        if verb not in self._stand_ins:
            return [()]
        return self._stand_ins[verb][moves.detail_of(move) if verb == moves.BUILD else moves.target_of(move)]

    def gain(self, goods: Goods) -> Gain:
        """An option of a reward, as a pack writes it."""
        amounts = {kind: getattr(goods, kind) for kind in Gain.model_fields if kind != "logs"}
        return Gain(logs=tuple(self.log(kind) for kind in sorted(goods.logs)), **amounts)

    def spell(self, move: int) -> str:
        if move not in self._spelt:
            logs = self.ways(move)[moves.way_of(move)]
            payment = ("with", "+".join(logs)) if logs else ()
            self._spelt[move] = " ".join((VERBS[moves.verb_of(move)], *self._arguments(move), *payment))
            self._parsed[self._spelt[move]] = move
        return self._spelt[move]

    def spell_all(self, codes: Iterable[int]) -> list[str]:
        spelt = self._spelt
        return [spelt.get(move) or self.spell(move) for move in codes]

    def _arguments(self, move: int) -> tuple[str, ...]:
        verb, target, detail = moves.verb_of(move), moves.target_of(move), moves.detail_of(move)
        if verb == moves.BUILD:
            return str(detail + 1), self.areas[target]
        if verb <= moves.STUDY or verb == moves.LAND:
            return (self.areas[target],)
        if verb == moves.PLACE:
            return WORKERS[detail], self.junctions[target]
        if verb in (moves.SPLIT, moves.JOIN):
            return ("+".join(f"{self.letters[target]}{length}" for length in moves.PARTS[detail]),)
        if verb == moves.DIPLOMAT:
            return (str(target),)
        return (str(target + 1),) if verb in _NUMBERED else ()

    def parse(self, text: str) -> int:
        if text in self._parsed:
            return self._parsed[text]
        word, *rest = re.sub(r"\s*([-+])\s*", r"\1", text).split() or [""]
        if word.lower() not in VERBS:
            raise NotationError(f"{quote(text)} is not a Ringyō move. A move starts with {listing(VERBS, 'or')}.")
        verb = VERBS.index(word.lower())
        words, logs = [part.upper() for part in rest], []
        if verb in self._stand_ins and words[-2:-1] == ["WITH"]:
            words, logs = words[:-2], words[-1].split("+")
        move = self._read(verb, words) if len(words) == _EXAMPLES[verb].count(" ") else None
        if move is None:
            raise NotationError(f"{quote(text)} is not a Ringyō move. Write it like {_EXAMPLES[verb]!r}.")
        return self._paid(move, tuple(sorted(logs, key=lambda wood: wood[::-1])))

    def _paid(self, move: int, logs: tuple[str, ...]) -> int:
        ways = self.ways(move)
        if logs in ways:
            return moves.move(moves.verb_of(move), moves.target_of(move), moves.detail_of(move), ways.index(logs))
        example = self.spell(move)
        if not ways[0]:
            raise IllegalMove(f"That cost names all its logs, so write just {example!r}.")
        raise IllegalMove(f"That cost takes wood of any species. Name the logs that you pay, as in {example!r}.")

    def _read(self, verb: int, words: list[str]) -> int | None:
        """The move, or None if the words have the wrong form."""
        if not words:
            return moves.move(verb)
        if verb == moves.PLACE:
            return self._placement(words[0].lower(), words[1])
        if verb in (moves.SPLIT, moves.JOIN):
            return self._split_or_join(verb, words[0])
        if verb == moves.LAND or (verb <= moves.STUDY and verb != moves.BUILD):
            return moves.move(verb, self._area(words[0]))
        if not re.fullmatch("[0-9]+", words[0]):
            return None
        number = int(words[0])
        if verb == moves.BUILD:
            return moves.move(verb, self._area(words[1]), _index(number, self.pack.structures, "structure"))
        numbered: dict[int, tuple[Sized, str]] = {
            moves.DIPLOMAT: (DIPLOMAT_VALUES, "diplomat"),
            moves.FORESEE: (range(self.pack.weather_per_round), "weather card"),
            moves.CHOOSE: (range(MAX_OPTIONS), "option"),
            moves.GIFT: (self.pack.gifts, "gift"),
            moves.DEMAND: (self.pack.demands, "demand"),
            moves.FAVOR: (self.pack.favors, "favor"),
        }
        index = _index(number, *numbered[verb])
        return moves.move(verb, number if verb == moves.DIPLOMAT else index)

    def _area(self, name: str) -> int:
        if name not in self.areas:
            raise IllegalMove(f"There is no area {quote(name)} in the province.")
        return self.areas.index(name)

    def _placement(self, worker: str, junction: str) -> int | None:
        if worker not in WORKERS or junction.count("-") != 2:
            return None
        name = "-".join(self.names(bits.from_members([self._area(area) for area in junction.split("-")])))
        if name not in self.junctions:
            raise IllegalMove(f"{junction} is not a junction: it must be three areas that all touch each other.")
        return moves.move(moves.PLACE, self.junctions.index(name), WORKERS.index(worker))

    def _split_or_join(self, verb: int, text: str) -> int | None:
        if not re.fullmatch(r"[A-Z][1-9](\+[A-Z][1-9])+", text):
            return None
        letters = {part[0] for part in text.split("+")}
        lengths = sorted(int(part[1]) for part in text.split("+"))
        if len(letters) > 1:
            raise IllegalMove("All the parts must be of one species.")
        if text[0] not in self.letters:
            raise IllegalMove(f"There is no species {text[0]}: they are {listing(self.pack.species)}.")
        if sum(lengths) > LONGEST:
            raise IllegalMove(f"A log is at most {LONGEST} long, and those parts make {sum(lengths)}.")
        if verb == moves.SPLIT and len(lengths) > 2:
            raise IllegalMove("A split cuts one log in two; split again for more parts.")
        return moves.move(verb, self.letters.index(text[0]), moves.PARTS.index(lengths))


def _index(number: int, items: Sized, what: str) -> int:
    if not 1 <= number <= len(items):
        those = f"they run from 1 to {len(items)}" if len(items) else "this pack has none"
        raise IllegalMove(f"There is no {what} {quote(number)}: {those}.")
    return number - 1


@lru_cache(maxsize=128)  # A server may have every combination of a pack's boards in play at once.
def notation(pack: RingyoPack) -> Notation:
    return Notation(pack)
