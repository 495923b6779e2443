"""Study: the board of Play, with the user moving for both sides, and another side panel."""

from PySide6.QtCore import Slot
from PySide6.QtGui import QAction

from plyglass.lab.walkthroughs.walkthrough import Walkthrough
from plyglass.ui.play.screen import GameScreen
from plyglass.ui.views.play import Play
from plyglass.ui.views.view import Tab, View, ViewStack


class Study(View[GameScreen]):
    tab = Tab("Stud&y", "F4", "Move for both sides, with analysis, review and notes")

    def __init__(self, views: ViewStack) -> None:
        super().__init__(views)
        self.shared.commands.analyse.triggered.connect(self._show_analysis)
        self.shared.commands.review.triggered.connect(self._show_review)
        self.shared.controller.changed.connect(self._follow_session)
        views.changed.connect(self._follow_session)

    @property
    def _play(self) -> Play:
        return self.views.of(Play)

    def build(self) -> GameScreen:
        return self._play.widget

    def uses_board(self) -> bool:
        return True

    def actions(self) -> dict[QAction, bool]:
        return self._play.actions()

    def walkthrough(self) -> Walkthrough:
        return self._play.walkthrough()

    def open(self) -> None:
        self.shared.controller.study(True)
        self._play.show_game()

    def leave(self) -> None:
        self.widget.refresh()  # The analysis stops once the board is out of sight.

    @Slot()
    def _follow_session(self) -> None:
        """The session says whether it is being studied, and a file may open either way."""
        if self.tab_action:
            self.tab_action.setEnabled(self._play.is_chosen)
        is_studied = self.shared.controller.session.is_studied
        if is_studied and self._play.is_on_show:
            self.show()
        elif self.is_on_show and not is_studied:
            self._play.show()

    @Slot()
    def _show_analysis(self) -> None:
        if not self.is_on_show:
            self.shared.commands.analyse.setChecked(True)
        self.open()

    @Slot()
    def _show_review(self) -> None:
        self.open()
        self.widget.study.review.toggle()
