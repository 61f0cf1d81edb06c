"""The tuning file: which values may change, and what the game should then be like."""

import math
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Annotated, Any

from pydantic import Field

from zashiki.core.ruleset import MAX_PLAYERS
from zashiki.formats import files, validation
from zashiki.formats.validation import Model, Name, Switch, Text, format_number, sized, whole
from zashiki.games import built_in, registry

CONFIG_FORMAT = 2
MOST_VALUES = 200

Whole = Annotated[int, whole(-10_000, 10_000)]
Bound = Annotated[float, Field(strict=True, allow_inf_nan=False)]


class Value(Model):
    path: Name
    """A `*` stands for each item of a list, or each key of a table."""
    together: Switch = False
    """Whether the places that a `*` matches share one value."""
    low: Whole | None = None
    high: Whole | None = None
    step: Annotated[int, whole(1, 10_000)] = 1
    choices: Annotated[tuple[Any, ...], sized(1, 1000)] | None = None

    def problems(self) -> Iterable[str]:
        if (self.low is None, self.high is None) != (bool(self.choices),) * 2:
            yield "give either 'low' and 'high', or 'choices'"
        elif not self.options:
            yield "'low' is above 'high'"

    @property
    def options(self) -> Sequence[Any]:
        return self.choices or range(self.low or 0, (self.high or 0) + 1, self.step)


class Target(Model):
    measure: Name
    """A `*` stands for any text, and then each measure that matches must meet the target."""
    at_least: Bound | None = None
    at_most: Bound | None = None
    weight: Annotated[Bound, Field(gt=0)] = 1.0

    def problems(self) -> Iterable[str]:
        if self.at_least is None and self.at_most is None:
            yield "give 'at_least', 'at_most' or both"
        elif self.low > self.high:
            yield "'at_least' is above 'at_most'"

    @property
    def low(self) -> float:
        return -math.inf if self.at_least is None else self.at_least

    @property
    def high(self) -> float:
        return math.inf if self.at_most is None else self.at_most

    def loss(self, value: float) -> float:
        """The squared distance outside the bounds, divided by the range's width or by the size of a lone bound.

        Within a range, a small extra term prefers the middle, where noise is least likely to cause a miss.
        """
        miss, width = max(self.low - value, value - self.high, 0), self.high - self.low
        if 0 < width < math.inf:
            return self.weight * ((miss / width) ** 2 + 0.01 * ((value - self.low) / width - 0.5) ** 2)
        return self.weight * (miss / max(abs(self.at_least or self.at_most or 0), 0.1)) ** 2


class TuneConfig(Model):
    format: Annotated[int, *format_number(CONFIG_FORMAT)]
    game: Name | None = None
    pack: Text | None = None
    trials: Annotated[int, whole(1, 100_000)] = 20
    games: Annotated[int, whole(1, 10_000_000)] = 200
    players: tuple[Annotated[int, whole(1, MAX_PLAYERS)], ...] = ()
    level: Name = "expert"
    effort: Annotated[int, whole(1, 10**12)] | None = None
    values: Annotated[tuple[Value, ...], sized(0, MOST_VALUES)] = ()
    targets: Annotated[tuple[Target, ...], sized(0, 200)] = ()
    renumber: Switch = False

    def problems(self) -> Iterable[str]:
        if self.game is None and self.pack is None:
            yield "name a 'pack', or a 'game' for its standard pack"
        if not self.values and not self.renumber:
            yield "give 'values' to search, or 'renumber = true'"
        if self.values and not self.targets:
            yield "give the 'targets' that the values should meet"

    @property
    def pack_path(self) -> Path:
        return Path(self.pack) if self.pack else registry.ruleset(self.game or "").standard_path


def read_config(path: Path, pack: Path | None = None, trials: int | None = None) -> TuneConfig:
    """`pack` and `trials` replace the file's. The result's `pack` is a path, even for a built-in one."""
    overrides = {"pack": pack and str(pack), "trials": trials}
    data = dict(files.read(path, ValueError)) | {key: value for key, value in overrides.items() if value}
    config = validation.parse(TuneConfig, data, ValueError)
    if not config.pack:
        return config
    file = pack.absolute() if pack else path.parent / config.pack
    entry = None if file.is_file() else built_in.named(config.pack, config.game)
    return config.model_copy(update={"pack": str(entry.path if entry else file)})
