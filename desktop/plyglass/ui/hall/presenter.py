"""Presenting: the window fills the screen, and the tree or the game goes on a stage.

Views that have no act, such as the Lab, stay as they are, in larger text.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QEvent, QObject, Qt, QTimer, Signal, Slot
from PySide6.QtGui import QAction, QKeySequence, QShortcut
from PySide6.QtWidgets import QMainWindow, QMenu, QStackedWidget, QWidget

from plyglass.ui.common import theme
from plyglass.ui.common.widgets import MenuButton, action, button
from plyglass.ui.hall.stage import Stage
from plyglass.ui.play.view import PlayView

if TYPE_CHECKING:
    from plyglass.ui.hall.parts import Act

GLANCE_MILLISECONDS = 50
FULL_SCREEN = Qt.WindowState.WindowFullScreen


class Presenter(QObject):
    switched = Signal()  # On or off, which changes the size of text.

    def __init__(
        self, window: QMainWindow, switch: QAction, views: QStackedWidget, play: PlayView
    ) -> None:
        super().__init__(window)
        self._window, self._switch, self._views, self._play = window, switch, views, play
        self.act: Act | None = None
        self._acts: dict[QWidget, Act] = {}  # By the view that each shows; built on first use.
        self._colours = theme.current()
        self._stage: Stage | None = None
        # The stage only reads the views, so that none of them need know of it.
        self._glance = QTimer(self, interval=GLANCE_MILLISECONDS)
        self._glance.timeout.connect(self.refresh)
        self._escape = QShortcut(QKeySequence(Qt.Key.Key_Escape), window)
        self._escape.activated.connect(switch.trigger)
        self._escape.setEnabled(False)
        switch.triggered.connect(self._follow_switch)

    @property
    def stage(self) -> Stage:
        if not self._stage:
            menu = QMenu(self._window)
            menu.aboutToShow.connect(partial(self._fill, menu))
            menus = MenuButton(menu, "Menus")
            menus.setText("Menu")
            leave = action(self._window, "Leave (Esc)", self._switch.trigger)
            self._stage = Stage(self._window, menus, button(leave))
            self._stage.turned.connect(self._turn)
        return self._stage

    def _fill(self, menu: QMenu) -> None:
        menu.clear()
        if self.act:
            self.act.offer(menu)
        menu.addSeparator()
        menu.addActions(self._window.menuBar().actions())

    @Slot()
    def _follow_switch(self) -> None:
        window, is_on = self._window, self._switch.isChecked()
        self._escape.setEnabled(is_on)
        theme.set_presenting(is_on)
        self.switched.emit()
        if is_on:
            window.installEventFilter(self)
            window.setWindowState(window.windowState() | FULL_SCREEN)
            self._glance.start()
            self.refresh()
        else:
            window.removeEventFilter(self)
            self._glance.stop()
            self.refresh()
            # The layouts must first learn that the window may be small again.
            QTimer.singleShot(GLANCE_MILLISECONDS, self, self._leave_full_screen)

    def _leave_full_screen(self) -> None:
        if self._switch.isChecked():
            return
        # Views that are out of sight would go on asking for the room of their larger text.
        for widget in reversed([self._window, *self._window.findChildren(QWidget)]):
            widget.updateGeometry()
            if layout := widget.layout():
                layout.activate()
        self._window.setWindowState(self._window.windowState() & ~FULL_SCREEN)

    def _wanted_act(self) -> Act | None:
        page = self._views.currentWidget()
        if page is self._play:
            from plyglass.ui.hall.game_act import GameAct

            return self._act_for(page, GameAct)
        if not isinstance(page, QStackedWidget):  # Only the tree has pages of its own.
            return None
        from plyglass.ui.hall.tree_acts import ACTS

        page = page.currentWidget()
        return self._act_for(page, ACTS[type(page)]) if page else None

    def _act_for(self, view: Any, kind: Callable[[Any], Act]) -> Act:
        if view not in self._acts:
            self._acts[view] = kind(view)
        return self._acts[view]

    @Slot()
    def refresh(self) -> None:
        act = self._wanted_act() if self._glance.isActive() else None
        if act is not self.act:
            self._change_act(act)
        if not act:
            return
        stage = self.stage
        if (scenery := act.scenery()) != stage.scenery:
            stage.set_scenery(scenery)
            scenery.picture.setFocus()
        if theme.current() is not self._colours:
            self._colours = theme.current()
            act.redraw()
        stage.show_slide(act.slide())
        if not stage.isAncestorOf(self._window.focusWidget() or self._window):
            scenery.picture.setFocus()  # Keys must not go to what the stage hides.

    def _change_act(self, act: Act | None) -> None:
        stage, old, self.act = self.stage, self.act, act
        stage.set_scenery(None)
        if old:
            old.end()
        if act:
            act.begin()
            stage.setGeometry(self._window.rect())
            stage.raise_()
        stage.setVisible(bool(act))
        if not act and (page := self._views.currentWidget()):
            page.setFocus()

    @Slot(int)
    def _turn(self, by: int) -> None:
        if self.act:
            self.act.turn(by)
            self.refresh()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize and self._stage:
            self._stage.setGeometry(self._window.rect())
            self._stage.arrange()
        elif event.type() == QEvent.Type.Close:
            self._glance.stop()
        elif event.type() == QEvent.Type.Hide and not self._glance.isActive():
            theme.set_presenting(False)  # It has closed, and its settings are saved.
        elif (
            event.type() == QEvent.Type.WindowStateChange
            and self._switch.isChecked()
            and not self._window.windowState() & (FULL_SCREEN | Qt.WindowState.WindowMinimized)
        ):
            self._switch.trigger()  # The desktop has its own ways out of a full screen.
        return False
