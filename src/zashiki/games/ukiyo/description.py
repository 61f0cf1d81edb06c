"""Ukiyo's parts, each imported on first use."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from zashiki.core.description import STANDARD, Beside, BuiltIn, Daily, GameDescription, Hindsight

if TYPE_CHECKING:
    from collections.abc import Mapping

    from zashiki.core.ruleset import AnyRuleset
    from zashiki.games.ukiyo.pack.model import UkiyoPack
    from zashiki.games.ukiyo.view.model import UkiyoView
    from zashiki.search.coaching import Coach
    from zashiki.search.strategy import Strategy


class UkiyoDescription(GameDescription["UkiyoPack", "UkiyoView"]):
    name = "ukiyo"
    packs = (
        BuiltIn(
            "table",
            "Zashiki table",
            best_for=(2, 3, 4),
            about="Small, varied tasks to build, hide and block. Most games are won by completing one.",
        ),
        BuiltIn(STANDARD, best_for=(1,), about="Big, hard tasks, made for solo play. At a table, few get completed."),
    )

    def ruleset(self) -> type[AnyRuleset]:
        from zashiki.games.ukiyo.ruleset import Ukiyo

        return Ukiyo

    def strategy(self) -> Strategy[UkiyoView]:
        from zashiki.games.ukiyo.strategy import STRATEGY

        return STRATEGY

    def coach(self, thorough: bool) -> Coach[UkiyoView]:
        from zashiki.games.ukiyo.coach import UkiyoCoach

        return UkiyoCoach(thorough)

    def guide(self, view: UkiyoView) -> dict[str, Any]:
        from zashiki.games.ukiyo.guide import guide

        return guide(view)

    def colours(self) -> Mapping[str, str]:
        from zashiki.games.ukiyo.pack.symbols import SYMBOLS

        return {symbol.name: symbol.tint for symbol in SYMBOLS.values()}

    def catalogue(self, pack: UkiyoPack) -> Mapping[str, Any]:
        from zashiki.games.ukiyo.guide.catalogue import catalogue

        return catalogue(pack)

    def captions(self, draft: dict[str, Any]) -> dict[str, str]:
        from zashiki.games.ukiyo.guide.catalogue import captions

        return captions(draft)

    def pictures(self, draft: dict[str, Any]) -> dict[str, Any]:
        from zashiki.games.ukiyo.guide.catalogue import pictures

        return pictures(draft)

    def daily(self) -> Daily:
        from zashiki.games.ukiyo.daily import daily, mixed_daily

        return Daily((daily, mixed_daily), searches=True)

    def hindsight(self) -> Hindsight:
        from zashiki.games.ukiyo import hindsight

        return hindsight

    def beside(self) -> Beside[UkiyoPack, UkiyoView]:
        from zashiki.games.ukiyo.coach import beside

        return beside
