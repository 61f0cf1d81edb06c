"""Checking, writing and describing packs, for the command line and the editor."""

import tomllib
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from pydantic.json_schema import GenerateJsonSchema, models_json_schema

from zashiki.core.errors import PackError
from zashiki.core.pack import Pack
from zashiki.formats import files, toml_writer, validation
from zashiki.formats.problems import Problem, locate
from zashiki.formats.spelling import entry, match_word
from zashiki.games import built_in, registry


@dataclass(frozen=True)
class Report:
    pack: Pack | None
    """None if there are problems."""
    problems: tuple[Problem, ...] = ()

    @property
    def warnings(self) -> tuple[Problem, ...]:
        return tuple(locate(self.pack.find_warnings(), None)) if self.pack else ()


def examine(source: files.Source | bytes) -> Report:
    """Reads a path, a name, a dict or a file's bytes. Bad input gives a report of its problems, never an exception."""
    try:
        if named := built_in.meant_by(source):
            return Report(named.pack)
        data = files.decode(source, PackError) if isinstance(source, bytes) else files.read(source, PackError)
        report = _examine(data)
        if report.pack:
            files.check_room(report.pack.to_data(), PackError)
    except PackError as failure:
        return Report(None, (Problem((), "", str(failure)),))
    return report


def _examine(data: Mapping[str, Any]) -> Report:
    if entry(data, "moves") is not None and entry(data, "pack") is not None:
        raise PackError("this is a game's record, not a pack")
    files.within_limits(data, PackError, files.PACK_DEPTH, files.PACK_VALUES)
    data = {key: value for key, value in data.items() if key != "$schema"}  # Text editors use it to check the file.
    given = entry(data, "game")
    name, problems = match_word(given, registry.NAMES), []
    if name is None:
        # The other keys usually show which game it is, so that its other problems can be listed too.
        models = {game: registry.ruleset(game).pack_model for game in registry.NAMES}
        shared = {game: len(data.keys() & model.model_fields.keys()) for game, model in models.items()}
        games = ", ".join(registry.NAMES)
        if not isinstance(given, str) or not given:
            problems = [Problem((), "", f"'game' is missing: it should be one of {games}")]
        else:
            problems = [Problem(("game",), "game", f"{validation.quote(given)} is not one of the games: {games}")]
        if len(set(shared.values())) == 1:
            return Report(None, tuple(problems))
        name = max(shared, key=shared.__getitem__)
        data = {key: value for key, value in data.items() if not match_word(key, ("game",))} | {"game": name}
    pack, others = validation.examine(registry.ruleset(name).pack_model, data, forgiving=True)
    return Report(None if problems else pack, (*problems, *others))


def notes(game: str) -> dict[str, str]:
    """The parts of a game's pack explained, by keys such as "gifts" and "rules.reopen"."""
    return tomllib.loads(registry.ruleset(game).standard_path.with_name("notes.toml").read_text(encoding="utf-8"))


def to_toml(pack: Pack, *, commented: bool = False) -> str:
    """TOML that loads back as an equal pack. Defaults are left out, apart from the switches."""
    data = pack.model_dump(mode="json", exclude_defaults=True) | {"rules": pack.to_data()["rules"]}
    return toml_writer.to_toml(data, notes(pack.game) if commented else {})


def starter(name: str) -> str:
    """A built-in pack, or a game's standard one, under a name of its own and with every part explained."""
    pack = built_in.required(name).pack
    return to_toml(pack.model_copy(update={"name": f"My {registry.ruleset(pack.game).title}"}), commented=True)


def json_schema(game: str | None = None) -> dict[str, Any]:
    """The JSON Schema of one game's packs, or of all games', as `to_data` spells them."""
    models = {name: registry.ruleset(name).pack_model for name in registry.NAMES}
    if game is not None:
        game = registry.get(game).name
        return {"$schema": GenerateJsonSchema.schema_dialect, **_described(game, models[game].model_json_schema())}
    roots, whole = models_json_schema([(model, "validation") for model in models.values()], title="Zashiki pack")
    for name, model in models.items():
        _described(name, whole["$defs"][model.__name__])
    return {"$schema": GenerateJsonSchema.schema_dialect, "oneOf": list(roots.values()), **whole}


def _described(game: str, root: dict[str, Any]) -> dict[str, Any]:
    root["properties"]["$schema"] = {"type": "string"}
    for key, note in notes(game).items():
        if key in root["properties"]:
            root["properties"][key]["description"] = note.strip()
    return root
