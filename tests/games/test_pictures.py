"""A view draws itself as SVG."""

import random
from xml.etree import ElementTree

import numpy as np
import pytest

import zashiki
from tests.support.playing import positions
from tests.support.secrets import twin

SVG = "{http://www.w3.org/2000/svg}"


def read(picture):
    """Its root, the art that it shows, and its words."""
    root = ElementTree.fromstring(picture)
    defined = {element.get("id") for element in root.iter()}
    assert {use.get("href")[1:] for use in root.iter(f"{SVG}use")} <= defined
    root.remove(root.find(f"{SVG}defs"))
    art = [use.get("href").partition("-")[2] for use in root.iter(f"{SVG}use")]
    return root, art, [text.text for text in root.iter(f"{SVG}text")]


@pytest.mark.parametrize(("players", "size"), [(1, "varied"), (3, "varied"), (2, "smallest")])
@pytest.mark.parametrize("name", ["ukiyo", "ringyo"])
def test_any_position_of_any_pack_is_drawn_at_one_size(name, players, size):
    games = positions(name, players, size, 1, True)
    sizes = set()
    for game in (*games[:: len(games) // 5], games[-1]):
        for seat in (0, None):
            sizes.add(read(game.view(seat)._repr_svg_())[0].get("viewBox"))
    assert len(sizes) == 1
    assert any(words.startswith(("Won", "Lost")) for words in read(games[-1].view(0).to_svg())[2] if words)


def test_a_province_shows_what_stands_on_it():
    view = zashiki.new_game("ringyo", seed=1).view(0)
    _, art, words = read(view.to_svg())
    areas = view.seats[0].areas
    trees = [f"{view.pack.species[area.species]}-{area.height}" for area in areas if area.height]
    assert trees
    assert [piece for piece in art if piece[-1].isdigit() and not piece.startswith("log")] == trees
    assert art.count("card-back") == len(view.weather)
    assert {area.name for area in areas} <= set(words)


@pytest.mark.parametrize("name", ["ukiyo", "ringyo"])
def test_a_picture_shows_its_seats_secrets_and_no_others(name):
    game = zashiki.new_game(name, 2, seed=1)
    if name == "ringyo":
        game.play(1, "diplomat 6" if "diplomat 6" in game.legal_moves(1) else "foresee 1")
    other = twin(game, 0, random.Random(1))
    assert other.view(0).to_svg() == game.view(0).to_svg()
    assert other.view(1).to_svg() != game.view(1).to_svg()


@pytest.mark.parametrize("name", ["ukiyo", "ringyo"])
def test_names_stay_text(name):
    names = ("<script>&\"'\0", 'url(#x) href="#y"')
    root, _, words = read(zashiki.new_game(name, 2, seed=1).view(0).to_svg(names))
    assert not list(root.iter(f"{SVG}script"))
    assert any("<script>&\"'" in text for text in words if text)


def test_names_may_come_as_an_array():
    view = zashiki.new_game("ukiyo", 2, seed=1).view(0)
    assert view.to_svg(np.array(["Ann", "Bo"])) == view.to_svg(("Ann", "Bo"))


def test_long_names_leave_the_title_in_sight():
    names = [letter * 24 for letter in "山川田森"]
    root, _, _ = read(zashiki.new_game("ringyo", 4, seed=1).view(0).to_svg(names))
    status = root.findall(f"{SVG}text")[-1]
    assert all(name in status.text for name in names)
    assert 4 * 24 * float(status.get("font-size")) < float(root.get("width")) - 500
