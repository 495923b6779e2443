import re
from statistics import fmean

import pytest

import plyglass
from plyglass.engine.limits import Limits
from plyglass.explain.chance import curve_of, winning_chance
from plyglass.explain.wording import assessment, who_leads
from plyglass.search.deepening import think
from plyglass.search.ladder import notches, styles
from plyglass.search.plan import Plan


@pytest.mark.parametrize(
    ("score", "words"),
    [
        (0, "The game is level"),
        (-0.05, "The game is about level"),
        (0.7, "White is slightly better"),
        (-2, "Black is better"),
        (4, "White is much better"),
    ],
)
def test_a_lead_in_pawns_is_put_as_a_player_would(score, words):
    assert who_leads(plyglass.position("chess"), score) == words


@pytest.mark.parametrize("game", ["chess", "konane", "connect4"])
@pytest.mark.parametrize("evaluation", ["classic", "strong"])
@pytest.mark.parametrize(("algorithm", "deepest"), [("full", 9), ("alphabeta", 4)])
def test_nobody_is_better_after_one_move_at_any_depth(game, evaluation, algorithm, deepest):
    start = plyglass.position(game)
    after = start.play(plyglass.search(start, depth=4).move)
    for depth in range(1, deepest + 1):
        plan = Plan(algorithm, evaluation, depth, ordering=True)
        for position in (start, after):
            words = assessment(position, think(position, plan, Limits()), plan=plan)
            assert "is better" not in words and "much" not in words, (depth, words)


@pytest.mark.parametrize("game", ["konane", "connect4"])
def test_the_fitted_curve_takes_most_of_the_swing_out_of_a_game(game):
    position = plyglass.position(game)
    plan = Plan("full", "strong", 3)
    raw, fitted = [], []
    for _ in range(16):
        report = think(position, plan, Limits())
        raw.append(winning_chance(position, report, position.side))
        curve = curve_of(position, report, plan)
        fitted.append(winning_chance(position, report, position.side, curve))
        position = position.play(report.move)
    # Each side's own chance would average a half, if it did not matter who is to move.
    assert abs(fmean(fitted) - 0.5) < min(0.03, abs(fmean(raw) - 0.5) / 2)


@pytest.mark.parametrize("name", ["chess", "konane", "connect4"])
def test_nobody_is_better_after_one_move_at_the_gentle_notches(name):
    start = plyglass.position(name)
    after = start.play(plyglass.search(start, depth=4).move)
    for notch in notches(start.game):
        if notch.style and notch.depth <= 8:
            plan = styles()[notch.style].applied_to(Plan("full", "strong", notch.depth))
            report = think(after, plan, Limits())
            assert curve_of(after, report, plan)
            assert not re.search("is (much )?better", assessment(after, report, plan=plan))
