import pytest

import zashiki
from zashiki.bots.entrants import entrant

FLAT = "tests.support.own_bots:Flat"


@pytest.mark.parametrize(
    ("name", "kind", "settings"),
    [
        ("club", "club", {}),
        ("expert:0.02", "expert", {"seconds": 0.02}),
        ("ismcts:1e-3", "ismcts", {"seconds": 0.001}),
        ("expert(effort=5_000)", "expert", {"effort": 5000}),
        (f"{FLAT}()", FLAT, {}),
        (f"{FLAT} ( width = -5, style=('a,b)', None), )", FLAT, {"width": -5, "style": ("a,b)", None)}),
    ],
)
def test_a_name_is_read(name, kind, settings):
    assert (entrant(name).kind, entrant(name).settings) == (kind, settings)


@pytest.mark.parametrize(
    ("name", "complaint"),
    [
        ("expert:0", "seconds: should be a number above 0"),
        ("expert:0,5", "should be seconds"),
        ("expert:1e999", "seconds: should be a number"),
        ("expert(effort=1.5)", "effort: should be a whole number"),
        ("expert(seconds='1')", "seconds: should be a number, not '1'"),
        ("expert(seconds=1, effort=1)", "not both"),
        ("expert(width=5)", "expert takes seconds or effort, not width"),
        (f"{FLAT}(depth=5)", "unexpected keyword argument 'depth'"),
        (f"{FLAT}(width=5\n)", "one line"),
        (f"{FLAT}(width={'[' * 5000})", "at most 300 letters"),
        (None, "is not a bot's name"),
    ],
)
def test_a_bad_name_is_refused_with_its_cause(name, complaint):
    with pytest.raises(ValueError, match=complaint):
        entrant(name)


@pytest.mark.parametrize(
    "settings",
    [
        "(width=open('made', 'w'))",
        '(width=f\'{open("made", "w")}\')',
        "(width=1)(width=open('made', 'w'))",
        "(width=1); open('made', 'w')",
        "(**{'width': 1})",
        "(width=9**9**9)",
        "(width={[]: 1})",
        "(width=1, width=2)",
        "(style=bold)",
        "(5)",
        "(width=5",
    ],
)
def test_settings_are_plain_values_and_never_run(settings, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(ValueError, match="a name and a plain value"):
        entrant(FLAT + settings)
    assert not list(tmp_path.iterdir())


def test_settings_reach_the_bot():
    view = zashiki.new_game("ukiyo", seed=1).view(0)
    assert entrant(f"{FLAT}(width=2)").bot(0).plan(view) == [view.legal_moves[2]]
    assert entrant("expert(effort=300)").bot(4).plan(view) == zashiki.bot("expert", 4, effort=300).plan(view)


@pytest.mark.parametrize("name", ["ukiyo", "ringyo"])
def test_ismcts_plays_a_legal_move_that_its_seed_repeats(name):
    game = zashiki.new_game(name, 2, seed=1)
    view = game.view(game.to_move[0])
    moves = [entrant("ismcts(effort=20)").bot(seed).choose(view) for seed in (*range(8), 0)]
    assert moves[0] == moves[-1]
    assert 1 < len(set(moves)) == len(set(moves) & set(view.legal_moves))
