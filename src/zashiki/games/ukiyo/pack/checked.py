"""The pack as it is loaded: its fields, with the errors and warnings that look across them."""

from collections.abc import Iterable
from typing import Any

from zashiki.formats.problems import Finding
from zashiki.games.ukiyo.pack import errors, model, warnings


class UkiyoPack(model.UkiyoPack):
    @classmethod
    def conflicts(cls, data: dict[str, Any]) -> Iterable[Finding]:
        return errors.find(data)

    def find_warnings(self) -> Iterable[Finding]:
        return warnings.find(self)
