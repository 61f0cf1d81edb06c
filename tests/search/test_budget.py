from zashiki.search.budget import Budget


def test_an_effort_allows_exactly_that_many_steps():
    budget = Budget(effort=10_000)
    steps = 1
    while budget.spend():
        steps += 1
    assert (steps, budget.used()) == (10_000, 1000)


def test_a_share_is_of_what_is_left_and_counts_against_the_whole():
    budget = Budget(effort=1000)
    budget.spend(200)
    part = budget.share(250)
    assert part.spend(199)
    assert not part.spend(1)
    assert budget.absorb(part)
    assert budget.used() == 400


def test_no_time_is_over_at_once():
    assert not Budget(seconds=0.0).spend()
