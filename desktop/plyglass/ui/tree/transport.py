"""The bar that moves through the steps of any walkthrough."""

from collections.abc import Callable

from PySide6.QtCore import QSignalBlocker, Qt, QTimer, Slot
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QSlider

from plyglass.lab.walkthroughs.walkthrough import Notice, Walkthrough
from plyglass.ui.common.widgets import action, button, label
from plyglass.ui.tree.bars import Bar

STEP_MILLISECONDS = 1100


def _label(command: QAction, text: str, keys: str) -> None:
    command.setText(text)
    command.setShortcuts(QKeySequence.listFromString(keys))
    command.setToolTip(f"{text} ({command.shortcut().toString()})")


class TransportBar(Bar):
    def __init__(self) -> None:
        super().__init__()
        self._walkthrough: Walkthrough = Notice("")
        self._timer = QTimer(self, interval=STEP_MILLISECONDS)
        self._timer.timeout.connect(self._tick)
        self.start = self._add("Start", "Home", lambda: self.scrubber.setValue(0))
        # A clicker sends Page Up and Page Down.
        self.back = self._add("Back", "Left; PgUp", lambda: self._move(-1))
        self.play = self._add("Play", "Space", self._play_or_halt)
        self.play.setCheckable(True)
        self.forward = self._add("Step", "Right; PgDown", lambda: self._move(1), is_primary=True)
        self.jump = action(self, "", lambda: self._walkthrough.jump())
        self._jump_button = button(self.jump)
        self.row.addWidget(self._jump_button)
        self._jump_button.hide()
        self.end = self._add("End", "End", lambda: self._move(self._walkthrough.length))
        self.scrubber = QSlider(Qt.Orientation.Horizontal)
        self.scrubber.setAccessibleName("Step")
        self.scrubber.setMinimumWidth(30)  # The count beside it can be long.
        self.scrubber.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.scrubber.valueChanged.connect(self._go_to)
        self.count = label("note")
        self.row.addWidget(self.scrubber, 1)
        self.row.addWidget(self.count)

    def _add(
        self, text: str, keys: str, slot: Callable[[], object], is_primary: bool = False
    ) -> QAction:
        command = action(self, text, slot)
        _label(command, text, keys)
        made = button(command)
        made.setProperty("primary", is_primary)
        self.row.addWidget(made)
        return command

    def follow(self, walkthrough: Walkthrough) -> None:
        self._walkthrough = walkthrough
        if not isinstance(walkthrough, Notice):  # The buttons keep still during a search.
            _label(self.jump, walkthrough.jump_title, walkthrough.jump_key)
            self._jump_button.setVisible(bool(walkthrough.jump_title))

    def refresh(self) -> None:
        walkthrough = self._walkthrough
        has_steps = not isinstance(walkthrough, Notice)
        is_at_end = walkthrough.step == walkthrough.last_step
        if is_at_end or not walkthrough.is_playing:
            self.halt()
        with QSignalBlocker(self.scrubber):
            self.scrubber.setRange(0, walkthrough.last_step)
            self.scrubber.setValue(walkthrough.step)
        self.setEnabled(has_steps)
        self.count.setText(walkthrough.place if has_steps else "")
        self.start.setEnabled(walkthrough.step > 0)
        self.back.setEnabled(walkthrough.step > 0)
        self.forward.setEnabled(not is_at_end)
        self.end.setEnabled(not is_at_end)
        self.jump.setEnabled(walkthrough.can_jump)

    def halt(self) -> None:
        self._walkthrough.is_playing = False
        self._timer.stop()
        self.play.setChecked(False)

    def _move(self, by: int) -> None:
        """The slider counts every click, even while a slow game is still being asked."""
        self.scrubber.setValue(self.scrubber.value() + by)

    @Slot(int)
    def _go_to(self, step: int) -> None:
        self._walkthrough.go_to(step)

    @Slot()
    def _tick(self) -> None:
        if self._walkthrough.is_playing:
            self._move(1)
        else:
            self.halt()

    @Slot()
    def _play_or_halt(self) -> None:
        if not self.play.isChecked():
            self.halt()
            return
        self._walkthrough.is_playing = True
        self._timer.start()
        if self.scrubber.value() == self.scrubber.maximum():
            self.scrubber.setValue(0)
