"""Presenting: the window fills the screen, and shows its view's walkthrough a slide at a time.

A view that has no walkthrough, such as the Lab, stays as it is, in larger text.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QObject, Qt, QTimer, Signal, Slot
from PySide6.QtGui import QAction, QKeySequence, QShortcut
from PySide6.QtWidgets import QMainWindow, QMenu, QWidget

from plyglass.lab.walkthroughs.presentation import Presentation
from plyglass.lab.walkthroughs.walkthrough import Notice, Slide, Walkthrough
from plyglass.ui.common import theme
from plyglass.ui.common.widgets import MenuButton, action, button

if TYPE_CHECKING:
    from plyglass.ui.hall.slide_view import SlideView

REFRESH_MILLISECONDS = 50
FULL_SCREEN = Qt.WindowState.WindowFullScreen


class Presenter(QObject):
    switched = Signal()  # On or off, which changes the size of text.
    uncovered = Signal()  # The slide has gone, and the view may take the keys again.

    def __init__(
        self, window: QMainWindow, switch: QAction, on_show: Callable[[], Walkthrough | None]
    ) -> None:
        super().__init__(window)
        self._window = window
        self._switch = switch
        self._on_show = on_show
        self.presentation: Presentation | None = None
        self._slide_view: SlideView | None = None
        # The presenter only reads the walkthroughs, so that no view need know of it.
        self._timer = QTimer(self, interval=REFRESH_MILLISECONDS)
        self._timer.timeout.connect(self.refresh)
        self._escape = QShortcut(QKeySequence(Qt.Key.Key_Escape), window)
        self._escape.activated.connect(switch.trigger)
        self._escape.setEnabled(False)
        switch.triggered.connect(self._follow_switch)

    @property
    def slide_view(self) -> SlideView:
        from plyglass.ui.hall.slide_view import SlideView  # On first use, for a faster start.

        if not self._slide_view:
            menu = QMenu(self._window)
            menu.aboutToShow.connect(partial(self.fill_menu, menu))
            menus = MenuButton(menu, "Menus")
            menus.setText("Menu")
            leave = action(self._window, "Leave (Esc)", self._switch.trigger)
            self._slide_view = SlideView(self._window, menus, button(leave))
            self._slide_view.turned.connect(self._turn)
            self._slide_view.picture.picked.connect(self._pick)
        return self._slide_view

    def fill_menu(self, menu: QMenu) -> None:
        from plyglass.ui.tree.slides_pdf import ask_to_export_steps

        menu.clear()
        if self.presentation:
            walkthrough = self.presentation.walkthrough
            for group in walkthrough.choices():
                for choice in group:
                    entry = menu.addAction(choice.title, choice.choose)
                    entry.setCheckable(True)
                    entry.setChecked(choice.is_chosen)
                menu.addSeparator()
            if walkthrough.slide.code:
                code = menu.addAction("Show the pseudocode", self._toggle_code)
                code.setCheckable(True)
                code.setChecked(self.slide_view.shows_code)
            export = menu.addAction(
                "Export every step as a PDF…",
                lambda: ask_to_export_steps(self._window, walkthrough),
            )
            export.setEnabled(not isinstance(walkthrough, Notice))
            menu.addSeparator()
        menu.addActions(self._window.menuBar().actions())

    def _toggle_code(self) -> None:
        self.slide_view.shows_code = not self.slide_view.shows_code
        self.refresh()

    @Slot()
    def _follow_switch(self) -> None:
        window = self._window
        is_on = self._switch.isChecked()
        self._escape.setEnabled(is_on)
        theme.set_presenting(is_on)
        self.switched.emit()
        if is_on:
            window.installEventFilter(self)
            window.setWindowState(window.windowState() | FULL_SCREEN)
            self._timer.start()
            self.refresh()
        else:
            window.removeEventFilter(self)
            self._timer.stop()
            self.refresh()
            # The layouts must first learn that the window may be small again.
            QTimer.singleShot(REFRESH_MILLISECONDS, self, self._leave_full_screen)

    def _leave_full_screen(self) -> None:
        if self._switch.isChecked():
            return
        # Views that are out of sight would go on asking for the room of their larger text.
        for widget in reversed([self._window, *self._window.findChildren(QWidget)]):
            widget.updateGeometry()
            if layout := widget.layout():
                layout.activate()
        self._window.setWindowState(self._window.windowState() & ~FULL_SCREEN)

    @Slot()
    def refresh(self) -> None:
        walkthrough = self._on_show() if self._timer.isActive() else None
        if walkthrough is None:
            self._uncover()
            return
        view = self.slide_view
        if not self.presentation:
            self.presentation = Presentation()
            view.arrange()
            view.raise_()
            view.show()
        self.presentation.follow(walkthrough)
        view.show_slide(self.presentation.slide, self.presentation.progress)
        view.take_keys()

    def _uncover(self) -> None:
        if self.presentation:
            self.presentation = None
            self.slide_view.show_slide(Slide(), 0)
            self.slide_view.hide()
            self.uncovered.emit()

    @Slot(int)
    def _turn(self, by: int) -> None:
        self.refresh()
        if self.presentation:
            self.presentation.turn(by)
            self.refresh()

    @Slot(object)
    def _pick(self, part: object) -> None:
        if self.presentation:
            self.presentation.walkthrough.pick(part)
            self.refresh()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize and self._slide_view:
            self._slide_view.arrange()
        elif event.type() == QEvent.Type.Close:
            self._timer.stop()
        elif event.type() == QEvent.Type.Hide and not self._timer.isActive():
            theme.set_presenting(False)  # It has closed, and its settings are saved.
        elif (
            event.type() == QEvent.Type.WindowStateChange
            and self._switch.isChecked()
            and not self._window.windowState() & (FULL_SCREEN | Qt.WindowState.WindowMinimized)
        ):
            self._switch.trigger()  # The desktop has its own ways out of a full screen.
        return False
