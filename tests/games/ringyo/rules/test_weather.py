"""Rain, floods and cascades."""

import pytest

from tests.support.ringyo import Scene, structure


def after(picture, *cards, **changes):
    return Scene(picture, weather=cards, **changes).play("done")


def test_rain_grows_its_species_up_to_five():
    after("S1  S4  S5  H2  S.  S~", "rain S").shows("S2  S5  S5  H2  S.  S~")


def test_a_card_with_no_species_takes_the_forecasts():
    after("S1  H1  S.  H.", "rain", "flood").shows("S2  H1  S~  H.")


@pytest.mark.parametrize(("feeds", "rice"), [("all", 4), ("matching", 3)])
def test_rain_feeds_paddies_one_and_farms_two(feeds, rice):
    picture = """
          S=
        S=  H=
    """
    rules = {"rain_feeds": feeds}
    scene = Scene(picture, weather=["rain S"], start={"artisan": 1}, structures=[structure("farm")], rules=rules)
    assert scene.play("place artisan A1-B1-B2, build 1 A1, done").me.rice == rice


def test_a_flood_fills_only_empty_areas_of_its_species():
    after("S.  S1  S=  H.  ++", "flood S").shows("S~  S1  S=  H.  ++")


@pytest.mark.parametrize(("slide", "below"), [("left", "H~  H="), ("right", "H3  H~")])
def test_a_cascade_destroys_what_is_below_on_the_forecasts_side(slide, below):
    scene = after("  S~\nH3  H=", "flood S", slide=slide).shows(f"  S~\n{below}")
    assert scene.me.logs == ()


def test_an_area_flooded_by_this_card_does_not_cascade():
    picture = """
            S.      S~
          H1      S1
        H1      H1
    """
    after(picture, "flood S").shows("""
            S~      S~
          H1      S~
        H1      H1
    """)
    after(picture, "flood S", "flood S").shows("""
            S~      S~
          H~      S~
        H1      H~
    """)


def test_water_is_lost_on_a_flood_a_site_or_the_edge():
    picture = """
        S~  S~  S~
          H~  ++
        H1  H1
    """
    after(picture, "flood S").shows(picture)


def test_cards_act_in_order():
    picture = """
          S~
        H=  H.
    """
    assert after(picture, "rain S", "flood S").me.rice == 1
    assert after(picture, "flood S", "rain S").me.rice == 0


def test_every_card_acts_on_every_province():
    scene = Scene("S1  H.", players=3, phase="demands", weather=["rain S", "flood H"])
    for seat in range(3):
        scene.shows("S2  H~", seat)


def test_the_log_tells_each_card_and_what_was_lost():
    picture = """
          S~  S.
        H3  H=
    """
    scene = after(picture, "rain H", "flood S")
    assert scene.news()[1:5] == [
        "Rain fell on hinoki.",
        "saw B1 grow, and gathered 1 rice",
        "A flood struck sugi land, sliding left.",
        "saw A2 and B1 flood, and lost the tree on B1",
    ]
    assert scene.view.history[-1].events[4].data == {
        "flooded": ("A2",),
        "slides": ({"from": "A1", "to": "B1", "destroyed": "tree", "height": 4},),
        "slot": 2,
        "areas": {"A2": {"holds": "flood", "height": 0}, "B1": {"holds": "flood", "height": 0}},
    }
