"""What is kept of a game of Ringyō. Items of the pack are known by their position, from 1."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import takewhile
from typing import Any, cast

from zashiki.base.rng import Rng
from zashiki.core.game import Game
from zashiki.core.history import Event
from zashiki.core.view import sample_state
from zashiki.games.ringyo.pack.setup import KINDS
from zashiki.games.ringyo.rules import scoring
from zashiki.games.ringyo.rules.needs import all_met
from zashiki.games.ringyo.rules.state import RingyoState
from zashiki.games.ringyo.view.model import RingyoView
from zashiki.lab.recorders.recorder import Recorder
from zashiki.lab.recorders.rows import ADDED_IN_2, GameRow, Numbers, SeatRow

ACTIONS = ("plant", "grow", "cut", "harvest", "paddy", "build", "muster", "study")
SPECIALS = ("split", "join", "hire", "expand", "foresee")
SOURCES = ("structures", "trees", "demands", "favors", "goals", "rewards")
SPARES = ("rice", "logs", "military", "research")
LOSSES = ("tree", "paddy", "farm", "fortress")
_FAVORS_SCORED = 3


@dataclass(frozen=True, kw_only=True)
class RingyoSeat(SeatRow):
    hp: Mapping[str, int] = field(metadata={"keys": SOURCES})
    spare: Mapping[str, int] = field(metadata={"keys": SPARES})
    lost: Mapping[str, int] = field(metadata={"keys": LOSSES})
    floods: int
    used: Mapping[str, int] = field(metadata={"keys": ACTIONS + SPECIALS})
    offered: Mapping[str, int] = field(metadata={"keys": ACTIONS + SPECIALS})
    """For each action, the number of the seat's moves at which it was legal."""
    diplomats: Numbers
    gifts: Numbers
    gifts_offered: Numbers
    gifts_first: Numbers
    """The gifts that the seat took with a round's first pick."""
    gifts_offered_first: Numbers
    """The gifts on offer when it had the first pick."""
    built: Numbers
    buildable: Numbers
    claimed: Numbers
    claimed_hp: Numbers
    claimable: Numbers
    favors_drawn: Numbers
    favors_met: Numbers
    favors_scored: Numbers
    favors_spent: Numbers
    opening: str = field(default="", metadata=ADDED_IN_2)
    """The actions of the first round, as in "paddy-C1 plant-B2"."""


@dataclass(frozen=True, kw_only=True)
class RingyoRow(GameRow[RingyoSeat]):
    hard: int
    target: int
    """The solo score to beat, or 0 with more players."""
    demands: Numbers
    """The demands that lay face up."""
    goals_reached: Numbers
    goals_scored: Numbers
    province: int = field(default=0, metadata=ADDED_IN_2)
    """This and the next two are the boards that were dealt, or 0 where the pack has only one."""
    structure_board: int = field(default=0, metadata=ADDED_IN_2)
    forestry_track: int = field(default=0, metadata=ADDED_IN_2)

    def lead(self, seat: SeatRow) -> float:
        """In solo, the lead over the target."""
        return seat.score - self.target if self.players == 1 else super().lead(seat)


class RingyoRecorder(Recorder):
    row = RingyoRow
    seat = RingyoSeat

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self._offered: list[Counter[str]] = [Counter() for _ in range(game.players)]
        self._lists: list[defaultdict[str, list[int]]] = [defaultdict(list) for _ in range(game.players)]
        self._first_pick = True

    def play(self, seat: int, move: str) -> None:
        """Records which moves were legal, since the history holds only the one chosen."""
        offers = [legal.split(" ", 2) for legal in self.game.legal_moves(seat) if not legal.startswith("place")]
        verb, *words = self.game.play(seat, move).split()
        self._offered[seat].update({offer[0] for offer in offers})
        lists = self._lists[seat]
        for kind in ("build", "demand"):
            lists[kind] += {int(offer[1]) for offer in offers if offer[0] == kind}
        if verb == "gift":
            gifts = [int(offer[1]) for offer in offers if offer[0] == "gift"]
            lists["gifts_offered"] += gifts
            lists["gifts_offered_first"] += gifts * self._first_pick
            lists["gifts_first"] += [int(words[0])] * self._first_pick
        if verb in ("gift", "diplomat"):
            self._first_pick = verb == "diplomat"

    def facts(self) -> tuple[dict[str, Any], list[dict[str, Any]]]:
        view = cast(RingyoView, self.game.view(0))
        state = cast(RingyoState, sample_state(view, Rng(0)))  # Every hand is open at the end.
        events = [event for step in view.history for event in step.events]
        assert view.result is not None
        passed = tuple(event.data["goal"] for event in events if event.kind in ("goal", "favor"))
        facts = {
            "hard": view.options.hard,
            "target": view.result.target or 0,
            "demands": tuple(tile.demand for tile in view.demands if tile.demand),
            "goals_reached": (*passed, view.solo.goal) if view.solo and view.solo.goal else passed,
            "goals_scored": _event_values(events, "goal", "goal"),
            **{kind: dealt.number for kind in KINDS if (dealt := getattr(view.setup, kind, None))},
        }
        return facts, [self._seat(view, state, seat, events) for seat in range(view.players)]

    def _seat(self, view: RingyoView, state: RingyoState, seat: int, all_events: list[Event]) -> dict[str, Any]:
        own, daimyo, lists = view.seats[seat], state.seats[seat], self._lists[seat]
        events = [event for event in all_events if event.seat == seat]
        held, spent = own.favors or (), _event_values(events, "favor", "favor")
        met = [favor for favor in held if all_met(state.parts.favors[favor - 1], daimyo, daimyo.province)]
        best = sorted(met, key=lambda favor: -view.pack.favors[favor - 1].hp)[:_FAVORS_SCORED]
        first_round = takewhile(lambda event: event.kind != "round" or event.data["round"] == 1, all_events)
        opening = (event for event in first_round if event.seat == seat and event.kind in ACTIONS)
        return {
            "opening": " ".join(f"{event.kind}-{event.data['area']}" for event in opening),
            "start": all_events[0].data["order"].index(seat) + 1,
            "hp": {source: getattr(own.score, source) for source in SOURCES},
            "spare": {"rice": own.rice, "logs": len(own.logs), "military": own.military, "research": own.research},
            "lost": Counter(
                slide["destroyed"] for slides in _event_values(events, "flood", "slides") for slide in slides
            ),
            "floods": sum(area.holds == "flood" for area in own.areas),
            "used": Counter(event.kind for event in events),
            "offered": self._offered[seat],
            "diplomats": _event_values(events, "reveal", "value"),
            "gifts": _event_values(events, "gift", "gift"),
            **{name: lists[name] for name in ("gifts_offered", "gifts_first", "gifts_offered_first")},
            "built": _event_values(events, "build", "structure"),
            "buildable": sorted(set(lists["build"])),
            "claimed": _event_values(events, "demand", "demand"),
            "claimed_hp": _event_values(events, "demand", "hp"),
            "claimable": sorted(set(lists["demand"])),
            "favors_drawn": sorted((*held, *spent)),
            "favors_met": met,
            "favors_scored": sorted(best) if scoring.favors_score(state) else (),
            "favors_spent": spent,
        }


def _event_values(events: list[Event], kind: str, key: str) -> tuple[Any, ...]:
    return tuple(event.data[key] for event in events if event.kind == kind)
