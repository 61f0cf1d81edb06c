import pytest

import zashiki
from benchmarks import coach_checks
from zashiki.search.coaching import Moment


def test_calibration_compares_bins_of_equal_count():
    forecasts = [(chance / 10, won < chance) for chance in (1, 3, 5, 7, 9) for won in range(10)]
    assert coach_checks.calibration_error(forecasts) == pytest.approx(0)
    assert coach_checks.calibration_error([(chance + 0.1, won) for chance, won in forecasts]) == pytest.approx(0.1)
    assert coach_checks.calibration_error([(0.5, True), (0.5, False)] * 5) == 0
    assert coach_checks.brier_score([(0.5, True), (1, False)]) == 0.625


def test_a_planted_error_counts_only_at_its_move_and_with_its_cause():
    game = zashiki.new_game("ukiyo", seed=1)
    error = coach_checks.play_with_error(
        game, [zashiki.bot("random", 1)], lambda view: len(view.placed) >= 2 and ("slip", view.legal_moves[:1])
    )
    assert (error.moves, game.moves[2][1], game.to_move) == (range(2, 3), game.after(2).legal_moves(0)[0], [])
    cases = [(2, "slip"), (2, "other"), (3, "slip")]
    reviews = [[Moment(at, "mistake", -1, (), (), "", cause=cause)] for at, cause in cases]
    assert [coach_checks.outcome(error, moments) for moments in reviews] == ["found", "wrong cause", "missed"]
    report = coach_checks.planted_report([(error, moments) for moments in reviews], [[], reviews[1]], ["slip"])
    assert "right cause: 33.3%" in report
    assert "these causes: 0.0%" in report
    assert "any mistake: 50.0%" in report
