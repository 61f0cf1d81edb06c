"""Starting and loading games."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Any
from weakref import WeakValueDictionary

from zashiki.base.rng import Rng
from zashiki.core.errors import IllegalMove, PackError, RecordError
from zashiki.core.game import Game
from zashiki.core.match import MAX_GAMES, Match
from zashiki.core.pack import Pack
from zashiki.core.record import Record
from zashiki.core.result import Result
from zashiki.core.ruleset import MAX_PLAYERS, AnyRuleset
from zashiki.formats import files, validation
from zashiki.formats.integers import checked_seed, plain
from zashiki.formats.spelling import entry
from zashiki.formats.validation import Model, Name, quote, sized, whole
from zashiki.games import built_in, packs, registry

_PACKS_IN_USE = WeakValueDictionary[str, Pack]()
"""By their JSON. Games on one pack share it, since every copy of a large one lengthens the collector's pauses."""


class _Players(Model):
    players: Annotated[int, whole(1, MAX_PLAYERS)]
    names: Annotated[tuple[Name, ...], sized(0, MAX_PLAYERS)]
    match: Annotated[int, whole(1, MAX_GAMES)] | None


def load_pack(source: files.Source) -> Pack:
    """A pack from a TOML or JSON file, a dict of the same shape, or a built-in pack's name. Raises PackError."""
    report = packs.examine(source)
    if report.pack is None:
        raise PackError(validation.summarise([str(problem) for problem in report.problems]))
    return report.pack


def pack_for(game: str | None, source: files.Source) -> Pack:
    """As `load_pack`, but a short name such as "standard" is taken to be one of this game's."""
    named = built_in.meant_by(source, game)
    return named.pack if named else load_pack(source)


def new_game(
    game: str,
    players: int = 1,
    *,
    pack: Pack | files.Source | None = None,
    seed: int | None = None,
    deal: Mapping[str, Any] | None = None,
    names: Sequence[str] = (),
    match: bool | int = False,
    **options: Any,
) -> Game:
    """A new game, shuffled by `seed`, laid out as `deal` says, or with neither by the system's randomness.

    `match` is a number of games, or True for one a player. Raises ValueError for a set-up that cannot be played.
    """
    if seed is not None and deal is not None:
        raise ValueError("give a seed or a deal, not both")
    seed, match = checked_seed(seed), plain(match)
    games = players if match is True else None if match is False else match
    table = validation.parse(_Players, {"players": players, "names": names, "match": games}, ValueError)
    if table.names and len(table.names) != table.players:
        raise ValueError(f"names: needs one for each player, so {table.players}, not {len(table.names)}")
    rules = _bind(game, table.players, pack, options)
    if table.match:
        _check_match(rules)
    dealt = rules.deal(Rng(seed)) if deal is None else rules.read_deal(deal)
    return Game(rules, dealt, names=table.names, match=Match(table.match) if table.match else None)


def load_game(source: files.Source) -> Game:
    """The game in a record: a file, or a dict from `Game.record`. Raises RecordError."""
    data = files.read(source, RecordError)
    if entry(data, "name") is not None and entry(data, "pack") is None and entry(data, "moves") is None:
        raise RecordError("this is a pack, not a game's record")
    record = validation.parse(Record, data, RecordError, forgiving=True)
    try:
        game = _set_up(record)
    except PackError as failure:
        raise RecordError(validation.summarise(str(failure).split("\n"), "pack")) from None
    except ValueError as failure:
        raise RecordError(str(failure)) from None
    for number, (seat, move) in enumerate(record.moves, 1):
        try:
            game.play(seat, move)
        except IllegalMove as failure:
            raise RecordError(f"move {number} (seat {seat}, {quote(move)}): {failure}") from None
    return game


def _set_up(record: Record) -> Game:
    rules = _bind(record.game, record.players, record.pack, record.options, forgiving=True)
    match = None
    if record.match:
        _check_match(rules)
        match = Match(record.match.games, tuple(Result(game.winners, game.scores) for game in record.match.earlier))
    return Game(rules, rules.read_deal(record.deal), names=record.names, hints=record.hints, match=match)


def _bind(
    game: str, players: int, pack: Pack | files.Source | None, options: Mapping[str, Any], forgiving: bool = False
) -> AnyRuleset:
    ruleset = registry.ruleset(game)
    if pack is None:
        pack = ruleset.standard_pack()
    elif not isinstance(pack, Pack):
        pack = pack_for(game, pack)
        same = built_in.equal_to(pack)
        pack = same.pack if same else _PACKS_IN_USE.setdefault(pack.model_dump_json(), pack)
    if pack.game != ruleset.name:
        raise PackError(f"this pack is for {registry.ruleset(pack.game).title}, not {ruleset.title}")
    return ruleset(
        pack, players, validation.parse(ruleset.options_model, options, ValueError, "options", forgiving=forgiving)
    )


def _check_match(rules: AnyRuleset) -> None:
    if not rules.has_matches:
        raise ValueError(f"match: {rules.title} is not played in matches")
    if rules.players == 1:
        raise ValueError("match: needs at least two players")
