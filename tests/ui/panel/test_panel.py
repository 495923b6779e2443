import re
from dataclasses import replace

import pytest
from PySide6.QtTest import QTest

import plyglass
from driving import COMPUTER, HUMAN
from playing import after
from plyglass.engine.limits import Limits
from plyglass.search import minimax_counts as counter
from plyglass.search.deepening import think
from plyglass.search.plan import Plan
from plyglass.search.thought import Thought
from plyglass.ui.panel.nodes import is_nominal

OPENED = after(plyglass.position("konane"), "d5 e5")
TEXTBOOK = {**COMPUTER, "algorithm": "alphabeta", "evaluation": "classic", "depth": 5}


@pytest.fixture
def app(launch, no_delay):
    """The computer, playing second, has just answered one move."""
    app = launch("konane", HUMAN, TEXTBOOK)
    app.start_from(OPENED)
    app.click("d7", "d5")
    app.wait_for_human()
    app.wait(lambda: app.session.turns[-1].thought.minimax)
    return app


def test_every_figure_is_the_search_s_own(app):
    thought = app.session.turns[-1].thought
    report = plyglass.search(
        thought.position, depth=5, algorithm="alphabeta", seed=thought.plan.seed
    )
    minimax = plyglass.search(thought.position, depth=5, algorithm="minimax")
    rows = app.panel.nodes.chart.rows
    assert [row.searched for row in rows] == report.nodes_per_ply
    assert [row.minimax for row in rows] == minimax.nodes_per_ply
    assert [row.role for row in rows] == ["MAX", "MIN"] * 3
    assert f"{100 * (1 - report.nodes / minimax.nodes):.1f}%" in app.panel.nodes.totals.text()
    assert app.panel.variation.chips.moves == report.pv
    assert app.panel.breakdown.table.total == -report.score != 0
    assert float(app.panel.variation.score.text().replace("−", "-")) == -report.score
    assert "+ favours White" in app.panel.variation.roles.text()


def test_the_bars_add_up_when_lines_are_extended(launch, no_delay):
    app = launch("chess", HUMAN, {**COMPUTER, "depth": 8})
    app.start_from(plyglass.position("chess", "6k1/5p2/8/2q5/5Q2/8/2P5/6K1 w - - 0 1"))
    app.type_move("Kh2")
    app.wait_for_human()
    report, chart = app.session.line.nearest_thought().report, app.panel.nodes.chart
    assert sum(row.searched for row in chart.rows) == report.nodes
    assert chart.rows[-1].ply == "further"
    told = chart.explain(chart.place(len(chart.rows) - 1).center())
    assert f"It entered {sum(report.quiescence_per_ply):,} positions" in told
    assert f"Extensions entered {chart.rows[-1].extended:,}" in told


def test_no_arrows_on_a_human_s_turn_unless_asked(app):
    assert not app.board.board.marks.line
    app.press(app.commands.arrows)
    line = [gesture.move for _, gesture in app.board.board.marks.line]
    assert line == app.panel.variation.chips.moves[1:]


def test_pointing_at_a_move_previews_it(app):
    chips = app.panel.variation.chips
    QTest.mouseMove(chips, chips.boxes[2].center().toPoint())
    expected = after(chips.thought.position, chips.moves[:3])
    assert app.board.board.picture == expected.game.display.picture(expected)
    chips.leaveEvent(None)
    assert app.shows_the_real_position()


def test_the_breakdown_of_the_board_as_it_stands(app):
    app.panel.breakdown.places.by_key["board"].trigger()
    (row,) = app.panel.breakdown.table.rows
    assert row.figures[1] == str(len(app.session.position.moves()))


def test_counting_in_pairs(app):
    app.commands.count_pairs.trigger()
    assert [row.ply for row in app.panel.nodes.chart.rows] == ["0", "½", "1", "1½", "2", "2½"]
    app.view.top_seat.algorithms.by_key["alphabeta"].trigger()
    app.view.top_seat.slider.setValue(4)
    assert app.session.seats[1].depth == 8
    assert app.view.top_seat.level.text().startswith("4 plies")


def test_estimates_of_minimax_are_marked_and_close(monkeypatch):
    monkeypatch.setattr(counter, "EXACT_BUDGET", 2000)
    counts = counter.count_minimax(OPENED, 6, Limits())
    assert (counts.exact_to, counts.per_ply[:5]) == (4, [1, 3, 20, 103, 837])
    assert counts.per_ply[6] == pytest.approx(58637, rel=0.05)


def test_a_limit_that_stopped_nothing_is_not_blamed(launch, no_delay):
    app = launch("tictactoe", HUMAN, {**TEXTBOOK, "depth": 9})
    app.click("b2")
    app.wait(lambda: len(app.moves) == 2 and app.session.turns[-1].thought.minimax)
    assert app.panel.nodes.ending.text().startswith("Every line ended")
    plain, pruned = re.search(r"([0-9.]+)\s→\s([0-9.]+)", app.panel.nodes.totals.text()).groups()
    assert float(pruned) < float(plain)


@pytest.mark.parametrize(
    ("algorithm", "depth", "said"),
    [("full", 5, "5 plies (nominal)."), ("full", 4, "4 plies."), ("alphabeta", 5, "5 plies.")],
)
def test_a_selective_depth_is_called_nominal(launch, no_delay, algorithm, depth, said):
    app = launch("konane", HUMAN, {**COMPUTER, "algorithm": algorithm, "depth": depth})
    app.click("d5")
    app.wait(lambda: len(app.moves) == 2)
    assert app.panel.nodes.ending.text() == f"Stopped by the ply limit, at {said}"


def test_a_proven_result_is_not_called_nominal():
    position, plan = plyglass.position("konane", size=4), Plan("full", "strong", 20)
    report = think(position, plan, Limits())
    assert (report.stopped_by, report.depth > 4) == ("solved", True)
    assert not is_nominal(Thought(position, 0, plan, 5), report)


def test_the_words_need_no_sign_and_max_is_one_click_away(app):
    card, score = app.panel.variation, app.view.thought.report.score
    assert card.amount.text() == f"{abs(score):g} for {'Black' if score > 0 else 'White'}"
    assert card.score.isHidden() and card.roles.isHidden()
    app.press(app.commands.shows_max)
    assert card.score.isVisible() and card.roles.isVisible()
    assert app.window.settings.shows_max


@pytest.mark.parametrize(
    ("game", "start", "is_marked"),
    [
        ("chess", None, False),
        ("chess", "4k3/8/8/8/8/8/P3r3/4K3 w - - 0 1", True),
        ("checkers", None, False),
        ("checkers", "B:W18,32:B1,15", True),
        ("konane", None, True),
    ],
)
def test_movable_pieces_are_marked_only_where_that_is_news(launch, game, start, is_marked):
    app = launch(game, HUMAN, HUMAN)
    app.start_from(plyglass.position(game, start))
    scene, before = app.board.board, app.board.grab().toImage()
    scene.show_marks(replace(scene.marks, movable=frozenset()))
    assert (app.board.grab().toImage() != before) == is_marked


def test_a_long_name_of_an_evaluation_does_not_widen_the_panel(app):
    app.panel.breakdown.heading.setText("Evaluation · " + "material and squares " * 3)
    QTest.qWait(20)
    assert app.panel.widget().width() <= app.panel.viewport().width()
