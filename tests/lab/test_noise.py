"""Made-up games, fair or rigged, through the real tallies and claims."""

import random

import pytest

import zashiki
from zashiki.lab.commands.compare import change_claims
from zashiki.lab.commands.request import Request
from zashiki.lab.recorders.rows import GameRow, SeatRow
from zashiki.lab.stats.estimates import Mean, Rate
from zashiki.lab.stats.findings import Tone, established
from zashiki.lab.stats.sample import DealSample
from zashiki.lab.stats.tables import Column, Item, MeasureTable
from zashiki.lab.stats.tally import Tally
from zashiki.lab.studies.common import common_claims, observe_table
from zashiki.lab.studies.study import Scope


def seat_findings(seed, edge, counts=(2, 3, 4) * 100):
    rng, tally = random.Random(seed), Tally()
    for players in counts:
        winner = 0 if players == 3 and rng.random() < edge else rng.randrange(players)
        seats = tuple(SeatRow(bot="", start=seat + 1, score=0, won=seat == winner) for seat in range(players))
        sample = DealSample()
        observe_table(
            sample, GameRow(batch="", deal=0, seating=0, seed=0, pack="", players=players, moves=0, seats=seats)
        )
        tally.add(sample)
    return established(common_claims(Scope(("table",), (2, 3, 4), "club"), tally.estimates()))


def change_findings(seed, deals, shift):
    """Forty rates from rare to even, under two packs whose games share no luck."""
    rng, tally = random.Random(seed), Tally(2)
    for _ in range(deals):
        by_pack = DealSample(), DealSample()
        for pack, sample in enumerate(by_pack):
            for item in range(1, 41):
                sample.rate(f"t.{item}.c", rng.random() < item / 80 + shift * (pack and item == 7))
        tally.add(*by_pack)
    table = MeasureTable("t", "", "", "", tuple(Item(str(item), "") for item in range(1, 41)), (Column("c", ""),))
    return established(change_claims([table], tally.estimates(0), tally.estimates(1), tally.changes()))


def test_fair_seats_give_no_finding():
    assert not any(seat_findings(seed, edge=0) for seed in range(20))


def test_a_favoured_seat_is_found():
    first = seat_findings(0, edge=0.4)[0]
    assert first.measure == "seats-3.1.wins"
    assert first.text.startswith("With 3 players, whoever starts first wins ")
    assert first.tone is Tone.PROBLEM


def test_a_small_edge_is_only_a_note_however_sure():
    first = seat_findings(0, edge=0.055, counts=(3,) * 6000)[0]
    assert (first.measure, first.tone) == ("seats-3.1.wins", Tone.NOTE)


@pytest.mark.parametrize(
    ("game", "measure", "share", "deals", "found"),
    [
        ("ukiyo", "seats-2.2.wins", 0.84, 100, True),
        ("ukiyo", "seats-2.2.wins", 1, 5, False),
        ("ukiyo", "cards.9.done", 0, 200, True),
        ("ukiyo", "cards.9.done", 0, 20, False),
        ("ukiyo", "cards.9.done", 0.02, 2000, False),
        ("ukiyo", "tasks.9.all", 0, 200, True),
        ("ukiyo", "cards-2.9.holder", 0.9, 100, True),
        ("ukiyo", "cards-2.9.holder", 1, 6, False),
        ("ukiyo", "cards-2.9.holder", 0.7, 2000, False),
        ("ringyo", "favors.3.holder", 0.95, 100, True),
        ("ringyo", "openings.paddy-C1.players", 1, 24, True),
        ("ringyo", "openings.paddy-C1.players", 1, 4, False),
        ("ringyo", "actions.foresee.used", 1, 100, True),
        ("ringyo", "actions.plant.used", 1, 100, False),
        ("ringyo", "actions.study.taken", 0.8, 1000, True),
        ("ringyo", "ways.demands.edge", 0.95, 100, True),
    ],
)
def test_a_problem_needs_both_a_bad_figure_and_enough_games(game, measure, share, deals, found):
    study = Request().study(zashiki.load_pack(game))
    findings = established(study.claims({measure: Rate(share, deals, deals)}))
    assert [(claim.measure, claim.tone) for claim in findings] == [(measure, Tone.PROBLEM)] * found


@pytest.mark.parametrize(("lead", "tone"), [(-2.2, Tone.PROBLEM), (-7, Tone.GOOD)])
def test_floods_should_cost_five_hp(lead, tone):
    study = Request().study(zashiki.load_pack("ringyo"))
    assert [claim.tone for claim in established(study.claims({"floods.2.lead": Mean(lead, 200, 0.4)}))] == [tone]


@pytest.mark.parametrize("deals", [3, 12, 60])
def test_equal_packs_give_no_finding_however_few_the_deals(deals):
    assert not any(change_findings(seed, deals, shift=0) for seed in range(12))


def test_one_real_change_among_forty_is_found_alone():
    assert [claim.measure for claim in change_findings(0, 200, shift=0.3)] == ["t.7.c"]


@pytest.mark.parametrize(("full_strength", "blamed"), [(False, {"club"}), (True, {"club", "expert"})])
def test_a_quick_expert_that_loses_solo_is_not_blamed_on_the_pack(full_strength, blamed):
    tally = Tally()
    for deal in range(300):
        sample = DealSample()
        for level in ("club", "expert"):
            sample.rate(f"solo.{level}-normal.wins", deal % 10 == 0)
        tally.add(sample)
    study = Request(full_strength=full_strength).study(zashiki.new_game("ringyo").view(0).pack)
    found = established(study.claims(tally.estimates()))
    assert {claim.measure for claim in found} == {f"solo.{level}-normal.wins" for level in blamed}
    assert all(claim.text.startswith("Solo is too hard") for claim in found)
