"""The window as a screen reader finds it: only through Qt's accessibility interface."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtTest import QTest

from driving import COMPUTER, HUMAN
from plyglass import position
from plyglass.ui.common.widgets import Canvas
from plyglass.ui.lab.pages import LabPages
from plyglass.ui.study.set_up import SetUpDialog

NAME, Role = QAccessible.Text.Name, QAccessible.Role
CONTROLS = {
    Role.Button, Role.ButtonMenu, Role.ButtonDropDown, Role.CheckBox, Role.RadioButton,
    Role.ComboBox, Role.EditableText, Role.Slider, Role.SpinBox, Role.Table, Role.List, Role.Tree,
    Role.ProgressBar,
}  # fmt: skip


def children(interface):
    return [interface.child(index) for index in range(interface.childCount())]


def cells(app):
    board = QAccessible.queryAccessibleInterface(app.board)
    return {cell.text(NAME): cell for cell in children(board)}


def press(app, *names):
    for name in names:
        cells(app)[name].actionInterface().doAction("Press")


@pytest.fixture
def heard(monkeypatch):
    messages = []

    def listen(event):
        if isinstance(event, QAccessibleAnnouncementEvent):
            messages.append(event.message())

    monkeypatch.setattr(QAccessible, "updateAccessibility", listen)
    return messages


def test_cells_have_names_places_and_a_press(launch, heard):
    app = launch("chess", HUMAN, HUMAN)
    board, pawn = QAccessible.queryAccessibleInterface(app.board), cells(app)["e2, white pawn"]
    middle = app.board.viewport().mapToGlobal(app.board.point_of("e2"))
    assert len(cells(app)) == 64 and pawn.rect().contains(middle)
    assert board.childAt(middle.x(), middle.y()) is pawn and pawn.parent() is board
    press(app, "e2, white pawn", "e4, empty")
    assert "e4, white pawn" in cells(app) and heard == ["White plays e4."]
    app.start_from(position("chess", "7k/P7/8/8/8/8/8/K7 w - - 0 1"))
    press(app, "a7, white pawn", "a8, empty", "promote to white rook")
    assert app.moves == ["a8=R+"]


def test_the_cursor_is_the_focus(launch):
    app = launch("connect4", HUMAN, HUMAN)
    app.window.activateWindow()
    app.wait(app.board.hasFocus)
    app.keys("Down", "Left", "Return")
    focus = QAccessible.queryAccessibleInterface(app.board).focusChild()
    assert [each for each in cells(app).values() if each.state().focused] == [focus]
    (taken,) = (each for name, each in cells(app).items() if not name.endswith("empty"))
    assert focus.rect().x() == taken.rect().x() and focus.rect().y() < taken.rect().y()


def test_the_computers_move_and_the_result_are_announced(launch, heard, no_delay):
    app = launch("nim", HUMAN, COMPUTER)
    app.start_from(position("nim", heaps=[1, 1]))
    press(app, next(iter(cells(app))))
    app.wait(lambda: app.session.result)
    first, second = app.session.game.sides
    assert heard[-2:] == [f"{first} plays 1:1.", f"{second} plays 2:1. {app.session.ending()}"]


def test_a_position_is_set_up_by_pressing_pieces_and_cells(launch, heard):
    kings = position("chess", "7k/8/8/8/8/8/8/K7 w - - 0 1")
    dialog = SetUpDialog(kings, kings, False, launch("chess", HUMAN, HUMAN).window)
    dialog.show()
    palette = children(QAccessible.queryAccessibleInterface(dialog.pieces))
    (rook,) = (piece for piece in palette if piece.text(NAME) == "black rook")
    rook.actionInterface().doAction("Press")
    assert [piece for piece in palette if piece.state().selected] == [rook]
    press(dialog, "d4, empty", "e5, empty", "e5, black rook")
    assert str(dialog.position).startswith("7k/8/8/8/3r4/8/8/K7 w")
    assert heard[-2:] == ["e5, black rook", "e5, empty"] and len(cells(dialog)) == 64
    middle = dialog.board.mapFromGlobal(cells(dialog)["a1, white king"].rect().center())
    QTest.mouseClick(dialog.board, Qt.MouseButton.RightButton, pos=middle)
    assert "a1, empty" in cells(dialog)
    dialog.reject()


def nameless(interface, path=""):
    widget, role = interface.object(), interface.role()
    path = f"{path}/{type(widget).__name__}"
    is_control = role in CONTROLS or isinstance(widget, Canvas)
    # A glyph such as ‹ is no name.
    if is_control and not any(map(str.isalnum, interface.text(NAME))):
        yield f"{path} {interface.text(NAME)}"
    for child in [] if is_control else children(interface):
        if child and not child.state().invisible:
            yield from nameless(child, path)


def test_no_view_has_a_nameless_control(launch):
    app = launch("go", HUMAN, COMPUTER)
    window, found = QAccessible.queryAccessibleInterface(app.window), set()
    for tab in app.commands.tabs:
        tab.trigger()
        found.update(nameless(window))
    lab = app.window.findChild(LabPages)
    for page in lab.pages:
        lab.turn_to(page)
        found.update(nameless(window))
    app.commands.games.by_key["holdem"].trigger()
    for tab in (app.commands.play_tab, app.tree_tab):
        tab.trigger()
        found.update(nameless(window))
    assert not found, "\n".join(sorted(found))
