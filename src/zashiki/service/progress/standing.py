"""How a visitor stands against the bots in one game. It is worked out from their results, and nothing else is kept."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from zashiki.bots import LEVELS
from zashiki.service.model.dealing import likely_level
from zashiki.service.model.table_state import Json
from zashiki.service.model.transfer_file import family
from zashiki.service.progress import ratings
from zashiki.service.progress.ratings import Rating
from zashiki.service.storage.interface import Row, Sql
from zashiki.service.storage.table_queries import read_summary

GAMES_IN_HISTORY = 200
UNRATED_GAMES_JUDGED = 50
_VERDICTS = {1.0: "won", 0.5: "drawn", 0.0: "lost"}


@dataclass(frozen=True)
class Encounter:
    """A game of one person against bots of the levels."""

    table: str
    finished: str
    rated: bool
    helped: bool
    score: float
    """1 for a win, 0.5 for a shared one, and 0 for a loss."""
    levels: tuple[str, ...]
    scores_against: tuple[tuple[str, float], ...]
    """A level and the person's score against it, for each bot. As in the arena, two losers are not compared."""


def results(db: Sql, visitor: str, game: str) -> list[Row]:
    """With every pack, oldest first."""
    query = "SELECT table_id, finished, summary FROM outcomes WHERE visitor = ? AND game = ?"
    return db.execute(f"{query} ORDER BY finished, table_id", visitor, game)


def _encounter(row: Row) -> Encounter | None:
    if not (summary := read_summary(row["summary"])):
        return None
    rated, seats = summary.get("rating") == "rated", summary["seats"]
    # At an online table a bot may stand in for a person, whose name it keeps. That is no game against a level.
    bots = {
        number: seat["bot"]
        for number, seat in enumerate(seats)
        if seat["bot"] in LEVELS and (rated or likely_level(seat["name"]))
    }
    people = [number for number, seat in enumerate(seats) if not seat["bot"]]
    if not bots or len(people) != 1 or len(bots) != len(seats) - 1:
        return None
    winners = list(bots) if people[0] in summary.get("resigned", ()) else summary["result"]["winners"]
    won = people[0] in winners
    against = tuple(
        (level, (1 + won - (seat in winners)) / 2) for seat, level in bots.items() if won or seat in winners
    )
    score = 0.0 if not won else 1.0 if len(winners) == 1 else 0.5
    return Encounter(row["table_id"], row["finished"], rated, summary["hinted"], score, tuple(bots.values()), against)


def _ratings(game: str, encounters: Iterable[Encounter]) -> list[Rating]:
    """A newcomer's, and then the rating after each game."""
    found, bots = [ratings.of_newcomer(game)], ratings.of_levels(game)
    for encounter in encounters:
        rating = found[-1]
        for level, score in encounter.scores_against:
            rating = ratings.after(rating, bots[level], score)
        found.append(rating)
    return found


def _record(encounters: Sequence[Encounter]) -> Json:
    wins = [each for each in encounters if each.score == 1]
    first = next((each for each in wins if not each.helped), None)
    return {
        **{verdict: sum(each.score == score for each in encounters) for score, verdict in _VERDICTS.items()},
        "won_with_help": sum(each.helped for each in wins),
        "first_win": first and {"table": first.table, "finished": first.finished},
    }


def describe(game: str, rows: Iterable[Row]) -> Json:
    """Without a rated game, the `suited` level is judged in the same way from the latest games played without help."""
    # A game that was copied to another Zashiki can end on both. It counts once, as it first ended.
    by_game: dict[str, Encounter] = {}
    for encounter in filter(None, map(_encounter, rows)):
        by_game.setdefault(family(encounter.table), encounter)
    encounters, bots = list(by_game.values()), ratings.of_levels(game)
    rated = [each for each in encounters if each.rated]
    path = _ratings(game, rated or [each for each in encounters if not each.helped][-UNRATED_GAMES_JUDGED:])
    now = path[-1]
    history = [
        {
            "table": each.table,
            "finished": each.finished,
            "levels": each.levels,
            "verdict": _VERDICTS[each.score],
            "change": round(after.value) - round(before.value),
            **after.to_data(),
        }
        for each, before, after in zip(rated, path, path[1:], strict=False)
    ]
    levels = [
        {
            "level": level,
            "rating": rating.to_data(),
            "chance": round(now.chance_against(rating), 2) if rated else None,
            **_record([each for each in encounters if level in each.levels]),
        }
        for level, rating in bots.items()
    ]
    return {
        "rating": now.to_data() | {"games": len(rated)} if rated else None,
        "history": history[-GAMES_IN_HISTORY:],
        "levels": levels,
        # The random bot teaches nothing, so it suits nobody.
        "suited": min(
            (level for level in bots if level != "random"), key=lambda level: abs(bots[level].value - now.value)
        ),
    }
