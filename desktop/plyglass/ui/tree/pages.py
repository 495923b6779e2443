"""The Tree tab's pages, one of which is on show. All but the first are built on first use."""

from PySide6.QtCore import Signal, Slot
from PySide6.QtWidgets import QStackedWidget

from plyglass.errors import InputError
from plyglass.games.position import Position
from plyglass.games.registry import position as position_of
from plyglass.lab.trees.lectures import Lecture
from plyglass.lab.trees.lessons import Lesson
from plyglass.lab.trees.showing import Showing, showing_of
from plyglass.lab.trees.subjects import GameSubject
from plyglass.ui.storage.settings import Settings
from plyglass.ui.tree.demonstration_page import DemonstrationPage
from plyglass.ui.tree.kuhn_page import KuhnPage
from plyglass.ui.tree.monte_carlo_page import MonteCarloPage
from plyglass.ui.tree.page import WalkthroughPage
from plyglass.ui.tree.search_page import SearchPage


class TreePages(QStackedWidget):
    lecture_turned = Signal()  # Or it has ended.

    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self.has_shown = False  # Anything at all.
        self.lecture: Lecture | None = None  # It ends when anything else is opened.
        self.search = SearchPage(settings)
        self.kuhn: KuhnPage | None = None
        self.monte_carlo: MonteCarloPage | None = None
        self.demonstration: DemonstrationPage | None = None
        self.page: WalkthroughPage = self.search  # The one on show.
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
            if lesson.board_only:
                self._turn_to_demonstration().show_position(lesson, root)
            else:
                self.show_monte_carlo(root, lesson=lesson)
        else:
            self._turn_to_demonstration().start(lesson)

    def show_lecture(self, lecture: Lecture) -> None:
        self.show_lesson(lecture.lesson)
        self.lecture = lecture
        self.lecture_turned.emit()

    def lecture_on_show(self) -> Lecture:
        if not self.lecture:
            raise InputError("No lecture is on show. Open one from the Lessons menu first.")
        return self.lecture

    def turn_lecture(self, by: int) -> None:
        if self.lecture and self.lecture.can_turn(by):
            self.lecture.index += by
            self.show_lecture(self.lecture)

    def show_kuhn(self, lesson: Lesson | None = None) -> None:
        self.kuhn = self.kuhn or KuhnPage()
        lesson = lesson or Lesson("", "")
        mode = "minimax" if lesson.algorithm == "minimax" else "current"
        self._turn_to(self.kuhn)
        self.kuhn.show_lesson(mode, lesson.title, lesson.text)

    def show_monte_carlo(
        self, position: Position, turned: bool = False, lesson: Lesson | None = None
    ) -> None:
        self.monte_carlo = self.monte_carlo or MonteCarloPage()
        self._turn_to(self.monte_carlo)
        self.monte_carlo.show_position(position, turned, lesson)

    def _turn_to_demonstration(self) -> DemonstrationPage:
        self.demonstration = self.demonstration or DemonstrationPage()
        self._turn_to(self.demonstration)
        return self.demonstration

    @Slot()
    def _turn_to_monte_carlo(self) -> None:
        if isinstance(subject := self.search.subject, GameSubject):
            self.show_monte_carlo(subject.root, self.search.node_board.turned)
            self.setFocus()

    def _turn_to(self, page: WalkthroughPage) -> None:
        self.has_shown = True
        self.lecture = None
        self.page = page
        if self.demonstration:
            self.demonstration.stop()
        if page is not self.search:
            self.search.clear()
        if self.indexOf(page) < 0:
            self.addWidget(page)
        self.setCurrentWidget(page)
        self.setFocusProxy(page)
        self.lecture_turned.emit()

    def redraw(self) -> None:
        """The colours or the size of text have changed."""
        self.search.canvas.redraw()
        for page in (self.search, self.kuhn, self.monte_carlo):
            if page:
                page.refresh()
