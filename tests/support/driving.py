"""Works the real window by mouse and keyboard, as a person would."""

from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QToolButton

from plyglass.ui.storage import settings as storage
from plyglass.ui.views.lab import Lab
from plyglass.ui.views.play import Play
from plyglass.ui.views.study import Study
from plyglass.ui.views.tree import Tree
from plyglass.ui.window import MainWindow

LEFT, PLAIN = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
HUMAN = {"computer": False}
COMPUTER = {"computer": True}
ENDLESS = {"computer": True, "algorithm": "minimax", "depth": 16, "seconds": 600}


class Driver:
    def __init__(self, qtbot, window):
        self.qtbot, self.window = qtbot, window
        self.views = window.views
        self.commands = window.commands
        self.tree_commands = self.views.of(Tree).commands
        self.controller = window.controller
        self.view = self.views.of(Play).widget
        self.board = self.view.board
        self.panel = self.view.panel
        self.study_tab = self.views.of(Study).tab_action
        self.tree_tab = self.views.of(Tree).tab_action
        self.lab_tab = self.views.of(Lab).tab_action

    @classmethod
    def open(cls, qtbot, path, game, first, second, **changes):
        settings = replace(storage.load(path)[0], **changes)
        if game:
            settings.game = game
            # Two plies of the usual search, so that no test depends on a ladder's default.
            settings.players[game] = [{"depth": 2} | (seat or {}) for seat in (first, second)]
        window = MainWindow(settings, path)
        qtbot.addWidget(window)
        window.resize(1280, 720)
        with qtbot.waitExposed(window):
            window.show()
        return cls(qtbot, window)

    @property
    def session(self):
        return self.controller.session

    @property
    def tree_pages(self):
        return self.views.of(Tree).widget

    @property
    def tree(self):
        return self.tree_pages.search

    @property
    def lab(self):
        return self.views.of(Lab).widget

    @property
    def moves(self):
        return [turn.move for turn in self.session.turns[: self.session.ply]]

    @property
    def status(self):
        fault = self.view.fault.text() if self.view.fault.isVisible() else ""
        return f"{fault} {self.view.status.text()}".strip()

    def start_from(self, position):
        self.controller.new_game(position, self.session.seats)

    def click(self, *targets):
        for target in targets:
            if target == "pass":
                self.press(self.commands.pass_turn)
                continue
            QTest.mouseClick(self.board.viewport(), LEFT, PLAIN, self.board.point_of(target))

    def drag(self, source, target):
        viewport = self.board.viewport()
        QTest.mousePress(viewport, LEFT, PLAIN, self.board.point_of(source))
        QTest.mouseMove(viewport, self.board.point_of(target))
        QTest.mouseRelease(viewport, LEFT, PLAIN, self.board.point_of(target))

    def keys(self, *names):
        for name in names:
            QTest.keyClick(self.board, getattr(Qt.Key, f"Key_{name}"))

    def type_move(self, text):
        QTest.keyClicks(self.board, text)
        self.keys("Return")

    def press(self, action):
        buttons = self.window.findChildren(QToolButton)
        (button,) = (
            each for each in buttons if each.defaultAction() is action and each.isVisible()
        )
        QTest.mouseClick(button, LEFT)

    def wait(self, condition):
        self.qtbot.waitUntil(lambda: bool(condition()), timeout=20_000)

    def wait_for_human(self):
        self.wait(lambda: not self.session.computer_to_move)

    def shows_the_real_position(self):
        self.board.board.settle()
        shown = {cell: item.piece for cell, item in self.board.board.pieces.items()}
        return shown == self.session.game.display.picture(self.session.position).pieces
