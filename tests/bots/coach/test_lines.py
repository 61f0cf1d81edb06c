"""A moment's lines are legal, and are played in a redeal."""

import zashiki
from tests.support.playing import positions
from zashiki.bots.lines import played_out
from zashiki.search.coaching import Line, Moment


def moment_in(game, **lines):
    played, better = game.legal_moves(0)[:2]
    return Moment(len(game.moves), "mistake", -1, (played,), (better,), "", **lines)


def table():
    game = zashiki.new_game("ukiyo", 2, seed=1)
    while len(game.moves) < 2 or game.to_move != [0]:
        game.play(game.to_move[0], game.legal_moves(game.to_move[0])[0])
    return game


def line_in(redeal):
    end = redeal.copy()
    for seat in (0, 1):
        end.play(seat, end.legal_moves(seat)[0])
    return Line(end.moves[-2:], redeal)


def test_without_lines_the_two_moves_are_shown():
    game = table()
    moment = moment_in(game)
    ends = played_out(moment, game.view(0))
    assert [end.moves for end in ends] == [(*game.moves, (0, moves[0])) for moves in (moment.played, moment.better)]


def test_a_line_is_played_in_its_own_redeal_which_is_left_as_it_was():
    game = table()
    line = line_in(game.view(0).redeal(99))
    end, _ = played_out(moment_in(game, played_line=line), game.view(0))
    assert (end.moves, end.record()["deal"]) == (game.moves + line.moves, line.redeal.record()["deal"])
    assert line.redeal.moves == game.moves


def test_a_reply_without_a_redeal_is_shown_in_one_that_allows_it():
    game = table()
    moves = line_in(game.view(0).redeal(3)).moves
    end, _ = played_out(moment_in(game, played_line=Line(moves)), game.view(0))
    assert end.moves == game.moves + moves


def test_a_line_ends_before_an_illegal_move_and_ignores_a_redeal_of_another_position():
    game = table()
    own = (0, game.legal_moves(0)[0])
    line = Line((own, (1, own[1]), own), positions("ukiyo", 2, 0, 2)[0])
    end, _ = played_out(moment_in(game, played_line=line), game.view(0))
    assert end.moves == (*game.moves, own)
