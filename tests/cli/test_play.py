"""`zashiki play`, through its standard input."""

from pathlib import Path

import pytest

import zashiki
from tests.support.playing import play_out
from zashiki.bots.entrants import Entrant
from zashiki.bots.player import seed_from_view


@pytest.mark.parametrize(("name", "sheet"), [("ukiyo", "Tasks complete"), ("ringyo", "Target to beat")])
def test_a_solo_game_is_played_to_its_end(run, name, sheet):
    game = play_out(zashiki.new_game(name, seed=3), 1)
    output = run(f"play {name} --seed 3 --save game.json", *(move for _, move in game.moves))
    assert zashiki.load_game("game.json").record() == game.record()
    assert sheet in output
    assert output.endswith("Player 1 lost.\n")


def test_a_person_plays_a_bot_to_the_end(run):
    output = run("play ringyo --seats human,random --seed 1", *idle_lines())
    assert output.endswith(" won.\n")
    assert "Random bot 2 chose a diplomat." in output


def idle_lines():
    """Each round tries every gift, and all but one are refused."""
    for value in range(1, 6):
        yield from (f"diplomat {value}", *(f"gift {number}" for number in range(1, 26)), "done", "done")


def test_people_pass_the_keyboard_and_see_only_their_own_hands(run):
    game = play_out(zashiki.new_game("ukiyo", 2, seed=2), 2)
    lines, holder = [], None
    for seat, move in game.moves:
        lines += [""] * (seat != holder) + [move]
        holder = seat
    output = run("play ukiyo --seats human,human --seed 2", *lines)
    for turn in output.split("Pass the keyboard to Player ")[1:]:
        assert f"Player {3 - int(turn[0])} received cards" not in turn
    assert output.endswith(f"Player {game.result.winners[0] + 1} won.\n")


def test_a_match_goes_on_to_its_last_game(run):
    output = run("play ukiyo --seats random,random --match --seed 1", "")
    assert output.count("Games won") == 2
    assert output.endswith("won the match.\n")


def test_the_house_rule_is_announced_in_each_game_of_a_match(run):
    output = run("play ukiyo --seats random,random --match --lock-in --seed 1", "")
    assert output.count("Our house rule applies") == 2


def test_a_saved_game_resumes_with_the_same_seats(run):
    assert "saved in game.json" in run("play ringyo --seats random,human --seed 1 --save game.json", "hire", "quit")
    assert "Player 2> " in run("play ringyo --save game.json", "diplomat 1")
    assert [move for seat, move in zashiki.load_game("game.json").moves if seat] == ["hire", "diplomat 1"]
    assert run("play ukiyo --save game.json", status=1) == "game.json holds a game of Ringyō\n"


def test_the_commands_at_the_prompt(run):
    hiring = ["try hire", "hire; hire; hire", "undo", "undo", "undo"]
    lines = ["help", "moves diplomat", "moves zzz", *hiring, "dance", "diplomat 1"]
    output = run("play ringyo --seed 1 --save game.json", *lines)
    for answer in [
        "place yellow B1-C1-C2",
        "diplomat 1 | diplomat 2",
        "No legal move holds that text.",
        "not played yet",
        "Hiring costs 2 rice",
        "Taken back.",
        "You have no move to take back.",
        "'dance' is not a Ringyō move",
    ]:
        assert answer in output
    assert zashiki.load_game("game.json").moves == ((0, "diplomat 1"),)


def test_the_short_list_of_moves_says_shared_words_once(run):
    zashiki.new_game("ukiyo", tasks=list(range(2, 17))).save("game.json")
    assert "Moves: place 1 0,0 0/90/180/270\n" in run("play ukiyo --save game.json")


def test_a_hint_is_legal_and_marks_the_record(run):
    zashiki.new_game("ukiyo", tasks=list(range(2, 17))).save("game.json")
    assert "Try: place 1 0,0" in run("play ukiyo --save game.json", "hint")
    assert zashiki.load_game("game.json").hints == (1,)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("chess", "'chess' is not one of the games"),
        ("ukiyo --seats human,wizard", "--seats: 'wizard' is not one of human, random"),
        ("ukiyo --seats human --players 2", "--seats: names 1, but the game is for 2"),
        ("ukiyo --challenge 99", "options: there is no challenge 99"),
        ("ukiyo --pack none.toml", "cannot read none.toml"),
        ("ukiyo --save none/game.json", "game.json: No such file or directory"),
    ],
)
def test_a_bad_command_line(run, arguments, message):
    assert message in run(f"play {arguments}", status=1)


def test_a_file_that_is_no_record_is_not_overwritten(run):
    Path("notes.txt").write_text("Buy rice")
    assert run("play ukiyo --save notes.txt", status=1).startswith("notes.txt: not valid")
    assert Path("notes.txt").read_text() == "Buy rice"


def test_a_seed_repeats_the_bots_luck_but_is_not_given_to_them(run, monkeypatch):
    seeds, make = [], Entrant.bot
    monkeypatch.setattr(Entrant, "_check", lambda _: None)
    monkeypatch.setattr(Entrant, "bot", lambda self, seed: seeds.append(seed) or make(self, seed))
    command = "play ukiyo --seats random,random --seed 5"
    assert run(command) == run(command)
    assert seeds[:2] == [seed_from_view(zashiki.new_game("ukiyo", 2, seed=5).view(seat)) for seat in (0, 1)]


@pytest.mark.parametrize("game", ["ukiyo", "ringyo"])
def test_a_records_names_load_unchanged_and_are_shown_safely(run, game):
    names = ("Ben", "Ben\u202e", "w" * 120)
    zashiki.new_game(game, 3, names=names, seed=1).save("game.json")
    loaded = zashiki.load_game("game.json")
    for output in (run("replay game.json"), run(f"play {game} --save game.json", ""), loaded.view(0).to_svg(names)):
        assert "Ben (1)" in output
        assert "Ben (2)" in output
        assert "\u202e" not in output
        assert "w" * 24 not in output
    assert zashiki.load_game("game.json").names == names


OWN = "tests.support.own_bots"


def test_a_bot_of_ones_own_plays_with_its_settings(run):
    run(f"play ukiyo --seats \"{OWN}:Flat(width=1, style=(',(', 2)), casual:0.001,Random\" --seed 1 --save game.json")
    game = zashiki.load_game("game.json")
    assert game.names == ("Flat (bot 1)", "Casual (bot 2)", "Random bot 3")
    ply = [seat for seat, _ in game.moves].index(0)
    assert game.moves[ply][1] == game.after(ply).legal_moves(0)[1]


@pytest.mark.parametrize(
    ("bot", "complaint"),
    [
        ("Faulty", "raised SystemExit: no idea"),
        ("Faulty(move='x')", "played an illegal move, 'x'"),
    ],
)
def test_a_faulty_bot_is_named_and_the_game_resumes_only_with_seats(run, bot, complaint):
    said = run(f'play ukiyo --seats "random,{OWN}:{bot}" --save game.json', status=1)
    assert said.startswith(f"{OWN}:{bot} {complaint}")
    assert said.endswith("The game is saved in game.json.\n")
    assert "Give --seats again" in run("play ukiyo --save game.json", status=1)
    assert run(f"play ukiyo --seats random,{OWN}:Flat --save game.json").endswith(" won.\n")
