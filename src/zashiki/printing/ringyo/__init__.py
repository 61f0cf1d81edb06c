"""Ringyō on paper, for up to four players."""

from zashiki.games.ringyo.pack.model import RingyoPack
from zashiki.printing.kit import Kit
from zashiki.printing.ringyo import aid, cards, daimyo, edo, province, solo, tiles, tokens


def kit(pack: RingyoPack) -> Kit:
    # Large pieces come first, so that small ones can fill the gaps.
    batches = [
        *province.boards(pack),
        *daimyo.boards(pack),
        solo.board(pack),
        edo.board(),
        *cards.decks(pack),
        tiles.demands(pack),
        tiles.diplomats(),
        province.lands(pack),
        *tokens.two_sided(pack),
        *tokens.one_sided(pack),
    ]
    return Kit(aid.chapters(pack), batches, ["ringyo-sugi-5", "ringyo-fortress", "ringyo-farm", "ringyo-keyaki-5"])
