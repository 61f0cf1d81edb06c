import random

from zashiki.base import bits


def test_sets_agree_with_lists_up_to_the_highest_bit():
    rng = random.Random(0)
    lists = [[position] for position in range(62)] + [sorted(rng.sample(range(62), size)) for size in range(1, 63)]
    for members in lists:
        held = bits.from_members(members)
        assert (bits.members(held), bits.count(held)) == (members, len(members))
        assert (bits.lowest(held), bits.highest(held)) == (members[0], members[-1])
        assert [bits.nth(held, index) for index in range(len(members))] == members
        assert [position for position in range(62) if bits.has(held, position)] == members
