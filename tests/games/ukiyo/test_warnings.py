"""Tasks that can never hold, or always do."""

import random

import pytest

import zashiki
from tests.games.ukiyo.strategy.odd_packs import KINDS, odd_task
from tests.support.ukiyo import tableau
from zashiki.games.ukiyo.pack.model import Card
from zashiki.games.ukiyo.pack.requirements import obstacle
from zashiki.games.ukiyo.ruleset import Ukiyo
from zashiki.games.ukiyo.text.tasks import SAMPLES


def task(kind, symbol="crane", **fields):
    return {"kind": kind, "symbol": symbol, **fields}


def more(symbol, than):
    return task("more", symbol, than=than)


def no(part):
    return {"kind": "not", "task": part}


def both(*parts):
    return {"kind": "all_of", "tasks": list(parts)}


def either(*parts):
    return {"kind": "any_of", "tasks": list(parts)}


def warnings(*tasks):
    """For the standard pack with these as its first tasks, and one challenge that has them all."""
    data = Ukiyo.standard_pack().to_data()
    for card, given in zip(data["cards"], tasks, strict=False):
        card["task"] = given
    data["challenges"] = [{"tier": "Easy", "tasks": list(range(1, len(tasks) + 1))}]
    return zashiki.load_pack(data).warnings()


@pytest.mark.parametrize("kind", SAMPLES)
def test_a_task_with_its_negation(kind):
    one = {"kind": kind, **SAMPLES[kind]}
    assert warnings(both(one, no(one)))[0].startswith("card 1, task: can never hold")
    assert warnings(either(one, no(one))) == ["card 1, task: always holds"]


@pytest.mark.parametrize(
    "parts",
    [
        (more("crane", "acorn"), more("acorn", "crane")),
        (more("crane", "acorn"), more("acorn", "sakura"), more("sakura", "crane")),
        (more("crane", "acorn"), task("count", at_most=5), task("count", "acorn", at_least=5)),
        (task("line", length=5, direction="diagonal"), no(task("line", length=3))),
        (task("line", length=4, direction="straight"), no(task("group", size=3))),
        (task("group", size=3, times=2), no(task("group", size=2))),
        (task("every_line"), no(task("count", at_least=6))),
        (no(task("apart")), no(task("line", length=2))),
    ],
)
def test_tasks_that_exclude_each_other_on_one_card_or_in_a_challenge(parts):
    assert warnings(both(*parts))[0].startswith("card 1, task: can never hold")
    assert [warning.split(": ")[1] for warning in warnings(*parts)] == ["cannot be won"]
    assert warnings(both(*parts[1:])) == []


def test_no_tableau_disproves_an_obstacle():
    rng, proofs = random.Random(0), 0
    letters = [rng.choices("CSAB.", [rng.random() ** 2 for _ in range(5)], k=36) for _ in range(150)]
    tableaux = [tableau(" ".join("".join(cells[at : at + 6]) for at in range(0, 36, 6))) for cells in letters]
    for _ in range(600):
        given = rng.choice([both, either])(*(odd_task(rng, rng.choice(KINDS)) for _ in range(4)))
        spec = Card(number=1, face=("CCC", "CCC"), task=given).task
        rule = spec.compile()
        for holds in (True, False):
            if obstacle(spec.requirements(holds)):
                proofs += 1
                assert all(rule.holds(each) != holds for each in tableaux), given
    assert proofs > 50
