"""The row under the table: what is happening, and the buttons for what can be done."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QMouseEvent
from PySide6.QtWidgets import QHBoxLayout, QToolButton, QVBoxLayout, QWidget

from plyglass.ui.common import theme
from plyglass.ui.common.widgets import Line, button, label, tip
from plyglass.ui.poker.commands import PokerCommands
from plyglass.ui.poker.controller import PokerController
from plyglass.ui.poker.panel.purpose_wording import COST


class ActionButton(QToolButton):
    def __init__(self, action: QAction) -> None:
        super().__init__()
        self.setDefaultAction(action)
        self.setProperty("large", True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Ignored, since the second click could hit a button that has just taken this place."""


class ActionBar(QWidget):
    def __init__(self, commands: PokerCommands) -> None:
        super().__init__()
        self.news = label("name")
        self.news.setWordWrap(True)
        self.news.setAccessibleName("What is happening")
        self.verdict = Line("note")
        self.verdict.setToolTip(tip(COST))
        self.verdict.setAccessibleName("Your costliest decision")
        self.show_cost = QAction("Show", self, toolTip="Look back at that decision")
        self._show_button = button(self.show_cost, quiet=True)
        self._show_button.setAccessibleName("Show your costliest decision")
        words = QVBoxLayout()
        words.setSpacing(0)
        words.addWidget(self.news)
        words.addWidget(self.verdict)
        self._row = QHBoxLayout(self)
        self._row.setContentsMargins(4, 0, 0, 0)
        self._row.setSpacing(8)
        self._row.addLayout(words, 1)
        self._row.addWidget(self._show_button)
        self.buttons = {name: self._add(action) for name, action in commands.actions.items()}
        self.uncover = self._add(commands.uncover)
        self.deal = self._add(commands.deal)
        for each in (self.uncover, self.deal):
            each.setProperty("primary", True)
        self.show_verdict("", False)

    def _add(self, action: QAction) -> QToolButton:
        self._row.addWidget(made := ActionButton(action))
        return made

    def show_verdict(self, verdict: str, names_decision: bool) -> None:
        self.verdict.setText(verdict)
        self.verdict.setVisible(bool(verdict))
        self._show_button.setVisible(names_decision)

    def show_state(self, controller: PokerController, news: str) -> None:
        match = controller.match
        self.setFixedHeight(round(42 * theme.zoom()))
        self.news.setText(news)
        for each in self.buttons.values():
            each.setVisible(bool(match.humans) and not match.is_over and not controller.is_covered)
        self.uncover.setVisible(controller.is_covered)
        self.deal.setVisible(match.is_over)
        for each in (*self.buttons.values(), self.uncover, self.deal):
            each.setFixedSize(round(134 * theme.zoom()), round(40 * theme.zoom()))
            each.setAccessibleName(each.defaultAction().iconText())
