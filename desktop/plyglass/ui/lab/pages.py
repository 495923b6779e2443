"""The Lab: a page for each kind of experiment. All but poker's use the game on the board."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QUrl, Signal, Slot
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QHBoxLayout, QStackedWidget, QVBoxLayout, QWidget

from plyglass.players.folders import data_folder
from plyglass.ui.common.request import Request
from plyglass.ui.common.widgets import action, button
from plyglass.ui.controller import Controller
from plyglass.ui.lab.learning_page import LearningPage
from plyglass.ui.lab.marking_page import MarkingPage
from plyglass.ui.lab.match_page import MatchPage
from plyglass.ui.lab.parts import Page
from plyglass.ui.lab.poker_page import PokerPage
from plyglass.ui.lab.python_page import PythonPage
from plyglass.ui.lab.sweep_page import SweepPage
from plyglass.ui.lab.weights_page import WeightsPage
from plyglass.ui.storage.settings import Settings


class LabPages(QWidget):
    guide_wanted = Signal(str)  # A page of the manual.
    turned = Signal()

    def __init__(self, controller: Controller, settings: Settings) -> None:
        super().__init__()
        self._looking = Request(self)
        self.sweep = SweepPage(controller, settings)
        self.weights = WeightsPage(controller, settings)
        self.python = PythonPage(controller, settings)
        self.match = MatchPage(controller, settings)
        self.learning = LearningPage(controller, settings)
        self.poker = PokerPage(controller, settings)
        self.marking = MarkingPage(controller, settings)
        titles: dict[Page, str] = {
            self.sweep: "Depth sweep",
            self.weights: "Weights",
            self.python: "Python",
            self.marking: "Marking",
            self.match: "Matches",
            self.learning: "Learning",
            self.poker: "Poker solvers",
        }
        self.pages = list(titles)
        self._stack = QStackedWidget()
        row = QHBoxLayout()
        self._tabs = []
        for page, title in titles.items():
            self._stack.addWidget(page)
            self._tabs.append(action(self, title, partial(self.turn_to, page), checkable=True))
            row.addWidget(made := button(self._tabs[-1]))
            made.setProperty("page", True)
        row.addStretch()
        row.addWidget(button(action(self, "Results folder", self._show_folder), quiet=True))
        row.addWidget(button(action(self, "How it works", self._show_guide), quiet=True))
        column = QVBoxLayout(self)
        column.setContentsMargins(12, 6, 12, 10)
        column.addLayout(row)
        column.addWidget(self._stack, 1)

    @property
    def uses_board(self) -> bool:
        return self._stack.currentWidget() is not self.poker

    def turn_to(self, page: Page, _: bool = True) -> None:
        self._stack.setCurrentWidget(page)
        self.refresh()
        self.turned.emit()

    def refresh(self) -> None:
        for index, tab in enumerate(self._tabs):
            tab.setChecked(index == self._stack.currentIndex())
        self.pages[self._stack.currentIndex()].refresh()

    @Slot()
    def _show_guide(self) -> None:
        self.guide_wanted.emit("marking" if self._stack.currentWidget() is self.marking else "lab")

    @Slot()
    def _show_folder(self) -> None:
        self._looking.ask(
            lambda limits, tell: _results_folder(),
            lambda folder: QDesktopServices.openUrl(QUrl.fromLocalFile(folder)),
        )


def _results_folder() -> Path:
    folder = data_folder() / "lab"
    return folder if folder.exists() else folder.parent
