"""Gives new games their clock, runs it when it should run, and says when a flag falls."""

from math import ceil

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from plyglass.play.clock import Clock, TimeControl
from plyglass.play.session import Session
from plyglass.play.timing import run_clock


class Timekeeper(QObject):
    due = Signal()  # The mover's time should be up by now.
    sight_changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.time_control: TimeControl | None = None  # For new games.
        self._is_away = False
        self._alarm = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._alarm.timeout.connect(self.due)

    def with_clock(self, session: Session) -> Session:
        session.set_clock(Clock(self.time_control) if self.time_control else None)
        return session

    def set_away(self, is_away: bool) -> None:
        """The clocks hold while the board is out of sight."""
        if is_away != self._is_away:
            self._is_away = is_away
            self.sight_changed.emit()

    def follow(self, session: Session, is_waiting: bool) -> None:
        """`is_waiting` when nobody is thinking, whatever the game says."""
        self._alarm.stop()
        run_clock(session, not is_waiting and not self._is_away)
        if session.clock and session.clock.is_running:
            self._alarm.start(ceil(1000 * (session.time_left(session.position.side) or 0)))
