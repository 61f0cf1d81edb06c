"""A game's place in a match, and the standings."""

from dataclasses import dataclass

from zashiki.core.result import Result

MAX_GAMES = 100


@dataclass(frozen=True)
class Match:
    games: int
    earlier: tuple[Result, ...] = ()
    """The results of the games before this one."""

    @property
    def number(self) -> int:
        """This game's number, from 1."""
        return len(self.earlier) + 1

    def standings(self, players: int, result: Result | None) -> "Standings":
        """The standings, counting this game's `result` if it has one."""
        results = (*self.earlier, result) if result else self.earlier
        wins = tuple(sum(seat in game.winners for game in results) for seat in range(players))
        scores = tuple(sum(game.scores[seat] for game in results) for seat in range(players))
        ranks = list(zip(wins, scores, strict=True))
        leaders = tuple(seat for seat, rank in enumerate(ranks) if rank == max(ranks))
        winners = leaders if len(results) == self.games else None
        return Standings(self.number, self.games, self.earlier, wins, scores, winners, leaders)


@dataclass(frozen=True)
class Standings:
    number: int
    games: int
    earlier: tuple[Result, ...]
    wins: tuple[int, ...]
    scores: tuple[int, ...]
    winners: tuple[int, ...] | None
    """None until the last game ends. Most wins takes the match, then the highest total score. Ties are shared."""
    leaders: tuple[int, ...]
    """Who would take the match if it ended now."""
