"""Stepping, drawing and dragging, as other programs have taught people to."""

from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from driving import HUMAN, LEFT, PLAIN
from plyglass import position
from plyglass.records.sessions import session_text
from plyglass.ui.study.set_up import SetUpDialog

RIGHT, SHIFT = Qt.MouseButton.RightButton, Qt.KeyboardModifier.ShiftModifier


def turn_wheel(widget, amount):
    at, none = QPointF(50, 50), Qt.MouseButton.NoButton
    phase = Qt.ScrollPhase.NoScrollPhase
    event = QWheelEvent(at, at, QPoint(), QPoint(0, amount), none, PLAIN, phase, False)
    QApplication.sendEvent(widget, event)


def draw(app, start, end, keys=PLAIN):
    QTest.mousePress(app.board.viewport(), RIGHT, keys, app.board.point_of(start))
    QTest.mouseRelease(app.board.viewport(), RIGHT, keys, app.board.point_of(end))
    return [str(sign) for sign in app.board.board.marks.markup]


def test_keys_and_the_wheel_step_until_the_cursor_is_up(launch):
    app = launch("chess", HUMAN, HUMAN)
    app.click("e2", "e4", "e7", "e5")
    app.keys("Left", "Left", "Left", "Right")
    assert app.moves == ["e4"]
    for amount, ply in ((-60, 1), (-60, 2), (360, 0)):
        turn_wheel(app.board.viewport(), amount)
        assert app.session.ply == ply
    app.keys("Up", "Right")
    assert app.board.has_cursor and app.session.ply == 0
    app.keys("Escape", "Right")
    assert app.session.ply == 1


def test_drawings_stay_with_their_move_and_outlive_a_comment(launch):
    app = launch("chess", HUMAN, HUMAN)
    app.click("e2", "e4")
    draw(app, "g8", "f6")
    draw(app, "a1", "a1")
    draw(app, "a1", "a1")
    assert draw(app, "e4", "e4", SHIFT) == ["green arrow g8 to f6", "red circle e4"]
    app.keys("Left")
    assert not app.board.board.marks.markup
    app.keys("Right")
    app.study_tab.trigger()
    QTest.keyClicks(app.view.study.notes.comment, "Hit it")
    assert "{Hit it [%csl Re4] [%cal Gg8f6]}" in session_text(app.session)
    app.view.study.notes.erase.trigger()
    assert not app.board.board.marks.markup


def test_go_numbers_each_move_and_its_tree_leads_into_a_nested_variation(launch):
    app = launch("go", HUMAN, HUMAN)
    text = "(;SZ[9];B[aa](;W[bb]TR[aa])(;W[cc](;B[dd])(;B[ee])))"
    app.window.files.game_files.show_text(text)
    app.wait(lambda: app.moves == ["A9", "B8"])
    notes = app.view.study.notes
    assert app.view.moves.table.item(0, 2).text() == "2. B8"
    assert "2.\xa0B8" in notes.notation.toPlainText().replace(" ", "\xa0")
    assert [str(sign) for sign in app.board.board.marks.markup] == ["triangle A9"]
    deepest = next(turn for turn in notes.tree.places if turn.move == "E5")
    QTest.mouseClick(notes.tree, LEFT, PLAIN, notes.tree.point_of(deepest).toPoint())
    assert app.moves == ["A9", "C7", "E5"]
    QTest.keyClick(notes.tree, Qt.Key.Key_Up)
    assert app.moves == ["A9", "C7", "D6"]


def test_set_up_takes_dragging(qtbot):
    dialog = SetUpDialog(position("chess"), position("chess"), False, None)
    qtbot.addWidget(dialog)
    dialog.show()
    board = dialog.board

    def drag(widget, start, end):
        end = widget.mapFromGlobal(board.mapToGlobal(end))
        QTest.mousePress(widget, LEFT, PLAIN, start)
        QTest.mouseMove(widget, end)
        QTest.mouseRelease(widget, LEFT, PLAIN, end)

    def at(cell):
        return board.placement().map(board.board_layout.centres[cell]).toPoint()

    drag(board, at("e2"), at("e4"))
    drag(board, at("a7"), QPoint(1, 1))
    assert dialog.text.text().startswith("rnbqkbnr/1ppppppp/8/8/4P3/8/PPPP1PPP/")
    drag(dialog.pieces, QPoint(60, 20), at("c5"))
    assert board.pieces["c5"] == dialog.pieces.pieces[1]


def test_a_reviewed_game_with_variations_fits_a_small_window(launch):
    app = launch("tictactoe", HUMAN, HUMAN)
    app.window.resize(1024, 600)
    app.window.files.game_files.show_text('[Game "tictactoe"]\n\n1. b2 b1 (1... a1) *')
    app.wait(lambda: app.moves == ["b2", "b1"])
    app.commands.review.trigger()
    study = app.view.study
    app.wait(lambda: app.session.turns[1].grade and not study.review.is_running)
    QTest.qWait(20)
    assert study.notes.tree.isVisible() and not study.verticalScrollBar().maximum()
