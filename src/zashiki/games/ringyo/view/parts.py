"""The parts of a Ringyō view. Items of the pack are known by their position, from 1."""

from dataclasses import dataclass

from zashiki.games.ringyo.pack.model import Gain


@dataclass(frozen=True)
class DealtBoard:
    number: int
    name: str


@dataclass(frozen=True)
class SetupView:
    """The boards that set-up dealt. One is None if the pack lists none of its kind."""

    province: DealtBoard | None
    structure_board: DealtBoard | None
    forestry_track: DealtBoard | None


@dataclass(frozen=True)
class AreaView:
    name: str
    row: int
    column: int
    """Neighbours are two columns apart in a row, and one in the next."""
    row_cost: int
    species: str | None
    """None for an expansion site with no land."""
    holds: str | None
    """One of "tree", "flood", "paddy", "farm" and "fortress", or None."""
    height: int


@dataclass(frozen=True)
class Placement:
    worker: str
    junction: str


@dataclass(frozen=True)
class Workers:
    villager: int
    artisan: int
    yellow: int
    green: int


@dataclass(frozen=True)
class Score:
    structures: int
    trees: int
    demands: int
    goals: int
    rewards: int
    favors: int | None
    """None for a rival's, until the end; `total` then leaves them out."""
    total: int


@dataclass(frozen=True)
class SeatView:
    areas: tuple[AreaView, ...]
    logs: tuple[str, ...]
    rice: int
    military: int
    research: int
    unplaced: Workers
    samurai: tuple[int, int]
    """How many yellow and green ones are in service, placed or not."""
    placed: tuple[Placement, ...]
    """This round's workers, in order. The last may still have `actions_left`, in the areas of `reach`."""
    actions_left: int
    reach: tuple[str, ...]
    built: tuple[int, ...]
    unlocked: tuple[int, ...]
    """Structures that could be built next."""
    bonuses: tuple[int, ...]
    studied: int
    """The steps reached on the forestry track."""
    diplomats: tuple[int, ...]
    """The diplomats not yet revealed."""
    bid: int | None
    """This round's diplomat, once the viewer may know it."""
    finished: bool
    """Has bid, taken a gift or said `done`, as the phase asks."""
    favor_count: int
    favors: tuple[int, ...] | None
    """None for a rival's, until the end."""
    favors_left: int
    foreseen: tuple[int, ...]
    """Which of the round's weather cards, from 1."""
    lands_left: tuple[str, ...]
    """In alphabetical order."""
    tile: str | None
    """A land that is drawn and must be placed."""
    choice: tuple[Gain, ...]
    """The options of a reward, while one of them must be chosen."""
    score: Score


@dataclass(frozen=True)
class GiftView:
    gift: int
    taken_by: int | None


@dataclass(frozen=True)
class TileView:
    demand: int | None
    """None while face down."""
    spots: tuple[int, ...]
    """The HP of the spots in play."""
    claims: tuple[int, ...]
    """The seats on them, in order."""


@dataclass(frozen=True)
class SoloView:
    """Places run from the centre, 0, through the inner 1–4 to the outer 5–8."""

    samurai: int
    links: tuple[tuple[int, ...], ...]
    closed: tuple[int, ...]
    open: tuple[int, ...]
    """Where the samurai could go next, if the seat could pay."""
    goal: int | None
    next_goal: int | None
    goals_left: int
    goals_scored: int
    target: int
    """If the game ended now, with the lowest diplomat left unused."""
    target_at_most: int
    """The same, with the highest diplomat left unused."""
