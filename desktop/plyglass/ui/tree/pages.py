"""The Tree tab: a search tree, or a page with controls of its own. Those are built on first use."""

from __future__ import annotations

from typing import TYPE_CHECKING

from PySide6.QtCore import Slot
from PySide6.QtWidgets import QStackedWidget, QWidget

from plyglass.games.position import Position
from plyglass.games.registry import position as position_of
from plyglass.lab.trees.lessons import Lesson
from plyglass.lab.trees.showing import Showing, showing_of
from plyglass.lab.trees.subjects import GameSubject
from plyglass.ui.storage.settings import Settings
from plyglass.ui.tree.view import TreeView

if TYPE_CHECKING:
    from plyglass.ui.tree.demonstration import DemonstrationPage
    from plyglass.ui.tree.kuhn.view import KuhnView
    from plyglass.ui.tree.montecarlo.view import MonteCarloView


class TreePages(QStackedWidget):
    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self.has_shown = False  # Anything at all.
        self.search = TreeView(settings)
        self.kuhn: KuhnView | None = None
        self.monte_carlo: MonteCarloView | None = None
        self.demonstration: DemonstrationPage | None = None
        self._jobs = self.search.tracer.jobs
        self.addWidget(self.search)
        self.setContentsMargins(12, 8, 12, 10)
        self.search.opened.connect(lambda: self._turn_to(self.search))
        self.search.subject_bar.monte_carlo.triggered.connect(self._turn_to_monte_carlo)

    def show_lesson(self, lesson: Lesson, showing: Showing | None = None) -> None:
        """`showing` spares making it again from the lesson."""
        if showing := showing or showing_of(lesson):
            self.search.show_lesson(lesson, showing)
        elif lesson.game == "kuhn":
            self.show_kuhn(lesson)
        elif lesson.game:
            root = position_of(lesson.game, lesson.position, **lesson.options)
            self.show_monte_carlo(root, lesson=lesson)
        else:
            self._show_demonstration(lesson)

    def show_kuhn(self, lesson: Lesson | None = None) -> None:
        from plyglass.ui.tree.kuhn.view import KuhnView

        self.kuhn = self.kuhn or KuhnView(self._jobs)
        lesson = lesson or Lesson("", "")
        mode = "minimax" if lesson.algorithm == "minimax" else "current"
        self._turn_to(self.kuhn)
        self.kuhn.show_lesson(mode, lesson.title, lesson.text)

    def show_monte_carlo(
        self, position: Position, turned: bool = False, lesson: Lesson | None = None
    ) -> None:
        from plyglass.ui.tree.montecarlo.view import MonteCarloView

        self.monte_carlo = self.monte_carlo or MonteCarloView(self._jobs)
        self._turn_to(self.monte_carlo)
        self.monte_carlo.show_position(position, turned, lesson)

    def _show_demonstration(self, lesson: Lesson) -> None:
        from plyglass.ui.tree.demonstration import DemonstrationPage

        self.demonstration = self.demonstration or DemonstrationPage(self._jobs)
        self._turn_to(self.demonstration)
        self.demonstration.start(lesson)

    @Slot()
    def _turn_to_monte_carlo(self) -> None:
        if isinstance(subject := self.search.subject, GameSubject):
            self.show_monte_carlo(subject.root, self.search.node_board.turned)
            self.setFocus()

    def _turn_to(self, page: QWidget) -> None:
        self.has_shown = True
        if self.demonstration:
            self.demonstration.stop()
        if page is not self.search:
            self.search.clear()
        if self.indexOf(page) < 0:
            self.addWidget(page)
        self.setCurrentWidget(page)
        self.setFocusProxy(page)

    def redraw(self) -> None:
        """The colours or the size of text have changed."""
        self.search.canvas.redraw()
        for page in (self.search, self.kuhn, self.monte_carlo):
            if page:
                page.refresh()

    def stop_work(self) -> None:
        self._jobs.shut_down()
