"""Runs the game's clock when it should run, and says when a flag falls."""

from math import ceil

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from plyglass.play.session import Session
from plyglass.play.timing import run_clock


class Timekeeper(QObject):
    due = Signal()  # The mover's time should be up by now.

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.is_away = False  # The board is out of sight.
        self._alarm = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._alarm.timeout.connect(self.due)

    def follow(self, session: Session, is_waiting: bool) -> None:
        """`is_waiting` when nobody is thinking, whatever the game says."""
        self._alarm.stop()
        run_clock(session, not is_waiting and not self.is_away)
        if session.clock and session.clock.is_running:
            self._alarm.start(ceil(1000 * (session.time_left(session.position.side) or 0)))
