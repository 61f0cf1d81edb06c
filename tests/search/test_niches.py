from zashiki.search.niches import Niches
from zashiki.search.shortlist import Ranked


def chosen(width, crowding, candidates):
    niches, names = Niches(width, crowding), {}
    for name, key, value in candidates:
        if value > niches.niche(key).bar():
            names[item := Ranked(value)] = name
            niches.niche(key).add(item)
    return "".join(names[item] for item in niches.best_first())


def test_a_different_candidate_goes_ahead_of_a_near_copy_of_the_leader():
    candidates = [("a", 1, 100), ("b", 1, 99), ("c", 2, 95), ("d", 3, 50)]
    assert chosen(4, 0, candidates) == "abcd"
    assert chosen(4, 10, candidates) == "acbd"


def test_one_niche_cannot_fill_the_beam():
    copies = [(name, 1, 100 - rank) for rank, name in enumerate("abcd")]
    assert chosen(4, 0, [*copies, ("x", 2, 1), ("y", 3, 0), ("z", 4, -1)]) == "abxy"
