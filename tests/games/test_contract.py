"""What every game must do, checked on random games over generated packs."""

import copy
import dataclasses
import itertools
import json
import pickle
import random
from collections import Counter
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

import hypothesis
import pydantic
import pytest
from hypothesis import strategies as st

import zashiki
from tests.support import secrets
from tests.support.packs import generate
from tests.support.playing import assert_even, positions
from zashiki.base.frozen import FrozenDict
from zashiki.base.rng import Rng
from zashiki.core.view import View, rules_of, sample_state
from zashiki.games import registry

TABLES = [
    *((players, "varied", seed) for seed, players in enumerate([1, 1, 2, 3, 4])),
    *((players, size, 0) for size, players in [("smallest", 1), ("smallest", 3), ("largest", 1)]),
    *((players, "varied", seed, True) for seed, players in enumerate([1, 2, 4])),
    (2, "smallest", 0, True),
]


SLOW = ("ringyo", 1, "largest", 0)
CASES = [(name, *table) for name in registry.NAMES for table in TABLES] + [("ringyo", 2, "dealt", 1, True)]


@pytest.fixture(
    params=[pytest.param(case, marks=[pytest.mark.slow] * (case == SLOW)) for case in CASES], ids=str, scope="module"
)
def games(request):
    """One game, as it stood at the start and after each move."""
    return positions(*request.param)


def examples(count):
    """Hypothesis settings that try the same examples on every run."""
    return hypothesis.settings(
        max_examples=count,
        derandomize=True,
        database=None,
        deadline=None,
        suppress_health_check=list(hypothesis.HealthCheck),
    )


def at_positions(count):
    """Runs `test(games, game, seat)` at positions and viewers that Hypothesis draws, the last position first."""

    def decorate(test):
        def run(games):
            @hypothesis.seed(f"{test.__name__}/{games[-1].moves}")
            @examples(count)
            @hypothesis.given(st.sampled_from(games[::-1]), st.sampled_from([*range(games[0].players), None]))
            def check(game, seat):
                test(games, game, seat)

            check()

        return run

    return decorate


def phase(game):
    view = game.view(None)
    return getattr(view, "round", 0), view.phase


def answer(game, seat, move):
    try:
        return game.copy().play(seat, move)
    except zashiki.IllegalMove as refusal:
        return f"Refused: {refusal}"


@cache
def plausible_moves(games, size):
    """Moves of every verb that were legal for someone at some time, and others with a different number."""
    rng, by_verb = random.Random(0), {}
    for game in games[:: 1 + len(games) // 40]:
        for move in game.legal_moves(game.to_move[0]) if game.to_move else ():
            by_verb.setdefault(move.split()[0], set()).add(move)
    if games[0].name == "ringyo":
        by_verb |= {verb: {f"{verb} {number}" for number in range(30)} for verb in ("gift", "demand", "favor")}
    size //= len(by_verb)
    return [move for moves in by_verb.values() for move in rng.sample(sorted(moves), min(size, len(moves)))]


def test_a_game_ends_with_a_result_and_a_score_sheet(games):
    end = games[-1].view(None)
    assert all(game.result is None and game.to_move == sorted(game.to_move) for game in games[:-1])
    assert end.result.scores in [row.values for row in end.score_sheet]
    assert end.result.winners or end.players == 1
    assert answer(games[-1], 0, games[-1].moves[-1][1]) == "Refused: The game is over."


@at_positions(2)
def test_a_record_replays_to_the_same_game(games, game, seat):
    with TemporaryDirectory() as folder:
        game.save(Path(folder, "game.json"))
        loaded = zashiki.load_game(Path(folder, "game.json"))
    assert (loaded.record(), loaded.view(seat)) == (game.record(), game.view(seat))
    assert games[-1].after(len(game.moves)).view(seat) == game.view(seat)


def test_copies_of_a_game_play_on_without_it(games):
    game, following = games[len(games) // 2 - 1], games[len(games) // 2]
    before = game.view(0)
    for other in (game.copy(), copy.deepcopy(game), pickle.loads(pickle.dumps(game))):
        other.play(*following.moves[-1])
        assert (game.view(0), other.view(0)) == (before, following.view(0))


@at_positions(5)
def test_a_copy_of_a_state_has_all_of_it_and_shares_no_change(games, game, seat):
    view = game.view(0)
    state = sample_state(view, Rng(0))
    other = state.copy()
    assert view_of(other, view) == view
    other.play_out(Rng(0))
    assert view_of(state, view) == view


def view_of(state, like):
    return rules_of(like).view(state, {field.name: getattr(like, field.name) for field in dataclasses.fields(View)})


@at_positions(3)
def test_views_are_immutable_and_travel_as_pickles_json_and_text(games, game, seat):
    view = game.view(seat)
    assert_frozen([value for name, value in vars(view).items() if not name.startswith("_")])
    assert pickle.loads(pickle.dumps(view)) == view
    assert json.loads(view.to_json())["legal_moves"] == list(view.legal_moves)
    assert view.to_text(brief=True)
    assert "None" not in view.to_text() + " ".join(event.text for step in view.history for event in step.events)
    with pytest.raises(dataclasses.FrozenInstanceError):
        view.seat = 1


def assert_frozen(values):
    for value in values:
        if isinstance(value, pydantic.BaseModel):
            assert value.model_config["frozen"]
            assert_frozen(vars(value).values())
        elif dataclasses.is_dataclass(value):
            assert value.__dataclass_params__.frozen
            assert_frozen(getattr(value, field.name) for field in dataclasses.fields(value))
        elif isinstance(value, FrozenDict | tuple):
            assert_frozen(value.values() if isinstance(value, Mapping) else value)
        else:
            assert isinstance(value, int | str | None)


@at_positions(9)
def test_a_move_is_legal_or_is_refused_with_a_reason_and_changes_nothing(games, game, seat):
    moves = plausible_moves(games, 150)
    position, game, seat = game, game.copy(), seat or 0
    legal = game.legal_moves(seat)
    assert len(set(legal)) == len(legal)
    assert bool(legal) == (seat in game.to_move)
    for move in moves:
        if move in legal:
            assert answer(game, seat, f" {move.swapcase()} ") == move
        else:
            with pytest.raises(zashiki.IllegalMove, match=r"^[A-Z].+\.$"):
                game.play(seat, move)
    assert game.view(seat) == position.view(seat)


@at_positions(6)
def test_what_a_seat_cannot_see_changes_neither_its_view_nor_any_refusal(games, game, seat):
    rng, moves = random.Random(0), plausible_moves(games, 200)
    other = secrets.twin(game, seat, rng)
    assert other.view(seat).to_json() == game.view(seat).to_json()
    if seat is not None:
        assert [answer(other, seat, move) for move in moves] == [answer(game, seat, move) for move in moves]


@at_positions(5)
def test_redeals_and_reshuffles_keep_all_that_the_seat_knows(games, game, seat):
    view = game.view(seat)
    assert zashiki.load_game(view.redeal(1).record()).view(seat) == view
    if seat is not None:
        state = sample_state(view, Rng(0))
        state.reshuffle(seat, Rng(1))
        assert view_of(state, view) == view


@pytest.mark.parametrize("way", ["redeal", "reshuffle"])
@pytest.mark.parametrize(
    "table",
    [*((name, *table) for name in registry.NAMES for table in (TABLES[0], TABLES[3])), ("ringyo", *TABLES[-3])],
    ids=str,
)
def test_the_unseen_cards_vary_evenly(table, way):
    games = positions(*table)
    game, rng, picker = games[len(games) // 4], Rng(0), random.Random(0)
    view = game.view(0)
    state, counts = sample_state(view, rng), {}
    for _ in range(300):
        if way == "redeal":
            deal = rules_of(view).redeal(view, rng)[0].model_dump(mode="json", exclude_none=True)
        else:
            other = state.copy()
            other.reshuffle(0, rng)
            deal = secrets.deal_of(other, view)
        for hand in deal.get("hands", ()):
            picker.shuffle(hand)
        for index, pool in enumerate(secrets.pools(game, 0, deal)):
            if pool.places and len(set(pool.cards)) == len(pool.cards):
                pile, at = pool.places[0]
                counts.setdefault((index, tuple(pool.cards)), Counter())[pile[at]] += 1
    assert counts
    for (_, cards), count in counts.items():
        assert_even(count, cards)


def test_a_random_move_is_even(games):
    game = min(games[:-1], key=lambda game: abs(len(game.legal_moves(game.to_move[0])) - 30))
    seat, rng = game.to_move[0], Rng(0)
    state = sample_state(game.view(seat), rng)
    moves = list(state.moves(seat))
    assert_even(Counter(state.random_move(seat, rng) for _ in range(30 * len(moves))), moves)


def is_simultaneous(game):
    return phase(game)[1] in ("diplomat", "province")


def test_simultaneous_moves_commute(games):
    moves = []
    for _, steps in itertools.groupby(itertools.pairwise(games), key=lambda step: phase(step[0])):
        befores, afters = zip(*steps, strict=True)
        played = [after.moves[-1] for after in afters]
        moves += sorted(played, key=lambda move: -move[0]) if is_simultaneous(befores[0]) else played
    other = zashiki.load_game(games[-1].record() | {"moves": moves})
    assert other.view(0).to_data(exclude={"history"}) == games[-1].view(0).to_data(exclude={"history"})


@at_positions(15)
def test_undo_stops_only_at_a_reveal_a_phase_end_or_a_rivals_turn(games, game, seat):
    seat = game.moves[-1][0] if game.moves and len(game.moves) % 3 else seat or 0
    last = max((at for at, (mover, _) in enumerate(game.moves) if mover == seat), default=None)
    allowed = (
        last is not None
        and phase(games[last]) == phase(game)
        and secrets.hidden_count(games[last], seat) == secrets.hidden_count(games[last + 1], seat)
        and (is_simultaneous(game) or last == len(game.moves) - 1)
    )
    undone = game.copy()
    assert bool(game.view(seat).undoable) == allowed
    if allowed:
        undone.undo(seat)
        expected = games[last].copy()
        for move in game.moves[last + 1 :]:
            expected.play(*move)
        assert undone.view(seat) == expected.view(seat)
    else:
        with pytest.raises(zashiki.IllegalMove, match=r"\w"):
            undone.undo(seat)
        assert undone.moves == game.moves


@pytest.mark.parametrize("name", registry.NAMES)
@examples(12)
@hypothesis.given(seed=st.integers(0, 10**6), players=st.integers(1, 4), data=st.data())
def test_any_mix_of_moves_and_undos_on_any_pack_leaves_what_its_record_replays(name, seed, players, data):
    game = zashiki.new_game(name, players, pack=generate(name, seed, additions=True), seed=seed)
    for _ in range(25):
        seat = data.draw(st.sampled_from(game.to_move), "seat")
        if game.view(seat).undoable and data.draw(st.booleans(), "undo"):
            game.undo(seat)
        else:
            game.play(seat, data.draw(st.sampled_from(game.legal_moves(seat)), "move"))
        if game.result:
            break
    replayed = zashiki.load_game(game.record())
    assert all(replayed.view(seat) == game.view(seat) for seat in (*range(players), None))


def test_nothing_is_lost(games):
    views = [game.view(0) for game in games]
    for before, after, move in zip(views, views[1:], games[-1].moves, strict=False):
        {"ukiyo": cards_are_kept, "ringyo": wood_and_cards_are_kept}[after.game](before, after, *move)


def cards_are_kept(_, view, seat, move):
    shown = {*(placed.card for placed in view.placed), *view.hand, *view.last_cards}
    assert sorted([*shown, *view.tasks, *view.unseen]) == list(range(1, 17))


def wood_and_cards_are_kept(before, after, seat, move):
    pack, was, now = after.pack, before.seats[seat], after.seats[seat]
    verb, *words = move.split()
    number = int(words[0]) - 1 if words and words[0].isdigit() else None
    gained = [log for at in {*now.bonuses} - {*was.bonuses} for log in pack.structure_bonuses[at - 1].reward.logs]
    spent, chosen = (), words[-1].split("+") if "with" in words else []
    match verb:
        case "cut":
            gained += [f"{area.species}{area.height}" for area in was.areas if area.name == words[0]]
        case "gift" | "study":
            gained += (pack.gifts[number] if verb == "gift" else pack.forestry[was.studied]).reward.logs
        case "choose":
            gained += was.choice[number].logs
        case "build" | "demand":
            cost = (pack.structures[number] if verb == "build" else pack.demands[number].cost).logs
            spent = [log for log in cost if log[0] != "*"] + chosen
            assert sorted(log[1] for log in spent) == sorted(log[1] for log in cost)
    assert wood([*was.logs, *gained]) == wood([*now.logs, *spent])
    assert min(now.rice, now.military, now.research, *vars(now.unplaced).values()) >= 0
    assert now.favor_count + now.favors_left == was.favor_count + was.favors_left - (verb == "favor")
    assert lands(now) == lands(was)
    assert len({*after.seen.weather, *after.weather_left} - {None}) == len(pack.weather)


def wood(logs):
    return Counter(log[0] for log in logs for _ in range(int(log[1])))


def lands(seat):
    return sorted(filter(None, [*(area.species for area in seat.areas), *seat.lands_left, seat.tile]))
