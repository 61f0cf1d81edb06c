"""The pack as it is loaded: its fields, with the errors and warnings that look across them."""

from collections.abc import Iterable
from typing import Any

from zashiki.formats.problems import Finding
from zashiki.games.ringyo.pack import errors, model, warnings


class RingyoPack(model.RingyoPack):
    @classmethod
    def conflicts(cls, data: dict[str, Any]) -> Iterable[Finding]:
        return errors.find(data)

    def find_warnings(self) -> Iterable[Finding]:
        return warnings.find(self)
