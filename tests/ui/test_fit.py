"""Nothing is clipped in any game or view, and the toolbar stands still."""

from dataclasses import replace

import pytest
from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel, QScrollArea, QWidget

from driving import COMPUTER, HUMAN
from plyglass.games.registry import GAMES
from plyglass.play.poker_games import POKER_GAMES
from plyglass.search.minimax_counts import MinimaxCounts
from plyglass.ui.common.widgets import Line
from plyglass.ui.views.library import MyGames

SMALLEST, LAPTOP = QSize(1024, 600), QSize(1280, 720)
LARGEST = QSize(3840, 2160)


def settle(window, size):
    window.resize(size)
    for _ in range(4):  # A wrapped text asks for its height only once it has its width.
        QApplication.processEvents()


def clipped(window, size):
    """What has less room than it needs, or sticks out of its parent."""
    settle(window, size)
    faults = [] if window.size() == size else [f"the window needs {window.size()}"]
    for widget in window.centralWidget().findChildren(QWidget):
        if not widget.isVisible():
            continue
        if isinstance(widget, QScrollArea) and widget.widget().width() > widget.viewport().width():
            faults.append(f"{type(widget).__name__} is too narrow for its cards")
        if isinstance(widget, QLabel | QAbstractButton) and not isinstance(widget, Line):
            wraps = widget.hasHeightForWidth()
            need = widget.minimumSizeHint().boundedTo(widget.maximumSize())
            if wraps:
                need = QSize(0, widget.heightForWidth(widget.width()))
            is_inside = widget.parentWidget().rect().contains(widget.geometry())
            if widget.text() and (need.expandedTo(widget.size()) != widget.size() or not is_inside):
                faults.append(f"{widget.text()!r} has {widget.size()} for {need}")
    return faults


def toolbar_places(app):
    toolbar = app.commands.toolbar
    buttons = toolbar.findChildren(QAbstractButton)
    return [QRect(b.mapTo(toolbar, b.rect().topLeft()), b.size()) for b in buttons if b.isVisible()]


def deepened(thought, plies):
    """As a search that deep would be shown, without the wait."""
    line, position = [], thought.position
    while len(line) < plies and not position.result:
        line.append(position.moves()[len(position.moves()) // 2])
        position = position.play(line[-1])
    counts = [round(1.6**ply) for ply in range(plies + 1)]
    report = replace(
        thought.report, pv=line, depth=plies, nodes_per_ply=[*counts, 900], nodes=sum(counts)
    )
    report = replace(report, quiescence_per_ply=[0] * len(counts) + [900])
    minimax = MinimaxCounts(per_ply=[3**ply for ply in range(plies + 1)], exact_to=9)
    return replace(thought, report=report, minimax=minimax)


@pytest.mark.parametrize("game", ["chess", "checkers", "konane", "othello", "go"])
def test_every_term_s_explanation_fits(launch, no_delay, game):
    app = launch(game, COMPUTER | {"depth": 2, "evaluation": GAMES[game].window_evaluation}, HUMAN)
    app.wait_for_human()
    app.wait(lambda: app.panel.why.reason.explanation)
    table, shown = app.panel.breakdown.table, 0
    table.opened = {row.name for row in table.rows}
    table.toggled.emit()
    for _ in table.rows:
        QTest.keyClick(table, Qt.Key.Key_Down)
        assert clipped(app.window, LAPTOP) == []
        shown += app.view.banner.isVisible()
    assert shown


@pytest.mark.parametrize("game", GAMES)
def test_a_game_fits_with_its_whole_search_on_show(launch, no_delay, game):
    app = launch(game, COMPUTER | {"depth": 2}, HUMAN)
    app.wait_for_human()
    panel, window = app.panel, app.window
    app.wait(lambda: "Comparing" not in panel.why.reason.text())
    panel.why.reason.show_text("A reason of the usual length, which runs on to a second line.")
    app.view.fair.note.hide()  # The offer of a fair game goes after the first move.
    for plies in (6, 36):
        panel.show_thought(
            deepened(app.controller.thinker.shown_thought(), plies), app.view.perspective
        )
        assert clipped(window, LAPTOP) == []
        assert panel.verticalScrollBar().maximum() == 0
        chart, chips = panel.nodes.chart, panel.variation.chips
        assert len(chart.rows) == plies + 2
        for index in range(len(chart.rows)):
            assert chart.box.adjusted(-1, -1, 1, 1).contains(chart.place(index))
        assert all(chips.box.contains(box) for box in chips.boxes)
    assert clipped(window, SMALLEST) == []
    app.study_tab.trigger()
    assert clipped(window, SMALLEST) == []


def test_the_notes_on_the_nodes_give_way_to_a_long_reason(launch, no_delay):
    app = launch("chess", COMPUTER | {"depth": 2}, HUMAN)
    app.wait_for_human()
    panel = app.panel
    app.wait(lambda: panel.why.reason.explanation)
    app.view.fair.note.hide()
    panel.show_thought(deepened(app.controller.thinker.shown_thought(), 12), app.view.perspective)
    for lines in (5, 1):
        panel.why.reason.show_text("\n".join(["A line of a reason."] * lines))
        assert clipped(app.window, LAPTOP) == []
        assert panel.verticalScrollBar().maximum() == 0
        assert panel.nodes.totals.isHidden() == (lines == 5)


def test_every_view_fits_under_a_toolbar_that_stands_still(launch, no_delay):
    app = launch("chess", HUMAN, HUMAN)
    window, commands, views = app.window, app.commands, app.window.views
    settle(window, SMALLEST)
    places = toolbar_places(app)
    tabs = (
        app.study_tab,
        app.tree_tab,
        app.lab_tab,
        app.views.of(MyGames).tab_action,
        commands.play_tab,
    )
    steps = [commands.gallery.trigger, *(tab.trigger for tab in tabs), app.lab_tab.trigger]
    steps += [lambda page=page: app.lab.turn_to(page) for page in app.lab.pages]
    steps += [commands.games.by_key[name].trigger for name in (*POKER_GAMES, "go")]
    for number, step in enumerate(steps):
        step()
        assert clipped(window, SMALLEST) == [], (number, views.current)
        assert toolbar_places(app) == places
    assert clipped(window, LARGEST) == []


def test_in_a_short_window_the_tree_stands_level_with_the_notation(launch):
    app = launch("go", HUMAN, HUMAN)
    app.window.files.game_files.show_text("(;SZ[9];B[aa](;W[bb])(;W[cc]))")
    app.wait(lambda: app.moves == ["A9", "B8"])
    notes = app.view.study.notes
    assert clipped(app.window, SMALLEST) == []
    assert (notes.tree.y(), notes.tree.height()) == (notes.notation.y(), notes.notation.height())
    settle(app.window, LAPTOP)
    assert notes.tree.geometry().bottom() < notes.notation.y()
    assert notes.tree.height() == notes.tree.minimumHeight()


@pytest.mark.parametrize("game", ["chess", "go"])
def test_on_a_laptop_the_board_has_over_a_third_of_the_window(launch, no_delay, game):
    app = launch(game, COMPUTER | {"depth": 1}, HUMAN, clock="300+3")
    app.wait_for_human()
    app.view.game_actions.offers.resign(1)
    for size, is_beside in ((LAPTOP, True), (SMALLEST, False), (LAPTOP, True)):
        assert clipped(app.window, size) == []
        assert app.view.table.has_seats_beside == is_beside
    slab = app.board.mapFromScene(app.board.board.layout.slab).boundingRect()
    assert slab.width() * slab.height() > 1280 * 720 / 3
