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


def test_an_effort_and_its_shares_end_early_once_their_most_seconds_are_gone():
    assert Budget(effort=1000, most_seconds=3600.0).share(500).spend(499)
    late = Budget(effort=1000, most_seconds=1e-9)
    assert not late.share(500).spend()
    assert not late.spend()
    assert late.used() >= 1000
