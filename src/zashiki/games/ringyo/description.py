"""Ringyō's parts, each imported on first use."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from zashiki.core.description import STANDARD, AutoPass, BuiltIn, Daily, GameDescription

if TYPE_CHECKING:
    from collections.abc import Mapping

    from zashiki.core.ruleset import AnyRuleset
    from zashiki.games.ringyo.pack.model import RingyoPack
    from zashiki.games.ringyo.view.model import RingyoView
    from zashiki.search.coaching import Coach
    from zashiki.search.strategy import Strategy


class RingyoDescription(GameDescription["RingyoPack", "RingyoView"]):
    name = "ringyo"
    packs = (
        BuiltIn(
            "provinces",
            "Six provinces",
            best_for=(2, 3, 4),
            about="A different province, buildings and forestry each game, with old trees to save from fierce floods.",
        ),
        BuiltIn(
            STANDARD,
            best_for=(1,),
            about="The same province in every game, and mild floods. Good to learn on.",
        ),
    )

    def ruleset(self) -> type[AnyRuleset]:
        from zashiki.games.ringyo.ruleset import Ringyo

        return Ringyo

    def strategy(self) -> Strategy[RingyoView]:
        from zashiki.games.ringyo.strategy import STRATEGY

        return STRATEGY

    def coach(self, thorough: bool) -> Coach[RingyoView]:
        from zashiki.games.ringyo.coach import RingyoCoach

        return RingyoCoach(thorough)

    def guide(self, view: RingyoView) -> dict[str, Any]:
        from zashiki.games.ringyo.guide import guide

        return guide(view)

    def guide_to_rivals(self, view: RingyoView) -> dict[str, Any]:
        from zashiki.games.ringyo.guide import guide_to_rivals

        return guide_to_rivals(view)

    def catalogue(self, pack: RingyoPack) -> Mapping[str, Any]:
        from zashiki.games.ringyo.guide import catalogue

        return catalogue(pack)

    def captions(self, draft: dict[str, Any]) -> dict[str, Any]:
        from zashiki.games.ringyo.guide.captions import draft_captions

        return draft_captions(draft)

    def daily(self) -> Daily:
        from zashiki.games.ringyo.daily import PAR_EFFORT, daily

        return Daily((daily,), par_effort=PAR_EFFORT)

    def auto_pass(self) -> AutoPass[RingyoView]:
        from zashiki.games.ringyo.guide import auto_pass

        return auto_pass
