"""How species and goods look, on the page, in the picture and in print."""

from importlib.resources import files
from string import ascii_uppercase

from zashiki.games.ringyo.pack.model import MAX_SPECIES
from zashiki.games.ringyo.picture.legend import GOODS, species_look


def test_every_kind_of_goods_has_a_symbol():
    art = (files("zashiki") / "art" / "ringyo.svg").read_text(encoding="utf-8")
    assert [look.kind for look in GOODS.values() if f'<symbol id="ringyo-{look.art}"' not in art] == []


def test_no_two_species_share_a_colour_even_with_one_name():
    names = dict(zip(ascii_uppercase, ["sugi", "Sugi", "matsu", *["elm"] * (MAX_SPECIES - 3)], strict=False))
    looks = [species_look(names, letter) for letter in names]
    assert len({look.colour for look in looks}) == MAX_SPECIES
    assert [look.art for look in looks[:3]] == ["tree", "tree", "matsu"]
